/* A flood fill from several sources, each of which grows its own front. A front can advance through
 * passages and through walls, but never through a pinned wall. Cells that pinned passages connect
 * always go to the same front. */
#pragma once

#include "maze/maze.h"
#include "random.h"

/* In `owners`, for a cell that no front may take. */
#define MW_FLOOD_BARRED 0xFFU

typedef struct {
    const MwMaze *maze;
    guint8 *owners;    /* for each cell: 0, or the number of the front that has it */
    guint8 *ways_back; /* the side by which it was reached */
    MwCellList *pending;
} MwFlood;

typedef struct {
    guint8 number; /* from 1 */
    guint32 size;
    MwCellList *sides[2]; /* the walls and the passages that lead out of it */
    guint32 next[2];
} MwFront;

gboolean mw_flood_init(MwFlood *flood, const MwMaze *maze, GError **error);
void mw_flood_clear(MwFlood *flood);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwFlood, mw_flood_clear)

MwFront mw_front_new(guint8 number);
void mw_front_clear(MwFront *front);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwFront, mw_front_clear)

/* Gives the front a cell, unless that has an owner. */
gboolean mw_flood_take(MwFlood *flood, MwFront *front, MwCell cell, GError **error);

/* Whether a passage (if `open`) or a wall (if not) leads from the front to an unowned cell. */
gboolean mw_flood_can_advance(const MwFlood *flood, MwFront *front, gboolean open);

/* Advances through one such side: the one found first, or a random one if `random` is given. */
gboolean mw_flood_advance(MwFlood *flood, MwFront *front, gboolean open, MwRandom *random,
                          GError **error);

/* Returns MW_NO_EDGE for a cell at which a front has started. */
static inline MwEdge mw_flood_way_back(const MwFlood *flood, MwCell cell)
{
    return flood->ways_back[cell] == MW_NO_SIDE ? MW_NO_EDGE
                                                : mw_edge(cell, flood->ways_back[cell]);
}
