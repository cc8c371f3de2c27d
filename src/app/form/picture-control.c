/* The control that picks a shape, a grid, an algorithm or a preset from pictures. */
#include "control.h"

#include "built-in-shapes.h"
#include "image/shape-path.h"
#include "thumbnail.h"

#include <adwaita.h>

#define SHAPE_SIDE 30
#define EXAMPLE_SIDE 60

static void draw_shape(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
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
        mw_shape_paint(cr, shape);
    }
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}

static GtkWidget *shape_picture_new(guint shape)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SHAPE_SIDE,
                                   "content-height", SHAPE_SIDE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_shape, GUINT_TO_POINTER(shape),
                                   NULL);
    return area;
}

static GtkWidget *example_picture_new(const MwSetting *setting, guint choice)
{
    static const char *const grid_sizes[MW_GRID_KINDS] = {"5", "9", "4x5", "7x4",
                                                          "3", "4", "5",   "6"};
    const gboolean preset = setting->choices == mw_preset_choice;
    const gboolean algorithm = setting->choices == mw_algorithm_choice;
    const char *size = preset       ? "4"
                       : !algorithm ? grid_sizes[choice]
                       : mw_algorithm_makes_tiles(choice)
                           ? "19 grid=tile smallest-room=3 largest-room=5"
                           : "9";
    g_autofree char *settings =
        g_strdup_printf("size=%s markers=none margin=2mm wall-width=18%% %s=%s", size,
                        setting->name, setting->choices(choice)->name);
    return mw_thumbnail_new(settings, MW_FORMAT_SVG, EXAMPLE_SIDE);
}

/* A shape or a grid is known by its picture, but people look for an algorithm by its name. */
static GtkWidget *with_name_below(GtkWidget *picture, const char *name)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "max-width-chars", 1, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_add_css_class(label, "caption");
    gtk_box_append(GTK_BOX(box), picture);
    gtk_box_append(GTK_BOX(box), label);
    return box;
}

static void on_clicked(MwControl *control, GtkWidget *button)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
    mw_control_submit(control, gtk_widget_get_name(button));
}

static void add_button(MwControl *control, guint position)
{
    const guint index = g_array_index(control->offered, guint, position);
    const MwChoice *choice = control->setting->choices(index);
    const gboolean shapes = control->setting->choices == mw_shape_choice;
    const gboolean algorithms = control->setting->choices == mw_algorithm_choice;
    const guint columns = shapes ? 5 : algorithms ? 3 : 4;
    GtkWidget *picture =
        shapes ? shape_picture_new(index) : example_picture_new(control->setting, index);
    if (algorithms)
        picture = with_name_below(picture, _(choice->label));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", choice->name, "child", picture,
                                     "has-frame", FALSE, "tooltip-text", _(choice->label), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(choice->label), -1);
    gtk_grid_attach(control->parts[0], button, (int)(position % columns), (int)(position / columns),
                    1, 1);
    mw_control_connect(control, button, "clicked", on_clicked);
}

static void build(MwControl *control)
{
    control->parts[0] = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    control->parts[1] = g_object_new(GTK_TYPE_LABEL, "margin-end", 6, NULL);
    gtk_widget_add_css_class(control->parts[0], "pictures");
    mw_control_add(control, control->parts[1], NULL);
    mw_control_add_below(control, control->parts[0]);
}

static void show(MwControl *control, const char *text)
{
    if (mw_control_update_offered(control)) {
        while (gtk_widget_get_first_child(control->parts[0]))
            gtk_grid_remove(control->parts[0], gtk_widget_get_first_child(control->parts[0]));
        for (guint position = 0; position < control->offered->len; position++)
            add_button(control, position);
    }
    for (GtkWidget *button = gtk_widget_get_first_child(control->parts[0]); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                     g_str_equal(text, gtk_widget_get_name(button)));
    guint chosen = 0;
    mw_choice_find(control->setting->choices, text, &chosen, NULL);
    gtk_label_set_text(control->parts[1], _(control->setting->choices(chosen)->label));
}

const MwControlType mw_picture_control = {build, show};
