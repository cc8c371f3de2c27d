#include "item-bar.h"

#include "canvas/canvas.h"
#include "files/image-chooser.h"
#include "object-property.h"

#include <glib/gi18n.h>

#define SWATCH 18

struct _MwItemBar {
    GtkBox parent_instance;
    GtkStack *choices;
    GtkEditable *text;
    GtkButton *choose;
    GtkSpinButton *width;
    GtkBox *swatches;
    MwCanvas *canvas;
    MwImageChooser *chooser;
};

G_DEFINE_FINAL_TYPE(MwItemBar, mw_item_bar, GTK_TYPE_BOX)

/* The colours for cells are pale, so that walls, texts and pencil marks show on them, in a grey
 * print too. */
static const struct {
    const char *name;
    MwColor color;
} colors[] = {{N_("Yellow"), {0xfb, 0xef, 0x9a, TRUE}}, {N_("Orange"), {0xff, 0xcf, 0x9e, TRUE}},
              {N_("Pink"), {0xf9, 0xc0, 0xd4, TRUE}},   {N_("Purple"), {0xd9, 0xc4, 0xf2, TRUE}},
              {N_("Blue"), {0xb5, 0xd8, 0xf8, TRUE}},   {N_("Green"), {0xb9, 0xe9, 0xb6, TRUE}},
              {N_("Grey"), {0xd8, 0xd8, 0xd8, TRUE}}};

static MwNextItem *next_item(const MwItemBar *self)
{
    return &mw_canvas_get_toolbox(self->canvas)->next_item;
}

static void on_choice(MwItemBar *self)
{
    if (!self->chooser)
        return;
    const char *name = gtk_stack_get_visible_child_name(self->choices);
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->text)));
    next_item(self)->placing = g_strcmp0(name, "picture") == 0 ? MW_PLACES_PICTURE
                               : g_strcmp0(name, "color") == 0 ? MW_PLACES_COLOR
                                                               : MW_PLACES_TEXT;
    next_item(self)->width = (guint)gtk_spin_button_get_value_as_int(self->width);
    mw_set_text(&next_item(self)->text, text);
}

static void on_width(MwItemBar *self)
{
    on_choice(self);
    if (self->chooser)
        mw_toolbox_resize_picture(mw_canvas_get_toolbox(self->canvas));
}

static void on_image(gpointer data, const char *image, const GError *error)
{
    MwItemBar *self = data;
    if (error) {
        mw_document_notify(mw_canvas_get_toolbox(self->canvas)->document, error->message);
        return;
    }
    mw_set_text(&next_item(self)->image, image);
    gtk_button_set_label(self->choose, _("Change…"));
}

static void on_choose(MwItemBar *self)
{
    mw_image_chooser_run(self->chooser);
}

static void on_swatch(MwItemBar *self, GtkWidget *swatch)
{
    guint index = 0;
    while ((swatch = gtk_widget_get_prev_sibling(swatch)))
        index++;
    next_item(self)->color = colors[index].color;
}

static void draw_swatch(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                        gpointer index)
{
    cairo_arc(cr, width / 2.0, height / 2.0, SWATCH / 2.0 - 0.5, 0, 2 * G_PI);
    mw_cairo_set_color(cr, colors[GPOINTER_TO_UINT(index)].color, 1);
    cairo_fill_preserve(cr);
    mw_cairo_set_color(cr, MW_BLACK, 0.35);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void add_swatch(MwItemBar *self, guint index)
{
    GtkDrawingArea *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH,
                                        "content-height", SWATCH, NULL);
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", area, "has-frame", FALSE, "tooltip-text",
                     _(colors[index].name), "active", index == 0, "group",
                     gtk_widget_get_first_child(GTK_WIDGET(self->swatches)), NULL);
    gtk_drawing_area_set_draw_func(area, draw_swatch, GUINT_TO_POINTER(index), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(swatch), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(colors[index].name), -1);
    g_signal_connect_swapped(swatch, "clicked", G_CALLBACK(on_swatch), self);
    gtk_box_append(self->swatches, swatch);
}

static void constructed(GObject *object)
{
    MwItemBar *self = MW_ITEM_BAR(object);
    G_OBJECT_CLASS(mw_item_bar_parent_class)->constructed(object);
    self->chooser = mw_image_chooser_new(GTK_WIDGET(self), on_image, self);
    for (guint i = 0; i < G_N_ELEMENTS(colors); i++)
        add_swatch(self, i);
    next_item(self)->color = colors[0].color;
    on_choice(self);
}

static void dispose(GObject *object)
{
    g_clear_pointer(&MW_ITEM_BAR(object)->chooser, mw_image_chooser_free);
    G_OBJECT_CLASS(mw_item_bar_parent_class)->dispose(object);
}

static void mw_item_bar_class_init(MwItemBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = constructed;
    G_OBJECT_CLASS(class)->dispose = dispose;
    MW_OBJECT_PROPERTY(class, MwItemBar, canvas, MW_TYPE_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/item-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, MwItemBar, choices);
    gtk_widget_class_bind_template_child(widget_class, MwItemBar, text);
    gtk_widget_class_bind_template_child(widget_class, MwItemBar, choose);
    gtk_widget_class_bind_template_child(widget_class, MwItemBar, width);
    gtk_widget_class_bind_template_child(widget_class, MwItemBar, swatches);
    gtk_widget_class_bind_template_callback(widget_class, on_choice);
    gtk_widget_class_bind_template_callback(widget_class, on_width);
    gtk_widget_class_bind_template_callback(widget_class, on_choose);
}

static void mw_item_bar_init(MwItemBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
