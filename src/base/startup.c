#include "startup.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

char *mw_find_in_build_tree(const char *folder)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *beside = program ? g_path_get_dirname(program) : NULL;
    g_autofree char *path = beside ? g_build_filename(beside, folder, NULL) : NULL;
    return path && g_file_test(path, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&path) : NULL;
}

void mw_start_up(void)
{
    g_autofree char *uninstalled = mw_find_in_build_tree("po");
    (void)setlocale(LC_ALL, "");
    /* Without these, the locale and LANGUAGE choose among fonts, and so change the maze of a text
     * outline. The interface names its own language to Pango. */
    g_setenv("FC_LANG", "en", TRUE);
    g_setenv("PANGO_LANGUAGE", "en", TRUE);
    bindtextdomain(GETTEXT_PACKAGE, uninstalled ? uninstalled : LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    (void)signal(SIGXFSZ, SIG_IGN);
}
