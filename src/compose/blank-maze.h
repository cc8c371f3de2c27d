/* The blank maze that a recipe's passages are carved into: its grid, at a fitting size, and its
 * outline, with every wall standing. */
#pragma once

#include "page-setup.h"
#include "recipe.h"

typedef struct {
    MwMaze *maze;    /* with every wall standing */
    MwMaze *picture; /* for a hidden picture: its outline, at half the size */
} MwBlankMaze;

gboolean mw_blank_maze_init(MwBlankMaze *blank, const MwRecipe *recipe, const MwMaze *pattern,
                            const MwProgress *progress, GError **error);
void mw_blank_maze_clear(MwBlankMaze *blank);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwBlankMaze, mw_blank_maze_clear)

/* Lower bounds on the size of a maze. All are 0 if they are unknown or the maze cannot be made. */
typedef struct {
    MwSize size;
    guint64 cells; /* as MwGrid counts them */
    MwExtent floor;
} MwForecast;

/* Estimates the maze that the recipe would give at `size`, without making it, so it is quick. */
MwForecast mw_blank_maze_forecast(const MwRecipe *recipe, MwSize size);
