/* Judges a maze without the product's solver or measures: it counts with a union-find of its own.
 */
#pragma once

#include "maze/maze.h"

typedef struct {
    guint cells, passages, regions, loops, dead_ends, crossings;
    gboolean solvable;
} Verdict;

/* Also asserts every invariant that maze.h states. */
Verdict judge(const MwMaze *maze);

#define assert_perfect(maze)                       \
    G_STMT_START                                   \
    {                                              \
        const Verdict verdict_ = judge(maze);      \
        g_assert_cmpuint(verdict_.regions, ==, 1); \
        g_assert_cmpuint(verdict_.loops, ==, 0);   \
    }                                              \
    G_STMT_END
