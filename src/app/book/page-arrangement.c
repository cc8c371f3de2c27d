#include "page-arrangement.h"

#include "book/cover.h"

#include <glib/gi18n.h>

static MwRect page_rect(const MwPageArrangement *desk, guint page)
{
    return mw_transform_rect(
        (MwTransform){1, {0, -round(gtk_adjustment_get_value(desk->adjustment))}},
        mw_spreads_page(&desk->spreads, page));
}

MwRect mw_page_arrangement_slot_rect(const MwPageArrangement *desk, guint page, guint slot)
{
    const MwRect paper = page_rect(desk, page);
    return mw_transform_rect((MwTransform){desk->spreads.scale, {paper.left, paper.top}},
                             mw_book_slot(desk->layout, page, slot));
}

/* On a page with mazes, the nearest one is hit. */
gboolean mw_page_arrangement_find_hit(const MwPageArrangement *desk, MwPoint point, MwHit *hit)
{
    guint page =
        mw_spreads_first_at(&desk->spreads, point.y + gtk_adjustment_get_value(desk->adjustment));
    while (page < desk->spreads.count && !mw_rect_contains(page_rect(desk, page), point))
        page++;
    if (page == desk->spreads.count || desk->mode == MW_VIEW_COVER)
        return FALSE;
    const MwBookPage *content = mw_book_page(desk->layout, page);
    double nearest = HUGE_VAL;
    *hit = (MwHit){page, MW_NO_MAZE};
    for (guint i = 0; i < content->count; i++) {
        const double distance =
            mw_point_distance(point, mw_rect_center(mw_page_arrangement_slot_rect(desk, page, i)));
        hit->maze = distance < nearest ? content->first + i : hit->maze;
        nearest = MIN(nearest, distance);
    }
    return TRUE;
}

static MwRect hit_rect(const MwPageArrangement *desk, MwHit hit)
{
    return hit.maze == MW_NO_MAZE
               ? mw_rect_grow(page_rect(desk, hit.page), -3)
               : mw_page_arrangement_slot_rect(
                     desk, hit.page, hit.maze - mw_book_page(desk->layout, hit.page)->first);
}

static void set_theme_color(GtkWidget *widget, cairo_t *cr, const char *name)
{
    GdkRGBA color = {0.2F, 0.5F, 0.9F, 1};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &color);
    gdk_cairo_set_source_rgba(cr, &color);
}

static void outline(const MwPageArrangement *desk, cairo_t *cr, MwRect rect, gboolean dashed)
{
    rect = mw_rect_grow(rect, 3);
    set_theme_color(desk->widget, cr, "accent_bg_color");
    cairo_set_line_width(cr, 3);
    cairo_set_dash(cr, (const double[]){6, 4}, dashed ? 2 : 0, 0);
    cairo_rectangle(cr, rect.left, rect.top, mw_rect_width(rect), mw_rect_height(rect));
    cairo_stroke(cr);
}

static void paint_picture(const MwPageArrangement *desk, cairo_t *cr, guint page, MwRect rect,
                          double opacity)
{
    cairo_surface_t *picture = mw_page_pictures_get(desk->pictures, page);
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

static char *describe_page(const MwPageArrangement *desk, guint page)
{
    if (desk->mode == MW_VIEW_COVER) {
        const MwExtent extent = mw_book_cover(desk->layout).pages.extent;
        return g_strdup_printf(_("%.1f × %.1f mm, with a spine of %.1f mm"), extent.width,
                               extent.height, mw_book_spine_width(desk->layout));
    }
    const MwBookPage *content = mw_book_page(desk->layout, page);
    gboolean kept = FALSE;
    for (guint i = 0; i < content->count && content->kind != MW_PAGE_ANSWERS; i++)
        kept |= ((const MwPuzzle *)desk->layout->puzzles->pdata[content->first + i])->kept;
    if (content->kind == MW_PAGE_PUZZLES && content->count == 1)
        return g_strdup_printf(kept ? _("Maze %u · kept") : _("Maze %u"), content->first + 1);
    return g_strdup_printf(kept ? _("p. %u · kept") : _("p. %u"), page + 1);
}

static void paint_page(const MwPageArrangement *desk, cairo_t *cr, guint page)
{
    const MwRect rect = page_rect(desk, page);
    g_autofree char *words = describe_page(desk, page);
    g_autoptr(PangoLayout) label = gtk_widget_create_pango_layout(desk->widget, words);
    int width = 0;
    paint_picture(desk, cr, page, rect, 1);
    pango_layout_get_pixel_size(label, &width, NULL);
    set_theme_color(desk->widget, cr, "window_fg_color");
    cairo_move_to(cr, round(mw_rect_center(rect).x - width / 2.0), rect.bottom + 4);
    pango_cairo_show_layout(cr, label);
    cairo_new_path(cr);
}

static void paint_pick(const MwPageArrangement *desk, cairo_t *cr)
{
    MwBookPlace place = {0};
    MwHit target = {0};
    const gboolean is_maze = mw_book_find(desk->layout->book, desk->pick.maze, &place) != NULL;
    outline(desk, cr,
            hit_rect(desk, (MwHit){desk->pick.page,
                                   is_maze ? mw_book_count_before(desk->layout->book, place)
                                           : MW_NO_MAZE}),
            FALSE);
    if (!desk->dragging)
        return;
    if (mw_page_arrangement_find_hit(desk, desk->pointer, &target))
        outline(desk, cr, hit_rect(desk, target), TRUE);
    paint_picture(desk, cr, desk->pick.page,
                  mw_rect_around(desk->pointer, 60,
                                 60 * desk->spreads.page.height / desk->spreads.page.width),
                  0.8);
}

void mw_page_arrangement_paint(const MwPageArrangement *desk, cairo_t *cr)
{
    if (!desk->layout || desk->spreads.count == 0)
        return;
    const double top = gtk_adjustment_get_value(desk->adjustment);
    const guint first = mw_spreads_first_at(&desk->spreads, top);
    const guint end =
        mw_spreads_first_at(&desk->spreads, top + gtk_widget_get_height(desk->widget) +
                                                mw_spreads_row_height(&desk->spreads));
    mw_page_pictures_request(desk->pictures, first, end);
    for (guint page = first; page < end; page++)
        paint_page(desk, cr, page);
    if (desk->mode != MW_VIEW_COVER)
        paint_pick(desk, cr);
}
