/* A grid's size and a place on it, as the values of settings. */
#pragma once

#include "grid/grid.h"
#include "setting.h"

extern const MwValueType mw_size_type;  /* MwSize, all 0 for "auto" */
extern const MwValueType mw_place_type; /* MwPlace */

/* The size "fill": as large as fits on the page. Any other size with 0 columns is "auto". */
#define MW_SIZE_FILL ((MwSize){0, 1})

static inline gboolean mw_size_is_fill(MwSize size)
{
    return size.columns == 0 && size.rows > 0;
}
