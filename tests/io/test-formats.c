/* How the text and data formats are spelled, and what every format must not give away. */
#include "fixture.h"

#include <json-glib/json-glib.h>

/* The route fills the maze, so that no seed has a say in it. */
#define HOOK "size=2x2 'route=0,0 1,0 1,1 0,1'"
#define ODD_TITLE "</text><b a=\"1\">&amp; ]]> */ \\ ?\?/ %s 'é' 迷"

static MwDesign *hook(const char *settings)
{
    MwDesign *design = fixture_design(HOOK " %s", settings);
    const MwGrid *grid = design->maze->grid;
    mw_maze_set_end(design->maze, MW_ENTRY,
                    mw_edge(mw_grid_cell(grid, (MwPosition){0, 0}), MW_NORTH));
    mw_maze_set_end(design->maze, MW_EXIT,
                    mw_edge(mw_grid_cell(grid, (MwPosition){0, 1}), MW_SOUTH));
    return design;
}

static void test_spelling(void)
{
    static const struct {
        MwFormat format;
        gboolean solution;
        const char *settings, *text;
    } cases[] = {
        {MW_FORMAT_BLOCKS, FALSE, "", "#S###\n#   #\n### #\n#   #\n#E###\n"},
        {MW_FORMAT_BLOCKS, TRUE, "", "#S###\n#+++#\n###+#\n#+++#\n#E###\n"},
        {MW_FORMAT_BLOCKS, FALSE, "markers=none", "# ###\n#   #\n### #\n#   #\n# ###\n"},
        {MW_FORMAT_BLOCKS, FALSE, "no-border=true", "S..\n##.\nE..\n"},
        {MW_FORMAT_MATRIX, FALSE, "", "0 2 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n0 1 1 1 0\n0 3 0 0 0\n"},
        {MW_FORMAT_CSV, FALSE, "no-border=true", "2,1,1\n0,0,1\n3,1,1\n"},
        {MW_FORMAT_TSV, FALSE, "no-border=true wall-digit=1 markers=none",
         "0\t0\t0\n1\t1\t0\n0\t0\t0\n"},
        {MW_FORMAT_ASCII, FALSE, "", "+S +--+\n|     |\n+--+  +\n|     |\n+E +--+\n"},
        {MW_FORMAT_UNICODE, FALSE, "", "╷ S ╶───┐\n│       │\n├───╴   │\n│       │\n╵ E ╶───┘\n"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MwDesign) design = hook(cases[i].settings);
        g_autofree char *text = fixture_export_text(design, cases[i].format, cases[i].solution);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
}

static JsonNode *export_json(const MwDesign *design)
{
    g_autofree char *text = fixture_export_text(design, MW_FORMAT_JSON, FALSE);
    JsonNode *node = json_from_string(text, NULL);
    g_assert_nonnull(node);
    return node;
}

static void test_json_holds_any_grid(void)
{
    for (MwGridKind kind = 0; kind < MW_GRID_KINDS; kind++) {
        g_autoptr(MwDesign) design =
            fixture_design("size=9 grid=%s %s", mw_grid_choice(kind)->name,
                           kind == MW_GRID_TILE ? "algorithm=acyclic" : "");
        g_autoptr(JsonNode) node = export_json(design);
        JsonObject *maze = json_node_get_object(node);
        const guint cells = mw_maze_count_floor(design->maze);
        g_assert_cmpuint(json_array_get_length(json_object_get_array_member(maze, "cells")), ==,
                         cells);
        g_assert_cmpuint(json_array_get_length(json_object_get_array_member(maze, "passages")), ==,
                         cells - 1);
        g_autoptr(MwExport) text =
            mw_export_prepare(design, (MwExportOptions){MW_FORMAT_CSV, FALSE, 300}, NULL, NULL);
        g_assert_cmpint(text != NULL, ==, kind == MW_GRID_SQUARE || kind == MW_GRID_TILE);
    }
}

static void test_solution_only_on_request(void)
{
    g_autoptr(MwDesign) design = hook("");
    g_autoptr(MwDesign) restyled = hook("solution-color=green");
    for (MwFormat format = 0; format < MW_FORMAT_MZW; format++) {
        g_autoptr(GBytes) puzzle = fixture_export(design, format, FALSE);
        g_autoptr(GBytes) answer = fixture_export(design, format, TRUE);
        g_autoptr(GBytes) other = fixture_export(restyled, format, FALSE);
        g_assert_true(g_bytes_equal(puzzle, answer) == (format == MW_FORMAT_TILE_SET));
        g_assert_true(g_bytes_equal(puzzle, other) || format == MW_FORMAT_TILE_SET);
        for (guint i = 0; i < 2; i++)
            g_assert_null(memmem(g_bytes_get_data(puzzle, NULL), g_bytes_get_size(puzzle),
                                 i ? "solution" : "1,0 1,1 0,1", i ? 8 : 11));
    }
}

static void note_text(GMarkupParseContext *context G_GNUC_UNUSED, const char *text, gsize length,
                      gpointer seen, GError **error G_GNUC_UNUSED)
{
    g_string_append_len(seen, text, (gssize)length);
}

static void note_values(GMarkupParseContext *context G_GNUC_UNUSED, const char *element,
                        const char **names G_GNUC_UNUSED, const char **values, gpointer seen,
                        GError **error G_GNUC_UNUSED)
{
    g_assert_cmpstr(element, !=, "b");
    for (; *values && g_str_equal(element, "property"); values++)
        g_string_append(seen, *values);
}

static void assert_xml_holds(const MwDesign *design, MwFormat format, const char *words)
{
    static const GMarkupParser parser = {.start_element = note_values, .text = note_text};
    g_autofree char *xml = fixture_export_text(design, format, FALSE);
    g_autoptr(GString) seen = g_string_new(NULL);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, seen, NULL);
    g_assert_true(g_markup_parse_context_parse(context, xml, -1, NULL));
    g_assert_true(g_markup_parse_context_end_parse(context, NULL));
    g_string_replace(seen, "\n", "", 0);
    g_assert_nonnull(strstr(seen->str, words));
}

static void test_titles_stay_text(void)
{
    g_autoptr(MwDesign) design = hook("'font=A\"<b>'");
    mw_set_text(&design->page.title, ODD_TITLE "\a");
    assert_xml_holds(design, MW_FORMAT_SVG, ODD_TITLE " ");
    assert_xml_holds(design, MW_FORMAT_TMX, ODD_TITLE " ");
    g_autoptr(JsonNode) json = export_json(design);
    g_assert_cmpstr(json_object_get_string_member(json_node_get_object(json), "title"), ==,
                    ODD_TITLE "\a");
}

static void test_c_compiles(void)
{
    g_autoptr(MwDesign) design = hook("");
    mw_set_text(&design->page.title, ODD_TITLE "\n1");
    fixture_enter_scratch();
    g_assert_true(
        mw_export_design(design, (MwExportOptions){MW_FORMAT_C, FALSE, 300}, "maze.c", NULL, NULL));
    g_assert_true(
        g_file_set_contents("main.c",
                            "#include <stdio.h>\n#include \"maze.c\"\nint main(void) { printf(\"%s "
                            "%d %d\", MAZE_TITLE, maze[0][1], maze[MAZE_ROWS - 1][1]); }\n",
                            -1, NULL));
    g_autofree char *printed =
        fixture_output("cc -std=c99 -Wall -Wextra -pedantic -Werror main.c && ./a.out");
    g_assert_cmpstr(printed, ==, ODD_TITLE "\n1 2 3");
}

static void test_tmx_layer(void)
{
    g_autoptr(MwDesign) design = hook("");
    assert_xml_holds(design, MW_FORMAT_TMX, "1,3,1,1,1,1,2,2,2,1,1,1,1,2,1,1,2,2,2,1,1,4,1,1,1");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/formats/spelling", test_spelling);
    g_test_add_func("/formats/json-holds-any-grid", test_json_holds_any_grid);
    g_test_add_func("/formats/solution-only-on-request", test_solution_only_on_request);
    g_test_add_func("/formats/titles-stay-text", test_titles_stay_text);
    g_test_add_func("/formats/c-compiles", test_c_compiles);
    g_test_add_func("/formats/tmx-layer", test_tmx_layer);
    return g_test_run();
}
