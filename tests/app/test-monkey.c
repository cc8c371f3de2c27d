/* Random settings, actions, gestures and undos in the real window, in any order and overlapping.
 * Results arrive only while the main loop runs, so a seed always gives the same run.
 * With "-m slow" it runs many more seeds. */
#include "window-test.h"

#include "document/maze-commands.h"
#include "form/document-form.h"
#include "form/form.h"

#define STEPS 150
#define PICK(monkey, table) (table)[below(monkey, G_N_ELEMENTS(table))]

typedef struct {
    GRand *random;
    MwWindow *window;
    MwDocument *document;
    MwToolbox *toolbox;
    char *saved;
} Monkey;

static guint below(const Monkey *monkey, guint limit)
{
    return (guint)g_rand_int_range(monkey->random, 0, (gint32)limit);
}

static char *as_file(const Monkey *monkey)
{
    return fixture_export_text(mw_document_get_design(monkey->document), MW_FORMAT_MZW, FALSE);
}

static void assert_file_is(const Monkey *monkey, const char *expected)
{
    g_autofree char *file = as_file(monkey);
    g_assert_cmpstr(file, ==, expected);
}

static MwPoint some_point(const Monkey *monkey)
{
    const MwRect area = mw_rect_grow(maze_of(monkey->window)->grid->bounds, 1);
    const double x = g_rand_double_range(monkey->random, area.left, area.right);
    return (MwPoint){x, g_rand_double_range(monkey->random, area.top, area.bottom)};
}

static void change_setting(Monkey *monkey)
{
    static const char *const settings[] = {"seed=2",
                                           "seed=3",
                                           "seed=",
                                           "size=1",
                                           "size=2x9",
                                           "size=7",
                                           "size=12",
                                           "grid=square",
                                           "grid=hex",
                                           "grid=triangle",
                                           "grid=circle",
                                           "grid=weave",
                                           "grid=tile",
                                           "grid=organic",
                                           "grid=contour",
                                           "edge=stepped",
                                           "edge=smooth",
                                           "age=3",
                                           "age=any",
                                           "shape=cat",
                                           "algorithm=prim",
                                           "algorithm=eller",
                                           "entry=farthest",
                                           "entry=1,1",
                                           "exit=2,2",
                                           "exit=40,2",
                                           "exit=none",
                                           "loops=30",
                                           "loops=0",
                                           "room=2",
                                           "shape=heart",
                                           "shape=none",
                                           "title=A",
                                           "title=AB",
                                           "entry-label=In",
                                           "entry-label=",
                                           "walls=corridors",
                                           "solution-style=shaded",
                                           "width=90mm",
                                           "task=spell",
                                           "task=sums",
                                           "task=collect",
                                           "task=none",
                                           "spell=AB",
                                           "entries=3",
                                           "entries=1",
                                           "exits=2",
                                           "symmetry=mirror",
                                           "symmetry=half-turn",
                                           "symmetry=none",
                                           "room-doors=2"};
    g_auto(GStrv) parts = g_strsplit(PICK(monkey, settings), "=", 2);
    const MwForm form = mw_document_form(monkey->document);
    g_test_message("set %s=%s", parts[0], parts[1]);
    if (form.uses(form.data, parts[0]))
        g_assert_true(form.set(form.data, parts[0], parts[1], NULL));
}

static void activate(Monkey *monkey)
{
    static const char *const actions[] = {
        "undo",         "undo",         "undo",          "redo",       "redo",
        "repair",       "turn::mirror", "rotate::right", "turn::half", "clear-walls",
        "fill-walls",   "to-tiles",     "solution",      "heat",       "keep-perfect",
        "keep-perfect", "apply-tool",   "apply-tool",    "zoom-in",    "zoom-out"};
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(PICK(monkey, actions), &name, &target, NULL);
    g_test_message("action %s", name);
    g_action_group_activate_action(G_ACTION_GROUP(monkey->window), name, target);
}

static void take_tool(Monkey *monkey)
{
    const char *name = mw_tool_choice(below(monkey, 3) ? below(monkey, MW_TOOLS)
                                                       : below(monkey, 2) * MW_TOOL_THINGS)
                           ->name;
    g_test_message("tool %s", name);
    g_action_group_activate_action(G_ACTION_GROUP(monkey->window), "tool",
                                   g_variant_new_string(name));
    monkey->toolbox->boxed = below(monkey, 2) == 0;
    g_autofree char *logo = fixture_logo();
    MwNextThing *next = &monkey->toolbox->next_thing;
    next->placing = below(monkey, 3);
    next->width = 1 + below(monkey, 3);
    mw_set_text(&next->text, below(monkey, 2) ? "7" : "A long signpost");
    mw_set_text(&next->image, logo);
}

/* One stroke in three is left unfinished, so that anything may happen in the middle of it. */
static void stroke(Monkey *monkey)
{
    g_test_message("stroke");
    if (!monkey->toolbox->pressed)
        mw_toolbox_press(monkey->toolbox, some_point(monkey));
    for (guint moves = below(monkey, 3); moves > 0; moves--)
        mw_toolbox_drag(monkey->toolbox, some_point(monkey));
    if (below(monkey, 3))
        mw_toolbox_release(monkey->toolbox);
}

static void point(Monkey *monkey)
{
    mw_toolbox_hover(monkey->toolbox, some_point(monkey));
    mw_toolbox_steer(monkey->toolbox, some_point(monkey));
}

static void resize(Monkey *monkey)
{
    const guint columns = 1 + below(monkey, 12);
    g_test_message("resize");
    mw_maze_command_resize(monkey->document, (MwSize){columns, 1 + below(monkey, 12)});
}

static void stop_work(Monkey *monkey)
{
    mw_worker_give_up(mw_document_get_worker(monkey->document));
}

static void mark_saved(Monkey *monkey)
{
    MwSaveable *saveable = MW_SAVEABLE(monkey->document);
    MW_SAVEABLE_GET_IFACE(saveable)->set_saved(saveable,
                                               MW_SAVEABLE_GET_IFACE(saveable)->mark(saveable));
    g_free(monkey->saved);
    monkey->saved = as_file(monkey);
}

static void let_work_finish(Monkey *monkey)
{
    driver_pump(0);
    wait_until(!mw_worker_is_busy(mw_document_get_worker(monkey->document)));
}

static void check(const Monkey *monkey)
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
        assert_file_is(monkey, monkey->saved);
}

static void undo_and_redo_all(Monkey *monkey, const char *first)
{
    mw_toolbox_release(monkey->toolbox);
    let_work_finish(monkey);
    /* A setting that gave no maze is undone without a step. */
    if (mw_document_get_problem(monkey->document))
        mw_document_step(monkey->document, FALSE);
    g_autofree char *last = as_file(monkey);
    guint steps = 0;
    for (; mw_document_can_step(monkey->document, FALSE); steps++) {
        mw_document_step(monkey->document, FALSE);
        check(monkey);
    }
    assert_file_is(monkey, first);
    for (; steps > 0; steps--) {
        mw_document_step(monkey->document, TRUE);
        check(monkey);
    }
    assert_file_is(monkey, last);
}

static void run(Monkey *monkey, guint seed)
{
    static void (*const moves[])(Monkey *) = {
        change_setting, change_setting, activate, activate, activate,  activate,
        take_tool,      take_tool,      stroke,   stroke,   stroke,    stroke,
        stroke,         stroke,         point,    resize,   stop_work, mark_saved};
    static const char *const grids[] = {"square",  "hex",     "triangle",
                                        "circle",  "weave",   "tile algorithm=acyclic",
                                        "organic", "contour", "square shape=star"};
    static const char *const designs[] = {"spell=CAT", "", "entries=2", "count-by=2 exits=2", ""};
    g_test_message("seed %u", seed);
    g_rand_set_seed(monkey->random, seed);
    g_random_set_seed(seed);
    mw_document_load(monkey->document,
                     fixture_design("grid=%s size=7 %s", grids[seed % G_N_ELEMENTS(grids)],
                                    seed % G_N_ELEMENTS(grids) == 5
                                        ? ""
                                        : designs[seed % G_N_ELEMENTS(designs)]));
    mark_saved(monkey);
    g_autofree char *first = as_file(monkey);
    for (guint step = 0; step < STEPS; step++) {
        PICK(monkey, moves)(monkey);
        if (below(monkey, 3) == 0)
            let_work_finish(monkey);
        check(monkey);
    }
    undo_and_redo_all(monkey, first);
}

static void test_monkey(void)
{
    MwWindow *window = driver_open("size=6");
    Monkey monkey = {g_rand_new(), window, mw_window_get_parts(window)->document,
                     mw_canvas_get_toolbox(mw_window_get_parts(window)->canvas), NULL};
    for (guint seed = 0; seed < (g_test_slow() ? 120 : 6); seed++)
        run(&monkey, seed);
    g_rand_free(monkey.random);
    g_free(monkey.saved);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/monkey/every-grid", test_monkey);
    return run_window_tests();
}
