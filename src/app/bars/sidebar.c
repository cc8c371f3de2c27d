#include "sidebar.h"

#include "dialogs/preview.h"
#include "form/document-form.h"
#include "form/setting-row.h"
#include "object-property.h"
#include "shortfalls.h"
#include "tiles/tile-view.h"

struct _MwSidebar {
    GtkBox parent_instance;
    GtkLabel *problem;
    GtkWidget *switcher, *no_shapes, *frame_note;
    MwPreview *preview;
    MwDocument *document;
    MwForm form;
};

G_DEFINE_FINAL_TYPE(MwSidebar, mw_sidebar, GTK_TYPE_BOX)

static void update_preview(MwSidebar *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self->preview)))
        mw_preview_show_export(self->preview, mw_document_get_design(self->document),
                               (MwExportOptions){MW_FORMAT_PDF, FALSE, 300});
}

static void on_changed(MwSidebar *self)
{
    const MwDesign *design = mw_document_get_design(self->document);
    const char *failure = mw_document_get_problem(self->document);
    g_autofree char *problem = failure ? g_strdup(failure) : mw_describe_font_problem(design, TRUE);
    gtk_label_set_text(self->problem, problem ? problem : "");
    gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
    gtk_widget_set_visible(self->no_shapes, !self->form.uses(self->form.data, "shape"));
    gtk_widget_set_visible(self->frame_note, mw_maze_has_tiles(design->maze) &&
                                                 !mw_maze_is_walled_by_tiles(design->maze));
    mw_form_show(&self->form, GTK_WIDGET(self));
    update_preview(self);
}

/* GTK moves the focus into the new tab, where the key of a tool would be typed into a setting. */
static void on_tab(MwSidebar *self, GParamSpec *property G_GNUC_UNUSED, GtkWidget *tabs)
{
    if (!(gtk_widget_get_state_flags(tabs) & GTK_STATE_FLAG_FOCUS_WITHIN))
        return;
    for (GtkWidget *button = gtk_widget_get_first_child(self->switcher); button;
         button = gtk_widget_get_next_sibling(button)) {
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
            gtk_widget_grab_focus(button);
    }
}

static void constructed(GObject *object)
{
    MwSidebar *self = MW_SIDEBAR(object);
    G_OBJECT_CLASS(mw_sidebar_parent_class)->constructed(object);
    self->form = mw_document_form(self->document);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->preview, "map", G_CALLBACK(update_preview), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    on_changed(self);
}

static void mw_sidebar_class_init(MwSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = constructed;
    MW_OBJECT_PROPERTY(class, MwSidebar, document, MW_TYPE_DOCUMENT);

    g_type_ensure(MW_TYPE_SETTING_ROW);
    g_type_ensure(MW_TYPE_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, problem);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, no_shapes);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, preview);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, switcher);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, frame_note);
    gtk_widget_class_bind_template_callback(widget_class, on_tab);
}

static void mw_sidebar_init(MwSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
