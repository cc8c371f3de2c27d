#include "preferences.h"

#include "config.h"
#include "startup.h"

GSettings *mw_preferences(void)
{
    static GSettings *settings;
    if (settings)
        return settings;
    /* GLib finds schemas only under the standard prefixes, so the program also installs a private
     * copy. */
    g_autofree char *folder = mw_find_data("data", "mazewright");
    g_autoptr(GSettingsSchemaSource) own =
        g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
    g_autoptr(GSettingsSchema) schema =
        own ? g_settings_schema_source_lookup(own, APP_ID, FALSE) : NULL;
    settings = schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(APP_ID);
    return settings;
}
