#include "failure.h"

#include <sys/mman.h>

#define HUGE_PAGE ((gsize)2 << 20)

G_DEFINE_QUARK(mazewright_error, mw_error)

/* Walks over a large maze miss the address cache far less with huge pages. It is only advice. */
static void ask_for_huge_pages(guint8 *memory, gsize size)
{
    const gsize skipped = -(guintptr)memory % HUGE_PAGE;
    if (size >= skipped + HUGE_PAGE)
        madvise(memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
}

gpointer mw_allocate(gsize count, gsize size, GError **error)
{
    gpointer memory = g_try_malloc0_n(MAX(count, 1), size);
    if (!memory) {
        g_autofree char *amount = g_format_size(count * size);
        g_set_error(error, MW_ERROR, MW_ERROR_LIMIT, _("Not enough memory: %s more is needed"),
                    amount);
        return NULL;
    }
    ask_for_huge_pages(memory, count * size);
    return memory;
}
