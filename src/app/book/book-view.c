#include "book-view.h"

#include "book/book-pages.h"
#include "book/cover.h"
#include "page-pictures.h"
#include "spreads.h"

#include <glib/gi18n.h>

#define DRAG_THRESHOLD 8
#define SCROLL_EDGE 36.0
#define NO_MAZE G_MAXUINT

struct _MwBookView {
    GtkDrawingArea parent_instance;
    MwBookLayout *layout;
    MwViewMode mode;
    MwSpreads spreads;
    MwPagePictures *pictures;
    GtkAdjustment *adjustment;
    MwPick pick;
    gboolean dragging;
    MwPoint pointer; /* during a drag */
};

G_DEFINE_FINAL_TYPE(MwBookView, mw_book_view, GTK_TYPE_DRAWING_AREA)

static guint picked_signal, dropped_signal, menu_signal;

typedef struct {
    guint page;
    guint maze; /* its index in the book, or NO_MAZE */
} Hit;

static MwRect page_rect(MwBookView *self, guint page)
{
    return mw_transform_rect(
        (MwTransform){1, {0, -round(gtk_adjustment_get_value(self->adjustment))}},
        mw_spreads_page(&self->spreads, page));
}

static MwRect slot_rect(MwBookView *self, guint page, guint slot)
{
    const MwRect paper = page_rect(self, page);
    return mw_transform_rect((MwTransform){self->spreads.scale, {paper.left, paper.top}},
                             mw_book_slot(self->layout, page, slot));
}

MwRect mw_book_view_locate(MwBookView *self, guint index)
{
    const guint page = mw_book_page_of_maze(self->layout, index);
    return slot_rect(self, page, index - mw_book_page(self->layout, page)->first);
}

static guint id_of(const MwBookView *self, guint index)
{
    return index == NO_MAZE ? 0 : ((const MwPuzzle *)self->layout->puzzles->pdata[index])->id;
}

/* On a page with mazes, the nearest one is hit. */
static gboolean find_hit(MwBookView *self, MwPoint point, Hit *hit)
{
    guint page =
        mw_spreads_first_at(&self->spreads, point.y + gtk_adjustment_get_value(self->adjustment));
    while (page < self->spreads.count && !mw_rect_contains(page_rect(self, page), point))
        page++;
    if (page == self->spreads.count || self->mode == MW_VIEW_COVER)
        return FALSE;
    const MwBookPage *content = mw_book_page(self->layout, page);
    double nearest = HUGE_VAL;
    *hit = (Hit){page, NO_MAZE};
    for (guint i = 0; i < content->count; i++) {
        const double distance = mw_point_distance(point, mw_rect_center(slot_rect(self, page, i)));
        hit->maze = distance < nearest ? content->first + i : hit->maze;
        nearest = MIN(nearest, distance);
    }
    return TRUE;
}

static void reveal(MwBookView *self)
{
    if (self->pick.page >= self->spreads.count || self->mode == MW_VIEW_COVER)
        return;
    const MwRect paper = mw_spreads_page(&self->spreads, self->pick.page);
    gtk_adjustment_clamp_page(self->adjustment, paper.top - mw_spreads_page(&self->spreads, 0).top,
                              paper.top + mw_spreads_row_height(&self->spreads));
}

static void arrange(MwBookView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (!self->layout || !self->pictures)
        return;
    const MwBookPages pages =
        (self->mode == MW_VIEW_COVER ? mw_book_cover : mw_book_pages)(self->layout);
    const MwExtent view = {gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    self->spreads = mw_spreads_new(&pages.pages,
                                   self->mode != MW_VIEW_COVER &&
                                       self->layout->book->setup.layout == MW_LAYOUT_BOOK,
                                   self->mode != MW_VIEW_THUMBNAILS, view);
    mw_page_pictures_set_pages(self->pictures, self->layout, pages,
                               (int)MAX(self->spreads.page.width, self->spreads.page.height) *
                                   gtk_widget_get_scale_factor(widget));
    const double height = MAX(mw_spreads_height(&self->spreads), view.height);
    gtk_adjustment_configure(
        self->adjustment, MIN(gtk_adjustment_get_value(self->adjustment), height - view.height), 0,
        height, mw_spreads_row_height(&self->spreads), view.height, view.height);
    gtk_widget_queue_draw(widget);
}

/* The picked maze is followed to where it now is. If it is gone, its page stays picked. */
static void settle_pick(MwBookView *self)
{
    const MwBookLayout *layout = self->layout;
    MwPick *pick = &self->pick;
    MwBookPlace place = {0};
    if (layout->pages->len == 0) {
        *pick = (MwPick){0};
        return;
    }
    pick->page = MIN(pick->page, layout->pages->len - 1);
    const MwBookPage *content = mw_book_page(layout, pick->page);
    if (!mw_book_find(layout->book, pick->maze, NULL))
        pick->maze = pick->maze && content->count ? id_of(self, content->first) : 0;
    if (!mw_book_find(layout->book, pick->maze, &place)) {
        pick->section = MIN(pick->section, layout->book->sections->len - 1);
        return;
    }
    const guint index = mw_book_count_before(layout->book, place);
    if (index - content->first >= content->count)
        pick->page = mw_book_page_of_maze(layout, index);
    pick->section = place.section;
}

void mw_book_view_set_layout(MwBookView *self, MwBookLayout *layout)
{
    mw_book_layout_ref(layout);
    g_clear_pointer(&self->layout, mw_book_layout_unref);
    self->layout = layout;
    settle_pick(self);
    arrange(self);
}

void mw_book_view_set_mode(MwBookView *self, MwViewMode mode)
{
    if (mode == self->mode)
        return;
    self->mode = mode;
    arrange(self);
    reveal(self);
}

GtkAdjustment *mw_book_view_get_adjustment(MwBookView *self)
{
    return self->adjustment;
}

MwPick mw_book_view_get_pick(MwBookView *self)
{
    return self->pick;
}

static void set_pick(MwBookView *self, MwPick pick)
{
    self->pick = pick;
    settle_pick(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, picked_signal, 0);
}

static void pick_hit(MwBookView *self, Hit hit)
{
    set_pick(self, (MwPick){hit.page, mw_book_page(self->layout, hit.page)->section,
                            id_of(self, hit.maze)});
}

void mw_book_view_pick_page(MwBookView *self, guint page)
{
    if (page >= self->layout->pages->len)
        return;
    const MwBookPage *content = mw_book_page(self->layout, page);
    pick_hit(self, (Hit){page, content->count ? content->first : NO_MAZE});
    reveal(self);
}

void mw_book_view_pick_maze(MwBookView *self, guint id)
{
    set_pick(self, (MwPick){self->pick.page, self->pick.section, id});
    reveal(self);
}

void mw_book_view_pick_section(MwBookView *self, guint section)
{
    const guint heading = mw_book_find_page(self->layout, MW_PAGE_HEADING, section);
    const guint page = MIN(heading, mw_book_find_page(self->layout, MW_PAGE_PUZZLES, section));
    set_pick(self, (MwPick){page, section, 0});
    reveal(self);
}

static void set_theme_color(GtkWidget *widget, cairo_t *cr, const char *name)
{
    GdkRGBA color = {0.2F, 0.5F, 0.9F, 1};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &color);
    gdk_cairo_set_source_rgba(cr, &color);
}

static void outline(MwBookView *self, cairo_t *cr, MwRect rect, gboolean dashed)
{
    rect = mw_rect_grow(rect, 3);
    set_theme_color(GTK_WIDGET(self), cr, "accent_bg_color");
    cairo_set_line_width(cr, 3);
    cairo_set_dash(cr, (const double[]){6, 4}, dashed ? 2 : 0, 0);
    cairo_rectangle(cr, rect.left, rect.top, mw_rect_width(rect), mw_rect_height(rect));
    cairo_stroke(cr);
}

static void paint_picture(MwBookView *self, cairo_t *cr, guint page, MwRect rect, double opacity)
{
    cairo_surface_t *picture = mw_page_pictures_get(self->pictures, page);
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

static char *describe_page(const MwBookView *self, guint page)
{
    if (self->mode == MW_VIEW_COVER) {
        const MwExtent extent = mw_book_cover(self->layout).pages.extent;
        return g_strdup_printf(_("%.1f × %.1f mm, with a spine of %.1f mm"), extent.width,
                               extent.height, mw_book_spine_width(self->layout));
    }
    const MwBookPage *content = mw_book_page(self->layout, page);
    gboolean kept = FALSE;
    for (guint i = 0; i < content->count && content->kind != MW_PAGE_ANSWERS; i++)
        kept |= ((const MwPuzzle *)self->layout->puzzles->pdata[content->first + i])->kept;
    return g_strdup_printf(kept ? _("%u · kept") : "%u", page + 1);
}

static void paint_page(MwBookView *self, cairo_t *cr, guint page)
{
    const MwRect rect = page_rect(self, page);
    g_autofree char *words = describe_page(self, page);
    g_autoptr(PangoLayout) label = gtk_widget_create_pango_layout(GTK_WIDGET(self), words);
    int width = 0;
    paint_picture(self, cr, page, rect, 1);
    pango_layout_get_pixel_size(label, &width, NULL);
    set_theme_color(GTK_WIDGET(self), cr, "window_fg_color");
    cairo_move_to(cr, round(mw_rect_center(rect).x - width / 2.0), rect.bottom + 4);
    pango_cairo_show_layout(cr, label);
    cairo_new_path(cr);
}

static MwRect hit_rect(MwBookView *self, Hit hit)
{
    return hit.maze == NO_MAZE
               ? mw_rect_grow(page_rect(self, hit.page), -3)
               : slot_rect(self, hit.page, hit.maze - mw_book_page(self->layout, hit.page)->first);
}

static void paint_pick(MwBookView *self, cairo_t *cr)
{
    MwBookPlace place = {0};
    Hit target = {0};
    const gboolean is_maze = mw_book_find(self->layout->book, self->pick.maze, &place) != NULL;
    outline(
        self, cr,
        hit_rect(self, (Hit){self->pick.page,
                             is_maze ? mw_book_count_before(self->layout->book, place) : NO_MAZE}),
        FALSE);
    if (!self->dragging)
        return;
    if (find_hit(self, self->pointer, &target))
        outline(self, cr, hit_rect(self, target), TRUE);
    paint_picture(self, cr, self->pick.page,
                  mw_rect_around(self->pointer, 60,
                                 60 * self->spreads.page.height / self->spreads.page.width),
                  0.8);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width G_GNUC_UNUSED, int height,
                 gpointer data G_GNUC_UNUSED)
{
    MwBookView *self = MW_BOOK_VIEW(area);
    if (!self->layout || self->spreads.count == 0)
        return;
    const double top = gtk_adjustment_get_value(self->adjustment);
    const guint first = mw_spreads_first_at(&self->spreads, top);
    const guint end =
        mw_spreads_first_at(&self->spreads, top + height + mw_spreads_row_height(&self->spreads));
    mw_page_pictures_request(self->pictures, first, end);
    for (guint page = first; page < end; page++)
        paint_page(self, cr, page);
    if (self->mode != MW_VIEW_COVER)
        paint_pick(self, cr);
}

static void scroll_by(MwBookView *self, double pixels)
{
    gtk_adjustment_set_value(self->adjustment, gtk_adjustment_get_value(self->adjustment) + pixels);
}

static gboolean on_scroll(MwBookView *self, double across G_GNUC_UNUSED, double down)
{
    scroll_by(self, down * mw_spreads_row_height(&self->spreads) /
                        (self->mode == MW_VIEW_FACING ? 4 : 2));
    return GDK_EVENT_STOP;
}

static void on_pressed(MwBookView *self, int presses, double x, double y, GtkGestureSingle *gesture)
{
    Hit hit = {0};
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (!find_hit(self, (MwPoint){x, y}, &hit))
        return;
    pick_hit(self, hit);
    if (gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY && self->pick.maze)
        g_signal_emit(self, menu_signal, 0, x, y);
    else if (presses == 2)
        gtk_widget_activate_action(
            GTK_WIDGET(self), self->mode == MW_VIEW_THUMBNAILS ? "win.large" : "win.edit", NULL);
}

/* Near the top or the bottom, the pages move on under the maze that is being dragged. */
static gboolean scroll_at_edge(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                               gpointer data G_GNUC_UNUSED)
{
    MwBookView *self = MW_BOOK_VIEW(widget);
    if (self->dragging)
        scroll_by(self, (self->pointer.y - CLAMP(self->pointer.y, SCROLL_EDGE,
                                                 gtk_widget_get_height(widget) - SCROLL_EDGE)) /
                            2);
    return self->dragging;
}

static void on_drag(MwBookView *self, double across, double down, GtkGestureDrag *gesture)
{
    MwPoint start = {0};
    Hit hit = {0};
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    self->pointer = (MwPoint){start.x + across, start.y + down};
    if (!self->dragging && hypot(across, down) > DRAG_THRESHOLD && find_hit(self, start, &hit) &&
        hit.maze != NO_MAZE) {
        self->dragging = TRUE;
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_at_edge, NULL, NULL);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The maze takes the place of the one that it is dropped on, or comes first after any other page.
 */
static void on_drag_end(MwBookView *self)
{
    Hit hit = {0};
    const gboolean dropped = self->dragging && find_hit(self, self->pointer, &hit);
    self->dragging = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!dropped)
        return;
    const MwBookPage *content = mw_book_page(self->layout, hit.page);
    MwBookPlace place = {content->section, 0};
    if (!mw_book_find(self->layout->book, id_of(self, hit.maze), &place))
        place.index = content->first - mw_book_count_before(self->layout->book, place);
    g_signal_emit(self, dropped_signal, 0, place.section, place.index);
}

static void step_pick(MwBookView *self, int step)
{
    MwBookPlace place = {0};
    const MwBookLayout *layout = self->layout;
    if (layout->puzzles->len == 0)
        return;
    const int from = mw_book_find(layout->book, self->pick.maze, &place)
                         ? (int)mw_book_count_before(layout->book, place)
                         : (int)mw_book_page(layout, self->pick.page)->first - (step > 0);
    mw_book_view_pick_maze(
        self, id_of(self, (guint)CLAMP(from + step, 0, (int)layout->puzzles->len - 1)));
}

static void ask_for_menu(MwBookView *self)
{
    MwBookPlace place = {0};
    if (!mw_book_find(self->layout->book, self->pick.maze, &place))
        return;
    const MwPoint at =
        mw_rect_center(mw_book_view_locate(self, mw_book_count_before(self->layout->book, place)));
    g_signal_emit(self, menu_signal, 0, at.x, at.y);
}

static gboolean on_key(MwBookView *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType state)
{
    const guint row = self->spreads.across * self->spreads.facing;
    const guint last = MAX(self->spreads.count, 1) - 1;
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || self->mode == MW_VIEW_COVER)
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        step_pick(self, key == GDK_KEY_Left ? -1 : 1);
    else if (key == GDK_KEY_Up || key == GDK_KEY_Page_Up)
        mw_book_view_pick_page(self, self->pick.page - MIN(row, self->pick.page));
    else if (key == GDK_KEY_Down || key == GDK_KEY_Page_Down)
        mw_book_view_pick_page(self, MIN(self->pick.page + row, last));
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        mw_book_view_pick_page(self, key == GDK_KEY_End ? last : 0);
    else if (key == GDK_KEY_Menu)
        ask_for_menu(self);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void resize(GtkDrawingArea *area, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED)
{
    arrange(MW_BOOK_VIEW(area));
    if (MW_BOOK_VIEW(area)->mode == MW_VIEW_FACING)
        reveal(MW_BOOK_VIEW(area));
}

static void dispose(GObject *object)
{
    MwBookView *self = MW_BOOK_VIEW(object);
    g_clear_pointer(&self->pictures, mw_page_pictures_free);
    g_clear_pointer(&self->layout, mw_book_layout_unref);
    g_clear_object(&self->adjustment);
    G_OBJECT_CLASS(mw_book_view_parent_class)->dispose(object);
}

static void mw_book_view_class_init(MwBookViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_DRAWING_AREA_CLASS(class)->resize = resize;
    picked_signal = g_signal_new("picked", MW_TYPE_BOOK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    dropped_signal = g_signal_new("dropped", MW_TYPE_BOOK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
    menu_signal = g_signal_new("menu", MW_TYPE_BOOK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "win.delete", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Return, 0, "win.edit", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_CONTROL_MASK,
                                        "win.move-earlier", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Right, GDK_CONTROL_MASK,
                                        "win.move-later", NULL);
}

static gpointer add_controller(MwBookView *self, gpointer controller, const char *signal,
                               GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void mw_book_view_init(MwBookView *self)
{
    self->pictures = mw_page_pictures_new(GTK_WIDGET(self));
    self->adjustment = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(self->adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw),
                            self, G_CONNECT_SWAPPED);
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_gesture_single_set_button(
        add_controller(self, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed)), 0);
    g_signal_connect_swapped(
        add_controller(self, gtk_gesture_drag_new(), "drag-update", G_CALLBACK(on_drag)),
        "drag-end", G_CALLBACK(on_drag_end), self);
    add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                   "scroll", G_CALLBACK(on_scroll));
    add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
}
