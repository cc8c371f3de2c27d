#include "errors.h"

#include <sys/mman.h>

G_DEFINE_QUARK(mazewright_error, mw_error)

#define HUGE_PAGE ((gsize)2 << 20)

static void report_lack(gsize bytes, GError **error)
{
    g_autofree char *amount = g_format_size(bytes);
    g_set_error(error, MW_ERROR, MW_ERROR_LIMIT, _("Not enough memory: %s more is needed"), amount);
}

gboolean mw_check_memory(gsize count, gsize size, GError **error)
{
    g_autofree gpointer memory = g_try_malloc_n(MAX(count, 1), MAX(size, 1));
    if (!memory)
        report_lack(count * size, error);
    return memory != NULL;
}

/* A GArray reallocates when its size in bytes passes a power of two, so only then is memory
 * checked. */
gboolean mw_array_try_append(GArray *array, gconstpointer element, gsize size, GError **error)
{
    const gsize bytes = array->len * size;
    const gboolean doubles = (bytes ^ (bytes + size)) > bytes;
    if (*error || (doubles && !mw_check_memory(2, bytes, error)))
        return FALSE;
    g_array_append_vals(array, element, 1);
    return TRUE;
}

gpointer mw_allocate(gsize count, gsize size, GError **error)
{
    gpointer memory = g_try_malloc0_n(MAX(count, 1), size);
    if (!memory)
        report_lack(count * size, error);
    /* With large pages, a large maze takes far fewer faults, and its random reads are quicker. */
    if (memory && count * size >= 2 * HUGE_PAGE) {
        const gsize skipped = -(guintptr)memory % HUGE_PAGE;
        (void)madvise((guint8 *)memory + skipped, (count * size - skipped) / HUGE_PAGE * HUGE_PAGE,
                      MADV_HUGEPAGE);
    }
    return memory;
}
