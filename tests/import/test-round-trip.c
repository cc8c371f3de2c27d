/* Whatever a text format can hold comes back from it. docs/importing.md has the table. */
#include "judge.h"
#include "texts.h"

static const MwFormat formats[] = {MW_FORMAT_BLOCKS, MW_FORMAT_ASCII, MW_FORMAT_UNICODE,
                                   MW_FORMAT_MATRIX, MW_FORMAT_CSV,   MW_FORMAT_TSV,
                                   MW_FORMAT_C,      MW_FORMAT_TMX};

static const char *pick(GRand *random, const char *const *choices)
{
    gint32 count = 0;
    while (choices[count])
        count++;
    return choices[g_rand_int_range(random, 0, count)];
}

#define PICK(random, ...) pick(random, (const char *const[]){__VA_ARGS__, NULL})

/* NULL where the settings that were drawn make no maze. */
static MwDesign *draw_design(GRand *random, const char *grid, int least, int most, const char *more)
{
    GString *settings = g_string_new(more);
    g_string_append_printf(settings, " grid=%s seed=%u", grid, g_rand_int(random));
    g_string_append_printf(settings, " size=%d", g_rand_int_range(random, least, most + 1));
    g_string_append_printf(settings, "x%d", g_rand_int_range(random, least, most + 1));
    g_string_append(settings,
                    PICK(random, "", "", " entry=left exit=right", " entry=center exit=farthest",
                         " entry=bottom exit=random", " entry=top-left exit=top-right"));
    g_string_append(settings, PICK(random, "", "", " markers=none"));
    g_string_append(settings, PICK(random, "", " wall-digit=1"));
    g_string_append(settings, PICK(random, "", "", " no-border=true"));
    g_string_append(settings, PICK(random, "", " 'title=A {1,0} “maze” <1>'"));
    g_autofree char *text = g_string_free(settings, FALSE);
    return fixture_try(text, NULL);
}

static gboolean is_art(MwFormat format)
{
    return format == MW_FORMAT_ASCII || format == MW_FORMAT_UNICODE;
}

static char *spell_as(const MwDesign *design, MwMarkers markers)
{
    g_autoptr(MwDesign) copy = mw_design_copy(design);
    copy->look.markers = markers;
    return spell_tiles(copy);
}

static void assert_same(const MwDesign *design, const MwDesign *again, const char *text)
{
    g_autofree char *before = spell_as(design, design->look.markers);
    g_autofree char *after = spell_as(again, design->look.markers);
    if (!g_str_equal(before, after)) {
        g_test_fail();
        g_test_message("came back as %s", after);
        g_test_message("from:\n%s", text);
        return;
    }
    if (mw_maze_has_tiles(design->maze))
        return;
    g_assert_cmpint(again->look.no_border, ==, design->look.no_border);
    if (!design->look.no_border && design->look.markers != MW_MARKERS_NONE &&
        !design->maze->grid->mesh)
        g_assert_true(mazes_equal(design->maze, again->maze));
}

/* Digits alone may leave the wall in doubt, and then we must be asked. Returns whether we were. */
static gboolean check_format(const MwDesign *design, MwFormat format, gboolean solution)
{
    g_autoptr(GError) error = NULL;
    if (is_art(format) && design->look.no_border &&
        MIN(design->maze->grid->columns, design->maze->grid->rows) == 1) {
        g_assert_null(
            mw_export_prepare(design, (MwExportOptions){format, FALSE, 300}, NULL, &error));
        g_assert_error(error, MW_ERROR, MW_ERROR_IMPOSSIBLE);
        return FALSE;
    }
    g_autofree char *text = fixture_export_text(design, format, solution);
    g_autoptr(MwReading) reading = try_text(text, MW_WALL_DIGIT_UNKNOWN, &error);
    const gboolean asked = g_error_matches(error, MW_ERROR, MW_ERROR_AMBIGUOUS);

    if (asked) {
        g_assert_true(format >= MW_FORMAT_MATRIX && format <= MW_FORMAT_TSV);
        reading = read_text(text, (int)design->look.wall_digit);
    }
    if (reading) {
        judge(reading->design->maze);
        assert_same(design, reading->design, text);
    } else {
        g_test_fail();
        g_test_message("%s", error->message);
        g_test_message("from:\n%s", text);
    }
    return asked;
}

/* Returns how often the wall digit had to be given. */
static guint check_many(guint count, const char *grid, int least, int most, const char *more)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(more) + (guint)least);
    guint asked = 0;
    guint made = 0;
    for (guint i = 0; i < count * (g_test_thorough() ? 30 : 1); i++) {
        g_autoptr(MwDesign) design = draw_design(random, grid, least, most, more);
        made += design != NULL;
        for (guint f = 0; design && f < G_N_ELEMENTS(formats); f++) {
            if (!is_art(formats[f]) || !mw_maze_has_tiles(design->maze))
                asked += (guint)check_format(design, formats[f], g_rand_boolean(random));
        }
    }
    g_assert_cmpuint(made, >, count / 2);
    return asked;
}

static void test_square(void)
{
    g_assert_cmpuint(check_many(150, "square", 8, 16, "algorithm=kruskal"), ==, 0);
    check_many(100, "square", 3, 12, "algorithm=backtracker");
    check_many(60, "square", 3, 12, "algorithm=binary-tree");
    check_many(60, "square", 5, 12, "algorithm=prim loops=30");
}

static void test_tiny(void)
{
    check_many(400, "square", 1, 3, "");
    check_many(100, "square", 1, 7, "algorithm=sidewinder");
}

static void test_outlines(void)
{
    check_many(30, "square", 9, 18, "shape=heart");
    check_many(30, "square", 9, 18, "shape=star");
}

static void test_tiles(void)
{
    check_many(200, "tile", 1, 14, "algorithm=acyclic");
    check_many(40, "tile", 11, 25, "algorithm=dungeon");
}

static void test_json(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint crossings = 0;
    for (guint i = 0; i < 180; i++) {
        g_autoptr(MwDesign) design =
            draw_design(random, mw_grid_choice(i % MW_GRID_KINDS)->name, 1, 12,
                        PICK(random, "", "", "shape=heart", "loops=20"));
        if (!design)
            continue;
        g_autofree char *text = fixture_export_text(design, MW_FORMAT_JSON, g_rand_boolean(random));
        g_autoptr(MwReading) reading = read_text(text, MW_WALL_DIGIT_UNKNOWN);
        const MwMaze *again = reading->design->maze;
        g_assert_true(mw_grid_equal(design->maze->grid, again->grid));
        g_assert_cmpint(memcmp(design->maze->cells, again->cells, again->grid->slots), ==, 0);
        for (MwEnd end = 0; end < MW_ENDS; end++) {
            g_assert_cmpuint(mw_maze_end_cell(again, end), ==, mw_maze_end_cell(design->maze, end));
            if (mw_maze_end_cell(again, MW_ENTRY) != mw_maze_end_cell(again, MW_EXIT))
                g_assert_cmpuint(again->ends[end], ==, design->maze->ends[end]);
        }
        g_assert_cmpstr(reading->design->page.title, ==, design->page.title);
        crossings += judge(again).crossings;
    }
    g_assert_cmpuint(crossings, >, 0);
}

/* As `generate --count` writes them. */
static void test_several(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (guint i = 0; i < 60U * (g_test_thorough() ? 30 : 1); i++) {
        const gboolean tiles = i % 3 == 0;
        g_autoptr(MwDesign) design = draw_design(random, tiles ? "tile" : "square", 3, 9, "");
        for (MwFormat format = MW_FORMAT_BLOCKS; design && format < MW_FORMATS; format++) {
            if (tiles && is_art(format))
                continue;
            g_autofree char *one = fixture_export_text(design, format, FALSE);
            g_autofree char *text = g_strjoin("\n", one, one, i % 2 ? one : NULL, NULL);
            g_autoptr(GError) error = NULL;
            g_autoptr(MwReading) reading = try_text(text, (int)design->look.wall_digit, &error);
            if (reading || !(strstr(error->message, "a file of its own") || is_art(format))) {
                g_test_fail();
                g_test_message("%s", error ? error->message : "read as one");
                g_test_message("from:\n%s", text);
            }
        }
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/round-trip/square", test_square);
    g_test_add_func("/round-trip/tiny", test_tiny);
    g_test_add_func("/round-trip/outlines", test_outlines);
    g_test_add_func("/round-trip/tiles", test_tiles);
    g_test_add_func("/round-trip/json", test_json);
    g_test_add_func("/round-trip/several", test_several);
    return g_test_run();
}
