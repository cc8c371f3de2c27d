#include "tool-strip.h"

#include "canvas/canvas.h"
#include "object-property.h"

struct _MwToolStrip {
    AdwBin parent_instance;
    GtkBox *tools;
    GtkWidget *buttons[MW_TOOLS];
    MwCanvas *canvas;
};

G_DEFINE_FINAL_TYPE(MwToolStrip, mw_tool_strip, ADW_TYPE_BIN)

static GtkWidget *button_new(const MwToolType *type)
{
    const char *label = _(type->choice.label);
    g_autofree char *icon = g_strconcat("tool-", type->choice.name, "-symbolic", NULL);
    g_autofree char *key = gtk_accelerator_get_label(type->key, 0);
    g_autofree char *tooltip = g_strdup_printf("%s (%s)", label, key);
    GtkWidget *button = g_object_new(
        GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text", tooltip, "has-frame", FALSE,
        "action-name", "win.tool", "action-target", g_variant_new_string(type->choice.name), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    return button;
}

static void on_replaced(MwToolStrip *self, MwDocument *document)
{
    const gboolean tiles = mw_maze_has_tiles(mw_document_get_maze(document));
    for (MwToolKind kind = 0; kind < MW_TOOLS; kind++)
        gtk_widget_set_visible(self->buttons[kind], !tiles || !mw_tool_type(kind)->needs_walls);
}

static void constructed(GObject *object)
{
    MwToolStrip *self = MW_TOOL_STRIP(object);
    G_OBJECT_CLASS(mw_tool_strip_parent_class)->constructed(object);
    for (MwToolKind kind = 0; kind < MW_TOOLS; kind++)
        gtk_box_append(self->tools, self->buttons[kind] = button_new(mw_tool_type(kind)));
    g_signal_connect_object(mw_canvas_get_toolbox(self->canvas)->document, "replaced",
                            G_CALLBACK(on_replaced), self, G_CONNECT_SWAPPED);
}

static void mw_tool_strip_class_init(MwToolStripClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = constructed;
    MW_OBJECT_PROPERTY(class, MwToolStrip, canvas, MW_TYPE_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/tool-strip.ui");
    gtk_widget_class_bind_template_child(widget_class, MwToolStrip, tools);
}

static void mw_tool_strip_init(MwToolStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
