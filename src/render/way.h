/* A way through the maze, such as its solution, indexed so that a part draws without the whole. */
#pragma once

#include "maze.h"
#include "path.h"

#define MW_WAY_STRETCH 128U

typedef struct {
    GArray *cells;  /* of MwCell */
    GArray *bounds; /* an MwRect for each stretch of cells */
    guint8 *shaded; /* if asked for: 1 for each cell of the way */
    /* Set in a copy, for drawing: the radius about each end cell that a line leaves to its marker.
     */
    double keep_clear[MW_ENDS];
} MwWay;

/* Takes a reference to `cells`. The result is read-only, and may be shared between threads. */
MwWay *mw_way_new(const MwGrid *grid, GArray *cells, gboolean shaded, GError **error);
void mw_way_free(MwWay *way);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwWay, mw_way_free)

/* A line that runs out through the endpoints' gaps, and breaks where it passes under a bridge. */
void mw_way_stroke(const MwWay *way, MwPath *path, const MwMaze *maze, gboolean smooth,
                   MwRect area);
