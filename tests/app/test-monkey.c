/* Random settings, actions, gestures and undos in the real window, in any order and overlapping.
 * With "-m slow" it runs many more seeds. */
#include "monkey.h"

#define STEPS 150

static char *as_file(const Monkey *monkey)
{
    return fixture_export_text(mw_document_get_design(monkey->document), MW_FORMAT_MZW, FALSE);
}

static void assert_file_is(const Monkey *monkey, const char *expected)
{
    g_autofree char *file = as_file(monkey);
    g_assert_cmpstr(file, ==, expected);
}

/* Returns the file that was saved. */
static char *mark_saved(const Monkey *monkey)
{
    MwSaveable *saveable = MW_SAVEABLE(monkey->document);
    MW_SAVEABLE_GET_IFACE(saveable)->set_saved(saveable,
                                               MW_SAVEABLE_GET_IFACE(saveable)->mark(saveable));
    return as_file(monkey);
}

static void check(const Monkey *monkey, const char *saved)
{
    const MwMaze *maze = maze_of(monkey->window);
    const Verdict verdict = judge(maze);
    MwLiveAnalysis *live_analysis = mw_window_get_parts(monkey->window)->analysis;
    g_assert_true(mw_live_analysis_is_current(live_analysis));
    g_assert_cmpuint(mw_live_analysis_get_result(live_analysis)->cells, ==, verdict.cells);
    g_assert_cmpuint(mw_live_analysis_get_result(live_analysis)->regions, ==, verdict.regions);
    g_assert_cmpuint(mw_live_analysis_get_result(live_analysis)->loops, ==, verdict.loops);
    g_assert_cmpint(mw_live_analysis_get_result(live_analysis)->solution->len > 0, ==,
                    verdict.solvable);
    g_autoptr(MwDesign) reopened =
        fixture_reopen(mw_document_get_design(monkey->document), MW_FORMAT_MZW);
    g_assert_true(mw_layer_equal(reopened->maze->layer, maze->layer));
    if (!maze->journal && !mw_document_is_modified(monkey->document))
        assert_file_is(monkey, saved);
}

static void undo_and_redo_all(const Monkey *monkey, const char *first, const char *saved)
{
    mw_toolbox_release(monkey->toolbox);
    monkey_let_work_finish(monkey);
    /* A setting that gave no maze is undone without a step. */
    if (mw_document_get_problem(monkey->document))
        mw_document_step(monkey->document, FALSE);
    g_autofree char *last = as_file(monkey);
    guint steps = 0;
    for (; mw_document_can_step(monkey->document, FALSE); steps++) {
        mw_document_step(monkey->document, FALSE);
        check(monkey, saved);
    }
    assert_file_is(monkey, first);
    for (; steps > 0; steps--) {
        mw_document_step(monkey->document, TRUE);
        check(monkey, saved);
    }
    assert_file_is(monkey, last);
}

/* Each grid in turn, and then an outline. */
static MwDesign *first_design(guint seed)
{
    static const char *const designs[] = {"spell=CAT", "", "entries=2", "count-by=2 exits=2", ""};
    const MwChoice *grid = mw_grid_choice(seed % (MW_GRID_KINDS + 1));
    if (grid == mw_grid_choice(MW_GRID_TILE))
        return fixture_design("grid=tile algorithm=acyclic size=7");
    return fixture_design("%s=%s size=7 %s", grid ? "grid" : "shape", grid ? grid->name : "star",
                          designs[seed % G_N_ELEMENTS(designs)]);
}

static void run(Monkey *monkey, guint seed)
{
    g_test_message("seed %u", seed);
    g_rand_set_seed(monkey->random, seed);
    g_random_set_seed(seed);
    mw_document_load(monkey->document, first_design(seed));
    g_autofree char *saved = mark_saved(monkey);
    g_autofree char *first = as_file(monkey);
    for (guint step = 0; step < STEPS; step++) {
        if (below(monkey->random, 18)) {
            monkey_move(monkey);
        } else {
            g_free(saved);
            saved = mark_saved(monkey);
        }
        if (below(monkey->random, 3) == 0)
            monkey_let_work_finish(monkey);
        check(monkey, saved);
    }
    undo_and_redo_all(monkey, first, saved);
}

static void test_monkey(void)
{
    g_autoptr(GRand) random = g_rand_new();
    Monkey monkey = monkey_in(driver_open("size=6"), random);
    driver_animate(TRUE);
    for (guint seed = 0; seed < (g_test_slow() ? 120 : MW_GRID_KINDS + 1); seed++)
        run(&monkey, seed);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/monkey/every-grid", test_monkey);
    return run_window_tests();
}
