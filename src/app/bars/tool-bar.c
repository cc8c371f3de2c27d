#include "tool-bar.h"

#include "canvas/canvas.h"
#include "item-bar.h"
#include "object-property.h"

struct _MwToolBar {
    GtkBox parent_instance;

    GtkWidget *keep_perfect, *region_options;
    GtkWidget *item_bar; /* NULL until the tool that places items is first chosen */
    GtkLabel *hint;
    GtkButton *apply;
    GtkDropDown *algorithm;
    GtkToggleButton *boxed;

    MwCanvas *canvas;
    MwToolbox *toolbox;
    MwGridKind grid; /* the grid for which the algorithms are listed */
};

G_DEFINE_FINAL_TYPE(MwToolBar, mw_tool_bar, GTK_TYPE_BOX)

static const char *hint_for(const MwToolBar *self)
{
    if (self->toolbox->kind == MW_TOOL_WALLS && self->grid == MW_GRID_TILE)
        return _("Click a tile to make it wall or floor, or drag over several.");
    if (self->toolbox->kind == MW_TOOL_WALLS && self->grid == MW_GRID_WEAVE)
        return _("Click a wall to add or remove it, or the middle of a cell for a crossing.");
    return _(mw_tool_choice(self->toolbox->kind)->blurb);
}

static void show_tool(MwToolBar *self)
{
    const MwToolKind kind = self->toolbox->kind;
    const MwToolType *type = mw_tool_type(kind);

    gtk_widget_set_visible(self->keep_perfect, (kind == MW_TOOL_WALLS || kind == MW_TOOL_OUTLINE) &&
                                                   self->grid != MW_GRID_TILE);
    g_autofree char *hint =
        g_markup_printf_escaped("<b>%s</b>  %s", _(type->choice.label), hint_for(self));
    gtk_label_set_markup(self->hint, hint);
    if (kind == MW_TOOL_ITEMS && !self->item_bar)
        gtk_box_append(GTK_BOX(self), self->item_bar = g_object_new(MW_TYPE_ITEM_BAR, "canvas",
                                                                    self->canvas, NULL));
    if (self->item_bar)
        gtk_widget_set_visible(self->item_bar, kind == MW_TOOL_ITEMS);

    gtk_widget_set_visible(self->region_options, kind == MW_TOOL_REGION);
    gtk_widget_set_visible(GTK_WIDGET(self->apply), type->apply != NULL);
    if (type->apply)
        gtk_button_set_label(self->apply, _(type->apply_label));
}

/* The algorithms that work on any grid come first in MwAlgorithm, so a position in the list is also
 * the algorithm's value. */
static void fill_algorithms(MwToolBar *self)
{
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (MwAlgorithm algorithm = 0;
         algorithm < MW_ALGORITHMS && mw_algorithm_check(algorithm, self->grid, FALSE, NULL);
         algorithm++)
        gtk_string_list_append(labels, _(mw_algorithm_choice(algorithm)->label));
    gtk_drop_down_set_model(self->algorithm, G_LIST_MODEL(labels));
}

static void on_replaced(MwToolBar *self)
{
    const MwGridKind grid = mw_document_get_maze(self->toolbox->document)->grid->kind;
    if (grid == self->grid)
        return;
    self->grid = grid;

    fill_algorithms(self);
    show_tool(self);
}

static void on_region_option(MwToolBar *self)
{
    if (!self->toolbox)
        return;
    self->toolbox->boxed = gtk_toggle_button_get_active(self->boxed);
    self->toolbox->region_algorithm =
        MIN(gtk_drop_down_get_selected(self->algorithm), (guint)MW_ALGORITHM_DIVISION);
}

static void constructed(GObject *object)
{
    MwToolBar *self = MW_TOOL_BAR(object);
    G_OBJECT_CLASS(mw_tool_bar_parent_class)->constructed(object);
    self->toolbox = mw_canvas_get_toolbox(self->canvas);
    self->grid = MW_GRID_KINDS;
    g_signal_connect_object(self->canvas, "tool-changed", G_CALLBACK(show_tool), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->toolbox->document, "replaced", G_CALLBACK(on_replaced), self,
                            G_CONNECT_SWAPPED);

    on_replaced(self);
}

static void dispose(GObject *object)
{
    MW_TOOL_BAR(object)->toolbox = NULL;
    G_OBJECT_CLASS(mw_tool_bar_parent_class)->dispose(object);
}

static void mw_tool_bar_class_init(MwToolBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = constructed;
    MW_OBJECT_PROPERTY(class, MwToolBar, canvas, MW_TYPE_CANVAS);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/tool-bar.ui");

    gtk_widget_class_bind_template_child(widget_class, MwToolBar, keep_perfect);
    gtk_widget_class_bind_template_child(widget_class, MwToolBar, region_options);
    gtk_widget_class_bind_template_child(widget_class, MwToolBar, hint);

    gtk_widget_class_bind_template_child(widget_class, MwToolBar, apply);
    gtk_widget_class_bind_template_child(widget_class, MwToolBar, algorithm);
    gtk_widget_class_bind_template_child(widget_class, MwToolBar, boxed);

    gtk_widget_class_bind_template_callback(widget_class, on_region_option);
}

static void mw_tool_bar_init(MwToolBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
