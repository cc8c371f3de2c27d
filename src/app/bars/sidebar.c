#include "sidebar.h"

#include "form/document-form.h"
#include "form/setting-row.h"
#include "object-property.h"
#include "tiles/tile-view.h"
#include "warnings.h"

#include <adwaita.h>

struct _MwSidebar {
    GtkBox parent_instance;
    GtkLabel *problem, *heading, *advice;
    GtkListBox *common;
    GtkButton *finish;
    GtkScrolledWindow *scroller;
    GtkWidget *column, *no_shapes, *frame_note, *page, *print_answer, *worksheets;
    GtkWidget *opening; /* the expander that is kept in view while it opens */
    MwDocument *document;
    MwForm form;
    MwFormat format; /* the format of the button under the common settings */
};

G_DEFINE_FINAL_TYPE(MwSidebar, mw_sidebar, GTK_TYPE_BOX)

static void on_changed(MwSidebar *self)
{
    self->opening = NULL;
    const MwDesign *design = mw_document_get_design(self->document);
    const char *failure = mw_document_get_problem(self->document);
    g_autofree char *problem = failure ? g_strdup(failure) : mw_describe_font_problem(design, TRUE);
    gtk_label_set_text(self->problem, problem ? problem : "");
    gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
    gtk_widget_set_visible(self->no_shapes, !self->form.uses(self->form.data, "shape"));
    gtk_widget_set_visible(self->frame_note, mw_maze_has_tiles(design->maze) &&
                                                 !mw_maze_is_walled_by_tiles(design->maze));
    gtk_widget_set_visible(self->worksheets, design->recipe.task.kind != MW_TASK_NONE);
    mw_form_show(&self->form, GTK_WIDGET(self));
}

static void on_fold(MwSidebar *self, GParamSpec *property G_GNUC_UNUSED, GtkWidget *fold)
{
    self->opening = adw_expander_row_get_expanded(ADW_EXPANDER_ROW(fold)) ? fold : NULL;
    if (self->opening == self->page)
        gtk_widget_activate_action(fold, "win.reveal", "s", "page");
}

static void follow_fold(MwSidebar *self, GtkAdjustment *position)
{
    graphene_rect_t bounds;
    if (!self->opening || !gtk_widget_compute_bounds(self->opening, self->column, &bounds))
        return;
    const double top = (double)bounds.origin.y;
    const double bottom = gtk_adjustment_get_upper(position) - gtk_widget_get_height(self->column) +
                          top + (double)bounds.size.height;
    gtk_adjustment_clamp_page(position, top, bottom);
}

static void on_finish(MwSidebar *self)
{
    if (self->format == MW_FORMAT_PDF)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.print", NULL);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "win.export-as", "s",
                                   mw_format_choice(self->format)->name);
}

static const char *finish_label(MwFormat format)
{
    if (format == MW_FORMAT_STL)
        return _("Export as STL…");
    return format == MW_FORMAT_TMX ? _("Export as Tiled Map…") : _("Print…");
}

void mw_sidebar_show_template(MwSidebar *self, MwTemplateKind kind)
{
    const MwTemplate *chosen = mw_template(kind);
    /* Changing a setting of the recipe would replace a maze that was opened from a file, so only
     * the title and the preset are offered for it. */
    const gboolean foreign =
        kind == MW_TEMPLATE_CLASSIC && mw_document_get_design(self->document)->opened;
    g_auto(GStrv) rows = g_strsplit(foreign ? "title preset:pictures" : chosen->rows, " ", -1);

    while (gtk_list_box_get_row_at_index(self->common, 0))
        gtk_list_box_remove(self->common,
                            GTK_WIDGET(gtk_list_box_get_row_at_index(self->common, 0)));
    for (char **row = rows; *row; row++) {
        g_auto(GStrv) parts = g_strsplit(*row, ":", 2);
        gtk_list_box_append(self->common, g_object_new(MW_TYPE_SETTING_ROW, "setting", parts[0],
                                                       "control", parts[1], NULL));
    }
    gtk_label_set_text(self->heading, foreign ? _("Your Maze") : _(chosen->choice.blurb));
    gtk_button_set_label(self->finish, finish_label(chosen->format));
    self->format = chosen->format;
    gtk_widget_set_visible(self->print_answer, chosen->format == MW_FORMAT_PDF);
    gtk_label_set_text(self->advice, chosen->advice ? _(chosen->advice) : "");
    gtk_widget_set_visible(GTK_WIDGET(self->advice), chosen->advice != NULL);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    on_changed(self);
}

void mw_sidebar_focus_text(MwSidebar *self)
{
    /* A template's main text is in its first row, or in the second if the first chooses the
     * task. */
    for (int i = 0; i < 2; i++)
        mw_setting_row_focus_text(MW_SETTING_ROW(gtk_list_box_get_row_at_index(self->common, i)));
}

static void on_loaded(MwSidebar *self)
{
    mw_sidebar_show_template(self, mw_template_for(mw_document_get_design(self->document)));
}

static void constructed(GObject *object)
{
    MwSidebar *self = MW_SIDEBAR(object);
    G_OBJECT_CLASS(mw_sidebar_parent_class)->constructed(object);
    self->form = mw_document_form(self->document);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "loaded", G_CALLBACK(on_loaded), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "changed",
                            G_CALLBACK(follow_fold), self, G_CONNECT_SWAPPED);
    on_loaded(self);
}

static void mw_sidebar_class_init(MwSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = constructed;
    MW_OBJECT_PROPERTY(class, MwSidebar, document, MW_TYPE_DOCUMENT);

    g_type_ensure(MW_TYPE_SETTING_ROW);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, problem);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, no_shapes);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, heading);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, advice);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, print_answer);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, worksheets);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, common);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, finish);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, scroller);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, column);
    gtk_widget_class_bind_template_child(widget_class, MwSidebar, page);

    gtk_widget_class_bind_template_child(widget_class, MwSidebar, frame_note);
    gtk_widget_class_bind_template_callback(widget_class, on_fold);
    gtk_widget_class_bind_template_callback(widget_class, on_finish);
}

static void mw_sidebar_init(MwSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
