#include "notice.h"

#include "canvas/canvas.h"
#include "object-property.h"

#define SECONDS 10

struct _MwNotice {
    AdwBin parent_instance;
    GtkLabel *label;
    MwDocument *document;
    MwLiveAnalysis *analysis;
    MwCanvas *canvas;
    guint timer; /* runs while a temporary notice covers that of the analysis */
    gboolean may_advise, advised;
};

G_DEFINE_FINAL_TYPE(MwNotice, mw_notice, ADW_TYPE_BIN)

static void show(MwNotice *self, const char *text)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    /* A refused drag repeats its notice at every point, so skip a text that is already shown. */
    if (g_str_equal(gtk_label_get_text(self->label), text ? text : ""))
        return;
    gtk_label_set_text(self->label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
}

static void show_lasting(MwNotice *self)
{
    const MwAnalysis *analysis = mw_live_analysis_get_current(self->analysis);

    show(self, analysis ? analysis->lock_conflict : NULL);
}

static gboolean on_timeout(gpointer data)
{
    MwNotice *self = data;
    self->timer = 0;
    show_lasting(self);
    return G_SOURCE_REMOVE;
}

static void on_notice(MwNotice *self, const char *text)
{
    show(self, text);
    self->timer = g_timeout_add_seconds(SECONDS, on_timeout, self);
}

/* When an edit first gives a perfect maze a loop or an unreachable part, the notice suggests the
 * Keep Perfect switch. */
static void on_updated(MwNotice *self)
{
    const MwAnalysis *analysis = mw_live_analysis_get_current(self->analysis);
    if (!analysis)
        return;

    if (self->may_advise && !mw_analysis_is_perfect(analysis) && !self->advised && !self->timer) {
        self->advised = TRUE;
        on_notice(self,
                  _("Turn on “Keep it perfect” above, and the maze mends itself as you click"));
    }

    if (!self->timer)
        show_lasting(self);
}

static void on_withdrawn(MwNotice *self)
{
    const MwToolbox *box = mw_canvas_get_toolbox(self->canvas);
    const MwAnalysis *analysis = mw_live_analysis_get_current(self->analysis);
    self->may_advise = box->pressed && box->acting == MW_TOOL_WALLS && !box->keep_perfect &&
                       !mw_maze_has_tiles(mw_document_get_maze(self->document)) && analysis &&
                       mw_analysis_is_perfect(analysis);
    show_lasting(self);
}

static void constructed(GObject *object)
{
    MwNotice *self = MW_NOTICE(object);
    G_OBJECT_CLASS(mw_notice_parent_class)->constructed(object);
    g_signal_connect_object(self->analysis, "updated", G_CALLBACK(on_updated), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "notice", G_CALLBACK(on_notice), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "notice-withdrawn", G_CALLBACK(on_withdrawn), self,
                            G_CONNECT_SWAPPED);

    on_updated(self);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&MW_NOTICE(object)->timer, g_source_remove);
    G_OBJECT_CLASS(mw_notice_parent_class)->dispose(object);
}

static void mw_notice_class_init(MwNoticeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = constructed;
    MW_OBJECT_PROPERTY(class, MwNotice, document, MW_TYPE_DOCUMENT);
    MW_OBJECT_PROPERTY(class, MwNotice, analysis, MW_TYPE_LIVE_ANALYSIS);
    MW_OBJECT_PROPERTY(class, MwNotice, canvas, MW_TYPE_CANVAS);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/notice.ui");
    gtk_widget_class_bind_template_child(widget_class, MwNotice, label);
}

static void mw_notice_init(MwNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
