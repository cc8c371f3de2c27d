#include "underlay.h"

#define LONGEST_SIDE 1600
#define STRENGTH 0.4

struct MwUnderlay {
    cairo_surface_t *image;
    MwRect area;
};

void mw_mark_doubt(cairo_t *cr, MwPoint place, double radius)
{
    cairo_set_source_rgb(cr, 1, 0.4, 0);
    cairo_set_line_width(cr, radius / 3);
    cairo_new_sub_path(cr);
    cairo_arc(cr, place.x, place.y, radius, 0, 2 * G_PI);
    cairo_stroke(cr);
}

/* A point outside the picture has the nearest pixel. */
static guint32 pixel_at(cairo_surface_t *picture, MwPoint point)
{
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(picture);
    const int width = cairo_image_surface_get_width(picture);
    const gsize row = (gsize)fmin(fmax(point.y, 0), cairo_image_surface_get_height(picture) - 1);
    return pixels[row * (gsize)width + (gsize)fmin(fmax(point.x, 0), width - 1)];
}

static cairo_surface_t *straighten(cairo_surface_t *picture, const MwQuad *quad)
{
    const MwPerspective view = mw_quad_perspective(quad);
    const MwPoint own = {mw_point_distance(quad->corners[0], quad->corners[1]),
                         mw_point_distance(quad->corners[1], quad->corners[2])};
    const int width = (int)ceil(LONGEST_SIDE * own.x / MAX(own.x, own.y));
    const int height = (int)ceil(LONGEST_SIDE * own.y / MAX(own.x, own.y));
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    guint32 *to = (void *)cairo_image_surface_get_data(image);
    for (int y = 0; to && y < height; y++) {
        for (int x = 0; x < width; x++)
            *to++ = pixel_at(picture, mw_perspective_map(
                                          &view, (MwPoint){(x + 0.5) / width, (y + 0.5) / height}));
    }
    cairo_surface_mark_dirty(image);
    return image;
}

MwUnderlay *mw_underlay_new(cairo_surface_t *picture, const MwPictureReading *reading)
{
    MwUnderlay *underlay = g_atomic_rc_box_new(MwUnderlay);
    *underlay = (MwUnderlay){straighten(picture, &reading->guess.quad), reading->area};
    const MwPoint extent = {cairo_image_surface_get_width(underlay->image),
                            cairo_image_surface_get_height(underlay->image)};
    cairo_t *cr = cairo_create(underlay->image);
    for (guint i = 0; reading->doubts && i < MIN(reading->doubts->len, MW_MOST_DOUBT_MARKS); i++) {
        const MwPoint place = g_array_index(reading->doubts, MwPoint, i);
        mw_mark_doubt(cr, (MwPoint){place.x * extent.x, place.y * extent.y},
                      0.45 * extent.x / reading->guess.size.columns);
    }
    cairo_destroy(cr);
    return underlay;
}

MwUnderlay *mw_underlay_ref(MwUnderlay *underlay)
{
    return g_atomic_rc_box_acquire(underlay);
}

static void clear_underlay(gpointer underlay)
{
    cairo_surface_destroy(((MwUnderlay *)underlay)->image);
}

void mw_underlay_unref(MwUnderlay *underlay)
{
    g_atomic_rc_box_release_full(underlay, clear_underlay);
}

void mw_underlay_paint(const MwUnderlay *underlay, cairo_t *cr, MwRect grid)
{
    const MwPoint whole = {mw_rect_width(grid) / mw_rect_width(underlay->area),
                           mw_rect_height(grid) / mw_rect_height(underlay->area)};
    cairo_save(cr);
    cairo_translate(cr, grid.left - underlay->area.left * whole.x,
                    grid.top - underlay->area.top * whole.y);
    cairo_scale(cr, whole.x / cairo_image_surface_get_width(underlay->image),
                whole.y / cairo_image_surface_get_height(underlay->image));
    cairo_set_source_surface(cr, underlay->image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_set_operator(cr, CAIRO_OPERATOR_MULTIPLY);
    cairo_paint_with_alpha(cr, STRENGTH);
    cairo_restore(cr);
}
