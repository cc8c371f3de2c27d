/* Tasks, as a child meets them. The solver here knows only the exported JSON, and what it was told
 * to do. It never backs out of a way that has a clue. */
#include "../core/probe.h"
#include "analysis/branches.h"
#include "fixture.h"
#include "instructions.h"
#include "mending.h"
#include "page/sheet-layout.h"
#include "tasks/tasks.h"

#include <json-glib/json-glib.h>

#define SEEDS (g_test_slow() ? 60U : 4U)
#define GLANCE 4U

typedef struct Cell Cell;
struct Cell {
    Cell *ways[MW_MAX_SIDES];
    guint count;
    const char *text;
    gboolean is_exit;
};

typedef struct {
    JsonNode *root;
    GHashTable *cells;
    Cell outside; /* its ways are the entries */
    const char *kind;
    const char *asked; /* the letters, step, largest number, thing or questions */
    guint taken, total;
    char *due;        /* the answer to the question that was passed last, until it is found */
    GString *answers; /* those that were found */
} Sheet;

static Cell *cell_of(const Sheet *sheet, JsonNode *node)
{
    g_autofree char *name = json_to_string(node, FALSE);
    if (!g_hash_table_contains(sheet->cells, name))
        g_hash_table_insert(sheet->cells, g_strdup(name), g_new0(Cell, 1));
    return g_hash_table_lookup(sheet->cells, name);
}

static void add_way(Cell *from, Cell *to)
{
    from->ways[from->count++] = to;
}

static void read_ends(Sheet *sheet, JsonObject *object, const char *one, const char *several)
{
    JsonArray *list = json_object_has_member(object, several)
                          ? json_object_get_array_member(object, several)
                          : NULL;
    for (guint i = 0; i < (list ? json_array_get_length(list) : 1); i++) {
        Cell *cell = cell_of(sheet, list ? json_array_get_element(list, i)
                                         : json_object_get_member(object, one));
        if (g_str_equal(one, "entry"))
            add_way(&sheet->outside, cell);
        else
            cell->is_exit = TRUE;
    }
}

static void read_sheet(Sheet *sheet, const MwDesign *design)
{
    g_autofree char *text = fixture_export_text(design, MW_FORMAT_JSON, FALSE);
    sheet->root = json_from_string(text, NULL);
    sheet->cells = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    JsonObject *object = json_node_get_object(sheet->root);
    JsonArray *passages = json_object_get_array_member(object, "passages");
    JsonArray *items = json_object_get_array_member(object, "items");
    for (guint i = 0; i < json_array_get_length(passages); i++) {
        JsonArray *pair = json_array_get_array_element(passages, i);
        for (guint k = 0; k < 2; k++)
            add_way(cell_of(sheet, json_array_get_element(pair, k)),
                    cell_of(sheet, json_array_get_element(pair, !k)));
    }
    for (guint i = 0; i < json_array_get_length(items); i++) {
        JsonObject *item = json_array_get_object_element(items, i);
        cell_of(sheet, json_object_get_member(item, "cell"))->text =
            json_object_get_string_member(item, "text");
    }
    read_ends(sheet, object, "entry", "entries");
    read_ends(sheet, object, "exit", "exits");
    sheet->kind =
        json_object_get_string_member(json_object_get_object_member(object, "task"), "kind");
    g_assert_false(json_object_has_member(json_object_get_object_member(object, "task"), "answer"));
}

typedef struct {
    const Cell *cell, *from;
} Step;

/* Returns the number of cells along a way, and lists the first clues that are met there. */
static guint look_along(const Cell *from, const Cell *way, GPtrArray *clues, gboolean *has_exit)
{
    guint size = 0;
    for (int past_clues = 1; past_clues >= 0; past_clues--) {
        g_autoptr(GArray) steps =
            g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Step)), &(Step){way, from}, 1);
        for (guint i = 0; i < steps->len; i++) {
            const Step step = g_array_index(steps, Step, i);
            *has_exit |= step.cell->is_exit && !past_clues;
            if (step.cell->text && !past_clues)
                g_ptr_array_add(clues, g_strdup(step.cell->text));
            for (guint k = 0; k < step.cell->count && (past_clues || !step.cell->text); k++) {
                if (step.cell->ways[k] != step.from)
                    g_array_append_vals(steps, &(Step){step.cell->ways[k], step.cell}, 1);
            }
        }
        size = MAX(size, steps->len);
    }
    return size;
}

static gboolean is_kind(const Sheet *sheet, const char *kind)
{
    return g_str_equal(sheet->kind, kind);
}

static char *expect(const Sheet *sheet)
{
    if (is_kind(sheet, "spell") || is_kind(sheet, "words"))
        return sheet->taken < g_utf8_strlen(sheet->asked, -1)
                   ? g_utf8_substring(sheet->asked, sheet->taken, sheet->taken + 1)
                   : g_strdup("");
    if (is_kind(sheet, "count-by"))
        return g_strdup_printf("%u", (sheet->taken + 1) *
                                         (guint)g_ascii_strtoull(sheet->asked, NULL, 10));
    if (is_kind(sheet, "collect"))
        return g_strdup(sheet->asked);
    return g_strdup(sheet->due ? sheet->due : "");
}

typedef struct {
    gint64 first, second, result;
    gunichar sign;
} Sum;

/* Fails unless the text is a sum whose result is a whole number, and not negative. */
static Sum work_out(const char *text)
{
    char *sign = NULL;
    Sum sum = {.first = g_ascii_strtoll(text, &sign, 10)};
    sum.sign = g_utf8_get_char(sign);
    g_assert_nonnull(g_utf8_strchr("+−×÷", -1, sum.sign));
    g_assert_true(g_ascii_string_to_signed(g_utf8_next_char(sign), 10, 1, 1000, &sum.second, NULL));
    sum.result = sum.sign == '+'    ? sum.first + sum.second
                 : sum.sign == L'−' ? sum.first - sum.second
                 : sum.sign == L'×' ? sum.first * sum.second
                                    : sum.first / sum.second;
    g_assert_true(sum.result >= 0 && (sum.sign != L'÷' || sum.first % sum.second == 0));
    return sum;
}

static char *answer_question(const Sheet *sheet, const char *question)
{
    if (is_kind(sheet, "sums"))
        return g_strdup_printf("%d", (int)work_out(question).result);
    g_autofree char *start = g_strconcat(question, "\t", NULL);
    const char *row = strstr(sheet->asked, start);
    g_assert_nonnull(row);
    row += strlen(start);
    return g_strndup(row, strcspn(row, "\t\n"));
}

static void take(Sheet *sheet, const char *text)
{
    g_autofree char *expected = expect(sheet);
    if ((is_kind(sheet, "sums") || is_kind(sheet, "questions")) && !sheet->due) {
        sheet->due = answer_question(sheet, text);
        return;
    }
    g_assert_cmpstr(text, ==, expected);
    g_string_append_printf(sheet->answers, "%s%s", sheet->taken++ ? ", " : "", text);
    sheet->total += (guint)g_ascii_strtoull(text, NULL, 10);
    g_clear_pointer(&sheet->due, g_free);
}

/* Returns the answer that the solver has come to. */
static char *find_answer(const Sheet *sheet, const char *asked)
{
    if (is_kind(sheet, "spell") || is_kind(sheet, "words")) {
        g_assert_cmpint(sheet->taken, ==, g_utf8_strlen(sheet->asked, -1));
        return g_strdup(asked);
    }
    if (is_kind(sheet, "questions"))
        return g_strndup(sheet->answers->str, 200);
    if (is_kind(sheet, "count-by"))
        return g_strdup_printf("%u", sheet->taken * (guint)g_ascii_strtoull(asked, NULL, 10));
    return g_strdup_printf("%u", is_kind(sheet, "sums") ? sheet->total : sheet->taken);
}

/* A way without clues is walked to its end, and must be short unless the exit is there. Where
 * several ways have clues, each must show just one, and just one of those must be right. */
static const Cell *choose_way(const Sheet *sheet, const Cell *cell, const Cell *from)
{
    g_autofree char *expected = expect(sheet);
    const Cell *chosen = NULL;
    const Cell *marked = NULL;
    guint marked_ways = 0;
    guint most_clues = 0;
    for (guint i = 0; i < cell->count; i++) {
        g_autoptr(GPtrArray) clues = g_ptr_array_new_with_free_func(g_free);
        gboolean has_exit = FALSE;
        const guint size =
            cell->ways[i] == from ? 0 : look_along(cell, cell->ways[i], clues, &has_exit);
        g_assert_true(clues->len > 0 || has_exit || size <= GLANCE);
        marked = clues->len > 0 || has_exit ? cell->ways[i] : marked;
        marked_ways += clues->len > 0 || has_exit;
        most_clues = MAX(most_clues, clues->len);
        if (clues->len > 0 && g_str_equal(clues->pdata[0], expected)) {
            g_assert_null(chosen);
            chosen = cell->ways[i];
        }
    }
    g_assert_true(marked_ways == 1 || (chosen && most_clues == 1));
    return marked_ways == 1 ? marked : chosen;
}

static void assert_steers(const MwDesign *design, const char *asked)
{
    g_autoptr(GString) letters = g_string_new(asked);
    g_autoptr(GString) answers = g_string_new(NULL);
    g_string_replace(letters, ", ", "", 0);
    Sheet sheet = {.asked = letters->str, .answers = answers};
    read_sheet(&sheet, design);
    for (const Cell *cell = &sheet.outside, *from = NULL; !cell->is_exit;) {
        const Cell *next = choose_way(&sheet, cell, from);
        from = cell;
        cell = next;
        if (cell->text)
            take(&sheet, cell->text);
    }
    g_autofree char *solved = fixture_export_text(design, MW_FORMAT_JSON, TRUE);
    g_autofree char *found = find_answer(&sheet, asked);
    g_autofree char *answer =
        g_strdup_printf("\"answer\": \"%s%s", found, answers->len < 200 ? "\"" : "");
    g_assert_cmpuint(sheet.taken, >, 0);
    g_assert_nonnull(strstr(solved, answer));
    json_node_unref(sheet.root);
    g_hash_table_unref(sheet.cells);
}

#define TEN_WORDS "because, friend, people, school, water, again, could, every, house, little"

/* The last two need a maze with one entry. */
static const struct {
    const char *setting, *value, *more;
} tasks[] = {
    {"spell", "CAT", ""},
    {"spell", "Elephant", ""},
    {"spell", "ЁЖИК", ""},
    {"words", "one, two, six", ""},
    {"count-by", "3", ""},
    {"collect", "🍎", ""},
    {"sums", "20", "operation=add,subtract,multiply,divide"},
    {"questions", "Up\tdown\tleft\nHot\tcold\nBig?\tsmall\nIn\tout\tover\tunder", ""},
};

static void check_tasks(const char *settings, guint seeds)
{
    for (guint i = 0; i < G_N_ELEMENTS(tasks) - (strstr(settings, "entries") ? 2 : 0); i++) {
        for (guint seed = 0; seed < seeds; seed++) {
            g_test_message("%s %s=%s seed=%u", settings, tasks[i].setting, tasks[i].value, seed);
            g_autoptr(MwDesign) design =
                fixture_design("%s '%s=%s' %s seed=%u", settings, tasks[i].setting, tasks[i].value,
                               tasks[i].more, seed);
            assert_steers(design, tasks[i].value);
        }
    }
}

static void test_every_grid(void)
{
    for (EACH_WORD(grid, WORDS("grid=square", "grid=hex", "grid=triangle", "grid=circle",
                               "grid=weave", "grid=organic", "grid=contour", "shape=heart")))
        check_tasks(grid, SEEDS);
}

static void test_with_other_settings(void)
{
    for (EACH_WORD(settings,
                   WORDS("size=24", "size=6", "algorithm=prim", "algorithm=binary-tree",
                         "difficulty=hard", "age=5", "entries=3", "exits=2", "exit=center",
                         "exit=farthest", "symmetry=mirror", "size=9 'route=0,0 4,0 4,4 8,4 8,8'")))
        check_tasks(settings, SEEDS / 4);
}

/* Checks every number in the maze, and returns the signs of its sums, each once. */
static char *check_sums(const MwMaze *maze, gint64 most, gint64 factor)
{
    GString *signs = g_string_new(NULL);
    MW_FOR_EACH_ITEM (item, maze->layer, MW_KIND(MW_ITEM_CLUE))
        g_assert_true(g_ascii_string_to_signed(item->text, 10, 0, most, NULL, NULL));
    MW_FOR_EACH_ITEM (item, maze->layer, MW_KIND(MW_ITEM_QUESTION)) {
        const Sum sum = work_out(item->text);
        g_assert_cmpint(MAX(MAX(sum.first, sum.second), sum.result), <=, most);
        g_assert_true(factor == 0 || sum.second == factor ||
                      (sum.sign == L'×' && sum.first == factor));
        if (!g_utf8_strchr(signs->str, -1, sum.sign))
            g_string_append_unichar(signs, sum.sign);
    }
    return g_string_free(signs, FALSE);
}

static void test_operations(void)
{
    static const char *const operations[][2] = {
        {"add", "+"}, {"subtract", "−"}, {"multiply", "×"}, {"divide", "÷"}};
    for (EACH_WORD(most, WORDS("3", "4", "5", "10", "20", "100", "1000"))) {
        for (guint i = 0; i < G_N_ELEMENTS(operations); i++) {
            g_autoptr(MwDesign) design =
                fixture_design("grid=hex sums=%s operation=%s", most, operations[i][0]);
            g_autofree char *signs = check_sums(design->maze, g_ascii_strtoll(most, NULL, 10), 0);
            g_assert_cmpstr(signs, ==, operations[i][1]);
            assert_steers(design, most);
        }
    }
    g_autoptr(MwMaze) mixed = probe_maze("sums=50 'operation=divide, add,subtract,multiply'");
    g_autofree char *signs = check_sums(mixed, 50, 0);
    g_assert_cmpint(g_utf8_strlen(signs, -1), ==, 4);
}

static void test_times_table(void)
{
    for (EACH_WORD(most, WORDS("14", "70", "500"))) {
        g_autoptr(MwDesign) design =
            fixture_design("sums=%s operation=multiply,divide factor=7", most);
        g_autofree char *signs =
            check_sums(design->maze, MIN(g_ascii_strtoll(most, NULL, 10), 7 * 12L), 7);
        g_assert_cmpint(g_utf8_strlen(signs, -1), ==, 2);
        assert_steers(design, most);
    }
    probe_refusal("sums=13 operation=divide factor=7", "at least 14");
}

/* Returns the size of the smallest clue in points, on a page of A4. */
static double measure_type(const MwDesign *design)
{
    g_autoptr(MwSheetLayout) sheet = mw_sheet_layout_new(design, NULL, MW_MEDIUM_PAPER, 300, NULL);
    return sheet->scene.items.smallest_size * mw_scene_free_width(&sheet->scene) *
           sheet->placement.scale * 72 / MW_MM_PER_INCH;
}

static void test_ten_words_on_one_sheet(void)
{
    for (EACH_WORD(settings, WORDS("seed=1", "seed=2", "difficulty=easy", "age=7", "grid=hex"))) {
        g_autoptr(MwDesign) design = fixture_design("'words=" TEN_WORDS "' page=a4 %s", settings);
        assert_steers(design, TEN_WORDS);
        g_assert_cmpfloat(measure_type(design), >=, 12);
    }
    g_autoptr(MwDesign) pasted = fixture_design("'words=one\r\ntwo ;six,,'");
    assert_steers(pasted, "one, two, six");
}

static void test_a_task_obeys_the_age(void)
{
    static const struct {
        const char *settings;
        guint most_clues;
        gint64 largest_number;
        double least_type;
    } cases[] = {
        {"count-by=7 age=5", 7, 51, 18},   {"count-by=1 age=3", 5, 9, 24},
        {"sums=100 age=4", 6, 20, 20},     {"sums=100 operation=multiply age=7", 16, 100, 14},
        {"count-by=5 age=8", 20, 102, 12}, {"sums=1000 age=6 grid=hex", 12, 100, 16},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases) * SEEDS; i++) {
        const guint which = i % G_N_ELEMENTS(cases);
        g_test_message("%s seed=%u", cases[which].settings, i);
        g_autoptr(MwDesign) design = fixture_design("%s page=a4 seed=%u", cases[which].settings, i);
        g_auto(MwBranches) branches = {0};
        guint clues = 0;
        g_assert_true(mw_branches_find(&branches, design->maze, NULL));
        MW_FOR_EACH_ITEM (item, design->maze->layer, MW_KIND(MW_ITEM_CLUE))
            clues += mw_branches_on_path(&branches, mw_edge_cell(item->place)) != FALSE;
        g_assert_cmpuint(clues, <=, cases[which].most_clues);
        g_free(check_sums(design->maze, cases[which].largest_number, 0));
        g_assert_cmpfloat(measure_type(design), >=, cases[which].least_type - 0.5);
    }
}

static void test_an_edit_breaks_it_or_lays_it_again(void)
{
    g_autoptr(MwDesign) design = fixture_design("count-by=5");
    g_autoptr(GError) error = NULL;
    MwRandom random = {1};
    MwEdge wall = probe_random_side(design->maze, &random);
    while (mw_maze_is_open(design->maze, wall))
        wall = probe_random_side(design->maze, &random);
    mw_maze_set_open(design->maze, wall, TRUE);
    g_assert_false(mw_task_lay(design->maze, &design->recipe, MW_TASK_KEEPS_WALLS, NULL, NULL));
    g_assert_true(mw_design_task_is_broken(design));
    g_assert_null(
        mw_export_prepare(design, (MwExportOptions){MW_FORMAT_PDF, FALSE, 300}, NULL, &error));
    probe_message(error, "task");
    g_assert_true(mw_design_mend(design, (MwMending){0}, NULL, NULL));
    assert_steers(design, "5");
}

static void test_refusals(void)
{
    probe_refusal("size=3 spell=Hippopotamus", "long enough");
    probe_refusal("size=200 sums=10", "10,000");
    probe_refusal("spell=CAT loops=20", "cannot go together");
    probe_refusal("'spell= '", "needs a word");
    probe_refusal("'words=, ,'", "needs a word");
    probe_refusal("sums=10 entries=2", "no sum");
    probe_refusal("task=questions entries=2", "no sum or question");
    probe_refusal("'questions=Up\tdown'", "“Up” has no wrong answer");
    for (EACH_WORD(settings, WORDS("size=90 sums=100 page=a4", "spell=CAT cell-size=2mm"))) {
        g_autoptr(MwDesign) design = fixture_design("%s", settings);
        g_autoptr(GError) error = NULL;
        g_assert_null(
            mw_export_prepare(design, (MwExportOptions){MW_FORMAT_PDF, FALSE, 300}, NULL, &error));
        probe_message(error, "too small");
    }
}

static void test_the_page_has_the_instruction_and_the_answer(void)
{
    g_autoptr(MwDesign) design = fixture_design("'spell=A<B&C'");
    g_autofree char *puzzle = fixture_export_text(design, MW_FORMAT_SVG, FALSE);
    g_autofree char *answer = fixture_export_text(design, MW_FORMAT_SVG, TRUE);
    g_assert_nonnull(strstr(puzzle, "spell “<tspan font-weight=\"700\">A&lt;B&amp;C</tspan>”."));
    g_assert_null(strstr(puzzle, "Answer"));
    g_assert_nonnull(strstr(answer, "Answer: A&lt;B&amp;C"));
    g_assert_true(mw_design_set(design, "instruction", "Go!", NULL));
    g_autofree char *own = fixture_export_text(design, MW_FORMAT_SVG, FALSE);
    g_assert_nonnull(strstr(own, ">Go!<"));
    g_assert_null(strstr(own, "spell"));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/tasks/every-grid", test_every_grid);
    g_test_add_func("/tasks/with-other-settings", test_with_other_settings);
    g_test_add_func("/tasks/operations", test_operations);
    g_test_add_func("/tasks/a-task-obeys-the-age", test_a_task_obeys_the_age);
    g_test_add_func("/tasks/times-table", test_times_table);
    g_test_add_func("/tasks/ten-words-on-one-sheet", test_ten_words_on_one_sheet);
    g_test_add_func("/tasks/an-edit-breaks-it-or-lays-it-again",
                    test_an_edit_breaks_it_or_lays_it_again);
    g_test_add_func("/tasks/refusals", test_refusals);
    g_test_add_func("/tasks/the-page-has-the-instruction-and-the-answer",
                    test_the_page_has_the_instruction_and_the_answer);
    return g_test_run();
}
