#include "recent-files.h"

#include "preferences.h"

#include <glib/gi18n.h>

#define MOST_RECENT 8U

void mw_recent_add(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    g_auto(GStrv) older = g_settings_get_strv(mw_preferences(), "recent-files");
    const char *uris[MOST_RECENT + 1] = {uri};
    for (guint i = 0, count = 1; older[i] && count < MOST_RECENT; i++) {
        if (!g_str_equal(older[i], uri))
            uris[count++] = older[i];
    }
    g_settings_set_strv(mw_preferences(), "recent-files", uris);
}

static void fill(GMenu *menu)
{
    g_auto(GStrv) uris = g_settings_get_strv(mw_preferences(), "recent-files");
    g_menu_remove_all(menu);
    for (char **uri = uris; *uri; uri++) {
        g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
        g_autofree char *name = g_filename_display_basename(path ? path : *uri);
        /* A single underscore would mark a mnemonic. */
        g_autoptr(GString) label = g_string_new(name);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "win.open-uri", "s", *uri);
        g_menu_append_item(menu, item);
    }
    if (!uris[0])
        g_menu_append(menu, _("No Recent Files"), "win.none");
}

GMenuModel *mw_recent_menu(void)
{
    static GMenu *menu;
    if (!menu) {
        menu = g_menu_new();
        g_signal_connect_swapped(mw_preferences(), "changed::recent-files", G_CALLBACK(fill), menu);
        fill(menu);
    }
    return G_MENU_MODEL(menu);
}
