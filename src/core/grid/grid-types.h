/* The types of grid, and what the lattices, which have straight rows, have in common. */
#pragma once

#include "grid.h"

extern const MwGridType mw_square_grid, mw_tile_grid, mw_weave_grid, mw_hex_grid, mw_triangle_grid,
    mw_circle_grid, mw_organic_grid, mw_contour_grid;

/* The rows and columns of padding round a lattice. With two, every cell that touches a corner of a
 * real cell has an index and a position. */
#define MW_LATTICE_PADDING 2

/* Rows of equal length, `stride` apart. */
void mw_lattice_lay_out(MwGrid *grid, guint32 stride);
MwPosition mw_lattice_locate(const MwGrid *grid, MwCell cell);
void mw_lattice_spans(const MwGrid *grid, MwRect area, MwSpanFunc func, gpointer data);

MwSize mw_lattice_written_size(guint columns, guint rows);
MwSize mw_lattice_size_covering(const MwGridType *type, MwPoint extent);
MwRect mw_lattice_bounds_without(const MwGrid *grid, const guint8 *bytes, guint8 mask);
/* The room is round, and centred on a cell. */
MwRoomShape mw_lattice_room(const MwGrid *grid, MwPoint near, guint across);

/* The members that the type of every lattice has. */
#define MW_LATTICE_MEMBERS                                                              \
    .written_size = mw_lattice_written_size, .size_covering = mw_lattice_size_covering, \
    .spans = mw_lattice_spans, .bounds_without = mw_lattice_bounds_without,             \
    .run_length = mw_point_distance
