/* Finds the outline of the figure in an image, to a fraction of a pixel. */
#pragma once

#include "image/gray-image.h"

/* Takes a figure from figure.h, and uses it up. Returns rings in pixels, with their steps smoothed
 * away. */
GPtrArray *mw_trace_figure(MwGray *figure, double softness);
