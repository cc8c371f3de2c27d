/* Applies changed recipe settings to a design, and keeps as much of its maze as possible. A new
 * entry only moves the entry. A new seed or algorithm makes new walls, and keeps locks and placed
 * items. A new size or grid carries those over. */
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
    /* If set, the design is carried over from this earlier one, so that trying several sizes in a
     * row does not add up rounding errors and losses. */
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
    MwMaze *pattern;        /* the old maze with its edits locked, to try again with; may be NULL */
    char *warning;          /* may be NULL */
} MwChangeReport;

void mw_change_report_clear(MwChangeReport *report);

/* Gives the design the new recipe and a maze to match. */
gboolean mw_recipe_change_run(const MwRecipeChange *change, MwDesign *design,
                              MwChangeReport *report, const MwProgress *progress, GError **error);

/* Records in the recipe where the user has put an endpoint. This removes a drawn route. */
void mw_recipe_change_note_end(MwRecipe *recipe, const MwMaze *maze, MwEnd end);
