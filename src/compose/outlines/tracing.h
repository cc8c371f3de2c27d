/* Finds the outline of the figure in an image, to a fraction of a pixel. */
#pragma once

#include "gray-image.h"

/* `threshold` is in per cent. A drawing of thin lines stands for all that they enclose. The image
 * is used up. Returns rings in pixels, with their steps smoothed away. */
GPtrArray *mw_trace_figure(MwGray *figure, guint threshold, gboolean invert, double softness);
