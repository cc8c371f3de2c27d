#include "choice.h"

gboolean mw_choice_find(MwChoices choices, const char *name, guint *index, GError **error)
{
    for (guint i = 0; choices(i); i++) {
        if (g_ascii_strcasecmp(choices(i)->name, name) == 0) {
            *index = i;
            return TRUE;
        }
    }
    g_autofree char *names = mw_choice_join_names(choices);
    return mw_fail(error, MW_ERROR_USAGE, _("“%s” is unknown; choose from %s"), name, names);
}

char *mw_choice_join_names(MwChoices choices)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; choices(i); i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", choices(i)->name);
    return g_string_free(names, FALSE);
}
