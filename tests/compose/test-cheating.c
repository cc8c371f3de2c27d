/* Solvers that cheat by counting. At each fork of the solution they look some cells down the right
 * way and a wrong one, read nothing, and pick the way that has more of something. None of them may
 * be right much more or less often than a coin. */
#include "../core/probe.h"
#include "analysis/branches.h"
#include "fixture.h"

#define SEEDS (g_test_slow() ? 200U : 40U)
#define SIGHT 8U
#define TOLERANCE 0.15

enum {
    TEXTS,
    DISTANCE_TO_SECOND_TEXT,
    LENGTH_OF_FIRST_TEXT,
    LAST_DIGIT,
    SUMS_OR_QUESTIONS,
    NEXT_QUESTION_IS_AT_FORK,
    FORKS_WITHOUT_CLUES,
    CHEATS,
};

typedef struct {
    double counts[CHEATS];
    gboolean goes_on; /* past what can be seen of it */
} View;

typedef struct {
    double wins[CHEATS];
    guint choices;
    guint wrong_ways, empty_ways;
    double texts[2], cells[2]; /* off the solution, and on it */
} Tally;

static const MwItem *text_at(const MwBranches *branches, MwCell cell)
{
    return mw_layer_find(branches->maze->layer, MW_CLUE_KINDS, cell);
}

static gboolean is_long(const MwBranches *branches, MwCell cell)
{
    return branches->sizes[cell] > MW_GLANCE || mw_branches_on_path(branches, cell);
}

/* Returns the number of ways from the cell that cannot be seen through, and gives the longest. */
static guint count_long_ways(const MwBranches *branches, MwCell cell, MwCell *longest)
{
    MwCell ways[MW_MAX_SIDES];
    guint found = 0;
    *longest = MW_NO_CELL;
    for (guint i = 0, count = mw_branches_list_ways(branches, cell, ways); i < count; i++) {
        found += is_long(branches, ways[i]) != FALSE;
        if (!*longest || branches->sizes[ways[i]] > branches->sizes[*longest])
            *longest = ways[i];
    }
    return found;
}

static View look_down(const MwBranches *branches, MwCell cell)
{
    View view = {.counts = {[DISTANCE_TO_SECOND_TEXT] = SIGHT}};
    double *counts = view.counts;
    for (guint distance = 0; distance < SIGHT && cell; distance++) {
        const MwItem *item = text_at(branches, cell);
        const gboolean forks = count_long_ways(branches, cell, &cell) > 1;
        counts[FORKS_WITHOUT_CLUES] += forks && !text_at(branches, cell);
        if (!item)
            continue;
        if (counts[TEXTS] == 0) {
            counts[LENGTH_OF_FIRST_TEXT] = (double)g_utf8_strlen(item->text, -1);
            counts[LAST_DIGIT] = g_ascii_digit_value(item->text[strlen(item->text) - 1]);
        }
        if (++counts[TEXTS] == 2)
            counts[DISTANCE_TO_SECOND_TEXT] = distance;
        if (item->kind == MW_ITEM_QUESTION && ++counts[SUMS_OR_QUESTIONS] == 1)
            counts[NEXT_QUESTION_IS_AT_FORK] = forks;
    }
    view.goes_on = cell != MW_NO_CELL;
    return view;
}

static guint count_texts_behind(const MwBranches *branches, MwCell first)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(MwCell));
    guint texts = 0;
    g_array_append_val(cells, first);
    for (guint i = 0; i < cells->len; i++) {
        MwCell ways[MW_MAX_SIDES];
        const MwCell cell = g_array_index(cells, MwCell, i);
        texts += text_at(branches, cell) != NULL;
        g_array_append_vals(cells, ways, mw_branches_list_ways(branches, cell, ways));
    }
    return texts;
}

static void compare_ways(const MwBranches *branches, MwCell right, MwCell wrong, Tally *tally)
{
    const View views[] = {look_down(branches, right), look_down(branches, wrong)};
    const guint texts = count_texts_behind(branches, wrong);
    tally->wrong_ways++;
    tally->empty_ways += texts < 2;
    tally->texts[FALSE] += texts;
    tally->cells[FALSE] += branches->sizes[wrong];
    /* A way that ends within sight is told by its walls. */
    if (!views[0].goes_on || !views[1].goes_on)
        return;
    tally->choices++;
    for (guint cheat = 0; cheat < CHEATS; cheat++) {
        const double lead = views[0].counts[cheat] - views[1].counts[cheat];
        tally->wins[cheat] += lead == 0 ? 0.5 : lead > 0;
    }
}

static void add_maze(const MwMaze *maze, Tally *tally)
{
    g_auto(MwBranches) branches = {0};
    g_assert_true(mw_branches_find(&branches, maze, NULL));
    for (guint32 i = 0; i + 1 < branches.path->len; i++) {
        MwCell ways[MW_MAX_SIDES];
        const guint count = mw_branches_list_ways(&branches, branches.path->at[i], ways);
        tally->texts[TRUE] += text_at(&branches, branches.path->at[i]) != NULL;
        tally->cells[TRUE]++;
        for (guint k = 0; k < count; k++) {
            if (mw_branches_is_tempting(&branches, ways[k]))
                compare_ways(&branches, branches.path->at[i + 1], ways[k], tally);
        }
    }
}

static void test_no_cheat_works(gconstpointer settings)
{
    Tally tally = {0};
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(MwMaze) maze = probe_maze("%s seed=%u", (const char *)settings, seed);
        add_maze(maze, &tally);
    }
    const double density =
        tally.texts[FALSE] / tally.cells[FALSE] / (tally.texts[TRUE] / tally.cells[TRUE]);
    g_autoptr(GString) shares = g_string_new(NULL);
    for (guint cheat = 0; cheat < CHEATS; cheat++)
        g_string_append_printf(shares, " %.2f", tally.wins[cheat] / tally.choices);
    g_test_message("%u choices:%s; density %.2f; %u of %u empty", tally.choices, shares->str,
                   density, tally.empty_ways, tally.wrong_ways);
    g_assert_cmpuint(tally.choices, >=, SEEDS);
    g_assert_cmpuint(tally.empty_ways, <=, tally.wrong_ways / 20);
    g_assert_cmpfloat_with_epsilon(density, 1, 0.3);
    for (guint cheat = 0; cheat < CHEATS; cheat++)
        g_assert_cmpfloat_with_epsilon(tally.wins[cheat] / tally.choices, 0.5, TOLERANCE);
}

int main(int argc, char **argv)
{
    static const char *const recipes[][2] = {
        {"spell", "spell=GIRAFFE"},
        {"long-word", "spell=Butterfly size=16"},
        {"words", "'words=because, friend, people, school, water'"},
        {"count-by", "count-by=3"},
        {"collect", "collect=🍎"},
        {"sums", "sums=20"},
        {"small-sums", "sums=10 operation=add,subtract difficulty=easy"},
        {"times-table", "sums=70 operation=multiply,divide factor=7 grid=hex"},
        {"questions", "task=questions size=12"},
        {"hard-sums", "sums=100 difficulty=hard size=16"},
        {"bushy-sums", "sums=20 algorithm=prim size=16"},
        {"bushy-counting", "count-by=2 algorithm=kruskal size=16"},
    };
    fixture_init(&argc, &argv);
    g_test_set_nonfatal_assertions();
    for (guint i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autofree char *path = g_strconcat("/cheating/", recipes[i][0], NULL);
        g_test_add_data_func(path, recipes[i][1], test_no_cheat_works);
    }
    return g_test_run();
}
