#include "preview-content.h"

#include "page/coarse-pictures.h"
#include "paint/text.h"

/* With more cells than these, a preview would show only an even grey, or no legible text. */
#define MOST_DRAWN_CELLS 300000U
#define MOST_SPELLED_CELLS 40000U
#define TEXT_LINES 64U
#define TEXT_COLUMNS 130
#define SLICES 6U

static void clear_content(gpointer data)
{
    MwPreviewContent *content = data;
    g_clear_pointer(&content->export, mw_export_free);

    g_free(content->summary);
    g_free(content->text);
}

void mw_preview_content_unref(MwPreviewContent *content)
{
    g_atomic_rc_box_release_full(content, clear_content);
}

static char *describe_extent(MwExtent extent)
{
    return g_strdup_printf(_("%.5g × %.5g mm"), round(10 * extent.width) / 10,
                           round(10 * extent.height) / 10);
}

static char *describe_built(const MwExport *export)
{
    const MwSheetLayout *sheet = export->sheet;
    const MwCutPlan *plan = export->cut_plan;
    const MwExtent size = mw_rect_extent(plan->bounds);
    g_autofree char *extent =
        plan->facets ? g_strdup_printf(_("%.5g × %.5g × %.3g mm"), round(10 * size.width) / 10,
                                       round(10 * size.height) / 10, plan->height)
                     : describe_extent(size);
    g_autofree char *passages = g_strdup_printf(
        _("passages of %.1f mm"), mw_scene_passage_width(&sheet->scene) * sheet->placement.scale);
    g_autofree char *pieces = mw_export_describe_pieces(export);
    return g_strjoin(" · ", extent, passages, pieces, NULL);
}

static char *describe_picture(const MwExport *export)
{
    g_autofree char *extent = describe_extent(export->sheet->extent);
    GString *line = g_string_new(extent);
    const guint pages = export->sheet->pages.count;
    if (pages > 1)
        g_string_append_printf(g_string_append(line, " · "), ngettext("%u page", "%u pages", pages),
                               pages);
    const MwExtent pixels = mw_sheet_layout_pixels(export->sheet, export->options.dpi);
    if (export->options.format == MW_FORMAT_PNG)
        g_string_append_printf(g_string_append(line, " · "), _("%.0f × %.0f pixels"), pixels.width,
                               pixels.height);
    g_string_append_printf(g_string_append(line, " · "), _("cells of %.1f mm"),
                           export->sheet->placement.scale);
    g_auto(GStrv) remarks = mw_sheet_describe_coarse_pictures(export->sheet);
    for (char **remark = remarks; *remark; remark++)
        g_string_append_printf(line, "\n%s", *remark);
    return g_string_free(line, FALSE);
}

static char *first_lines(GBytes *bytes)
{
    g_autofree char *whole = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_auto(GStrv) lines = g_strsplit(g_strdelimit(whole, "\t", ' '), "\n", TEXT_LINES + 1);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < TEXT_LINES && lines[i]; i++) {
        g_autofree char *cut = mw_text_start(lines[i], TEXT_COLUMNS);
        g_string_append_printf(text, "%s%s", i ? "\n" : "", cut);
    }
    return g_string_free(text, FALSE);
}

static void draw_text(const MwPageSource *pages, guint index G_GNUC_UNUSED, MwPainter *painter)
{
    const MwPreviewContent *content = (gconstpointer)pages;
    const MwRect available =
        mw_rect_grow((MwRect){0, 0, pages->extent.width, pages->extent.height}, -4);
    g_auto(MwText) text =
        mw_text_new(content->text, (MwTextStyle){.font = "Monospace", .size = 1, .ragged = TRUE});
    painter->transform = mw_transform_chain(
        painter->transform,
        mw_transform_pinning(MIN(mw_rect_fit(text.box, available), 4), mw_rect_center(text.box),
                             mw_rect_center(available)));
    painter->text(painter, &text, (MwPoint){0, 0}, MW_BLACK);
}

static gboolean spell(MwPreviewContent *content, const MwProgress *progress, GError **error)
{
    const MwExport *export = content->export;
    const gboolean small = export->design->maze->grid->cell_count <= MOST_SPELLED_CELLS;
    g_autoptr(GBytes) bytes = small ? mw_export_to_bytes(export, progress, error) : NULL;
    if (small && !bytes)
        return FALSE;
    content->text = small ? first_lines(bytes) : g_strdup(_("Too large to preview"));
    content->pages = (MwPageSource){.count = 1, .extent = {100, 100}, .draw = draw_text};
    content->summary =
        export->tile_view.columns
            ? g_strdup_printf(_("%u × %u tiles"), export->tile_view.columns, export->tile_view.rows)
            : g_strdup("");
    return TRUE;
}

static void fill_layer(const MwExport *export, MwCutLayer layer, double lift, MwColor color,
                       MwPainter *painter)
{
    const MwSheetLayout *sheet = export->sheet;
    g_auto(MwPath) path =
        mw_path_begin(painter,
                      (MwPen){.color = color,
                              .width = layer == MW_CUT_SOLUTION ? 0.2 * sheet->placement.scale : 0,
                              .round = TRUE},
                      NULL);
    mw_cut_plan_trace(export->cut_plan, layer,
                      mw_point_advance(sheet->placement.offset, (MwPoint){-0.5, -1}, lift), &path);
}

/* Draws the 3D model from above and a little from the side, as a stack of horizontal slices. */
static void draw_solid(const MwExport *export, MwPainter *painter)
{
    const MwColor shadow = {0x86, 0x5e, 0x3c, TRUE};
    const MwColor floor = {0xf3, 0xe2, 0xc4, TRUE};
    const double lift = MIN(0.3 * export->cut_plan->height, 0.3 * export->sheet->placement.scale);
    fill_layer(export, MW_CUT_PLATE, 0, floor, painter);
    for (MwCutLayer layer = MW_CUT_MARKS; layer <= MW_CUT_SOLUTION; layer++)
        fill_layer(export, layer, 0, mw_color_blend(floor, shadow, 0.5), painter);
    for (guint slice = 0; slice < SLICES; slice++)
        fill_layer(export, MW_CUT_WALLS, lift * slice / SLICES, shadow, painter);
    fill_layer(export, MW_CUT_WALLS, lift, (MwColor){0xe5, 0xa5, 0x0a, TRUE}, painter);
}

static void draw_as_grey(const MwSheetLayout *sheet, MwPainter *painter)
{
    g_auto(MwPath) path = mw_path_begin(
        painter,
        (MwPen){.color = mw_color_blend(MW_WHITE, sheet->scene.design->look.wall_color, 0.3)},
        NULL);
    mw_path_rect(&path, mw_transform_rect(sheet->placement, sheet->scene.floor));
}

static void draw_sheet(const MwPageSource *pages, guint index G_GNUC_UNUSED, MwPainter *painter)
{
    const MwExport *export = ((const MwPreviewContent *)pages)->export;
    const MwSheetLayout *sheet = export->sheet;
    const MwRect bounds = mw_sheet_layout_bounds(sheet);
    painter->transform =
        mw_transform_chain(painter->transform, (MwTransform){1, {-bounds.left, -bounds.top}});
    painter->finest = 1.3;
    mw_sheet_layout_draw_background(sheet, painter);
    if (export->cut_plan && export->cut_plan->facets)
        draw_solid(export, painter);
    else if (sheet->scene.design->maze->grid->cell_count > MOST_DRAWN_CELLS)
        draw_as_grey(sheet, painter);
    else
        mw_sheet_layout_draw(sheet, painter);
    mw_poster_draw_seams(&sheet->poster, painter, 2 / painter->transform.scale);
}

MwPreviewContent *mw_preview_content_of_export(const MwDesign *design, MwExportOptions options,
                                               const MwProgress *progress, GError **error)
{
    g_autoptr(MwPreviewContent) content = g_atomic_rc_box_new0(MwPreviewContent);
    content->export = mw_export_prepare(design, options, progress, error);
    if (!content->export)
        return NULL;
    if (!content->export->sheet)
        return spell(content, progress, error) ? g_steal_pointer(&content) : NULL;
    content->pages =
        (MwPageSource){.count = 1,
                       .extent = mw_rect_extent(mw_sheet_layout_bounds(content->export->sheet)),
                       .draw = draw_sheet};
    content->summary =
        (content->export->cut_plan ? describe_built : describe_picture)(content->export);
    return g_steal_pointer(&content);
}

cairo_surface_t *mw_preview_draw_page(const MwPageSource *pages, guint page, int pixels,
                                      gboolean framed, const MwProgress *progress)
{
    const MwExtent extent = pages->extent;
    const double scale = pixels / MAX(extent.width, extent.height);
    const MwExtent size = {ceil(extent.width * scale), ceil(extent.height * scale)};
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.width, (int)size.height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    mw_cairo_set_color(cr, MW_WHITE, 1);
    cairo_paint(cr);
    mw_page_source_draw(pages, page, cr, scale, progress);
    cairo_set_source_rgba(cr, 0, 0, 0, framed ? 0.3 : 0);
    cairo_set_line_width(cr, MIN(4, 2 + pixels / 400.0));
    cairo_rectangle(cr, 0, 0, size.width, size.height);
    cairo_stroke(cr);
    cairo_surface_flush(surface);
    return surface;
}

GdkTexture *mw_texture_from_surface(cairo_surface_t *surface)
{
    const int height = cairo_image_surface_get_height(surface);
    const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) bytes =
        g_bytes_new(cairo_image_surface_get_data(surface), stride * (gsize)height);
    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                  GDK_MEMORY_DEFAULT, bytes, stride);
}
