/* The document and the changes of its recipe, which need no display. */
#include "../core/probe.h"
#include "../core/setting-samples.h"

#include "analysis/search-tree.h"
#include "constraints/route.h"
#include "document/document.h"
#include "document/live-analysis.h"
#include "document/maze-commands.h"
#include "image/image.h"
#include "maze-summary.h"
#include "read-maze.h"

static gboolean has_replaced_work(MwDocument *document)
{
    g_autofree char *loss = mw_document_describe_loss(document);
    return loss != NULL;
}

static MwDocument *document_of(const char *settings)
{
    MwDocument *document = g_object_new(MW_TYPE_DOCUMENT, NULL);
    mw_document_load(document, fixture_design("%s", settings));
    return document;
}

static void finish_work(MwDocument *document)
{
    while (mw_worker_is_busy(mw_document_get_worker(document)))
        g_main_context_iteration(NULL, TRUE);
}

static void set(MwDocument *document, const char *name, const char *text)
{
    g_assert_true(mw_document_set_apart(document, name, text, NULL));
    finish_work(document);
}

static MwMaze *snapshot(MwDocument *document)
{
    return mw_maze_copy(mw_document_get_maze(document), NULL);
}

static MwEdge toggle(MwDocument *document, int column, int row)
{
    MwMaze *maze = mw_document_edit(document);
    const MwEdge edge = mw_edge(probe_cell(maze, column, row), MW_EAST);
    mw_maze_set_open(maze, edge, !mw_maze_is_open(maze, edge));
    mw_document_end_edit(document);
    return edge;
}

static void note_signal(GString *log, ...)
{
    g_string_append_c(log, '.');
}

static void test_an_edit_is_one_step(void)
{
    g_autoptr(MwDocument) document = document_of("size=6");
    g_autoptr(MwMaze) before = snapshot(document);
    toggle(document, 2, 2);
    g_assert_true(mw_document_is_modified(document));
    g_assert_cmpuint(probe_changes(before, mw_document_get_maze(document)), ==, 1);
    mw_document_step(document, FALSE);
    g_assert_false(mw_document_is_modified(document));
    g_assert_true(mazes_equal(before, mw_document_get_maze(document)));
    g_assert_false(mw_document_can_step(document, FALSE));
}

static void test_the_end_of_an_empty_edit_is_signalled(void)
{
    g_autoptr(MwDocument) document = document_of("size=6");
    g_autoptr(GString) ended = g_string_new(NULL);
    g_autoptr(GString) edited = g_string_new(NULL);
    g_signal_connect_swapped(document, "edit-ended", G_CALLBACK(note_signal), ended);
    g_signal_connect_swapped(document, "edited", G_CALLBACK(note_signal), edited);
    set(document, "title", "Kept");
    mw_document_edit(document);
    mw_document_step(document, FALSE);
    g_assert_cmpstr(ended->str, ==, ".");
    g_assert_cmpstr(edited->str, ==, "");
    g_assert_cmpstr(mw_document_get_design(document)->page.title, ==, "Kept");
}

static void test_only_the_last_recipe_lands(void)
{
    g_autoptr(MwDocument) document = document_of("size=6");
    g_assert_true(mw_document_set(document, "size", "500x500", NULL));
    g_assert_true(mw_document_set(document, "algorithm", "prim", NULL));
    set(document, "size", "9x9");
    g_autoptr(MwMaze) expected = probe_maze("size=9x9 algorithm=prim");
    g_assert_true(mazes_equal(expected, mw_document_get_maze(document)));
    mw_document_step(document, FALSE);
    g_assert_cmpuint(mw_document_get_maze(document)->grid->columns, ==, 6);
}

static void test_a_setting_remakes_what_its_row_says(void)
{
    g_autoptr(MwDocument) document = document_of("size=12 shape=heart");
    g_autoptr(MwMaze) first = snapshot(document);
    set(document, "exit", "center");
    g_assert_cmpuint(probe_changes(first, mw_document_get_maze(document)), <=, 1);
    set(document, "seed", "2");
    g_assert_cmpuint(probe_changes(first, mw_document_get_maze(document)), >, 10);
    g_assert_cmpuint(judge(mw_document_get_maze(document)).cells, ==, judge(first).cells);
    set(document, "shape", "star");
    g_assert_cmpuint(mw_document_get_maze(document)->grid->columns, ==, 12);
    set(document, "picture", "cat");
    g_assert_cmpuint(mw_document_get_maze(document)->grid->columns, >, 12);
}

static void test_a_setting_resets_what_it_excludes(void)
{
    g_autoptr(MwDocument) document = document_of("loops=30 shape=heart cell-size=4mm");
    const MwDesign *design = mw_document_get_design(document);
    set(document, "picture", "star");
    g_assert_cmpuint(design->recipe.loops, ==, 0);
    g_assert_false(mw_recipe_has_shape(&design->recipe));
    set(document, "grid", "hex");
    g_assert_false(mw_recipe_has_picture(&design->recipe));
    set(document, "width", "100mm");
    g_assert_false(mw_length_is_absolute(design->page.cell_size));
}

static void test_an_impossible_recipe_keeps_the_maze(void)
{
    g_autoptr(MwDocument) document = document_of("size=6");
    g_autoptr(MwMaze) before = snapshot(document);
    set(document, "exit", "40,2");
    g_assert_nonnull(strstr(mw_document_get_problem(document), "40,2"));
    g_assert_true(mazes_equal(before, mw_document_get_maze(document)));
    mw_document_step(document, FALSE);
    g_assert_null(mw_document_get_problem(document));
}

static void test_replaced_edits_can_be_kept(void)
{
    g_autoptr(MwDocument) document = document_of("size=12");
    set(document, "seed", "2");
    g_assert_false(has_replaced_work(document));
    MwEdge edges[8];
    for (int i = 0; i < 8; i++)
        edges[i] = toggle(document, i + 1, i + 2);
    g_autoptr(MwMaze) edited = snapshot(document);
    /* A slider passes several values in one step. */
    for (EACH_WORD(loops, WORDS("1", "0"))) {
        g_assert_true(mw_document_set(document, "loops", loops, NULL));
        finish_work(document);
    }
    g_assert_true(has_replaced_work(document));
    mw_document_keep_edits(document);
    finish_work(document);
    g_assert_false(has_replaced_work(document));
    set(document, "seed", "3");
    g_assert_false(has_replaced_work(document));
    assert_perfect(mw_document_get_maze(document));
    for (int i = 0; i < 8; i++)
        g_assert_cmpint(mw_maze_is_open(mw_document_get_maze(document), edges[i]), ==,
                        mw_maze_is_open(edited, edges[i]));
    toggle(document, 1, 1);
    set(document, "size", "9x9");
    g_assert_true(has_replaced_work(document));
    g_assert_true(mw_maze_has_locks(mw_document_get_maze(document)));
    g_assert_false(mw_document_can_keep_edits(document));
    mw_document_step(document, FALSE);
    g_assert_false(has_replaced_work(document));
}

static void test_edits_are_found_in_a_saved_or_turned_maze(void)
{
    for (guint edits = 0; edits < 4; edits++) {
        g_autoptr(MwDocument) document = document_of("size=12 difficulty=hard");
        if (edits % 2)
            toggle(document, 3, 3);
        g_autoptr(GBytes) saved =
            fixture_export(mw_document_get_design(document), MW_FORMAT_MZW, FALSE);
        g_autoptr(MwReading) reading = mw_read_bytes(saved, MW_NO_HINTS, NULL, NULL);
        if (edits < 2)
            mw_document_load(document, g_steal_pointer(&reading->design));
        else
            mw_maze_command_turn(document, MW_TURN_RIGHT);
        finish_work(document);
        set(document, "difficulty", "easy");
        g_assert_cmpint(has_replaced_work(document), ==, edits % 2);
        g_assert_cmpint(mw_document_can_keep_edits(document), ==, edits % 2);
    }
}

static void test_resizing_keeps_the_route(void)
{
    static const struct {
        MwSize size;
        const char *solution;
    } cases[] = {{{7, 6}, "0,0 1,0 2,0 2,1 2,2 1,2 1,3 2,3 3,3 3,4 3,5"},
                 {{4, 3}, "0,0 1,0 2,0 2,1 2,2 1,2"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MwDocument) document = document_of("size=5x4 'route=0,0 2,0 2,2 1,2 1,3 3,3'");
        mw_maze_command_resize(document, cases[i].size);
        for (guint round = 0; round < 2; round++) {
            finish_work(document);
            const MwMaze *maze = mw_document_get_maze(document);
            g_autoptr(MwCellList) solution = mw_solve(maze, NULL, NULL);
            g_autofree char *text = mw_route_format(maze->grid, solution);
            assert_perfect(maze);
            g_assert_cmpstr(text, ==, cases[i].solution);
            set(document, "seed", "2");
        }
    }
}

static void test_a_room_is_no_loops(void)
{
    g_autoptr(MwDocument) document = document_of("room=8");
    g_autoptr(MwLiveAnalysis) analysis =
        g_object_new(MW_TYPE_LIVE_ANALYSIS, "document", document, NULL);
    g_autofree char *summary =
        mw_summarise(mw_document_get_design(document), mw_live_analysis_get_result(analysis));
    g_assert_true(g_str_has_prefix(summary, "Perfect maze · central room · solution"));
    g_assert_cmpuint(mw_live_analysis_get_result(analysis)->loops, ==, 49);
}

static void test_a_picture_keeps_the_size(void)
{
    g_autoptr(MwDocument) document = document_of("size=17x15");
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 30, 20);
    g_autofree char *image = mw_image_encode(surface);
    const char *const changes[][2] = {
        {"shape-image", image}, {"shape-text", "🐘"}, {"photo", image}};
    for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
        set(document, changes[i][0], changes[i][1]);
        g_autofree char *size = mw_document_get(document, "size");
        g_assert_nonnull(mw_document_get_maze(document)->grid->mesh);
        g_assert_cmpstr(size, ==, "17x15");
    }
}

static void test_a_filling_maze_follows_the_page(void)
{
    for (EACH_WORD(filling, WORDS("page=a4 size=fill", "page=a6 age=12"))) {
        g_autoptr(MwDocument) document = document_of(filling);
        const guint rows = mw_document_get_maze(document)->grid->rows;
        set(document, "page", "a3");
        g_assert_cmpuint(mw_document_get_maze(document)->grid->rows, >, 4 * rows / 3);
    }
}

static void test_a_run_of_sizes_does_not_wear_the_design_down(void)
{
    g_autoptr(MwDocument) document = document_of("size=12x12 'route=0,0 5,0 5,3 2,3 2,7 11,7'");
    g_autoptr(MwMaze) before = mw_maze_ref(mw_document_get_design(document)->maze);
    for (EACH_WORD(size, WORDS("7x7", "3x3", "12x12"))) {
        g_assert_true(mw_document_set(document, "size", size, NULL));
        finish_work(document);
    }
    g_assert_true(mazes_equal(mw_document_get_maze(document), before));
}

static void test_a_task_goes_into_an_edited_maze(void)
{
    g_autoptr(MwDocument) document = document_of("");
    set(document, "task", "count-by");
    g_assert_cmpuint(mw_document_get_maze(document)->grid->rows, ==, 12);
    set(document, "task", "none");
    toggle(document, 3, 3);
    mw_maze_command_repair(document);
    finish_work(document);
    g_autoptr(MwMaze) edited = mw_maze_ref(mw_document_get_design(document)->maze);
    set(document, "task", "count-by");
    g_assert_cmpuint(probe_changes(edited, mw_document_get_maze(document)), <=, 4);
    g_assert_cmpuint(mw_layer_count(mw_document_get_maze(document)->layer, MW_KIND(MW_ITEM_ANSWER)),
                     ==, 1);
}

static void assert_lost(MwDocument *document, const char *words)
{
    g_autofree char *loss = mw_document_describe_loss(document);
    g_assert_null(mw_document_get_problem(document));
    g_assert_nonnull(loss);
    g_assert_nonnull(strstr(loss, words));
}

static void test_a_route_stands_with_a_room_and_loops(void)
{
    g_autofree char *logo = fixture_logo();
    g_autoptr(MwDocument) document = document_of("size=11 'route=0,5 10,5'");
    const MwRecipe *recipe = &mw_document_get_design(document)->recipe;
    set(document, "room-image", logo);
    set(document, "loops", "50");
    g_assert_cmpstr(recipe->route, ==, "0,5 10,5");
    set(document, "route", "0,0 10,0 10,10");
    g_assert_true(recipe->room_image && recipe->loops == 50);
    g_assert_false(has_replaced_work(document));
}

static void test_the_newer_of_a_route_and_a_room_wins(void)
{
    static const char twice[] = "0,4 10,4 10,6 0,6";
    g_autoptr(MwDocument) document = document_of("size=11 room=3");
    const MwRecipe *recipe = &mw_document_get_design(document)->recipe;
    set(document, "route", twice);
    assert_lost(document, "Central Room");
    g_assert_cmpstr(recipe->route, ==, twice);
    set(document, "room", "3");
    assert_lost(document, "the drawn solution");
    g_assert_true(!recipe->route && recipe->room == 3);
    mw_document_step(document, FALSE);
    g_assert_cmpstr(recipe->route, ==, twice);
}

static void test_moving_an_end_says_that_the_route_goes(void)
{
    g_autoptr(MwDocument) document = document_of("size=6 'route=0,0 5,0'");
    MwMaze *maze = mw_document_edit(document);
    mw_maze_set_end(maze, MW_EXIT, mw_edge(probe_cell(maze, 3, 3), MW_NO_SIDE));
    mw_document_end_edit(document);
    assert_lost(document, "the drawn solution");
}

/* The second setting leaves the first in force, or is refused, or says what it took. */
static void check_second_setting(const MwDesign *design, const Sample *first, const Sample *second)
{
    g_autoptr(MwDocument) document = g_object_new(MW_TYPE_DOCUMENT, NULL);
    mw_document_load(document, mw_design_copy(design));
    set(document, second->setting->name, second->value);
    const MwRecipe *recipe = &mw_document_get_design(document)->recipe;
    const gboolean is_replaced = first->setting->type == &mw_size_type ||
                                 (first->setting->type == &mw_place_type && recipe->route);
    if (!mw_setting_is_set(first->setting, recipe) && !is_replaced && !has_replaced_work(document))
        g_error("%s takes %s in silence", second->setting->name, first->setting->name);
    if (mw_document_get_problem(document))
        g_assert_true(mazes_equal(design->maze, mw_document_get_maze(document)));
}

static void test_no_setting_takes_another_in_silence(void)
{
    g_autoptr(GArray) samples = samples_list();
    for (guint i = 0; i < samples->len && g_array_index(samples, Sample, i).of_recipe; i++) {
        const Sample *first = &g_array_index(samples, Sample, i);
        g_autoptr(MwDocument) document = document_of(SAMPLE_BASE);
        set(document, first->setting->name, first->value);
        g_assert_null(mw_document_get_problem(document));
        for (guint k = 0; k < samples->len && g_array_index(samples, Sample, k).of_recipe; k++) {
            const Sample *second = &g_array_index(samples, Sample, k);
            if (second->setting != first->setting)
                check_second_setting(mw_document_get_design(document), first, second);
        }
    }
}

static void test_a_name_keeps_its_chain(void)
{
    g_autoptr(MwDocument) document = document_of("'shape-text=Muhammad Ali'");
    g_autoptr(MwDesign) made = fixture_design("'shape-text=Muhammad Ali' difficulty=easy");
    g_autoptr(MwMaze) shuffled = probe_maze("'shape-text=Muhammad Ali' difficulty=easy seed=2");
    set(document, "difficulty", "easy");
    g_assert_true(mazes_equal(mw_document_get_maze(document), made->maze));
    mw_document_load(document, fixture_reopen(made, MW_FORMAT_MZW));
    set(document, "seed", "2");
    g_assert_true(mazes_equal(mw_document_get_maze(document), shuffled));
    g_assert_false(has_replaced_work(document));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/document/an-edit-is-one-step", test_an_edit_is_one_step);
    g_test_add_func("/document/the-end-of-an-empty-edit-is-signalled",
                    test_the_end_of_an_empty_edit_is_signalled);
    g_test_add_func("/document/only-the-last-recipe-lands", test_only_the_last_recipe_lands);
    g_test_add_func("/document/a-setting-remakes-what-its-row-says",
                    test_a_setting_remakes_what_its_row_says);
    g_test_add_func("/document/a-setting-resets-what-it-excludes",
                    test_a_setting_resets_what_it_excludes);
    g_test_add_func("/document/an-impossible-recipe-keeps-the-maze",
                    test_an_impossible_recipe_keeps_the_maze);
    g_test_add_func("/document/replaced-edits-can-be-kept", test_replaced_edits_can_be_kept);
    g_test_add_func("/document/edits-are-found-in-a-saved-or-turned-maze",
                    test_edits_are_found_in_a_saved_or_turned_maze);
    g_test_add_func("/document/resizing-keeps-the-route", test_resizing_keeps_the_route);
    g_test_add_func("/document/a-room-is-no-loops", test_a_room_is_no_loops);
    g_test_add_func("/document/a-picture-keeps-the-size", test_a_picture_keeps_the_size);
    g_test_add_func("/document/a-filling-maze-follows-the-page",
                    test_a_filling_maze_follows_the_page);
    g_test_add_func("/document/a-run-of-sizes-does-not-wear-the-design-down",
                    test_a_run_of_sizes_does_not_wear_the_design_down);
    g_test_add_func("/document/a-task-goes-into-an-edited-maze",
                    test_a_task_goes_into_an_edited_maze);
    g_test_add_func("/document/a-route-stands-with-a-room-and-loops",
                    test_a_route_stands_with_a_room_and_loops);
    g_test_add_func("/document/the-newer-of-a-route-and-a-room-wins",
                    test_the_newer_of_a_route_and_a_room_wins);
    g_test_add_func("/document/moving-an-end-says-that-the-route-goes",
                    test_moving_an_end_says_that_the_route_goes);
    g_test_add_func("/document/no-setting-takes-another-in-silence",
                    test_no_setting_takes_another_in_silence);
    g_test_add_func("/document/a-name-keeps-its-chain", test_a_name_keeps_its_chain);
    return g_test_run();
}
