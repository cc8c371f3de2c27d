/* A recipe: all that it takes to make a maze. It is not the maze, which may be edited since. */
#pragma once

#include "generator.h"
#include "place.h"
#include "setting.h"
#include "tuning.h"

typedef struct {
    MwGridKind grid;
    MwCarving carving;
    MwSize size;
    char *seed;
    MwPlace places[MW_ENDS];
    MwLevel level;
    guint loops, room, crossings;
    guint shape;
    char *shape_text, *shape_image;
    char *route;
    guint picture; /* a shape, as is `shape` */
    char *picture_text, *picture_image;
    char *font;
    guint threshold;
    gboolean invert;
} MwRecipe;

extern const MwSchema mw_recipe_schema;

gboolean mw_recipe_has_shape(const MwRecipe *recipe);
gboolean mw_recipe_has_picture(const MwRecipe *recipe);
gboolean mw_recipe_wants_loops(const MwRecipe *recipe);

/* Refuses settings that cannot go together, and says which. */
gboolean mw_recipe_check(const MwRecipe *recipe, GError **error);

/* Whether the setting has a meaning, given the others. True of any name that is not the recipe's.
 */
gboolean mw_recipe_uses(const MwRecipe *recipe, const char *name);

/* Whether a change of this setting gives a new grid or outline. */
gboolean mw_recipe_setting_shapes_grid(const char *name);

/* After one setting has changed, resets those that can no longer go with it. */
void mw_recipe_adapt(MwRecipe *recipe, const char *changed);

/* Makes the recipe say what a maze is that came from elsewhere: its grid, size and endpoints. */
void mw_recipe_describe(MwRecipe *recipe, const MwMaze *maze);

/* The seed of the maze with this index in a batch or book. Index 0 keeps the recipe's seed. */
void mw_recipe_advance_seed(MwRecipe *recipe, guint64 index);
