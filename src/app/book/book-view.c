#include "book-view.h"

#include "book/book-pages.h"
#include "book/cover.h"

#define DRAG_THRESHOLD 8
#define SCROLL_EDGE 36.0

struct _MwBookView {
    GtkDrawingArea parent_instance;
    MwPageArrangement arrangement;
};

G_DEFINE_FINAL_TYPE(MwBookView, mw_book_view, GTK_TYPE_DRAWING_AREA)

static guint picked_signal, dropped_signal, menu_signal;

MwRect mw_book_view_locate(MwBookView *self, guint index)
{
    const guint page = mw_book_page_of_maze(self->arrangement.layout, index);
    return mw_page_arrangement_slot_rect(
        &self->arrangement, page, index - mw_book_page(self->arrangement.layout, page)->first);
}

static guint id_of(const MwBookView *self, guint index)
{
    return index == MW_NO_MAZE
               ? 0
               : ((const MwPuzzle *)self->arrangement.layout->puzzles->pdata[index])->id;
}

static void reveal(MwBookView *self)
{
    if (self->arrangement.pick.page >= self->arrangement.spreads.count ||
        self->arrangement.mode == MW_VIEW_COVER)
        return;
    const MwRect paper = mw_spreads_page(&self->arrangement.spreads, self->arrangement.pick.page);
    gtk_adjustment_clamp_page(self->arrangement.adjustment,
                              paper.top - mw_spreads_page(&self->arrangement.spreads, 0).top,
                              paper.top + mw_spreads_row_height(&self->arrangement.spreads));
}

static void arrange(MwBookView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (!self->arrangement.layout || !self->arrangement.pictures)
        return;
    const MwBookPages pages =
        (self->arrangement.mode == MW_VIEW_COVER ? mw_book_cover
                                                 : mw_book_pages)(self->arrangement.layout);
    const MwExtent view = {gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    self->arrangement.spreads =
        mw_spreads_new(&pages.pages,
                       self->arrangement.mode != MW_VIEW_COVER &&
                           self->arrangement.layout->book->setup.layout == MW_LAYOUT_BOOK,
                       self->arrangement.mode != MW_VIEW_THUMBNAILS, view);
    mw_page_pictures_set_pages(
        self->arrangement.pictures, self->arrangement.layout, pages,
        (int)MAX(self->arrangement.spreads.page.width, self->arrangement.spreads.page.height) *
            gtk_widget_get_scale_factor(widget));
    const double height = MAX(mw_spreads_height(&self->arrangement.spreads), view.height);
    gtk_adjustment_configure(
        self->arrangement.adjustment,
        MIN(gtk_adjustment_get_value(self->arrangement.adjustment), height - view.height), 0,
        height, mw_spreads_row_height(&self->arrangement.spreads), view.height, view.height);
    gtk_widget_queue_draw(widget);
}

/* Updates the selection after the layout has changed. It follows the selected maze to its new page;
 * if the maze is gone, the page stays selected. */
static void settle_pick(MwBookView *self)
{
    const MwBookLayout *layout = self->arrangement.layout;
    MwPick *pick = &self->arrangement.pick;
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
    g_clear_pointer(&self->arrangement.layout, mw_book_layout_unref);
    self->arrangement.layout = layout;
    settle_pick(self);
    arrange(self);
}

void mw_book_view_set_mode(MwBookView *self, MwViewMode mode)
{
    if (mode == self->arrangement.mode)
        return;
    self->arrangement.mode = mode;
    arrange(self);
    reveal(self);
}

GtkAdjustment *mw_book_view_get_adjustment(MwBookView *self)
{
    return self->arrangement.adjustment;
}

MwPick mw_book_view_get_pick(MwBookView *self)
{
    return self->arrangement.pick;
}

static void set_pick(MwBookView *self, MwPick pick)
{
    self->arrangement.pick = pick;
    settle_pick(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, picked_signal, 0);
}

static void pick_hit(MwBookView *self, MwHit hit)
{
    set_pick(self, (MwPick){hit.page, mw_book_page(self->arrangement.layout, hit.page)->section,
                            id_of(self, hit.maze)});
}

void mw_book_view_pick_page(MwBookView *self, guint page)
{
    if (page >= self->arrangement.layout->pages->len)
        return;
    const MwBookPage *content = mw_book_page(self->arrangement.layout, page);
    pick_hit(self, (MwHit){page, content->count ? content->first : MW_NO_MAZE});
    reveal(self);
}

void mw_book_view_pick_maze(MwBookView *self, guint id)
{
    set_pick(self, (MwPick){self->arrangement.pick.page, self->arrangement.pick.section, id});
    reveal(self);
}

void mw_book_view_pick_section(MwBookView *self, guint section)
{
    const guint heading = mw_book_find_page(self->arrangement.layout, MW_PAGE_HEADING, section);
    const guint page =
        MIN(heading, mw_book_find_page(self->arrangement.layout, MW_PAGE_PUZZLES, section));
    set_pick(self, (MwPick){page, section, 0});
    reveal(self);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    mw_page_arrangement_paint(&MW_BOOK_VIEW(area)->arrangement, cr);
}

static void scroll_by(MwBookView *self, double pixels)
{
    gtk_adjustment_set_value(self->arrangement.adjustment,
                             gtk_adjustment_get_value(self->arrangement.adjustment) + pixels);
}

static gboolean on_scroll(MwBookView *self, double across G_GNUC_UNUSED, double down)
{
    scroll_by(self, down * mw_spreads_row_height(&self->arrangement.spreads) /
                        (self->arrangement.mode == MW_VIEW_FACING ? 4 : 2));
    return GDK_EVENT_STOP;
}

static void on_pressed(MwBookView *self, int presses, double x, double y, GtkGestureSingle *gesture)
{
    MwHit hit = {0};
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (!mw_page_arrangement_find_hit(&self->arrangement, (MwPoint){x, y}, &hit))
        return;
    pick_hit(self, hit);
    if (gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY &&
        self->arrangement.pick.maze)
        g_signal_emit(self, menu_signal, 0, x, y);
    else if (presses == 2)
        gtk_widget_activate_action(
            GTK_WIDGET(self),
            self->arrangement.mode == MW_VIEW_THUMBNAILS ? "win.large" : "win.edit", NULL);
}

/* Scrolls while a maze is dragged near the top or the bottom of the view. */
static gboolean scroll_at_edge(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                               gpointer data G_GNUC_UNUSED)
{
    MwBookView *self = MW_BOOK_VIEW(widget);
    if (self->arrangement.dragging)
        scroll_by(self, (self->arrangement.pointer.y -
                         CLAMP(self->arrangement.pointer.y, SCROLL_EDGE,
                               gtk_widget_get_height(widget) - SCROLL_EDGE)) /
                            2);
    return self->arrangement.dragging;
}

static void on_drag(MwBookView *self, double across, double down, GtkGestureDrag *gesture)
{
    MwPoint start = {0};
    MwHit hit = {0};
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    self->arrangement.pointer = (MwPoint){start.x + across, start.y + down};
    if (!self->arrangement.dragging && hypot(across, down) > DRAG_THRESHOLD &&
        mw_page_arrangement_find_hit(&self->arrangement, start, &hit) && hit.maze != MW_NO_MAZE) {
        self->arrangement.dragging = TRUE;
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_at_edge, NULL, NULL);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Dropped on another maze, the dragged maze takes that one's position. Dropped on a page without
 * mazes, it becomes the first maze after that page. */
static void on_drag_end(MwBookView *self)
{
    MwHit hit = {0};
    const gboolean dropped =
        self->arrangement.dragging &&
        mw_page_arrangement_find_hit(&self->arrangement, self->arrangement.pointer, &hit);
    self->arrangement.dragging = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!dropped)
        return;
    const MwBookPage *content = mw_book_page(self->arrangement.layout, hit.page);
    MwBookPlace place = {content->section, 0};
    if (!mw_book_find(self->arrangement.layout->book, id_of(self, hit.maze), &place))
        place.index = content->first - mw_book_count_before(self->arrangement.layout->book, place);
    g_signal_emit(self, dropped_signal, 0, place.section, place.index);
}

static void step_pick(MwBookView *self, int step)
{
    MwBookPlace place = {0};
    const MwBookLayout *layout = self->arrangement.layout;
    if (layout->puzzles->len == 0)
        return;
    const int from =
        mw_book_find(layout->book, self->arrangement.pick.maze, &place)
            ? (int)mw_book_count_before(layout->book, place)
            : (int)mw_book_page(layout, self->arrangement.pick.page)->first - (step > 0);
    mw_book_view_pick_maze(
        self, id_of(self, (guint)CLAMP(from + step, 0, (int)layout->puzzles->len - 1)));
}

static void ask_for_menu(MwBookView *self)
{
    MwBookPlace place = {0};
    if (!mw_book_find(self->arrangement.layout->book, self->arrangement.pick.maze, &place))
        return;
    const MwPoint at = mw_rect_center(
        mw_book_view_locate(self, mw_book_count_before(self->arrangement.layout->book, place)));
    g_signal_emit(self, menu_signal, 0, at.x, at.y);
}

static gboolean on_key(MwBookView *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType state)
{
    const guint row = self->arrangement.spreads.across * self->arrangement.spreads.facing;
    const guint last = MAX(self->arrangement.spreads.count, 1) - 1;
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || self->arrangement.mode == MW_VIEW_COVER)
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        step_pick(self, key == GDK_KEY_Left ? -1 : 1);
    else if (key == GDK_KEY_Up || key == GDK_KEY_Page_Up)
        mw_book_view_pick_page(self,
                               self->arrangement.pick.page - MIN(row, self->arrangement.pick.page));
    else if (key == GDK_KEY_Down || key == GDK_KEY_Page_Down)
        mw_book_view_pick_page(self, MIN(self->arrangement.pick.page + row, last));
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
    if (MW_BOOK_VIEW(area)->arrangement.mode == MW_VIEW_FACING)
        reveal(MW_BOOK_VIEW(area));
}

static void dispose(GObject *object)
{
    MwBookView *self = MW_BOOK_VIEW(object);
    g_clear_pointer(&self->arrangement.pictures, mw_page_pictures_free);
    g_clear_pointer(&self->arrangement.layout, mw_book_layout_unref);
    g_clear_object(&self->arrangement.adjustment);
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
    self->arrangement.widget = GTK_WIDGET(self);
    self->arrangement.pictures = mw_page_pictures_new(GTK_WIDGET(self));
    self->arrangement.adjustment = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(self->arrangement.adjustment, "value-changed",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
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
