#include "preferences.h"

#include "config.h"
#include "startup.h"

GSettings *mw_preferences(void)
{
    static GSettings *settings;
    if (settings)
        return settings;
    g_autofree char *folder = mw_find_in_build_tree("data");
    g_autoptr(GSettingsSchemaSource) uninstalled =
        folder ? g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL) : NULL;
    g_autoptr(GSettingsSchema) schema =
        uninstalled ? g_settings_schema_source_lookup(uninstalled, APP_ID, FALSE) : NULL;
    settings = schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(APP_ID);
    return settings;
}
