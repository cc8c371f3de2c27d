#include "gallery.h"

#include "form/thumbnail.h"

#define PICTURE_SIDE 124

struct _MwGallery {
    AdwWindow parent_instance;
    GtkFlowBox *templates;
};

G_DEFINE_FINAL_TYPE(MwGallery, mw_gallery, ADW_TYPE_WINDOW)

static guint chosen_signal;

static GtkWidget *label_new(const char *text, const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "max-width-chars", 1,
                        "justify", GTK_JUSTIFY_CENTER, "css-classes", (const char *[]){style, NULL},
                        NULL);
}

static GtkWidget *tile_new(const MwTemplate *offered)
{
    g_autofree char *settings =
        g_strjoin(" ", offered->settings, "margin=3mm", offered->pictured, NULL);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_box_append(
        box, mw_thumbnail_new(settings,
                              offered->format == MW_FORMAT_STL ? offered->format : MW_FORMAT_SVG,
                              PICTURE_SIDE));
    gtk_box_append(box, label_new(_(offered->choice.label), "heading"));
    gtk_box_append(box, label_new(_(offered->choice.blurb), "caption"));
    GtkWidget *tile = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(offered->choice.label), -1);
    return tile;
}

static void on_chosen(MwGallery *self, GtkFlowBoxChild *tile)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    g_signal_emit(self, chosen_signal, 0, (guint)gtk_flow_box_child_get_index(tile));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void on_open(MwGallery *self)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    gtk_window_destroy(GTK_WINDOW(self));
    gtk_widget_activate_action(parent, "win.open", NULL);
}

static void mw_gallery_class_init(MwGalleryClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    chosen_signal = g_signal_new("chosen", MW_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/gallery.ui");
    gtk_widget_class_bind_template_child(widget_class, MwGallery, templates);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_open);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void mw_gallery_init(MwGallery *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (MwTemplateKind kind = 0; kind < MW_TEMPLATES; kind++)
        gtk_flow_box_append(self->templates, tile_new(mw_template(kind)));
    gtk_window_set_focus(GTK_WINDOW(self),
                         GTK_WIDGET(gtk_flow_box_get_child_at_index(self->templates, 0)));
}
