#include "gestures.h"

#define ZOOM_PER_NOTCH 1.25

static MwPoint in_maze(const MwGestures *gestures, MwPoint point)
{
    return mw_transform_back(gestures->viewport->transform, point);
}

static void on_motion(MwGestures *gestures, double x, double y)
{
    /* GTK repeats the last pointer position after a layout. That is no real motion, and must not
     * displace the keyboard cursor. */
    const gboolean moved =
        gestures->pointer_known && mw_point_distance(gestures->pointer, (MwPoint){x, y}) > 0.01;
    gestures->pointer = (MwPoint){x, y};
    gestures->pointer_known = TRUE;
    if (gestures->cursor.visible && !moved)
        return;
    gestures->cursor.visible = FALSE;
    mw_toolbox_hover(gestures->toolbox, in_maze(gestures, gestures->pointer));
}

static void on_leave(MwGestures *gestures)
{
    if (!gestures->cursor.visible)
        mw_toolbox_leave(gestures->toolbox);
}

static void on_drag_begin(MwGestures *gestures, double x, double y, GtkGestureDrag *drag)
{
    const GdkModifierType modifiers =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));
    const MwPoint point = in_maze(gestures, (MwPoint){x, y});
    gtk_widget_grab_focus(gestures->widget);
    gestures->cursor.visible = FALSE;
    gestures->dragged = (MwPoint){0, 0};
    gestures->panning =
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) != GDK_BUTTON_PRIMARY ||
        modifiers & GDK_CONTROL_MASK || !mw_rect_contains(gestures->viewport->content, point);
    if (gestures->panning)
        gtk_widget_set_cursor_from_name(gestures->widget, "grabbing");
    else
        mw_toolbox_press(gestures->toolbox, point);
}

/* GTK merges all motion events within a frame. Replaying their history keeps the corners of a fast
 * stroke. */
static void replay_history(MwGestures *gestures, GtkGestureDrag *drag, MwPoint now)
{
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(drag));
    MwPoint on_surface;
    guint count = 0;
    if (!event || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
        !gdk_event_get_position(event, &on_surface.x, &on_surface.y))
        return;
    g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
    for (guint i = 0; i < count; i++) {
        const MwPoint earlier = {history[i].axes[GDK_AXIS_X], history[i].axes[GDK_AXIS_Y]};
        mw_toolbox_drag(
            gestures->toolbox,
            in_maze(gestures, mw_point_advance(now, mw_point_minus(earlier, on_surface), 1)));
    }
}

static void on_drag_update(MwGestures *gestures, double x, double y, GtkGestureDrag *drag)
{
    const MwPoint offset = {x, y};
    MwPoint start;
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    if (gestures->panning) {
        mw_viewport_pan(gestures->viewport, mw_point_minus(offset, gestures->dragged));
        gtk_widget_queue_draw(gestures->widget);
    } else if (mw_point_length(offset) > 3 || mw_point_length(gestures->dragged) > 0) {
        replay_history(gestures, drag, mw_point_advance(start, offset, 1));
        mw_toolbox_drag(gestures->toolbox, in_maze(gestures, mw_point_advance(start, offset, 1)));
    } else {
        /* A pointer that moves a few pixels during a click is not dragging. */
        return;
    }
    gestures->dragged = offset;
}

static void on_drag_end(MwGestures *gestures)
{
    gtk_widget_set_cursor(gestures->widget, NULL);
    mw_toolbox_release(gestures->toolbox);
}

static void zoom(MwGestures *gestures, double factor, MwPoint anchor)
{
    mw_viewport_zoom(gestures->viewport, factor, anchor);
    gtk_widget_queue_draw(gestures->widget);
}

/* A wheel zooms. A touchpad pans, and zooms with Ctrl. */
static gboolean on_scroll(MwGestures *gestures, double dx, double dy,
                          GtkEventControllerScroll *scroll)
{
    const GdkModifierType modifiers =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
    const gboolean wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    if (modifiers & GDK_CONTROL_MASK || (wheel && dx == 0)) {
        zoom(gestures, pow(ZOOM_PER_NOTCH, wheel ? -dy : -dy / 20), gestures->pointer);
    } else {
        mw_viewport_pan(gestures->viewport,
                        (MwPoint){-dx * (wheel ? 40 : 2), -dy * (wheel ? 40 : 2)});
        gtk_widget_queue_draw(gestures->widget);
    }
    return TRUE;
}

static void on_pinch_begin(MwGestures *gestures)
{
    gestures->pinched = 1;
}

static void on_pinch(MwGestures *gestures, double scale, GtkGesture *pinch)
{
    MwPoint middle = gestures->pointer;
    gtk_gesture_get_bounding_box_center(pinch, &middle.x, &middle.y);
    zoom(gestures, scale / gestures->pinched, middle);
    gestures->pinched = scale;
}

static gboolean on_key_pressed(MwGestures *gestures, guint key, guint code G_GNUC_UNUSED,
                               GdkModifierType modifiers)
{
    const gboolean used = mw_cell_cursor_press(&gestures->cursor, key, modifiers);
    if (used)
        gtk_widget_queue_draw(gestures->widget);
    return used;
}

static void on_key_released(MwGestures *gestures, guint key)
{
    mw_cell_cursor_release(&gestures->cursor, key);
}

static void on_focus_left(MwGestures *gestures)
{
    mw_cell_cursor_hide(&gestures->cursor);
}

static gpointer add(const MwGestures *gestures, gpointer controller)
{
    gtk_widget_add_controller(gestures->widget, controller);
    return controller;
}

void mw_gestures_init(MwGestures *gestures, GtkWidget *widget, MwToolbox *toolbox,
                      MwViewport *viewport)
{
    *gestures = (MwGestures){.widget = widget,
                             .toolbox = toolbox,
                             .viewport = viewport,
                             .cursor = {.toolbox = toolbox, .viewport = viewport}};
    GtkGestureSingle *drag = add(gestures, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(drag, 0);
    g_object_connect(drag, "swapped-signal::drag-begin", on_drag_begin, gestures,
                     "swapped-signal::drag-update", on_drag_update, gestures,
                     "swapped-signal::drag-end", on_drag_end, gestures, NULL);
    g_object_connect(add(gestures, gtk_event_controller_motion_new()), "swapped-signal::motion",
                     on_motion, gestures, "swapped-signal::leave", on_leave, gestures, NULL);
    g_object_connect(add(gestures, gtk_gesture_zoom_new()), "swapped-signal::begin", on_pinch_begin,
                     gestures, "swapped-signal::scale-changed", on_pinch, gestures, NULL);
    g_object_connect(add(gestures, gtk_event_controller_key_new()), "swapped-signal::key-pressed",
                     on_key_pressed, gestures, "swapped-signal::key-released", on_key_released,
                     gestures, NULL);
    g_signal_connect_swapped(
        add(gestures, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
        "scroll", G_CALLBACK(on_scroll), gestures);
    g_signal_connect_swapped(add(gestures, gtk_event_controller_focus_new()), "leave",
                             G_CALLBACK(on_focus_left), gestures);
}

void mw_gestures_reset(MwGestures *gestures)
{
    gestures->cursor.dragging = FALSE;
}

void mw_gestures_draw(const MwGestures *gestures, MwCairoPainter *painter)
{
    mw_cell_cursor_draw(&gestures->cursor, painter);
}
