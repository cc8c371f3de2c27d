/* Makes lattices for the cutter, which cannot use mw_grid_new() because that calls the cutter. */
#pragma once

#include "grid.h"

/* The kind must not be a free-form one. */
MwGrid *mw_lattice_new(MwGridKind kind, MwSize size, GError **error);
