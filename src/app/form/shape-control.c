/* The control that picks a built-in shape from thumbnails. */
#include "control.h"

#include "built-in-shapes.h"
#include "shape-path.h"

#include <adwaita.h>

#define THUMBNAIL 30
#define COLUMNS 5

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const guint shape = GPOINTER_TO_UINT(data);
    const MwRect bounds =
        shape == MW_SHAPE_NONE ? (MwRect){0, 0, 100, 100} : mw_shape_bounds(shape);
    const double scale = mw_rect_fit(bounds, (MwRect){0, 0, width, height});
    const double ink = adw_style_manager_get_dark(adw_style_manager_get_for_display(
                           gtk_widget_get_display(GTK_WIDGET(area))))
                           ? 0.95
                           : 0.2;
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -mw_rect_center(bounds).x, -mw_rect_center(bounds).y);
    cairo_push_group(cr);
    cairo_set_source_rgb(cr, ink, ink, ink);
    if (shape == MW_SHAPE_NONE) {
        cairo_rectangle(cr, 8, 8, 84, 84);
        cairo_fill(cr);
    } else {
        mw_shape_paint(cr, shape, TRUE);
    }
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}

static GtkWidget *button_for(const MwControl *control, guint shape)
{
    return gtk_grid_get_child_at(control->parts[0], (int)shape % COLUMNS, (int)shape / COLUMNS);
}

static void on_clicked(MwControl *control, GtkWidget *button)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
    for (guint shape = 0; mw_shape_choice(shape); shape++) {
        if (button == button_for(control, shape))
            mw_control_submit(control, mw_shape_choice(shape)->name);
    }
}

static void build(MwControl *control)
{
    control->parts[0] = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    for (guint shape = 0; mw_shape_choice(shape); shape++) {
        const char *label = _(mw_shape_choice(shape)->label);
        GtkDrawingArea *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL,
                                            "content-height", THUMBNAIL, NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", area, "has-frame", FALSE,
                                         "tooltip-text", label, NULL);
        gtk_drawing_area_set_draw_func(area, draw_thumbnail, GUINT_TO_POINTER(shape), NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                       -1);
        gtk_grid_attach(control->parts[0], button, (int)shape % COLUMNS, (int)shape / COLUMNS, 1,
                        1);
        mw_control_connect(control, button, "clicked", on_clicked);
    }
    mw_control_add_below(control, control->parts[0]);
}

static void show(MwControl *control, const char *text)
{
    for (guint shape = 0; mw_shape_choice(shape); shape++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button_for(control, shape)),
                                     g_str_equal(text, mw_shape_choice(shape)->name));
}

const MwControlType mw_shape_control = {build, show};
