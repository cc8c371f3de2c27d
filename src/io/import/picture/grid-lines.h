/* Finds where the walls of an upright maze may stand along one axis, from the edges of its ink. */
#pragma once

#include "ink.h"

/* For each boundary between pixels, how many lines cross it into the ink, and out of it. */
typedef struct {
    int length;
    guint *into, *out_of;
} MwEdgeCounts;

void mw_edge_counts_init(MwEdgeCounts *edges, const MwInkPlane *upright, gboolean vertical);
void mw_edge_counts_clear(MwEdgeCounts *edges);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwEdgeCounts, mw_edge_counts_clear)

/* `count` cells or tiles, a pitch apart. Each cell has a wall before it, and the last one after it
 * too. All lengths are in pixels. */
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

/* Returns the coarsest ruling that the edges keep to, or with a `count` that one. */
MwGridLines mw_rule(const MwEdgeCounts *edges, MwGridLineKind kind, guint count);

/* A band is a wall, a cell or a tile. */
static inline guint mw_grid_lines_bands(const MwGridLines *ruling)
{
    return ruling->wall > 0 ? 2 * ruling->count + 1 : ruling->count;
}

static inline double mw_grid_lines_band_start(const MwGridLines *ruling, guint band)
{
    const guint whole = ruling->wall > 0 ? band / 2 : band;
    return ruling->start + whole * ruling->pitch + band % 2 * ruling->wall;
}
