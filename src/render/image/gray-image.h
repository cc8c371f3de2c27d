/* An image as one number a pixel, from 0 to 255, to measure and to trace. */
#pragma once

#include "geometry/geometry.h"
#include "image.h"

typedef struct {
    int width, height;
    float *values;
} MwGray;

/* All three take an ARGB32 surface. This returns how dark each pixel is on white paper. */
MwGray mw_gray_of_darkness(cairo_surface_t *image);
/* Returns the opacity if over 5% of the image is transparent, and otherwise the darkness. */
MwGray mw_gray_of_figure(cairo_surface_t *image);
MwGray mw_gray_of_opacity(cairo_surface_t *image);
void mw_gray_clear(MwGray *gray);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwGray, mw_gray_clear)

static inline gsize mw_gray_count(const MwGray *gray)
{
    return (gsize)gray->width * (gsize)gray->height;
}

/* Approximates a Gaussian blur with this standard deviation. Edge pixels are repeated outward. */
void mw_gray_blur(MwGray *gray, double deviation);
/* Interpolates bilinearly between the centres of the pixels. */
double mw_gray_at(const MwGray *gray, MwPoint point);
