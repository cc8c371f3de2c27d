/* The tilings, and what those with straight rows have in common. */
#pragma once

#include "grid.h"

extern const MwGridType mw_square_grid, mw_tile_grid, mw_weave_grid, mw_hex_grid, mw_triangle_grid,
    mw_circle_grid;

/* Deep enough that every cell touching a corner of a real cell has an index and a position. */
#define MW_LATTICE_PADDING 2

/* Rows of equal length, `stride` apart. */
void mw_lattice_lay_out(MwGrid *grid, guint32 stride);
MwPosition mw_lattice_locate(const MwGrid *grid, MwCell cell);
void mw_lattice_spans(const MwGrid *grid, MwRect area, MwSpanFunc func, gpointer data);
