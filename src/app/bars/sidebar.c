#include "sidebar.h"

#include "dialogs/preview.h"
#include "form/document-form.h"
#include "form/setting-row.h"
#include "object-property.h"

struct _MwSidebar {
    GtkBox parent_instance;
    GtkLabel *problem;
    GtkWidget *no_shapes;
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
    const char *problem = mw_document_get_problem(self->document);
    gtk_label_set_text(self->problem, problem ? problem : "");
    gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
    gtk_widget_set_visible(self->no_shapes, !self->form.uses(self->form.data, "shape"));
    mw_form_show(&self->form, GTK_WIDGET(self));
    update_preview(self);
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
}

static void mw_sidebar_init(MwSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
