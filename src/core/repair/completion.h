/* The one pass that makes any maze with walls perfect.
 *
 * It takes the pinned passages, then the passages that the maze has, then its walls, and keeps
 * open whatever joins two parts. So it changes no more than loops + regions - 1 sides, and never a
 * pinned one: pinned loops and areas sealed by pinned walls stay. */
#pragma once

#include "disjoint-sets.h"
#include "maze/maze.h"
#include "progress.h"
#include "random.h"

/* Where changes should fall. Without either, they fall anywhere. */
typedef struct {
    const MwPoint *focus; /* as near to this as can be */
    const guint8 *region; /* between cells that are non-zero here */
    gboolean keeps_loops; /* no passage closes, and only just enough walls open to join all parts */
} MwPreference;

gboolean mw_complete(MwMaze *maze, MwPreference preference, MwRandom *random,
                     const MwProgress *progress, GError **error);

/* Joins the cells of locked passages and of crossings. A crossing that would close a loop is
 * removed; the one at the focus, which may be NULL, last of all. */
void mw_join_pins(MwMaze *maze, MwSetLink *sets, const MwPoint *focus);
