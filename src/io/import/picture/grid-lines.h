/* Finds where the walls of an upright maze may stand along one axis, from the edges of its ink. */
#pragma once

#include "ink.h"

/* A histogram of edges. For each boundary between pixels, it counts the scan lines that enter ink
 * there, and those that leave it. */
typedef struct {
    int length;
    guint *into, *out_of;
} MwEdgeCounts;

void mw_edge_counts_init(MwEdgeCounts *edges, const MwInkPlane *upright, gboolean vertical);
void mw_edge_counts_clear(MwEdgeCounts *edges);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwEdgeCounts, mw_edge_counts_clear)

/* The grid along one axis: `count` cells or tiles, `pitch` apart. Each cell has a wall before it,
 * and the last also has one after it. All lengths are in pixels. */
typedef struct {
    guint count; /* 0 if none fits */
    double start, pitch;
    double wall; /* 0 for tiles */
} MwGridLines;

typedef enum {
    MW_AS_TILES,
    MW_AS_CELLS,
    MW_AS_FRAMED_TILES
} MwGridLineKind;

/* Returns the coarsest grid that the edges line up with. If `count` is not 0, it returns the grid
 * with that many cells or tiles. */
MwGridLines mw_grid_lines_fit(const MwEdgeCounts *edges, MwGridLineKind kind, guint count);

/* Returns the number of bands along the axis. A band is a strip of walls, cells or tiles. */
static inline guint mw_grid_lines_bands(const MwGridLines *grid)
{
    return grid->wall > 0 ? 2 * grid->count + 1 : grid->count;
}

static inline double mw_grid_lines_band_start(const MwGridLines *grid, guint band)
{
    const guint whole = grid->wall > 0 ? band / 2 : band;
    return grid->start + whole * grid->pitch + band % 2 * grid->wall;
}
