/* What a change of the recipe does to the maze in hand: as little as it can. A new entry only moves
 * the entry; a new seed or algorithm keeps all that was designed; a new size carries that over. */
#pragma once

#include "carrying/losses.h"
#include "design.h"
#include "hand-edits.h"

typedef struct {
    MwRecipe recipe;
    GPtrArray *chosen; /* the names of the settings that the user has changed, NULL-terminated */
    gboolean moves[MW_ENDS];
    MwRemakes remakes; /* the most that any of its settings calls for */
    gboolean new_outline;
    const char *topic; /* the setting changed last */
    MwMaze *pattern;   /* if set, its locks are kept instead of those of the maze in hand */
    /* If set, the design is carried over from this one, so that a run of sizes does not wear it
     * down. */
    MwDesign *origin;
} MwRecipeChange;

MwRecipeChange *mw_recipe_change_new(const MwRecipe *recipe);
MwRecipeChange *mw_recipe_change_copy(const MwRecipeChange *change);
void mw_recipe_change_free(MwRecipeChange *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwRecipeChange, mw_recipe_change_free)

gboolean mw_recipe_change_set(MwRecipeChange *change, const MwSetting *setting, const char *text,
                              GError **error);

/* What the user should be told of a change. */
typedef struct {
    gboolean replaced_work; /* edits of the walls are not in the new maze */
    char *lost;             /* a sentence that names all else that is gone; may be NULL */
    MwMaze *pattern; /* for a change that would keep the edits, or NULL if there can be none */
    char *shortfall; /* may be NULL */
} MwChangeReport;

void mw_change_report_clear(MwChangeReport *report);

/* Gives the design the recipe and its maze. */
gboolean mw_recipe_change_run(const MwRecipeChange *change, MwDesign *design,
                              MwChangeReport *report, const MwProgress *progress, GError **error);

/* Makes the recipe say where an endpoint has been put by hand. That ends a drawn route. */
void mw_recipe_change_note_end(MwRecipe *recipe, const MwMaze *maze, MwEnd end);
