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
    /* Without this, Fontconfig lets the locale choose the font, and with it the maze of a text
     * outline. The interface is not affected, as Pango names its language itself. */
    g_setenv("FC_LANG", "en", TRUE);
    bindtextdomain(GETTEXT_PACKAGE, uninstalled ? uninstalled : LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    (void)signal(SIGXFSZ, SIG_IGN);
}
