/* What a change of the recipe does to the maze in hand: as little as it can. A new entry only moves
 * the entry; a new seed or algorithm keeps the outline and the locks; a new size starts afresh. */
#pragma once

#include "design.h"

typedef struct {
    MwRecipe recipe;
    gboolean moves[MW_ENDS];
    MwRemakes remakes; /* the most that any of its settings calls for */
    const char *topic; /* the setting changed last */
} MwRecipeChange;

MwRecipeChange *mw_recipe_change_new(const MwRecipe *recipe);
MwRecipeChange *mw_recipe_change_copy(const MwRecipeChange *change);
void mw_recipe_change_free(MwRecipeChange *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwRecipeChange, mw_recipe_change_free)

gboolean mw_recipe_change_set(MwRecipeChange *change, const MwSetting *setting, const char *text,
                              GError **error);

/* Gives the design the recipe and its maze. */
gboolean mw_recipe_change_run(const MwRecipeChange *change, MwDesign *design,
                              const MwProgress *progress, GError **error);

/* Makes the recipe say where an endpoint has been put by hand. */
void mw_recipe_change_note_end(MwRecipe *recipe, const MwMaze *maze, MwEnd end);

/* The design that a new window opens on. */
MwDesign *mw_recipe_change_first_design(void);
