#include "fixture.h"

#include "image/image.h"
#include "page-filling.h"
#include "read-maze.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <sys/wait.h>

#define FORMAT_ARGUMENTS(text, format)                             \
    va_list arguments;                                             \
    va_start(arguments, format);                                   \
    g_autofree char *(text) = g_strdup_vprintf(format, arguments); \
    va_end(arguments)

MwDesign *fixture_settings(const char *settings)
{
    MwDesign *design = mw_design_new();
    g_autofree char *line = g_strconcat("seed=1 ", settings, NULL);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
    for (char **word = words; *word; word++) {
        g_autoptr(GError) error = NULL;
        g_auto(GStrv) pair = g_strsplit(*word, "=", 2);
        /* As on the command line, a setting does not reset those that it excludes. */
        for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
            const MwSettings part = mw_design_part(design, i);
            const MwSetting *setting = mw_schema_find(part.schema, pair[0]);
            if (setting)
                mw_setting_change(setting, part.values, pair[1], &error);
        }
        g_assert_nonnull(mw_design_find_setting(pair[0]));
        g_assert_no_error(error);
    }
    return design;
}

MwDesign *fixture_try(const char *settings, GError **error)
{
    g_autoptr(MwDesign) design = fixture_settings(settings);
    design->maze = mw_make_maze_for_page(design, NULL, NULL, NULL, error);
    return design->maze ? g_steal_pointer(&design) : NULL;
}

MwDesign *fixture_make(MwDesign *design)
{
    g_autoptr(GError) error = NULL;
    mw_design_take_maze(design, mw_make_maze_for_page(design, NULL, NULL, NULL, &error));
    if (!design->maze)
        g_error("Seed %s: %s", design->recipe.seed, error->message);
    return design;
}

MwDesign *fixture_design(const char *format, ...)
{
    FORMAT_ARGUMENTS(settings, format);
    g_autoptr(GError) error = NULL;
    MwDesign *design = fixture_try(settings, &error);
    if (!design)
        g_error("%s: %s", settings, error->message);
    return design;
}

GBytes *fixture_export(const MwDesign *design, MwFormat format, gboolean solution)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MwExport) export =
        mw_export_prepare(design, (MwExportOptions){format, solution, 300}, NULL, &error);
    GBytes *bytes = export ? mw_export_to_bytes(export, NULL, &error) : NULL;
    g_assert_no_error(error);
    return bytes;
}

char *fixture_export_text(const MwDesign *design, MwFormat format, gboolean solution)
{
    g_autoptr(GBytes) bytes = fixture_export(design, format, solution);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void fixture_init(int *argc, char ***argv)
{
    (void)setlocale(LC_ALL, "");
    g_test_init(argc, argv, NULL);
    g_autofree char *path = g_strconcat(g_test_get_dir(G_TEST_BUILT), ":", g_getenv("PATH"), NULL);
    g_setenv("PATH", path, TRUE);
}

static void leave_scratch(gpointer folder)
{
    g_autofree char *quoted = g_shell_quote(folder);
    g_assert_cmpint(g_chdir("/"), ==, 0);
    g_free(fixture_output("chmod -R u+w %s && rm -r %s", quoted, quoted));
    g_free(folder);
}

void fixture_enter_scratch(void)
{
    char *folder = g_dir_make_tmp("mazewright-test-XXXXXX", NULL);
    g_assert_cmpint(g_chdir(folder), ==, 0);
    g_test_queue_destroy(leave_scratch, folder);
}

void outcome_clear(Outcome *outcome)
{
    g_clear_pointer(&outcome->out, g_free);
    g_clear_pointer(&outcome->err, g_free);
}

Outcome fixture_shell(const char *format, ...)
{
    FORMAT_ARGUMENTS(line, format);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "bash", "-c", line, NULL);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_autoptr(GError) error = NULL;
    Outcome outcome = {0};
    int status = 0;
    g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &outcome.out, &outcome.err,
                 &status, &error);
    g_assert_no_error(error);
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return outcome;
}

char *fixture_output(const char *format, ...)
{
    FORMAT_ARGUMENTS(line, format);
    g_auto(Outcome) outcome = fixture_shell("set -o pipefail; %s", line);
    if (outcome.status != 0)
        g_error("“%s” ended with %d: %s%s", line, outcome.status, outcome.out, outcome.err);
    return g_steal_pointer(&outcome.out);
}

gboolean mazes_equal(const MwMaze *a, const MwMaze *b)
{
    if (!mw_grid_equal(a->grid, b->grid) || memcmp(a->ends, b->ends, sizeof a->ends) != 0 ||
        memcmp(a->cells, b->cells, a->grid->slots) != 0 || !mw_layer_equal(a->layer, b->layer))
        return FALSE;
    for (MwCell cell = 0; (a->locks || b->locks) && cell < a->grid->slots; cell++) {
        if ((a->locks ? a->locks[cell] : 0) != (b->locks ? b->locks[cell] : 0))
            return FALSE;
    }
    return TRUE;
}

char *fixture_logo(void)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 64, 64);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 0.9, 0.2, 0);
    cairo_arc(cr, 32, 32, 31, 0, 2 * G_PI);
    cairo_fill(cr);
    return mw_image_encode(surface);
}

MwDesign *fixture_reopen(const MwDesign *design, MwFormat format)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = fixture_export(design, format, FALSE);
    g_autoptr(MwReading) reading = mw_read_bytes(file, MW_NO_HINTS, NULL, &error);
    g_assert_no_error(error);
    return mw_design_copy(reading->design);
}
