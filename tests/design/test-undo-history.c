/* Undo and redo return to exactly the states that were. */
#include "../core/probe.h"

#include "maze/endpoints.h"
#include "undo-history.h"

static gboolean travel(MwHistory *history, MwDesign *design, gboolean forward)
{
    MwChange *change = mw_history_peek(history, forward);
    if (!change)
        return FALSE;
    g_assert_true(mw_change_flip(change, design, NULL));
    mw_history_move(history, forward);
    return TRUE;
}

static void set_title(MwHistory *history, MwDesign *design, const char *title, const char *topic)
{
    MwDesign *before = mw_design_copy_settings(design);
    g_autofree char *short_lived = g_strdup(topic);
    g_assert_true(mw_design_set(design, "title", title, NULL));
    mw_history_push(history, (MwChange){.other = before, .topic = short_lived});
}

static void regenerate(MwHistory *history, MwDesign *design, guint seed, const char *topic)
{
    MwDesign *before = mw_design_copy(design);
    mw_design_take_maze(design,
                        probe_maze("grid=%s size=%u", probe_wall_grids[seed % 5], 4 + seed % 4));
    mw_history_push(history, (MwChange){.other = before, .topic = topic});
}

static void edit(MwHistory *history, MwDesign *design, MwRandom *random, const char *topic)
{
    g_assert_true(mw_maze_make_writable(&design->maze, NULL));
    MwMaze *maze = design->maze;
    mw_edit_begin(maze);
    probe_damage(maze, 3, random);
    if (mw_random_percent(random, 20))
        probe_lock(maze, 1, random);
    if (mw_random_percent(random, 20))
        mw_endpoint_move(maze, MW_EXIT, mw_edge(probe_random_floor(maze, random), MW_NO_SIDE));
    if (mw_random_percent(random, 10))
        mw_maze_set_solid(maze, probe_random_floor(maze, random), TRUE);
    mw_history_push(history, (MwChange){mw_edit_end(maze), .topic = topic});
}

static void assert_title(const MwDesign *design, const char *expected)
{
    g_autofree char *title = mw_design_get(design, "title");
    g_assert_cmpstr(title, ==, expected);
}

static void free_design(gpointer design)
{
    mw_design_free(design);
}

/* The snapshots share their mazes with the design, as a worker thread's would. */
static void test_random_session(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=6");
    g_autoptr(MwHistory) history = mw_history_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(NULL, NULL, NULL, free_design);
    MwRandom random = {1};
    guint revisits = 0;
    for (guint step = 0; step < 5000; step++) {
        gpointer state = GSIZE_TO_POINTER(mw_history_state(history));
        const MwDesign *then = g_hash_table_lookup(seen, state);
        g_autofree char *title = then ? mw_design_get(then, "title") : g_strdup_printf("%u", step);
        if (then) {
            g_assert_true(mazes_equal(design->maze, then->maze));
            assert_title(design, title);
            revisits++;
        } else {
            g_hash_table_insert(seen, state, mw_design_copy(design));
        }
        const char *topic = mw_random_percent(&random, 60) ? "same" : NULL;
        const guint action = mw_random_below(&random, 7);
        if (action == 0)
            set_title(history, design, title, topic);
        else if (action == 1)
            regenerate(history, design, step, topic);
        else if (action == 2)
            edit(history, design, &random, topic);
        else
            travel(history, design, action > 4);
    }
    g_assert_cmpuint(revisits, >, 1000);
}

static void test_topics_and_marks(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=4");
    g_autoptr(MwHistory) history = mw_history_new();
    set_title(history, design, "A", "title");
    set_title(history, design, "An", "title");
    const guint64 saved = mw_history_mark(history);
    set_title(history, design, "Ann", "title");
    set_title(history, design, "Anna", "title");
    g_assert_cmpuint(mw_history_state(history), !=, saved);
    g_assert_true(travel(history, design, FALSE));
    assert_title(design, "An");
    g_assert_cmpuint(mw_history_state(history), ==, saved);
    g_assert_true(travel(history, design, FALSE));
    assert_title(design, "");
    g_assert_false(travel(history, design, FALSE));
    set_title(history, design, "B", "title");
    g_assert_cmpuint(mw_history_state(history), !=, saved);
    g_assert_false(travel(history, design, TRUE));
}

static void test_shared_maze_is_left_alone(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=6");
    g_autoptr(MwHistory) history = mw_history_new();
    MwRandom random = {1};
    edit(history, design, &random, NULL);
    g_autoptr(MwMaze) held = mw_maze_ref(design->maze);
    g_autoptr(MwMaze) copy = mw_maze_copy(held, NULL);
    g_assert_true(travel(history, design, FALSE));
    g_assert_true(mazes_equal(held, copy));
    g_assert_false(mazes_equal(held, design->maze));
}

static void test_edit_between(void)
{
    MwRandom random = {1};
    g_autoptr(MwMaze) before = probe_maze("size=20");
    g_autoptr(MwMaze) unrelated = probe_maze("size=20 seed=2");
    g_autoptr(MwMaze) larger = probe_maze("size=21");
    g_assert_null(mw_edit_between(before, unrelated));
    g_assert_null(mw_edit_between(before, larger));

    probe_lock(before, 4, &random);
    g_autoptr(MwMaze) after = mw_maze_copy(before, NULL);
    probe_damage(after, 5, &random);
    probe_lock(after, 4, &random);
    mw_endpoint_move(after, MW_ENTRY, MW_NO_EDGE);
    g_autoptr(MwEdit) diff = mw_edit_between(before, after);
    g_autoptr(MwMaze) maze = mw_maze_copy(before, NULL);
    mw_edit_flip(diff, maze);
    g_assert_true(mazes_equal(maze, after));
    mw_edit_flip(diff, maze);
    g_assert_true(mazes_equal(maze, before));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/history/random-session", test_random_session);
    g_test_add_func("/history/topics-and-marks", test_topics_and_marks);
    g_test_add_func("/history/shared-maze", test_shared_maze_is_left_alone);
    g_test_add_func("/history/edit-between", test_edit_between);
    return g_test_run();
}
