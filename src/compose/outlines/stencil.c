#include "stencil.h"

#include "built-in-shapes.h"
#include "image/gray-image.h"
#include "image/shape-path.h"
#include "paint/text.h"
#include "repair/islands.h"

#define PIXELS_PER_CELL 3
#define LARGEST_MASK 6000
/* Between these many cells to the em, letters are legible only if they are fitted to the cells. */
#define SMALLEST_FITTED_EM 7
#define LARGEST_FITTED_EM 40

struct MwStencil {
    guint shape;
    char *words, *font;
    MwText text;
    cairo_surface_t *mask; /* of an image, after the threshold */
    MwRect bounds;
};

static gboolean threshold_image(MwStencil *stencil, const char *stored, const MwRecipe *recipe,
                                GError **error)
{
    g_autoptr(cairo_surface_t) image = mw_image_decode(stored, error);
    if (!image)
        return FALSE;
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    g_auto(MwGray) figure = mw_gray_of_figure(image);
    const float *strength = figure.values;
    stencil->mask = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    stencil->bounds = MW_EMPTY_RECT;
    guint8 *row = cairo_image_surface_get_data(stencil->mask);
    for (int y = 0; y < height; y++, row += cairo_image_surface_get_stride(stencil->mask)) {
        for (int x = 0; x < width; x++, strength++) {
            if ((100 * (guint)*strength >= 255 * recipe->threshold) == recipe->invert)
                continue;
            row[x] = 255;
            stencil->bounds = mw_rect_union(stencil->bounds, (MwRect){x, y, x + 1, y + 1});
        }
    }
    cairo_surface_mark_dirty(stencil->mask);
    return mw_rect_width(stencil->bounds) > 0 ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("The image is empty at this threshold; lower the threshold or invert it"));
}

static gboolean set_text(MwStencil *stencil, const char *text, const char *font, GError **error)
{
    stencil->words = g_strdup(text);
    stencil->font = g_strdup(font);
    stencil->text = mw_text_new(text, (MwTextStyle){.font = font, .size = MW_TEXT_EM});
    stencil->bounds = stencil->text.ink;
    if (!mw_text_check_glyphs(text, font, error))
        return FALSE;
    return (mw_rect_width(stencil->bounds) > 0 && mw_rect_height(stencil->bounds) > 0) ||
           mw_fail(error, MW_ERROR_USAGE, _("The text has no visible characters"));
}

MwStencil *mw_stencil_new(const MwRecipe *recipe, GError **error)
{
    g_autoptr(MwStencil) stencil = g_new0(MwStencil, 1);
    const char *text = recipe->shape_text ? recipe->shape_text : recipe->picture_text;
    const char *image = recipe->shape_image ? recipe->shape_image : recipe->picture_image;
    stencil->shape = recipe->shape ? recipe->shape : recipe->picture;
    if (stencil->shape != MW_SHAPE_NONE)
        stencil->bounds = mw_shape_bounds(stencil->shape);
    else if (text ? !set_text(stencil, text, recipe->font, error)
                  : !threshold_image(stencil, image, recipe, error))
        return NULL;
    return g_steal_pointer(&stencil);
}

void mw_stencil_free(MwStencil *stencil)
{
    mw_text_clear(&stencil->text);
    g_clear_pointer(&stencil->mask, cairo_surface_destroy);
    g_free(stencil->words);
    g_free(stencil->font);
    g_free(stencil);
}

gboolean mw_stencil_break_lines(MwStencil *stencil, guint lines, gboolean within_words)
{
    if (!stencil->words)
        return FALSE;
    const MwTextStyle style = {.font = stencil->font, .size = MW_TEXT_EM};
    g_autofree char *broken = mw_text_break_evenly(stencil->words, style, lines, within_words);
    mw_text_clear(&stencil->text);
    stencil->text = mw_text_new(broken, style);
    stencil->bounds = stencil->text.ink;
    return TRUE;
}

MwPoint mw_stencil_natural_extent(const MwStencil *stencil, double detail)
{
    const MwPoint own = {mw_rect_width(stencil->bounds), mw_rect_height(stencil->bounds)};
    const double scale = detail * (stencil->shape ? 32 : 40) / MAX(own.x, own.y);
    if (!stencil->text.layout)
        return (MwPoint){own.x * scale, own.y * scale};
    /* From 16 cells to the em, every bold stroke is wider than the bridges between letters. */
    g_auto(MwText) fitted =
        mw_text_on_pixels(&stencil->text, (int)CLAMP(scale * MW_TEXT_EM, 16, detail * 36));
    return (MwPoint){mw_rect_width(fitted.ink), mw_rect_height(fitted.ink)};
}

static void paint(const MwStencil *stencil, cairo_t *cr)
{
    if (stencil->mask) {
        cairo_set_source_surface(cr, stencil->mask, 0, 0);
        cairo_paint(cr);
    } else if (stencil->text.layout) {
        pango_cairo_show_layout(cr, stencil->text.layout);
    } else {
        mw_shape_paint(cr, stencil->shape, FALSE);
    }
}

/* Returns how many cells one unit of the stencil takes. In a disc, its corners must stay within the
 * rim. */
static double fit_scale(const MwStencil *stencil, const MwGrid *grid, double margin)
{
    const MwRect room = mw_rect_grow(grid->bounds, -margin);
    if (!grid->type->is_disc)
        return mw_rect_fit(stencil->bounds, room);
    enum {
        PROBE = 128
    };
    const double probe_scale = mw_rect_fit(stencil->bounds, (MwRect){0, 0, PROBE, PROBE});
    const MwPoint middle = mw_rect_center(stencil->bounds);
    g_autoptr(cairo_surface_t) probe = cairo_image_surface_create(CAIRO_FORMAT_A8, PROBE, PROBE);
    g_autoptr(cairo_t) cr = cairo_create(probe);
    cairo_translate(cr, PROBE / 2.0, PROBE / 2.0);
    cairo_scale(cr, probe_scale, probe_scale);
    cairo_translate(cr, -middle.x, -middle.y);
    paint(stencil, cr);
    cairo_surface_flush(probe);
    double reach = PROBE / 2.0;
    for (int i = 0; i < PROBE * PROBE; i++) {
        const MwPosition at = {i % PROBE, i / PROBE};
        if (cairo_image_surface_get_data(probe)[i] > 127)
            reach = MAX(reach, mw_point_length((MwPoint){at.column - (PROBE - 1) / 2.0,
                                                         at.row - (PROBE - 1) / 2.0}));
    }
    return probe_scale * room.right / reach;
}

/* The text at the largest whole size that fits square cells; no text where that does not apply. */
static MwText fit_to_cells(const MwStencil *stencil, const MwGrid *grid, double margin)
{
    const double em = fit_scale(stencil, grid, margin) * MW_TEXT_EM;
    if (!stencil->text.layout || !mw_grid_has_square_cells(grid) || em > LARGEST_FITTED_EM)
        return (MwText){0};
    for (int size = (int)em + 1; size >= SMALLEST_FITTED_EM; size--) {
        MwText text = mw_text_on_pixels(&stencil->text, size);
        if (mw_rect_fit(text.ink, mw_rect_grow(grid->bounds, -margin)) >= 1)
            return text;
        mw_text_clear(&text);
    }
    return (MwText){0};
}

/* An A8 surface with a pixel a cell. */
static cairo_surface_t *rasterise_fitted(const MwText *text, const MwGrid *grid)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_A8, (int)grid->columns, (int)grid->rows);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    const MwPoint shift = mw_point_minus(mw_rect_center(grid->bounds), mw_rect_center(text->ink));
    cairo_move_to(cr, floor(shift.x), floor(shift.y));
    pango_cairo_show_layout(cr, text->layout);
    cairo_surface_flush(surface);
    return surface;
}

/* An A8 surface over the grid's bounds. */
static cairo_surface_t *rasterise(const MwStencil *stencil, const MwGrid *grid, double margin,
                                  double resolution)
{
    const MwPoint extent = {mw_rect_width(grid->bounds), mw_rect_height(grid->bounds)};
    const double scale = MAX(fit_scale(stencil, grid, margin), 1e-4) * resolution;
    const MwPoint middle = mw_rect_center(stencil->bounds);
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_A8, (int)(extent.x * resolution) + 1, (int)(extent.y * resolution) + 1);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_translate(cr, extent.x * resolution / 2, extent.y * resolution / 2);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -middle.x, -middle.y);
    paint(stencil, cr);
    cairo_surface_flush(surface);
    return surface;
}

gboolean mw_stencil_cut(const MwStencil *stencil, MwMaze *maze, double margin,
                        const MwProgress *progress, GError **error)
{
    const MwGrid *grid = maze->grid;
    g_auto(MwText) fitted = fit_to_cells(stencil, grid, margin);
    const double longest = MAX(mw_rect_width(grid->bounds), mw_rect_height(grid->bounds));
    const double resolution = fitted.layout ? 1 : MIN(PIXELS_PER_CELL, LARGEST_MASK / longest);
    g_autoptr(cairo_surface_t) surface = fitted.layout
                                             ? rasterise_fitted(&fitted, grid)
                                             : rasterise(stencil, grid, margin, resolution);
    const guint8 *coverage = cairo_image_surface_get_data(surface);
    const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    if (!coverage)
        return mw_fail(error, MW_ERROR_LIMIT, _("Not enough memory for the outline"));
    guint32 floor = 0;
    guint32 seen = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const MwPoint at = mw_point_minus(mw_grid_center(grid, cell),
                                          (MwPoint){grid->bounds.left, grid->bounds.top});
        if (!mw_progress_step(progress, seen++, error))
            return FALSE;
        /* The threshold is less than half, which keeps thin strokes from breaking up. */
        if (coverage[(gsize)(at.y * resolution) * stride + (gsize)(at.x * resolution)] < 96)
            maze->cells[cell] = MW_SOLID;
        else
            floor++;
    }
    if (floor < 2)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The outline is too fine for a maze of this size; make the maze larger"));
    return mw_islands_drop_specks(maze, progress, error) &&
           mw_islands_bridge(maze, progress, error);
}
