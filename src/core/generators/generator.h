/* The algorithms that carve a maze, and the table that lists them. */
#pragma once

#include "maze/maze.h"
#include "progress.h"
#include "random.h"
#include "room-plan.h"

typedef enum {
    MW_ALGORITHM_BACKTRACKER,
    MW_ALGORITHM_PRIM,
    MW_ALGORITHM_PRIM_WALK,
    MW_ALGORITHM_KRUSKAL,
    MW_ALGORITHM_WILSON,
    MW_ALGORITHM_ALDOUS_BRODER,
    MW_ALGORITHM_HUNT_AND_KILL,
    MW_ALGORITHM_GROWING_TREE,
    MW_ALGORITHM_ELLER,
    MW_ALGORITHM_SIDEWINDER,
    MW_ALGORITHM_BINARY_TREE,
    MW_ALGORITHM_DIVISION,
    MW_ALGORITHM_ACYCLIC,
    MW_ALGORITHM_DUNGEON,
    MW_ALGORITHM_ROOMS,
    MW_ALGORITHMS,
} MwAlgorithm;

typedef enum {
    MW_BIAS_NONE,
    MW_BIAS_HORIZONTAL,
    MW_BIAS_VERTICAL,
} MwBias;

typedef struct {
    MwAlgorithm algorithm;
    MwBias bias;
    guint mix; /* growing-tree: per cent of steps that go on from a random cell, not the newest */
    MwRoomPlan rooms;
} MwCarving;

const MwChoice *mw_algorithm_choice(guint index);
const MwChoice *mw_bias_choice(guint index);

gboolean mw_algorithm_makes_tiles(MwAlgorithm algorithm);
/* Whether it makes a game level, which has loops and is walled by tiles; see level.h. */
gboolean mw_algorithm_makes_levels(MwAlgorithm algorithm);
/* The error says why the algorithm cannot work on this grid, or in an outline. */
gboolean mw_algorithm_check(MwAlgorithm algorithm, MwGridKind grid, gboolean outlined,
                            GError **error);

/* Carves a maze that has every wall standing and an outline in one piece. A tile maze must have
 * its two endpoints set, without their gaps; the algorithm makes floor of them. */
gboolean mw_carve(MwMaze *maze, MwCarving carving, MwRandom *random, const MwProgress *progress,
                  GError **error);
