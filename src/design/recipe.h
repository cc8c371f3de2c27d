/* A recipe: the settings from which a maze is generated. The maze may have been edited since, so
 * the recipe does not always describe it. */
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
    guint picture; /* an index of mw_shape_choice(), like `shape` */
    char *picture_text, *picture_image;
    char *font;
    guint threshold;
    gboolean invert;
    /* Not a setting. It marks a maze that is generated only to be measured, while a size is chosen
     * for the page. */
    gboolean is_trial;
} MwRecipe;

extern const MwSchema mw_recipe_schema;

gboolean mw_recipe_has_shape(const MwRecipe *recipe);
gboolean mw_recipe_has_picture(const MwRecipe *recipe);
gboolean mw_recipe_has_room(const MwRecipe *recipe);
gboolean mw_recipe_wants_loops(const MwRecipe *recipe);
/* Whether the cells are clipped to the outline, as opposed to kept or dropped whole. This also
 * holds for an outline that is painted by hand. */
gboolean mw_recipe_cuts_cells(const MwRecipe *recipe);
/* Whether its size comes from the page. */
gboolean mw_recipe_fills_page(const MwRecipe *recipe);

/* Returns the difficulty that is asked for, or else that of the age; or MW_DIFFICULTY_ANY. */
MwDifficulty mw_recipe_difficulty(const MwRecipe *recipe);
/* Whether the planner lays out the solution and the wrong ways, instead of leaving them to
 * chance. */
gboolean mw_recipe_is_planned(const MwRecipe *recipe);
/* Returns the level that the planner aims for. It is medium unless the recipe has a difficulty or
 * an age. */
MwLevel mw_recipe_level(const MwRecipe *recipe);

/* Refuses settings that cannot go together, and says which. */
gboolean mw_recipe_check(const MwRecipe *recipe, GError **error);

/* Whether the condition holds. It must not be past MW_LAST_RECIPE_CONDITION. */
gboolean mw_recipe_meets(const MwRecipe *recipe, MwCondition condition);

/* After one setting has changed, resets those that can no longer go with it. */
void mw_recipe_adapt(MwRecipe *recipe, const char *changed);

/* If the algorithm carves walls and the grid has tiles, or the reverse, switches to the grid's
 * default algorithm. */
void mw_recipe_match_algorithm(MwRecipe *recipe);
/* Sets the recipe's grid, size and endpoints to those of a maze that it did not generate, such as
 * an imported one. */
void mw_recipe_describe(MwRecipe *recipe, const MwMaze *maze);

/* Returns the seed as a number. A recipe without a seed, as after an import, gives a fixed
 * number. */
guint64 mw_recipe_seed(const MwRecipe *recipe);

/* The most mazes in a batch, a list or a section of a book. */
#define MW_MAX_MAZES 100000U

/* Replaces the seed by the one for the maze with this index in a batch or book. Index 0 keeps the
 * seed. */
void mw_recipe_advance_seed(MwRecipe *recipe, guint64 index);
