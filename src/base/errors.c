#include "errors.h"

G_DEFINE_QUARK(mazewright_error, mw_error)

gpointer mw_allocate(gsize count, gsize size, GError **error)
{
    gpointer memory = g_try_malloc0_n(MAX(count, 1), size);
    if (!memory) {
        g_autofree char *amount = g_format_size(count * size);
        g_set_error(error, MW_ERROR, MW_ERROR_LIMIT, _("Not enough memory: %s more is needed"),
                    amount);
    }
    return memory;
}
