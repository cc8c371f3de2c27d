/* Finds the outline of the figure in an image, to a fraction of a pixel. */
#pragma once

#include "image/gray-image.h"

/* Traces a figure from figure.h, which it blurs in place. Returns smoothed rings, in pixels. */
GPtrArray *mw_trace_figure(MwGray *figure, double softness);
