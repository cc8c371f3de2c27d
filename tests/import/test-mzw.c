/* A saved maze comes back whole, or is refused with the reason. */
#include "analysis/analysis.h"
#include "image/image.h"
#include "import/mzw/mzw-reader.h"
#include "instructions.h"
#include "judge.h"
#include "layer/false-ends.h"
#include "maze/boundary.h"
#include "mesh/mesh.h"
#include "texts.h"

static void assert_same_design(MwDesign *design, MwDesign *again)
{
    g_assert_true(mazes_equal(design->maze, again->maze));
    for (guint part = 0; part < MW_DESIGN_PARTS; part++) {
        const MwSchema *schema = mw_design_part(design, part).schema;
        for (gsize i = 0; i < schema->count; i++) {
            g_autofree char *before = mw_design_get(design, schema->settings[i].name);
            g_autofree char *after = mw_design_get(again, schema->settings[i].name);
            g_assert_cmpstr(after, ==, before);
        }
    }
}

static void check_round_trip(MwDesign *design)
{
    g_autofree char *text = fixture_export_text(design, MW_FORMAT_MZW, FALSE);
    g_autoptr(MwReading) reading = read_text(text, MW_WALL_DIGIT_UNKNOWN);
    g_assert_false(reading->imported);
    assert_same_design(design, reading->design);
}

/* As the editor's tools would: walls, gaps, holes and locks. */
static void scribble(MwMaze *maze, GRand *random)
{
    g_assert_true(mw_maze_allow_locks(maze, NULL));
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const gint32 sides = (gint32)mw_links_side_count(&maze->grid->links, cell);
        const MwEdge edge = mw_edge(cell, (guint)g_rand_int_range(random, 0, sides));
        const gint32 tool = g_rand_int_range(random, 0, 16);
        if (maze->grid->mesh && mw_maze_is_border(maze, edge) && !mw_side_can_be_gap(maze, edge))
            continue;
        if (tool < 3)
            mw_maze_set_locked(maze, edge, TRUE);
        else if (tool == 3 && !mw_maze_has_tiles(maze))
            mw_maze_set_open(maze, edge, !mw_maze_is_open(maze, edge));
        else if (tool == 4 && !maze->grid->mesh)
            mw_maze_set_solid(maze, cell, TRUE);
    }
}

static void test_every_grid(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint crossings = 0;
    for (guint i = 0; i < 20 * MW_GRID_KINDS; i++) {
        const MwGridKind kind = i % MW_GRID_KINDS;
        const gboolean shaped = kind != MW_GRID_TILE && g_rand_boolean(random);
        g_autoptr(MwDesign) design = fixture_design(
            "grid=%s algorithm=%s size=%u seed=%u shape=%s", mw_grid_choice(kind)->name,
            kind == MW_GRID_TILE ? "acyclic" : "kruskal", 9 + i % 5, i, shaped ? "heart" : "none");
        check_round_trip(design);
        scribble(design->maze, random);
        /* An endpoint whose gap was walled up is saved as standing inside. */
        for (MwEnd end = 0; end < MW_ENDS; end++) {
            if (design->maze->ends[end] && !mw_maze_end_gap(design->maze, end))
                design->maze->ends[end] = mw_edge(mw_maze_end_cell(design->maze, end), MW_NO_SIDE);
        }
        check_round_trip(design);
        crossings += judge(design->maze).crossings;
    }
    g_assert_cmpuint(crossings, >, 0);
}

/* Gives the setting a value that is not its default. */
static void change(MwSettings part, const MwSetting *setting, const char *text)
{
    static const char *const values[] = {"true",    "1",   "7",   "3",      "3.5mm",
                                         "#123456", "6x4", "2,1", "1,1 2,2"};
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2, 2);
    g_autofree char *image = mw_image_encode(surface);
    if (setting->type->is_string &&
        mw_setting_parse(setting, part.values, setting->type == &mw_image_type ? image : text,
                         NULL))
        return;
    for (guint i = 0; i < G_N_ELEMENTS(values) + 2; i++) {
        const MwChoice *choice = i < 2 && setting->choices ? setting->choices(i) : NULL;
        const char *value = i >= 2 ? values[i - 2] : choice ? choice->name : setting->initial;
        if (!g_str_equal(value, setting->initial) &&
            mw_setting_parse(setting, part.values, value, NULL))
            return;
    }
    g_error("no value suits %s", setting->name);
}

static void test_every_setting(void)
{
    static const char *const texts[] = {"  two\nlines\t ",       "a\\nb;c=d#e\\",
                                        "[End]\r\nchecksum=0",   "迷路 🐭 متاهة",
                                        "\n[End]\n[Mazewright]", " "};
    for (guint t = 0; t < G_N_ELEMENTS(texts); t++) {
        g_autoptr(MwDesign) design = fixture_design("grid=tile algorithm=acyclic size=5");
        for (guint index = 0; index < MW_DESIGN_PARTS; index++) {
            const MwSettings part = mw_design_part(design, index);
            for (gsize i = 0; i < part.schema->count; i++)
                change(part, &part.schema->settings[i], texts[t]);
        }
        check_round_trip(design);
    }
}

static void check_whole_or_refused(MwDesign *design, const char *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(MwReading) reading = mw_read_bytes(bytes, MW_NO_HINTS, NULL, &error);
    if (reading)
        assert_same_design(design, reading->design);
    else
        assert_contains(error->message, "The file is");
}

static void test_damage(void)
{
    g_autoptr(MwDesign) design = fixture_design("grid=weave size=4x3 title=Mine");
    g_autofree char *text = fixture_export_text(design, MW_FORMAT_MZW, FALSE);
    const gsize size = strlen(text);
    for (gsize at = 0; at < size; at++) {
        const char kept = text[at];
        const char others[] = {(char)(kept ^ 1),
                               (char)(kept ^ 0x20),
                               '\0',
                               '\n',
                               '\r',
                               ' ',
                               '#',
                               '=',
                               '[',
                               '\\',
                               '\xFF'};
        check_whole_or_refused(design, text, at);
        for (guint i = 0; i < (g_test_thorough() ? 256 : sizeof others); i++) {
            text[at] = g_test_thorough() ? (char)i : others[i];
            check_whole_or_refused(design, text, size);
        }
        text[at] = kept;
    }
}

/* With a sound checksum, as another program might write it. */
static void check_refusal(const char *group, const char *key, const char *value, const char *cause)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    const char *path = g_test_get_filename(G_TEST_DIST, "import", "version-1", "square.mzw", NULL);
    g_assert_true(g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL));
    g_key_file_set_value(file, group, key, value);
    g_autofree char *sum = g_strdup_printf("%08x", mw_mzw_sum_file(file));
    g_key_file_set_value(file, "End", "checksum", sum);
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(try_text(text, MW_WALL_DIGIT_UNKNOWN, &error));
    assert_contains(error->message, cause);
}

static void test_refusals(void)
{
    check_refusal(MW_MZW_GROUP, "version", "99", "newer Mazewright (format 99)");
    check_refusal("Maze", "size", "20000x20000", "limit of 100 million");
    check_refusal("Maze", "size", "9000x9000", "too short for the size");
    check_refusal("Maze", "exit", "5,3,2", "not in the maze");
    check_refusal("Cells", "1", "3c38", "row 1 does not fit");
    check_refusal("Cells", "1", "3c305", "do not match its neighbours");
    check_refusal("Look", "walls", "hedges", "bad “walls”");
}

/* These files are never made again: they stand for those that people have saved. */
static void test_version_1(void)
{
    static const struct {
        guint cells, dead_ends, solution;
        const char *sides; /* of each floor cell, in hexadecimal */
    } saved[] = {
        [MW_GRID_SQUARE] = {20, 3, 8, "7 a c 2 c 3 c 3 8 5 4 3 a c 5 3 a a b d"},
        [MW_GRID_TILE] = {24, 3, 11, "3 a c 2 e 8 3 c 5 6 8 5 3 c 5 5 5 3 a a b a a d"},
        [MW_GRID_HEX] = {20, 3, 10, "22 18 e 10 c 9 9 22 11 20 5 9 c 2 14 23 11 22 12 34"},
        [MW_GRID_TRIANGLE] = {20, 4, 8, "7 5 5 5 6 6 7 5 4 2 2 6 6 4 6 6 5 7 5 7"},
        [MW_GRID_CIRCLE] = {19, 2, 7, "5 6 8 12 10 18 11 9 5 7 5 5 7 c 3 6 3 5 6"},
        [MW_GRID_WEAVE] = {20, 4, 8, "7 a c 2 c 3 c 3 c 5 4 1 2 85 d 3 a a b d"},
    };
    for (MwGridKind kind = 0; kind < G_N_ELEMENTS(saved); kind++) {
        g_autofree char *name = g_strconcat(mw_grid_choice(kind)->name, ".mzw", NULL);
        g_autofree char *title = g_strdup_printf("A %s maze", mw_grid_choice(kind)->name);
        g_autoptr(GError) error = NULL;
        g_autoptr(MwReading) reading =
            mw_read_path(g_test_get_filename(G_TEST_DIST, "import", "version-1", name, NULL),
                         MW_NO_HINTS, NULL, &error);
        g_assert_no_error(error);
        const MwMaze *maze = reading->design->maze;
        g_autoptr(MwAnalysis) analysis = mw_analyse(maze, MW_ANALYSE_MEASURES, NULL, NULL);
        g_autoptr(GString) sides = g_string_new(NULL);
        MW_FOR_EACH_FLOOR_CELL (cell, maze)
            g_string_append_printf(sides, "%s%x", sides->len ? " " : "", maze->cells[cell]);
        g_assert_cmpint(maze->grid->kind, ==, kind);
        g_assert_cmpstr(reading->design->page.title, ==, title);
        g_assert_cmpstr(sides->str, ==, saved[kind].sides);
        g_assert_cmpuint(analysis->cells, ==, saved[kind].cells);
        g_assert_cmpuint(analysis->dead_ends, ==, saved[kind].dead_ends);
        g_assert_cmpuint(analysis->solution->len, ==, saved[kind].solution);
        assert_perfect(maze);
    }
}

static void test_version_1_outline_stays_stepped(void)
{
    g_autoptr(MwReading) reading =
        mw_read_path(g_test_get_filename(G_TEST_DIST, "import", "version-1", "heart.mzw", NULL),
                     MW_NO_HINTS, NULL, NULL);
    g_autoptr(MwDesign) again = fixture_make(mw_design_copy(reading->design));
    g_assert_null(reading->design->maze->grid->mesh);
    g_assert_true(mazes_equal(reading->design->maze, again->maze));
}

/* Whatever one number of the mesh is changed to, the file is refused or can be drawn and solved. */
static void test_altered_mesh(void)
{
    static const char *const grounds[] = {"shape=heart size=6", "grid=organic size=4",
                                          "grid=circle shape=star size=4"};
    static const char *const values[] = {"0",   "1",         "-1",          "6", "9",
                                         "700", "-99999999", "99999999999", "x"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint refused = 0;
    for (guint i = 0; i < 600; i++) {
        g_autoptr(MwDesign) design = fixture_design("%s", grounds[i % G_N_ELEMENTS(grounds)]);
        g_autofree char *saved = fixture_export_text(design, MW_FORMAT_MZW, FALSE);
        g_autoptr(GKeyFile) file = g_key_file_new();
        g_key_file_load_from_data(file, saved, G_MAXSIZE, G_KEY_FILE_NONE, NULL);
        g_autofree char *row = g_key_file_get_value(file, "Mesh", "2", NULL);
        g_auto(GStrv) numbers = g_strsplit(row, " ", -1);
        char **changed = &numbers[g_rand_int_range(random, 0, (int)g_strv_length(numbers))];
        g_free(*changed);
        *changed = g_strdup(values[g_rand_int_range(random, 0, G_N_ELEMENTS(values))]);
        g_autofree char *altered = g_strjoinv(" ", numbers);
        g_key_file_set_value(file, "Mesh", "2", altered);
        g_autofree char *sum = g_strdup_printf("%08x", mw_mzw_sum_file(file));
        g_key_file_set_value(file, "End", "checksum", sum);
        g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
        g_autoptr(MwReading) reading = try_text(text, MW_WALL_DIGIT_UNKNOWN, NULL);
        refused += !reading;
        if (!reading)
            continue;
        assert_perfect(reading->design->maze);
        g_bytes_unref(fixture_export(reading->design, MW_FORMAT_SVG, TRUE));
    }
    g_assert_cmpuint(refused, >, 200);
}

/* These are never made again either. */
static void test_version_2(void)
{
    static const struct {
        const char *name;
        guint cells, solution, corners, bridges;
    } saved[] = {
        {"square.mzw", 38, 14, 496, 0},
        {"organic.mzw", 28, 12, 176, 0},
        {"letters.mzw", 55, 20, 539, 2},
        {"contour.mzw", 23, 10, 390, 0},
    };
    for (guint i = 0; i < G_N_ELEMENTS(saved); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(MwReading) reading = mw_read_path(
            g_test_get_filename(G_TEST_DIST, "import", "version-2", saved[i].name, NULL),
            MW_NO_HINTS, NULL, &error);
        g_assert_no_error(error);
        const MwMaze *maze = reading->design->maze;
        g_autoptr(MwAnalysis) analysis = mw_analyse(maze, MW_ANALYSE_MEASURES, NULL, NULL);
        g_assert_cmpuint(analysis->cells, ==, saved[i].cells);
        g_assert_cmpuint(analysis->solution->len, ==, saved[i].solution);
        g_assert_cmpuint(maze->grid->mesh->corners->len, ==, saved[i].corners);
        g_assert_cmpuint(maze->grid->mesh->notes.bridges->len, ==, saved[i].bridges);
        assert_perfect(maze);
    }
}

static MwReading *read_frozen(const char *folder, const char *name)
{
    g_autoptr(GError) error = NULL;
    MwReading *reading = mw_read_path(
        g_test_get_filename(G_TEST_DIST, "import", folder, name, NULL), MW_NO_HINTS, NULL, &error);
    g_assert_no_error(error);
    return reading;
}

static void test_version_3(void)
{
    g_autoptr(MwReading) reading = read_frozen("version-3", "task.mzw");
    const MwDesign *design = reading->design;
    g_autofree char *answer = mw_design_answer(design);
    g_assert_cmpstr(answer, ==, "Answer: B · CAT");
    g_assert_cmpuint(mw_list_ends(design->maze, MW_ENTRY).count, ==, 2);
    g_assert_cmpuint(mw_layer_count(design->maze->layer, MW_KIND(MW_ITEM_CLUE)), ==, 11);
    g_assert_cmpstr(design->page.story, ==, "Once");
    g_assert_true(design->page.style == MW_STYLE_CLASSIC && design->page.name_line);
}

static void test_version_4(void)
{
    g_autoptr(MwReading) marble = read_frozen("version-4", "marble.mzw");
    const MwLook *look = &marble->design->look;
    g_assert_true(look->walls == MW_WALLS_CUT && look->closed_rim);
    g_assert_cmpfloat(look->kerf.value, ==, 0.2);
    g_assert_cmpfloat(look->wall_height.value, ==, 7);
    g_assert_cmpfloat(marble->design->page.passage_width.value, ==, 12);
    g_autoptr(MwReading) rooms = read_frozen("version-4", "rooms.mzw");
    const MwCarving *carving = &rooms->design->recipe.carving;
    g_assert_true(carving->algorithm == MW_ALGORITHM_ROOMS && carving->rooms.trim == 40);
    g_autoptr(MwReading) sums = read_frozen("version-4", "sums.mzw");
    g_assert_cmpuint(mw_layer_count(sums->design->maze->layer, MW_KIND(MW_ITEM_QUESTION)), ==, 3);
}

static void test_version_5(void)
{
    g_autoptr(MwReading) reading = read_frozen("version-5", "questions.mzw");
    const MwDesign *design = reading->design;
    const MwItem *question = mw_layer_next(design->maze->layer, MW_KIND(MW_ITEM_QUESTION), NULL);
    g_autofree char *page = mw_design_get(design, "page");
    g_assert_cmpstr(design->recipe.task.questions, ==, "Up?\tdown\tleft\nHot, wet?\tcold");
    g_assert_true(g_str_has_suffix(question->text, "?"));
    g_assert_false(mw_design_task_is_broken(design));
    g_assert_true(design->page.large_print);
    g_assert_cmpstr(page, ==, "kdp-7x10");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/mzw/every-grid", test_every_grid);
    g_test_add_func("/mzw/every-setting", test_every_setting);
    g_test_add_func("/mzw/damage", test_damage);
    g_test_add_func("/mzw/refusals", test_refusals);
    g_test_add_func("/mzw/version-1", test_version_1);
    g_test_add_func("/mzw/version-1-outline-stays-stepped", test_version_1_outline_stays_stepped);
    g_test_add_func("/mzw/altered-mesh", test_altered_mesh);
    g_test_add_func("/mzw/version-2", test_version_2);
    g_test_add_func("/mzw/version-3", test_version_3);
    g_test_add_func("/mzw/version-4", test_version_4);
    g_test_add_func("/mzw/version-5", test_version_5);
    return g_test_run();
}
