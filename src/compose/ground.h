/* The ground that a recipe's maze is carved in: its grid, at a fitting size, and its outline. */
#pragma once

#include "recipe.h"

typedef struct {
    MwMaze *maze;    /* with every wall standing */
    MwMaze *picture; /* for a hidden picture: its outline, at half the size */
} MwGround;

gboolean mw_ground_init(MwGround *ground, const MwRecipe *recipe, const MwMaze *pattern,
                        GError **error);
void mw_ground_clear(MwGround *ground);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwGround, mw_ground_clear)
