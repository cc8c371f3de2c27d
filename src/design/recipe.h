/* A recipe: all that it takes to make a maze. It is not the maze, which may be edited since. */
#pragma once

#include "ages.h"
#include "constraints/symmetry.h"
#include "generators/generator.h"
#include "grid-values.h"
#include "maze/place.h"
#include "maze/seed.h"
#include "setting-rules.h"
#include "task-setup.h"

typedef enum {
    MW_EDGE_SMOOTH,
    MW_EDGE_STEPPED,
} MwEdgeStyle;

typedef struct {
    MwGridKind grid;
    MwCarving carving;
    MwSize size;
    char *seed;
    MwPlace places[MW_ENDS];
    guint end_counts[MW_ENDS];
    MwDifficulty difficulty;
    MwTask task;
    MwSymmetryKind symmetry;
    guint age;
    guint loops, room, room_doors, crossings;
    char *room_image;
    guint shape;
    MwEdgeStyle edge;
    char *shape_text, *shape_image;
    char *photo;
    char *route;
    guint picture; /* a shape, as is `shape` */
    char *picture_text, *picture_image;
    char *font;
    guint threshold;
    gboolean invert;
    gboolean is_trial; /* no setting: the maze is only measured, to choose a size for the page */
} MwRecipe;

extern const MwSchema mw_recipe_schema;

gboolean mw_recipe_has_shape(const MwRecipe *recipe);
gboolean mw_recipe_has_picture(const MwRecipe *recipe);
gboolean mw_recipe_has_room(const MwRecipe *recipe);
gboolean mw_recipe_wants_loops(const MwRecipe *recipe);
/* Whether its cells are cut to whatever outline it has, or is given by hand. */
gboolean mw_recipe_cuts_cells(const MwRecipe *recipe);
/* Whether its size comes from the page. */
gboolean mw_recipe_fills_page(const MwRecipe *recipe);

/* Returns the difficulty that is asked for, or else that of the age; or MW_DIFFICULTY_ANY. */
MwDifficulty mw_recipe_difficulty(const MwRecipe *recipe);
/* Whether the planner lays its solution and its wrong ways. */
gboolean mw_recipe_is_planned(const MwRecipe *recipe);
/* Returns the level that it is planned for, which is medium unless it has a difficulty or an age.
 */
MwLevel mw_recipe_level(const MwRecipe *recipe);

/* Refuses settings that cannot go together, and says which. */
gboolean mw_recipe_check(const MwRecipe *recipe, GError **error);

/* The condition must be one that depends only on the recipe. */
gboolean mw_recipe_meets(const MwRecipe *recipe, MwCondition condition);

/* After one setting has changed, resets those that can no longer go with it. */
void mw_recipe_adapt(MwRecipe *recipe, const char *changed);

/* Where the algorithm is one for walls and the grid has tiles, or the reverse, takes the usual one.
 */
void mw_recipe_match_algorithm(MwRecipe *recipe);
/* Makes the recipe say what a maze is that came from elsewhere: its grid, size and endpoints. */
void mw_recipe_describe(MwRecipe *recipe, const MwMaze *maze);

/* Returns its seed as a number. A maze that was read from elsewhere has one too. */
guint64 mw_recipe_seed(const MwRecipe *recipe);

/* The most mazes in a batch, a list or a section of a book. */
#define MW_MAX_MAZES 100000U

/* The seed of the maze with this index in a batch or book. Index 0 keeps the recipe's seed. */
void mw_recipe_advance_seed(MwRecipe *recipe, guint64 index);
