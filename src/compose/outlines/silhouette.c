#include "silhouette.h"

#include "built-in-shapes.h"
#include "figure.h"
#include "geometry/region.h"
#include "image/shape-path.h"
#include "paint/text.h"
#include "tracing.h"

/* Paths are flattened this many times larger, as Cairo holds them in fixed point. */
#define PATH_ZOOM 64.0
/* The outline of an image may be this many times as long as its longer side. */
#define MOST_INTRICATE 80
#define TRACKING 0.13
#define MOST_LINES 12U
#define MOST_STRETCH 2.0
/* What each side of a stroke gains at that stretch, in em. */
#define BOLDNESS 0.035
/* One more line must make a text this much larger. */
#define WORTHWHILE_GAIN 1.2
/* The pixels to the em at which emoji are traced, and the most for a whole text. */
#define EMOJI_EM 272.0
#define LARGEST_EMOJI_TEXT 3000.0

/* The surface is unbounded, because Cairo drops glyphs that lie more than ten em outside the
 * bounds. */
static cairo_t *path_context(void)
{
    g_autoptr(cairo_surface_t) surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, PATH_ZOOM, PATH_ZOOM);
    return cr;
}

/* Moves the context's path to the rings. */
static void take_path(GPtrArray *rings, cairo_t *cr)
{
    cairo_path_t *path = cairo_copy_path_flat(cr);
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *data = &path->data[i];
        if (data->header.type == CAIRO_PATH_MOVE_TO)
            g_ptr_array_add(rings, mw_polyline_new());
        if (data->header.type != CAIRO_PATH_CLOSE_PATH)
            mw_polyline_add(rings->pdata[rings->len - 1],
                            (MwPoint){data[1].point.x, data[1].point.y});
    }
    cairo_path_destroy(path);
    cairo_new_path(cr);
}

static GPtrArray *trace_shape(guint shape, gboolean fine)
{
    g_autoptr(cairo_t) cr = path_context();
    GPtrArray *rings = mw_polylines_new();
    for (int holes = 0; holes < 2; holes++) {
        const guint first = rings->len;
        mw_shape_trace(cr, shape, holes, fine);
        take_path(rings, cr);
        for (guint i = first; i < rings->len; i++)
            mw_ring_orient(rings->pdata[i], !holes);
    }
    return rings;
}

/* A font with colours has pictures for glyphs, so the whole text is drawn and traced. */
static GPtrArray *trace_emoji(const MwText *text)
{
    const MwRect space = mw_rect_grow(text->ink, 0.1 * MW_TEXT_EM);
    const double scale = MIN(EMOJI_EM / MW_TEXT_EM,
                             LARGEST_EMOJI_TEXT / MAX(mw_rect_width(space), mw_rect_height(space)));
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)(mw_rect_width(space) * scale),
                                   (int)(mw_rect_height(space) * scale));
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -space.left, -space.top);
    pango_cairo_show_layout(cr, text->layout);
    g_auto(MwGray) figure = mw_find_emoji_figure(surface);
    GPtrArray *rings = mw_trace_figure(&figure, MAX(1, scale));
    for (guint i = 0; i < rings->len; i++) {
        GArray *ring = rings->pdata[i];
        for (guint k = 0; k < ring->len; k++)
            g_array_index(ring, MwPoint, k) =
                mw_point_advance((MwPoint){0, 0}, mw_ring_point(ring, k), 1 / scale);
    }
    return rings;
}

/* Adds the glyphs of one run, with outer rings clockwise. Fonts differ in their orientation, and
 * one text may use several fonts. */
static void add_run(GPtrArray *rings, cairo_t *cr, PangoLayoutIter *iter)
{
    const PangoGlyphItem *run = pango_layout_iter_get_run_readonly(iter);
    const guint first = rings->len;
    PangoRectangle box;
    pango_layout_iter_get_run_extents(iter, NULL, &box);
    cairo_move_to(cr, (double)box.x / PANGO_SCALE,
                  (double)pango_layout_iter_get_baseline(iter) / PANGO_SCALE);
    pango_cairo_glyph_string_path(cr, run->item->analysis.font, run->glyphs);
    take_path(rings, cr);
    double area = 0;
    for (guint i = first; i < rings->len; i++)
        area += mw_ring_area(rings->pdata[i]);
    for (guint i = first; area < 0 && i < rings->len; i++)
        mw_ring_orient(rings->pdata[i], mw_ring_area(rings->pdata[i]) < 0);
}

static GPtrArray *trace_letters(const MwText *text)
{
    g_autoptr(cairo_t) cr = path_context();
    g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(text->layout);
    GPtrArray *rings = mw_polylines_new();
    do {
        if (pango_layout_iter_get_run_readonly(iter))
            add_run(rings, cr, iter);
    } while (pango_layout_iter_next_run(iter));
    return rings;
}

/* Stores the rings in the silhouette, which then owns them, and measures them. */
static void measure(MwSilhouette *silhouette, GPtrArray *rings)
{
    double area = 0;
    silhouette->length = 0;
    g_clear_pointer(&silhouette->rings, g_ptr_array_unref);
    silhouette->rings = rings;
    silhouette->bounds = MW_EMPTY_RECT;
    for (guint i = 0; i < rings->len; i++) {
        if (mw_ring_area(rings->pdata[i]) > 0)
            silhouette->bounds =
                mw_rect_union(silhouette->bounds, mw_polyline_bounds(rings->pdata[i]));
        area += mw_ring_area(rings->pdata[i]);
        silhouette->length += mw_ring_length(rings->pdata[i]);
    }
    silhouette->stroke_width = area > 0 ? 2 * area / silhouette->length : 0;
}

static void trace_text(MwSilhouette *silhouette, const char *words, MwTextStyle style)
{
    g_auto(MwText) text = mw_text_new(words, style);
    measure(silhouette, mw_text_has_color(&text) ? trace_emoji(&text) : trace_letters(&text));
}

static double scale_in(MwTextSpace space, const char *words, MwTextStyle style)
{
    g_auto(MwText) text = mw_text_new(words, style);
    return MAX(
        mw_rect_fit(text.ink, (MwRect){0, 0, space.extent.x, space.extent.y}),
        space.may_turn ? mw_rect_fit(text.ink, (MwRect){0, 0, space.extent.y, space.extent.x}) : 0);
}

static char *break_lines(const char *words, MwTextStyle style, MwTextSpace space,
                         double least_scale)
{
    char *best = g_strdup(words);
    double largest = scale_in(space, words, style);
    for (int within_words = 0; within_words < 2; within_words++) {
        for (guint lines = 2; lines <= MIN(MOST_LINES, (guint)g_utf8_strlen(words, -1)) &&
                              !(within_words && largest >= least_scale);
             lines++) {
            g_autofree char *broken = mw_text_break_evenly(words, style, lines, within_words);
            const double scale = scale_in(space, broken, style);
            if (scale < WORTHWHILE_GAIN * largest)
                continue;
            largest = scale;
            g_free(best);
            best = g_steal_pointer(&broken);
        }
    }
    return best;
}

/* Makes letters taller and bolder to fill the space, which gives them more cells of the same
 * size. */
static void stretch(MwSilhouette *silhouette, MwPoint space, double growth)
{
    const double stroke_width = silhouette->stroke_width;
    const double spare =
        space.y / space.x * mw_rect_width(silhouette->bounds) / mw_rect_height(silhouette->bounds);
    const double factor = CLAMP(spare, 1, 1 + growth * (MOST_STRETCH - 1));
    for (guint i = 0; i < silhouette->rings->len; i++) {
        const GArray *ring = silhouette->rings->pdata[i];
        for (guint k = 0; k < ring->len; k++)
            g_array_index(ring, MwPoint, k).y *= factor;
    }
    g_autoptr(MwRegion) letters = mw_region_new_filled(silhouette->rings);
    g_autoptr(MwRegion) bolder =
        mw_region_grow(letters, BOLDNESS * (factor - 1) * MW_TEXT_EM, FALSE);
    measure(silhouette, mw_region_rings(bolder));
    silhouette->stroke_width = stroke_width;
}

static gboolean set_text(MwSilhouette *silhouette, const char *words, const char *font,
                         MwTextSpace space, GError **error)
{
    const MwTextStyle style = {.font = font, .size = MW_TEXT_EM, .tracking = TRACKING};
    if (!mw_text_check_glyphs(words, font, error))
        return FALSE;
    trace_text(silhouette, words, style);
    if (silhouette->stroke_width == 0)
        return mw_fail(error, MW_ERROR_USAGE, _("The text has no visible characters"));
    g_autofree char *broken =
        break_lines(words, style, space, space.thinnest / silhouette->stroke_width);
    if (!g_str_equal(broken, words))
        trace_text(silhouette, broken, style);
    g_auto(GStrv) lines = g_strsplit(broken, "\n", -1);
    silhouette->lines = g_strv_length(lines);
    silhouette->lettered = mw_text_has_letters(broken);
    if (silhouette->lettered && !mw_text_has_symbol(broken) && space.growth > 0)
        stretch(silhouette, space.extent, space.growth);
    return mw_regions_check(error);
}

static gboolean set_image(MwSilhouette *silhouette, const MwRecipe *recipe, GError **error)
{
    g_autoptr(cairo_surface_t) image =
        mw_image_decode(recipe->shape_image ? recipe->shape_image : recipe->picture_image, error);
    if (!image)
        return FALSE;
    g_auto(MwGray) figure =
        mw_find_figure(image, recipe->threshold, recipe->invert, &silhouette->remarks);
    silhouette->image = (MwRect){0, 0, figure.width, figure.height};
    measure(silhouette,
            mw_trace_figure(&figure, CLAMP(MAX(figure.width, figure.height) / 300.0, 0.6, 2)));
    if (mw_recipe_cuts_cells(recipe) &&
        silhouette->length > MOST_INTRICATE * MAX(figure.width, figure.height))
        return mw_fail(error, MW_ERROR_LIMIT,
                       _("The image is too intricate for a smooth edge; use it as a photo, or make "
                         "the edge stepped"));
    if (silhouette->stroke_width > 0)
        return TRUE;
    return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("The image is empty at this threshold; lower the threshold or invert it"));
}

gboolean mw_silhouette_init(MwSilhouette *silhouette, const MwRecipe *recipe, MwTextSpace space,
                            GError **error)
{
    g_return_val_if_fail(mw_recipe_has_shape(recipe) || mw_recipe_has_picture(recipe), FALSE);
    if (recipe->shape_text || recipe->picture_text)
        return set_text(silhouette, recipe->shape_text ? recipe->shape_text : recipe->picture_text,
                        recipe->font, space, error);
    if (recipe->shape_image || recipe->picture_image)
        return set_image(silhouette, recipe, error);
    /* Whole cells cannot show fine holes, such as the slits of eyes, so they get plain ones. */
    measure(silhouette, trace_shape(recipe->shape ? recipe->shape : recipe->picture,
                                    mw_recipe_cuts_cells(recipe)));
    return TRUE;
}

void mw_silhouette_clear(MwSilhouette *silhouette)
{
    g_clear_pointer(&silhouette->rings, g_ptr_array_unref);
}
