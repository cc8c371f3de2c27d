/* AdwToastOverlay 1.2 crashes when a toast is dismissed or replaced during its animation. Here
 * there is only ever one toast, whose words and buttons change. */
#include "toasts.h"

#include <glib/gi18n.h>

struct _MwToastOverlay {
    AdwBin parent_instance;
    GtkRevealer *revealer;
    GtkLabel *label;
    GtkWidget *open, *keep, *undo;
    guint timer; /* it runs while a message is shown */
    char *loss;
    gboolean loss_stands, can_keep;
};

G_DEFINE_FINAL_TYPE(MwToastOverlay, mw_toast_overlay, ADW_TYPE_BIN)

static void show(MwToastOverlay *self, const char *text, gboolean is_loss, const char *uri)
{
    gtk_label_set_text(self->label, text);
    gtk_widget_set_visible(self->undo, is_loss);
    gtk_widget_set_visible(self->keep, is_loss && self->can_keep);
    gtk_widget_set_visible(self->open, uri != NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->open), "s", uri ? uri : "");
    /* The last child is drawn on top. */
    gtk_widget_insert_before(GTK_WIDGET(self->revealer), GTK_WIDGET(self), NULL);
    gtk_revealer_set_reveal_child(self->revealer, TRUE);
}

static void end_message(MwToastOverlay *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->loss_stands)
        show(self, self->loss, TRUE, NULL);
    else
        gtk_revealer_set_reveal_child(self->revealer, FALSE);
}

static void dismiss(MwToastOverlay *self)
{
    self->loss_stands &= self->timer != 0;
    end_message(self);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED,
                          gpointer data G_GNUC_UNUSED)
{
    MwToastOverlay *self = MW_TOAST_OVERLAY(widget);
    if (!gtk_revealer_get_reveal_child(self->revealer))
        return GDK_EVENT_PROPAGATE;
    dismiss(self);
    return GDK_EVENT_STOP;
}

/* A message stays while the pointer or the focus is on it. */
static gboolean on_timeout(gpointer data)
{
    MwToastOverlay *self = data;
    if (gtk_widget_get_state_flags(GTK_WIDGET(self->revealer)) &
        (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN))
        return G_SOURCE_CONTINUE;
    end_message(self);
    return G_SOURCE_REMOVE;
}

static void show_message(MwToastOverlay *self, const char *text, const char *uri)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_seconds(3 + (guint)g_utf8_strlen(text, -1) / 15, on_timeout, self);
    show(self, text, FALSE, uri);
}

void mw_toast(MwToastOverlay *self, const char *text)
{
    show_message(self, text, NULL);
}

void mw_toast_written(MwToastOverlay *self, const char *path, const char *second_path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *second = second_path ? g_filename_display_basename(second_path) : NULL;
    g_autofree char *text = second ? g_strdup_printf(_("Written to “%s” and “%s”"), name, second)
                                   : g_strdup_printf(_("Written to “%s”"), name);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    show_message(self, text, uri);
}

void mw_toast_loss(MwToastOverlay *self, const char *text, gboolean can_keep)
{
    if (g_strcmp0(text, self->loss) == 0)
        return;
    g_free(self->loss);
    self->loss = g_strdup(text);
    self->loss_stands = text != NULL;
    self->can_keep = can_keep;
    if (text || !self->timer)
        end_message(self);
}

static void dispose(GObject *object)
{
    MwToastOverlay *self = MW_TOAST_OVERLAY(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->loss, g_free);
    gtk_widget_dispose_template(GTK_WIDGET(self), MW_TYPE_TOAST_OVERLAY);
    G_OBJECT_CLASS(mw_toast_overlay_parent_class)->dispose(object);
}

static void mw_toast_overlay_class_init(MwToastOverlayClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/toasts.ui");
    gtk_widget_class_bind_template_child(widget_class, MwToastOverlay, revealer);
    gtk_widget_class_bind_template_child(widget_class, MwToastOverlay, label);
    gtk_widget_class_bind_template_child(widget_class, MwToastOverlay, open);
    gtk_widget_class_bind_template_child(widget_class, MwToastOverlay, keep);
    gtk_widget_class_bind_template_child(widget_class, MwToastOverlay, undo);
    gtk_widget_class_bind_template_callback(widget_class, dismiss);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void mw_toast_overlay_init(MwToastOverlay *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
