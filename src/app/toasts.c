#include "toasts.h"

#include <glib/gi18n.h>

static AdwToast *toast_new(const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    adw_toast_set_timeout(toast, 3 + (guint)g_utf8_strlen(text, -1) / 15);
    return toast;
}

void mw_toast(AdwToastOverlay *toasts, const char *text)
{
    adw_toast_overlay_add_toast(toasts, toast_new(text));
}

void mw_toast_written(AdwToastOverlay *toasts, const char *path, const char *second_path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *second = second_path ? g_filename_display_basename(second_path) : NULL;
    g_autofree char *text = second ? g_strdup_printf(_("Written to “%s” and “%s”"), name, second)
                                   : g_strdup_printf(_("Written to “%s”"), name);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    AdwToast *toast = toast_new(text);
    adw_toast_set_button_label(toast, _("Open"));
    adw_toast_set_action_name(toast, "win.launch");
    adw_toast_set_action_target(toast, "s", uri);
    adw_toast_overlay_add_toast(toasts, toast);
}

AdwToast *mw_toast_new_for_replaced_work(const char *text, gboolean can_keep)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "label", text, "tooltip-text", text,
                                               "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                               (const char *[]){"heading", NULL}, NULL));
    if (can_keep)
        gtk_box_append(
            GTK_BOX(line),
            g_object_new(GTK_TYPE_BUTTON, "label", _("Keep My Edits"), "tooltip-text",
                         _("Lock the walls that you changed, and build the new maze around them"),
                         "action-name", "win.keep-edits", "valign", GTK_ALIGN_CENTER,
                         "focus-on-click", FALSE, NULL));
    return g_object_new(ADW_TYPE_TOAST, "custom-title", line, "button-label", _("Undo"),
                        "action-name", "win.undo", "timeout", 0, "priority",
                        ADW_TOAST_PRIORITY_HIGH, NULL);
}
