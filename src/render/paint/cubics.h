/* Arcs and quadratic curves as the cubic curves that Cairo and PDF take. */
#pragma once

#include "painter.h"

typedef struct {
    MwPoint first, second, to;
} MwCubic;

/* `kind` is that of an arc or a curve. Returns the number of cubics. */
guint mw_cubics_for(MwStepKind kind, MwPoint from, MwPoint via, MwPoint to, MwCubic cubics[2]);
