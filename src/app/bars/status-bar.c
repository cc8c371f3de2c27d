#include "status-bar.h"

#include "document/live-analysis.h"
#include "instructions.h"
#include "maze-summary.h"
#include "object-property.h"
#include "work-bar.h"

struct _MwStatusBar {
    GtkBox parent_instance;
    GtkImage *icon;
    GtkLabel *summary;
    GtkWidget *repair;
    MwWorkBar *work_bar;
    MwDocument *document;
    MwLiveAnalysis *analysis;
    GtkWidget *canvas;
};

G_DEFINE_FINAL_TYPE(MwStatusBar, mw_status_bar, GTK_TYPE_BOX)

static void show_icon(MwStatusBar *self, const MwAnalysis *analysis)
{
    const MwDesign *design = mw_document_get_design(self->document);
    const gboolean sound = analysis && mw_analysis_is_whole(analysis) &&
                           !mw_design_task_is_broken(design) && analysis->solution->len > 0 &&
                           (analysis->loops == 0 || mw_recipe_wants_loops(&design->recipe));
    const gboolean fine = sound && analysis->spare_gaps == 0;
    gtk_image_set_from_icon_name(self->icon, !analysis ? "content-loading-symbolic"
                                             : fine    ? "object-select-symbolic"
                                                       : "dialog-warning-symbolic");
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon), (const char *[]){!analysis ? "dim-label"
                                                                        : fine    ? "success"
                                                                                  : "warning",
                                                                        NULL});
    gtk_widget_set_visible(
        self->repair, analysis && analysis->cells > 0 && !sound &&
                          (!mw_analysis_is_perfect(analysis) || mw_design_task_is_broken(design)));
}

static void on_updated(MwStatusBar *self)
{
    const MwAnalysis *analysis = mw_live_analysis_get_current(self->analysis);
    const char *failure = mw_live_analysis_get_failure(self->analysis);
    g_autofree char *summary = analysis
                                   ? mw_summarise(mw_document_get_design(self->document), analysis)
                                   : g_strdup(failure ? failure : _("Measuring…"));
    gtk_label_set_text(self->summary, summary);

    gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
    show_icon(self, analysis);
}

void mw_status_bar_watch(MwStatusBar *self, MwWorker *worker)
{
    mw_work_bar_watch(self->work_bar, worker);
}

static void constructed(GObject *object)
{
    MwStatusBar *self = MW_STATUS_BAR(object);
    G_OBJECT_CLASS(mw_status_bar_parent_class)->constructed(object);
    mw_status_bar_watch(self, mw_document_get_worker(self->document));
    g_signal_connect_object(self->analysis, "updated", G_CALLBACK(on_updated), self,
                            G_CONNECT_SWAPPED);

    on_updated(self);
}

static void mw_status_bar_class_init(MwStatusBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = constructed;
    MW_OBJECT_PROPERTY(class, MwStatusBar, document, MW_TYPE_DOCUMENT);
    MW_OBJECT_PROPERTY(class, MwStatusBar, analysis, MW_TYPE_LIVE_ANALYSIS);
    MW_OBJECT_PROPERTY(class, MwStatusBar, canvas, GTK_TYPE_WIDGET);

    g_type_ensure(MW_TYPE_WORK_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/status-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, MwStatusBar, icon);
    gtk_widget_class_bind_template_child(widget_class, MwStatusBar, summary);

    gtk_widget_class_bind_template_child(widget_class, MwStatusBar, repair);
    gtk_widget_class_bind_template_child(widget_class, MwStatusBar, work_bar);
}

static void mw_status_bar_init(MwStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
