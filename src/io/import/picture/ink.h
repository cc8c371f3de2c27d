/* Separates walls from floor. An ink plane has a byte for each pixel of a picture, which says how
 * much it looks like a wall once uneven lighting has been removed. */
#pragma once

#include "geometry/geometry.h"
#include "progress.h"

#include <cairo.h>

/* Flags for what the walls of a picture are assumed to look like. */
typedef enum {
    MW_INK_DARK = 0,      /* the walls are dark, and anything coloured is floor */
    MW_INK_LIGHT = 1,     /* they are lighter than the floor */
    MW_INK_COLORED = 2,   /* they may have a colour */
    MW_INK_CROSSED = 4,   /* hairlines run across them */
    MW_INK_STRONG = 8,    /* only the strongest ink is wall, so that graph paper is ignored */
    MW_INK_SHADOWED = 16, /* they are thin, and any wider dark patch is a shadow */
} MwInkKind;

typedef struct {
    int width, height;
    guint8 *values;
    guint8 threshold; /* a pixel above it is ink */
} MwInkPlane;

/* The picture is an ARGB32 surface. */
gboolean mw_ink_plane_init(MwInkPlane *ink, cairo_surface_t *picture, MwInkKind kind,
                           const MwProgress *progress, GError **error);
void mw_ink_plane_clear(MwInkPlane *ink);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwInkPlane, mw_ink_plane_clear)

static inline guint8 *mw_ink_row(const MwInkPlane *ink, int y)
{
    return ink->values + (gsize)y * (gsize)ink->width;
}

/* Interpolates between the middles of the pixels. The edge pixels go on outward. */
static inline guint8 mw_ink_at(const MwInkPlane *ink, MwPoint point)
{
    const int x = point.x > 0.5 ? (int)(256 * MIN(point.x - 0.5, ink->width - 1) + 0.5) : 0;
    const int y = point.y > 0.5 ? (int)(256 * MIN(point.y - 0.5, ink->height - 1) + 0.5) : 0;
    const guint8 *upper = mw_ink_row(ink, y >> 8) + (x >> 8);
    const guint8 *lower = y & 255 ? upper + ink->width : upper;
    const int above = 256 * upper[0] + (upper[(x & 255) > 0] - upper[0]) * (x & 255);
    const int below = 256 * lower[0] + (lower[(x & 255) > 0] - lower[0]) * (x & 255);
    return (guint8)((256 * above + (below - above) * (y & 255) + 32768) >> 16);
}
