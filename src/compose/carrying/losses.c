#include "losses.h"

#include <glib/gi18n.h>

char *mw_losses_describe_with(MwLosses losses, const char *const *more)
{
    static const struct {
        MwLosses losses;
        const char *name;
    } names[] = {
        /* Translators: this and the phrases after it are listed after "Could not keep: ". */
        {MW_LOST_OUTLINE, N_("the painted outline")},
        {MW_LOST_ROUTE, N_("the drawn solution")},
        {MW_KIND(MW_ITEM_FALSE_PATH), N_("all of a false path")},
        {MW_LOST_LOCKS, N_("some locks")},
        {MW_LOST_ENDPOINTS | MW_FALSE_END_KINDS, N_("an entry or exit")},
        {MW_KIND(MW_ITEM_PICTURE), N_("a picture")},
        {MW_KIND(MW_ITEM_LABEL) | MW_KIND(MW_ITEM_SIGN), N_("a text")},
        {MW_KIND(MW_ITEM_COLOR), N_("a colour")},
        {MW_LOST_SYMMETRY, N_("the symmetry")},
        {MW_TASK_KINDS, N_("the task")},
    };
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        if (losses & names[i].losses)
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", _(names[i].name));
    }
    for (; more && *more; more++)
        g_string_append_printf(list, "%s%s", list->len ? ", " : "", *more);
    return list->len ? g_strdup_printf(_("Could not keep: %s"), list->str) : NULL;
}

char *mw_losses_describe(MwLosses losses)
{
    return mw_losses_describe_with(losses, NULL);
}
