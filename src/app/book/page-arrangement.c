#include "page-arrangement.h"

#include "book/cover.h"

#include <glib/gi18n.h>

static MwRect page_rect(const MwPageArrangement *arrangement, guint page)
{
    return mw_transform_rect(
        (MwTransform){1, {0, -round(gtk_adjustment_get_value(arrangement->adjustment))}},
        mw_spreads_page(&arrangement->spreads, page));
}

MwRect mw_page_arrangement_slot_rect(const MwPageArrangement *arrangement, guint page, guint slot)
{
    const MwRect paper = page_rect(arrangement, page);
    return mw_transform_rect((MwTransform){arrangement->spreads.scale, {paper.left, paper.top}},
                             mw_book_slot(arrangement->layout, page, slot));
}

/* On a page with mazes, the nearest one is hit. */
gboolean mw_page_arrangement_find_hit(const MwPageArrangement *arrangement, MwPoint point,
                                      MwHit *hit)
{
    guint page = mw_spreads_first_at(&arrangement->spreads,
                                     point.y + gtk_adjustment_get_value(arrangement->adjustment));
    while (page < arrangement->spreads.count &&
           !mw_rect_contains(page_rect(arrangement, page), point))
        page++;
    if (page == arrangement->spreads.count || arrangement->mode == MW_VIEW_COVER)
        return FALSE;
    const MwBookPage *content = mw_book_page(arrangement->layout, page);
    double nearest = HUGE_VAL;
    *hit = (MwHit){page, MW_NO_MAZE};
    for (guint i = 0; i < content->count; i++) {
        const double distance = mw_point_distance(
            point, mw_rect_center(mw_page_arrangement_slot_rect(arrangement, page, i)));
        hit->maze = distance < nearest ? content->first + i : hit->maze;
        nearest = MIN(nearest, distance);
    }
    return TRUE;
}

static MwRect hit_rect(const MwPageArrangement *arrangement, MwHit hit)
{
    return hit.maze == MW_NO_MAZE
               ? mw_rect_grow(page_rect(arrangement, hit.page), -3)
               : mw_page_arrangement_slot_rect(
                     arrangement, hit.page,
                     hit.maze - mw_book_page(arrangement->layout, hit.page)->first);
}

static void set_theme_color(GtkWidget *widget, cairo_t *cr, const char *name)
{
    GdkRGBA color = {0.2F, 0.5F, 0.9F, 1};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &color);
    gdk_cairo_set_source_rgba(cr, &color);
}

static void outline(const MwPageArrangement *arrangement, cairo_t *cr, MwRect rect, gboolean dashed)
{
    rect = mw_rect_grow(rect, 3);
    set_theme_color(arrangement->widget, cr, "accent_bg_color");
    cairo_set_line_width(cr, 3);
    cairo_set_dash(cr, (const double[]){6, 4}, dashed ? 2 : 0, 0);
    cairo_rectangle(cr, rect.left, rect.top, mw_rect_width(rect), mw_rect_height(rect));
    cairo_stroke(cr);
}

static void paint_picture(const MwPageArrangement *arrangement, cairo_t *cr, guint page,
                          MwRect rect, double opacity)
{
    cairo_surface_t *picture = mw_page_pictures_get(arrangement->pictures, page);
    cairo_save(cr);
    cairo_rectangle(cr, rect.left, rect.top, mw_rect_width(rect), mw_rect_height(rect));
    cairo_clip(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    if (picture) {
        cairo_translate(cr, rect.left, rect.top);
        cairo_scale(cr, mw_rect_width(rect) / cairo_image_surface_get_width(picture),
                    mw_rect_height(rect) / cairo_image_surface_get_height(picture));
        cairo_set_source_surface(cr, picture, 0, 0);
    }
    cairo_paint_with_alpha(cr, opacity);
    cairo_restore(cr);
}

static char *describe_page(const MwPageArrangement *arrangement, guint page)
{
    if (arrangement->mode == MW_VIEW_COVER) {
        const MwExtent extent = mw_book_cover(arrangement->layout).pages.extent;
        return g_strdup_printf(_("%.1f × %.1f mm, with a spine of %.1f mm"), extent.width,
                               extent.height, mw_book_spine_width(arrangement->layout));
    }
    const MwBookPage *content = mw_book_page(arrangement->layout, page);
    gboolean kept = FALSE;
    for (guint i = 0; i < content->count && content->kind != MW_PAGE_ANSWERS; i++)
        kept |= ((const MwPuzzle *)arrangement->layout->puzzles->pdata[content->first + i])->kept;
    if (content->kind == MW_PAGE_PUZZLES && content->count == 1)
        return g_strdup_printf(kept ? _("Maze %u · kept") : _("Maze %u"), content->first + 1);
    return g_strdup_printf(kept ? _("p. %u · kept") : _("p. %u"), page + 1);
}

static void paint_page(const MwPageArrangement *arrangement, cairo_t *cr, guint page)
{
    const MwRect rect = page_rect(arrangement, page);
    g_autofree char *words = describe_page(arrangement, page);
    g_autoptr(PangoLayout) label = gtk_widget_create_pango_layout(arrangement->widget, words);
    int width = 0;
    paint_picture(arrangement, cr, page, rect, 1);
    pango_layout_get_pixel_size(label, &width, NULL);
    set_theme_color(arrangement->widget, cr, "window_fg_color");
    cairo_move_to(cr, round(mw_rect_center(rect).x - width / 2.0), rect.bottom + 4);
    pango_cairo_show_layout(cr, label);
    cairo_new_path(cr);
}

static void paint_pick(const MwPageArrangement *arrangement, cairo_t *cr)
{
    MwBookPlace place = {0};
    MwHit target = {0};
    const gboolean is_maze =
        mw_book_find(arrangement->layout->book, arrangement->pick.maze, &place) != NULL;
    outline(arrangement, cr,
            hit_rect(arrangement,
                     (MwHit){arrangement->pick.page,
                             is_maze ? mw_book_count_before(arrangement->layout->book, place)
                                     : MW_NO_MAZE}),
            FALSE);
    if (!arrangement->dragging)
        return;
    if (mw_page_arrangement_find_hit(arrangement, arrangement->pointer, &target))
        outline(arrangement, cr, hit_rect(arrangement, target), TRUE);
    paint_picture(
        arrangement, cr, arrangement->pick.page,
        mw_rect_around(arrangement->pointer, 60,
                       60 * arrangement->spreads.page.height / arrangement->spreads.page.width),
        0.8);
}

void mw_page_arrangement_paint(const MwPageArrangement *arrangement, cairo_t *cr)
{
    if (!arrangement->layout || arrangement->spreads.count == 0)
        return;
    const double top = gtk_adjustment_get_value(arrangement->adjustment);
    const guint first = mw_spreads_first_at(&arrangement->spreads, top);
    const guint end = mw_spreads_first_at(&arrangement->spreads,
                                          top + gtk_widget_get_height(arrangement->widget) +
                                              mw_spreads_row_height(&arrangement->spreads));
    mw_page_pictures_request(arrangement->pictures, first, end);
    for (guint page = first; page < end; page++)
        paint_page(arrangement, cr, page);
    if (arrangement->mode != MW_VIEW_COVER)
        paint_pick(arrangement, cr);
}
