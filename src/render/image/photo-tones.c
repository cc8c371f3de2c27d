#include "photo-tones.h"

#include "cutting/pattern.h"

#define PIXELS_A_CELL 2.0
#define MOST_PIXELS_A_SIDE 1024.0
/* This fraction of the pixels is clipped to white, and the same fraction to black. */
#define CLIPPED_SHARE 0.01
/* Walls cannot make black, so the middle tones are lightened to let the dark ones stand out. */
#define LIGHTENING 0.4F
/* A picture with less range than this is nearly blank, and its noise is not stretched further. */
#define LEAST_RANGE 24.0F

static cairo_surface_t *resample(cairo_surface_t *photo, MwRect bounds)
{
    const double scale =
        MIN(PIXELS_A_CELL, MOST_PIXELS_A_SIDE / MAX(mw_rect_width(bounds), mw_rect_height(bounds)));
    const MwRect own = {0, 0, cairo_image_surface_get_width(photo),
                        cairo_image_surface_get_height(photo)};
    const MwRect small = {0, 0, ceil(scale * mw_rect_width(bounds)),
                          ceil(scale * mw_rect_height(bounds))};
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)small.right, (int)small.bottom);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_translate(cr, small.right / 2, small.bottom / 2);
    cairo_scale(cr, 1 / mw_rect_fit(small, own), 1 / mw_rect_fit(small, own));
    cairo_set_source_surface(cr, photo, -own.right / 2, -own.bottom / 2);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
    return surface;
}

static float find_percentile(const MwGray *gray, double share)
{
    gsize counts[256] = {0};
    for (gsize i = 0; i < mw_gray_count(gray); i++)
        counts[(guint8)gray->values[i]]++;
    guint value = 0;
    for (gsize below = counts[0];
         value < 255 && (double)below < share * (double)mw_gray_count(gray);)
        below += counts[++value];
    return (float)value;
}

static void stretch(const MwGray *gray)
{
    const float lightest = find_percentile(gray, CLIPPED_SHARE);
    const float darkest = find_percentile(gray, 1 - CLIPPED_SHARE);
    const float range = MAX(darkest - lightest, LEAST_RANGE);
    for (gsize i = 0; i < mw_gray_count(gray); i++) {
        const float tone = 0.5F + (gray->values[i] - (lightest + darkest) / 2) / range;
        const float full = CLAMP(tone, 0, 1);
        gray->values[i] = 255 * full * (1 - LIGHTENING + LIGHTENING * full);
    }
}

gboolean mw_tones_init(MwTones *tones, const char *stored, MwRect bounds, GError **error)
{
    g_autoptr(cairo_surface_t) photo = mw_image_decode(stored, error);
    if (!photo)
        return FALSE;
    g_autoptr(cairo_surface_t) small = resample(photo, bounds);
    *tones = (MwTones){mw_gray_of_darkness(small), bounds};
    mw_gray_blur(&tones->gray, 0.6);
    stretch(&tones->gray);
    return TRUE;
}

void mw_tones_clear(MwTones *tones)
{
    mw_gray_clear(&tones->gray);
}

double mw_tone_at(const MwTones *tones, MwPoint point)
{
    const MwRect bounds = tones->bounds;
    const MwPoint pixel = {(point.x - bounds.left) / mw_rect_width(bounds) * tones->gray.width,
                           (point.y - bounds.top) / mw_rect_height(bounds) * tones->gray.height};
    return mw_gray_at(&tones->gray, pixel) / 255;
}

double mw_tone_cell_width(double tone)
{
    return MW_WIDEST_CELLS - (MW_WIDEST_CELLS - 1) * tone;
}
