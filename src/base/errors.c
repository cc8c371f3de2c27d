#include "errors.h"

#include <sys/mman.h>

G_DEFINE_QUARK(mazewright_error, mw_error)

#define HUGE_PAGE ((gsize)2 << 20)

gpointer mw_allocate(gsize count, gsize size, GError **error)
{
    gpointer memory = g_try_malloc0_n(MAX(count, 1), size);
    if (!memory) {
        g_autofree char *amount = g_format_size(count * size);
        g_set_error(error, MW_ERROR, MW_ERROR_LIMIT, _("Not enough memory: %s more is needed"),
                    amount);
    }
    /* With large pages, a large maze takes far fewer faults, and its random reads are quicker. */
    if (memory && count * size >= 2 * HUGE_PAGE) {
        const gsize skipped = -(guintptr)memory % HUGE_PAGE;
        (void)madvise((guint8 *)memory + skipped, (count * size - skipped) / HUGE_PAGE * HUGE_PAGE,
                      MADV_HUGEPAGE);
    }
    return memory;
}
