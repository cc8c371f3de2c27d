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
