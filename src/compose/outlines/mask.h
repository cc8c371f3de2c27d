/* Binary masks of images, with the operations that finding a figure needs. */
#pragma once

#include "image/gray-image.h"

/* After thresholding, the figure is where the values are above this. */
#define MW_FIGURE_EDGE 127.5F

typedef struct {
    int width, height;
    guint8 *pixels; /* 1 in the set, and else 0 */
} MwMask;

MwMask mw_mask_of_figure(const MwGray *figure);
void mw_mask_clear(MwMask *mask);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwMask, mw_mask_clear)

static inline gsize mw_mask_count(const MwMask *mask)
{
    return (gsize)mask->width * (gsize)mask->height;
}

typedef struct {
    double area;
    double thickness; /* the mean width of its parts */
    MwPoint extent;   /* from its first pixels to its last */
} MwMaskMeasures;

MwMaskMeasures mw_mask_measure(const MwMask *mask);

/* Returns the set together with all that it encloses. */
MwMask mw_mask_filled(const MwMask *mask);
/* Returns a distance transform: for each pixel, the approximate distance to the nearest one that
 * has `value`. Pixels beyond the image's edge count as having the value 0. */
float *mw_mask_distances(const MwMask *mask, guint8 value);
