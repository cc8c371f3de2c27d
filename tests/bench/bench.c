/* Times every feature through the command line and through the real window. */
#include "bench.h"

#include <glib/gstdio.h>
#include <stdio.h>

static char *only, *daedalus, *first_frame;
static const char *next_title, *next_columns;

gboolean bench_wants(const char *name)
{
    g_autofree char *whole = g_strconcat(next_title, ": ", name, NULL);
    return !only || g_regex_match_simple(only, whole, G_REGEX_CASELESS, 0);
}

void bench_table(const char *title, const char *columns)
{
    next_title = title;
    next_columns = columns;
}

void bench_row(const char *format, ...)
{
    if (next_columns) {
        printf("\n### %s\n\n| %s |\n|---|", next_title, next_columns);
        for (const char *bar = next_columns; (bar = strchr(bar, '|')); bar++)
            printf("--:|");
        printf("\n");
        next_columns = NULL;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *row = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    printf("| %s |\n", row);
    (void)fflush(stdout);
}

static void empty_and_remove(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));)
        g_unlink(name);
    g_rmdir(folder);
}

int main(int argc, char **argv)
{
    const GOptionEntry entries[] = {
        {"only", 0, 0, G_OPTION_ARG_STRING, &only, "Run the cases whose \"table: name\" matches",
         "REGEX"},
        {"daedalus", 0, 0, G_OPTION_ARG_FILENAME, &daedalus, "Compare with this Daedalus program",
         "PATH"},
        {"first-frame", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_STRING, &first_frame, NULL, NULL},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        g_printerr("%s\n", error->message);
        return 2;
    }
    if (first_frame)
        return bench_first_frame(g_str_equal(first_frame, "bare"));

    g_autofree char *self = g_canonicalize_filename(argv[0], NULL);
    g_autofree char *peer = daedalus ? g_canonicalize_filename(daedalus, NULL) : NULL;
    g_autofree char *build = g_canonicalize_filename("../../..", self);
    g_autofree char *path = g_strconcat(build, ":", g_getenv("PATH"), NULL);
    g_autofree char *schemas = g_build_filename(build, "data", NULL);
    g_autofree char *scratch = g_dir_make_tmp("mazewright-bench-XXXXXX", NULL);
    g_setenv("PATH", path, TRUE);
    g_setenv("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
    g_assert_cmpint(g_chdir(scratch), ==, 0);
    if (peer)
        bench_peer(peer);
    bench_command_line();
    bench_window(self);
    empty_and_remove(scratch);
    return 0;
}
