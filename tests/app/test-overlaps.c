/* One thing in the middle of another: closing, saving, opening and undoing while work is under way.
 */
#include "window-test.h"

#include "dialogs/export-dialog.h"

static void activate(MwWindow *window, const char *name)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), name, NULL);
}

static void set_title(MwWindow *window, const char *title)
{
    g_assert_true(
        mw_document_set_apart(mw_window_get_parts(window)->document, "title", title, NULL));
}

static MwWindow *open_saved(void)
{
    MwWindow *window = driver_open("size=6");
    g_free(fixture_output("mazewright-cli generate --size 9 --seed 2 -o a.mzw"));
    g_autofree char *path = g_canonicalize_filename("a.mzw", NULL);
    mw_file_controller_open_path(mw_window_get_parts(window)->files, path);
    driver_settle(window);
    return window;
}

static void close_and_see_it_freed(MwWindow *window)
{
    gpointer document = mw_window_get_parts(window)->document;
    g_object_add_weak_pointer(document, &document);
    gtk_window_close(GTK_WINDOW(window));
    wait_until(!g_atomic_pointer_get(&document));
    wait_until(!driver_find(GTK_TYPE_WINDOW, NULL));
}

static void test_close_during_anything(void)
{
    static const char *const actions[] = {"open",       "save",  "export", "resize",
                                          "copy-image", "paste", "shuffle"};
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        MwWindow *window = driver_open("size=300");
        g_test_message("%s", actions[i]);
        activate(window, actions[i]);
        if (i < 4)
            driver_settle(window);
        close_and_see_it_freed(window);
    }
}

static void test_close_under_export_chooser(void)
{
    MwWindow *window = driver_open("size=6");
    activate(window, "export");
    wait_until(driver_find(MW_TYPE_EXPORT_DIALOG, NULL));
    driver_press("_Export…");
    wait_until(driver_find(GTK_TYPE_FILE_CHOOSER_DIALOG, NULL));
    close_and_see_it_freed(window);
}

/* Losing the focus ends the drag, which moves the exit. */
static void test_close_during_drag(void)
{
    MwWindow *window = driver_open("size=6");
    driver_xdotool("key 3 Right keydown shift key Right Down");
    close_and_see_it_freed(window);
    driver_xdotool("keyup shift");
}

/* The first save reaches the disk before the window hears of it. */
static void test_save_during_save(void)
{
    MwWindow *window = open_saved();
    set_title(window, "First");
    activate(window, "save");
    g_free(fixture_output("timeout 60 sh -c 'until grep -q First a.mzw; do sleep 0.01; done'"));
    set_title(window, "Second");
    activate(window, "save");
    driver_settle(window);
    g_assert_null(driver_find(GTK_TYPE_BUTTON, "_Replace"));
    g_assert_false(mw_document_is_modified(mw_window_get_parts(window)->document));
    g_free(fixture_output("grep Second a.mzw"));
}

static void test_change_during_save(void)
{
    MwWindow *window = open_saved();
    set_title(window, "First");
    activate(window, "save");
    set_title(window, "Second");
    gtk_window_close(GTK_WINDOW(window));
    driver_press("_Cancel");
    g_assert_true(mw_document_is_modified(mw_window_get_parts(window)->document));
    activate(window, "undo");
    g_assert_false(mw_document_is_modified(mw_window_get_parts(window)->document));
}

static void test_failed_save_keeps_window(void)
{
    MwWindow *window = open_saved();
    set_title(window, "First");
    g_free(fixture_output("rm a.mzw && mkdir a.mzw"));
    gtk_window_close(GTK_WINDOW(window));
    driver_press("_Save");
    driver_press("_Replace");
    driver_press("_Close");
    g_assert_true(mw_document_is_modified(mw_window_get_parts(window)->document));
}

static void test_stopped_save_keeps_window(void)
{
    MwWindow *window = open_saved();
    set_title(window, "First");
    activate(window, "save");
    gtk_window_close(GTK_WINDOW(window));
    mw_worker_give_up(mw_file_controller_get_saver(mw_window_get_parts(window)->files));
    driver_settle(window);
    g_assert_true(mw_document_is_modified(mw_window_get_parts(window)->document));
}

/* Else the window would take the name of one file and the maze of the other. */
static void test_open_during_first_save(void)
{
    MwWindow *window = driver_open("size=6");
    g_free(fixture_output("mazewright-cli generate --size 9 --seed 2 -o a.mzw; mkfifo slow.mzw"));
    /* With a single match, a newer chooser completes the name and asks the question itself. */
    g_free(fixture_output("touch slower.mzw"));
    activate(window, "save");
    driver_choose_file("slow");
    driver_press("_Replace");
    mw_file_controller_open_path(mw_window_get_parts(window)->files, "a.mzw");
    wait_until(
        !mw_worker_is_busy(mw_file_controller_get_reader(mw_window_get_parts(window)->files)));
    g_free(fixture_output("cat slow.mzw"));
    driver_settle(window);
    g_assert_cmpuint(maze_of(window)->grid->columns, ==, 6);
}

/* With no budget, every search goes to the worker, whose result waits for the main loop. */
static MwToolbox *search_in_background(MwWindow *window)
{
    MwToolbox *toolbox = mw_canvas_get_toolbox(mw_window_get_parts(window)->canvas);
    toolbox->keep_perfect = TRUE;
    toolbox->search_budget = 0;
    return toolbox;
}

/* Undone first with searches still to come, and then once they are over. */
static void test_undo_during_long_search(void)
{
    MwWindow *window = driver_open("size=20");
    MwDocument *document = mw_window_get_parts(window)->document;
    MwToolbox *toolbox = search_in_background(window);
    g_autoptr(MwMaze) before = snapshot(window);
    for (guint round = 0; round < 2; round++) {
        mw_toolbox_press(toolbox, (MwPoint){10.02, 2.5});
        mw_toolbox_drag(toolbox, (MwPoint){10.02, 17.5});
        mw_toolbox_release(toolbox);
        if (round == 1)
            wait_until(mw_document_is_modified(document));
        assert_perfect(maze_of(window));
        mw_document_step(document, FALSE);
        driver_settle(window);
        g_assert_true(mazes_equal(before, maze_of(window)));
    }
}

static void click_across_solution(MwWindow *window)
{
    MwToolbox *toolbox = search_in_background(window);
    const MwGrid *grid = maze_of(window)->grid;
    const MwCellList *way =
        mw_live_analysis_get_result(mw_window_get_parts(window)->analysis)->solution;
    const MwCell *middle = &way->at[way->len / 2];
    mw_toolbox_press(toolbox, mw_point_between(mw_grid_center(grid, middle[0]),
                                               mw_grid_center(grid, middle[1]), 0.45));
    mw_toolbox_release(toolbox);
}

static void count_notice(guint *count)
{
    (*count)++;
}

static void test_click_during_search_is_told(void)
{
    MwWindow *window = driver_open("size=20");
    MwDocument *document = mw_window_get_parts(window)->document;
    MwToolbox *toolbox = mw_canvas_get_toolbox(mw_window_get_parts(window)->canvas);
    guint notices = 0;
    click_across_solution(window);
    const gulong handler =
        g_signal_connect_swapped(document, "notice", G_CALLBACK(count_notice), &notices);
    mw_toolbox_press(toolbox, (MwPoint){10.02, 2.5});
    mw_toolbox_release(toolbox);
    g_signal_handler_disconnect(document, handler);
    g_assert_cmpuint(notices, ==, 1);
    wait_until(mw_document_is_modified(document));
    assert_perfect(maze_of(window));
}

static void test_undo_takes_waiting_click(void)
{
    MwWindow *window = driver_open("size=20");
    g_autoptr(MwMaze) before = snapshot(window);
    set_title(window, "Kept");
    click_across_solution(window);
    g_assert_true(mazes_equal(before, maze_of(window)));
    activate(window, "undo");
    wait_until(
        g_atomic_int_get(
            &mw_document_get_design(mw_window_get_parts(window)->document)->maze->references) == 1);
    driver_settle(window);
    g_assert_true(mazes_equal(before, maze_of(window)));
    g_assert_cmpstr(mw_document_get_design(mw_window_get_parts(window)->document)->page.title, ==,
                    "Kept");
}

static void test_undo_during_completion(void)
{
    MwWindow *window = driver_open("size=8");
    MwToolbox *toolbox = mw_canvas_get_toolbox(mw_window_get_parts(window)->canvas);
    g_autoptr(MwMaze) before = snapshot(window);
    press_keys(window, "7");
    toolbox->keep_perfect = TRUE;
    mw_toolbox_press(toolbox, (MwPoint){4.5, 4.5});
    mw_toolbox_release(toolbox);
    activate(window, "undo");
    driver_settle(window);
    g_assert_true(mazes_equal(before, maze_of(window)));
}

static void test_resize_after_grid_changed(void)
{
    MwWindow *window = driver_open("size=8");
    mw_document_set(mw_window_get_parts(window)->document, "grid", "circle", NULL);
    activate(window, "resize");
    driver_settle(window);
    g_autoptr(MwMaze) circle = snapshot(window);
    driver_press("_Resize");
    driver_settle(window);
    g_assert_true(mazes_equal(circle, maze_of(window)));
}

static void test_export_warns_once_measured(void)
{
    MwWindow *window = driver_open("size=300");
    activate(window, "fill-walls");
    driver_settle(window);
    activate(window, "undo");
    activate(window, "redo");
    activate(window, "export");
    driver_settle(window);
    g_assert_true(gtk_widget_get_visible(GTK_WIDGET(gtk_widget_get_template_child(
        driver_find(MW_TYPE_EXPORT_DIALOG, NULL), MW_TYPE_EXPORT_DIALOG, "unsolvable"))));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/overlaps/close-during-anything", test_close_during_anything);
    add_window_test("/overlaps/close-under-export-chooser", test_close_under_export_chooser);
    add_window_test("/overlaps/close-during-drag", test_close_during_drag);
    add_window_test("/overlaps/save-during-save", test_save_during_save);
    add_window_test("/overlaps/change-during-save", test_change_during_save);
    add_window_test("/overlaps/failed-save-keeps-window", test_failed_save_keeps_window);
    add_window_test("/overlaps/stopped-save-keeps-window", test_stopped_save_keeps_window);
    add_window_test("/overlaps/undo-during-completion", test_undo_during_completion);
    add_window_test("/overlaps/resize-after-grid-changed", test_resize_after_grid_changed);
    add_window_test("/overlaps/export-warns-once-measured", test_export_warns_once_measured);
    add_window_test("/overlaps/open-during-first-save", test_open_during_first_save);
    add_window_test("/overlaps/undo-during-long-search", test_undo_during_long_search);
    add_window_test("/overlaps/undo-takes-waiting-click", test_undo_takes_waiting_click);
    add_window_test("/overlaps/click-during-search-is-told", test_click_during_search_is_told);
    return run_window_tests();
}
