#include "startup.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <malloc.h>
#include <signal.h>
#include <sys/resource.h>

char *mw_find_data(const char *built, const char *installed)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *beside = g_path_get_dirname(program ? program : "/");
    g_autofree char *in_build = g_build_filename(beside, built, NULL);

    if (g_file_test(in_build, G_FILE_TEST_IS_DIR))
        return g_steal_pointer(&in_build);
    g_autofree char *moved = g_build_filename(beside, "..", "share", installed, NULL);
    return g_file_test(moved, G_FILE_TEST_IS_DIR) ? g_canonicalize_filename(moved, NULL)
                                                  : g_build_filename(DATADIR, installed, NULL);
}

/* glibc reserves 64 MiB of address space for each thread that allocates. Under a limit on that
 * space, this can leave none for the stack of Pango's next thread, and Pango then aborts. */
static void share_heap_if_space_is_limited(void)
{
#ifdef M_ARENA_MAX
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

void mw_start_up(void)
{
    share_heap_if_space_is_limited();
    g_autofree char *translations = mw_find_data("po", "locale");
    (void)setlocale(LC_ALL, "");
    /* Without these, the locale and LANGUAGE choose among fonts, and so change the maze of a text
     * outline. The interface names its own language to Pango. */
    g_setenv("FC_LANG", "en", TRUE);
    g_setenv("PANGO_LANGUAGE", "en", TRUE);
    bindtextdomain(GETTEXT_PACKAGE, translations);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    (void)signal(SIGXFSZ, SIG_IGN);
}
