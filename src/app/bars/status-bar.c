#include "status-bar.h"

#include "document/live-analysis.h"
#include "instructions.h"
#include "maze-summary.h"
#include "object-property.h"
#include "work-bar.h"

#define NOTICE_SECONDS 6

struct _MwStatusBar {
    GtkBox parent_instance;
    GtkImage *icon;
    GtkLabel *summary, *notice;
    GtkWidget *repair;
    MwWorkBar *work_bar;
    MwDocument *document;
    MwLiveAnalysis *analysis;
    GtkWidget *canvas;
    guint notice_timer;
};

G_DEFINE_FINAL_TYPE(MwStatusBar, mw_status_bar, GTK_TYPE_BOX)

static void set_notice(MwStatusBar *self, const char *text)
{
    g_clear_handle_id(&self->notice_timer, g_source_remove);
    /* A drag that is refused says so at each of its thousands of points. */
    if (g_str_equal(gtk_label_get_text(self->notice), text ? text : ""))
        return;
    gtk_label_set_text(self->notice, text ? text : "");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->notice), text);
    gtk_widget_set_visible(GTK_WIDGET(self->notice), text != NULL);
}

static const MwAnalysis *current_analysis(const MwStatusBar *self)
{
    return mw_live_analysis_is_current(self->analysis) ? mw_live_analysis_get_result(self->analysis)
                                                       : NULL;
}

static gboolean end_notice(gpointer data)
{
    MwStatusBar *self = data;
    const MwAnalysis *analysis = current_analysis(self);
    self->notice_timer = 0;
    set_notice(self, analysis ? analysis->lock_conflict : NULL);
    return G_SOURCE_REMOVE;
}

static void on_notice(MwStatusBar *self, const char *text)
{
    set_notice(self, text);
    self->notice_timer = g_timeout_add_seconds(NOTICE_SECONDS, end_notice, self);
}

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
    const MwAnalysis *analysis = current_analysis(self);
    const char *failure = mw_live_analysis_get_failure(self->analysis);
    g_autofree char *summary = analysis
                                   ? mw_summarise(mw_document_get_design(self->document), analysis)
                                   : g_strdup(failure ? failure : _("Measuring…"));
    gtk_label_set_text(self->summary, summary);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->summary), summary);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
    show_icon(self, analysis);
    if (!self->notice_timer)
        end_notice(self);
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
    g_signal_connect_object(self->document, "notice", G_CALLBACK(on_notice), self,
                            G_CONNECT_SWAPPED);
    on_updated(self);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&MW_STATUS_BAR(object)->notice_timer, g_source_remove);
    G_OBJECT_CLASS(mw_status_bar_parent_class)->dispose(object);
}

static void mw_status_bar_class_init(MwStatusBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = constructed;
    MW_OBJECT_PROPERTY(class, MwStatusBar, document, MW_TYPE_DOCUMENT);
    MW_OBJECT_PROPERTY(class, MwStatusBar, analysis, MW_TYPE_LIVE_ANALYSIS);
    MW_OBJECT_PROPERTY(class, MwStatusBar, canvas, GTK_TYPE_WIDGET);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(MW_TYPE_WORK_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/status-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, MwStatusBar, icon);
    gtk_widget_class_bind_template_child(widget_class, MwStatusBar, summary);
    gtk_widget_class_bind_template_child(widget_class, MwStatusBar, notice);
    gtk_widget_class_bind_template_child(widget_class, MwStatusBar, repair);
    gtk_widget_class_bind_template_child(widget_class, MwStatusBar, work_bar);
}

static void mw_status_bar_init(MwStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
