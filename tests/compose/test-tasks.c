/* Tasks, as a child meets them. The solver here knows only the exported JSON, and what it was told
 * to do. It never backs out of a way that has a clue. */
#include "../core/probe.h"
#include "fixture.h"
#include "instructions.h"
#include "mending.h"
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
    const char *asked; /* the word, step or thing */
    guint taken, total;
    int sum; /* that is waiting for its result, or 0 */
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

static char *expect(const Sheet *sheet)
{
    if (g_str_equal(sheet->kind, "spell"))
        return sheet->taken < g_utf8_strlen(sheet->asked, -1)
                   ? g_utf8_substring(sheet->asked, sheet->taken, sheet->taken + 1)
                   : g_strdup("");
    if (g_str_equal(sheet->kind, "count-by"))
        return g_strdup_printf("%u", (sheet->taken + 1) *
                                         (guint)g_ascii_strtoull(sheet->asked, NULL, 10));
    return g_str_equal(sheet->kind, "sums") ? g_strdup_printf("%d", sheet->sum)
                                            : g_strdup(sheet->asked);
}

static void take(Sheet *sheet, const char *text)
{
    g_autofree char *expected = expect(sheet);
    if (g_str_equal(sheet->kind, "sums") && sheet->sum == 0) {
        g_assert_nonnull(strchr(text, '+'));
        sheet->sum = (int)(g_ascii_strtoll(text, NULL, 10) +
                           g_ascii_strtoll(strchr(text, '+') + 1, NULL, 10));
        g_assert_cmpint(sheet->sum, <=, g_ascii_strtoll(sheet->asked, NULL, 10));
        return;
    }
    g_assert_cmpstr(text, ==, expected);
    sheet->taken++;
    sheet->total += (guint)sheet->sum;
    sheet->sum = 0;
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
    Sheet sheet = {.asked = asked};
    read_sheet(&sheet, design);
    for (const Cell *cell = &sheet.outside, *from = NULL; !cell->is_exit;) {
        const Cell *next = choose_way(&sheet, cell, from);
        from = cell;
        cell = next;
        if (cell->text)
            take(&sheet, cell->text);
    }
    g_autofree char *solved = fixture_export_text(design, MW_FORMAT_JSON, TRUE);
    const guint step =
        g_str_equal(sheet.kind, "count-by") ? (guint)g_ascii_strtoull(asked, NULL, 10) : 1;
    g_autofree char *answer =
        g_str_equal(sheet.kind, "spell")
            ? g_strdup_printf("\"answer\": \"%.*s\"",
                              (int)(g_utf8_offset_to_pointer(asked, sheet.taken) - asked), asked)
            : g_strdup_printf("\"answer\": \"%u\"", sheet.total ? sheet.total : step * sheet.taken);
    g_assert_cmpuint(sheet.taken, >, 0);
    g_assert_nonnull(strstr(solved, answer));
    json_node_unref(sheet.root);
    g_hash_table_unref(sheet.cells);
}

static const char *const tasks[] = {"spell=CAT", "spell=Elephant", "spell=ЁЖИК", "count-by=3",
                                    "sums=20",   "collect=🍎",      NULL};

static void check_tasks(const char *settings, guint seeds)
{
    for (EACH_WORD(task, tasks)) {
        for (guint seed = 0; seed < seeds && !(strstr(task, "sums") && strstr(settings, "entries"));
             seed++) {
            g_test_message("%s %s seed=%u", settings, task, seed);
            g_autoptr(MwDesign) design = fixture_design("%s %s seed=%u", settings, task, seed);
            assert_steers(design, strchr(task, '=') + 1);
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

/* If clues stood closer on the solution than off it, or the other way round, that would show it. */
static void test_spacing_tells_nothing(void)
{
    for (EACH_WORD(task, WORDS("spell=Butterfly", "count-by=2", "collect=🍎"))) {
        double clues[2] = {0};
        double cells[2] = {0};
        for (guint seed = 0; seed < 12; seed++) {
            g_autoptr(MwMaze) maze = probe_maze("%s size=16 seed=%u", task, seed);
            g_autofree guint *from = probe_distances(maze, mw_maze_end_cell(maze, MW_ENTRY));
            g_autofree guint *to = probe_distances(maze, mw_maze_end_cell(maze, MW_EXIT));
            MW_FOR_EACH_FLOOR_CELL (cell, maze) {
                const gboolean on_solution =
                    from[cell] + to[cell] == to[mw_maze_end_cell(maze, MW_ENTRY)];
                cells[on_solution]++;
                clues[on_solution] +=
                    mw_layer_find(maze->layer, MW_KIND(MW_ITEM_CLUE), cell) != NULL;
            }
        }
        g_assert_cmpfloat_with_epsilon(clues[0] / cells[0] / (clues[1] / cells[1]), 1, 0.3);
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
    g_assert_true(mw_design_mend(design, NULL, NULL, NULL, NULL));
    assert_steers(design, "5");
}

static void test_refusals(void)
{
    probe_refusal("size=3 spell=Hippopotamus", "long enough");
    probe_refusal("size=200 sums=10", "10,000");
    probe_refusal("spell=CAT loops=20", "cannot go together");
    probe_refusal("'spell= '", "needs a word");
    probe_refusal("sums=10 entries=2", "No sum");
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
    g_assert_nonnull(strstr(puzzle, "spell A&lt;B&amp;C."));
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
    g_test_add_func("/tasks/spacing-tells-nothing", test_spacing_tells_nothing);
    g_test_add_func("/tasks/an-edit-breaks-it-or-lays-it-again",
                    test_an_edit_breaks_it_or_lays_it_again);
    g_test_add_func("/tasks/refusals", test_refusals);
    g_test_add_func("/tasks/the-page-has-the-instruction-and-the-answer",
                    test_the_page_has_the_instruction_and_the_answer);
    return g_test_run();
}
