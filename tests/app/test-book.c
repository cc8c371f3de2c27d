/* A book in its real window: made, corrected, saved, opened again and continued. */
#include "book-test.h"

#include "book/list-dialog.h"

static void drag_maze(const MwBookParts *parts, guint from, guint to)
{
    const MwPoint start = driver_from_widget(
        GTK_WIDGET(parts->view), mw_rect_center(mw_book_view_locate(parts->view, from)));
    const MwPoint end = driver_from_widget(GTK_WIDGET(parts->view),
                                           mw_rect_center(mw_book_view_locate(parts->view, to)));
    driver_xdotool("mousemove %d %d mousedown 1 mousemove %d %d mouseup 1", (int)start.x,
                   (int)start.y, (int)end.x, (int)end.y);
}

static void edit_a_wall(const MwBookParts *parts)
{
    driver_press("E_dit");
    wait_until(find_other(MW_TYPE_WINDOW, NULL));
    MwWindow *editor = MW_WINDOW(find_other(MW_TYPE_WINDOW, NULL));
    driver_focus(editor);
    driver_settle(editor);
    guint column = 1;
    while (mw_maze_is_open(maze_of(editor), side_of(editor, (int)column, 2, MW_EAST)))
        column++;
    click_side(editor, side_of(editor, (int)column, 2, MW_EAST));
    g_assert_true(mazes_equal(maze_of(editor), mw_book_parts_picked(parts, NULL)->design->maze));
    driver_keys("ctrl+w");
    wait_until(!find_other(MW_TYPE_WINDOW, NULL));
    driver_focus(parts->window);
}

static gboolean is_modified(const MwBookParts *parts)
{
    return mw_file_controller_has_unsaved_work(parts->files);
}

static void export_pdf(const MwBookParts *parts, const char *path)
{
    act(parts, "export");
    driver_choose_file(path);
    wait_until(g_file_test(path, G_FILE_TEST_EXISTS) && !mw_worker_is_busy(parts->exporter));
    driver_focus(parts->window);
}

static void correct_book(const MwBookParts *parts)
{
    const guint64 before = maze_at(parts, 1)->fingerprint;
    drag_maze(parts, 1, 1);
    driver_press("A_nother");
    settle(parts);
    g_assert_cmpuint(maze_at(parts, 1)->fingerprint, !=, before);
    driver_keys("ctrl+z");
    g_assert_cmpuint(maze_at(parts, 1)->fingerprint, ==, before);

    drag_maze(parts, 0, 0);
    edit_a_wall(parts);
    const guint64 edited = maze_at(parts, 0)->fingerprint;
    drag_maze(parts, 0, 3);
    g_assert_cmpuint(maze_at(parts, 3)->fingerprint, ==, edited);
    g_assert_cmpuint(maze_at(parts, 0)->fingerprint, ==, before);
    set_rule(parts, "age", "4..5");
    g_assert_cmpuint(maze_at(parts, 3)->fingerprint, ==, edited);
    g_assert_cmpuint(maze_at(parts, 0)->fingerprint, !=, before);
    g_assert_cmpstr(maze_at(parts, 0)->design->look.labels[MW_ENTRY], !=, "Mine");
}

static void test_made_corrected_and_continued(void)
{
    const MwBookParts *parts = start_book();
    set_rule(parts, "count", "5");
    correct_book(parts);
    act(parts, "add-section");
    g_assert_cmpuint(count_mazes(parts), ==, 10);
    export_pdf(parts, "first.pdf");

    driver_keys("ctrl+w");
    driver_press("_Save");
    driver_choose_file("kids.mzb");
    wait_until(!find_other(MW_TYPE_BOOK_WINDOW, NULL));
    g_autoptr(GFile) file = g_file_new_for_path("kids.mzb");
    g_application_open(G_APPLICATION(application()), &file, 1, "");
    parts = wait_for_book(NULL);
    g_assert_cmpstr(mw_file_controller_get_name(parts->files), ==, "kids");
    g_assert_null(find_other(MW_TYPE_WINDOW, NULL));
    g_assert_false(is_modified(parts));
    g_assert_true(maze_at(parts, 3)->kept);
    export_pdf(parts, "second.pdf");
    g_free(fixture_output("cmp first.pdf second.pdf"));

    act(parts, "next-volume");
    const MwBookParts *next = wait_for_book(parts->window);
    g_assert_cmpuint(count_mazes(next), ==, 10);
    g_assert_cmpuint(mw_book_parts_book(next)->avoided->len, ==, 10);
    g_assert_cmpuint(mw_book_parts_book(next)->setup.volume, ==, 2);
    g_assert_true(is_modified(next));
}

static void test_a_class_is_one_step(void)
{
    const MwBookParts *parts = start_book();
    act(parts, "add-list");
    wait_until(driver_find(MW_TYPE_LIST_DIALOG, NULL));

    GtkWidget *text = gtk_window_get_focus(driver_find(MW_TYPE_LIST_DIALOG, NULL));
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(text)), "Ada\nBo\n\nCy\n", -1);
    wait_until(driver_find(GTK_TYPE_LABEL, "3 mazes"));
    driver_press("_Make Mazes");
    wait_until(!driver_find(MW_TYPE_LIST_DIALOG, NULL));
    set_rule(parts, "age", "9");
    g_assert_cmpuint(count_mazes(parts), ==, 3);
    g_assert_cmpstr(maze_at(parts, 1)->design->recipe.shape_text, ==, "Bo");
    g_assert_cmpstr(maze_at(parts, 2)->design->page.title, ==, "Cy");
}

static void test_a_problem_leads_to_its_page(void)
{
    const MwBookParts *parts = start_book();
    g_free(fixture_output("printf '#####\\nS # E\\n#####\\n' > shut.txt"));
    mw_book_view_pick_maze(parts->view, maze_at(parts, 11)->id);
    act(parts, "replace");
    driver_choose_file("shut.txt");
    wait_until(maze_at(parts, 11)->kept);
    mw_book_view_pick_page(parts->view, 0);
    act(parts, "export");
    wait_until(driver_find_text("Maze 12: It has no way"));
    g_assert_null(driver_find(GTK_TYPE_BUTTON, "_Export Anyway"));
    g_signal_emit_by_name(
        gtk_widget_get_ancestor(GTK_WIDGET(driver_find_text("Maze 12: It has no way")),
                                GTK_TYPE_BUTTON),
        "clicked");
    g_assert_true(mw_book_parts_picked(parts, NULL) == maze_at(parts, 11));
}

static void test_all_files_of_a_set_are_asked_about(void)
{
    const MwBookParts *parts = start_book();
    g_free(fixture_output("touch set.x set-2.svg set-3.svg set-3-answer.svg"));
    act(parts, "export-singles");
    driver_choose_file("set.svg");
    wait_until(driver_find(GTK_TYPE_LABEL, "Replace 3 Files?"));
    g_assert_nonnull(driver_find(GTK_TYPE_LABEL, "set-2.svg\nset-3.svg\nset-3-answer.svg"));
}

static gboolean has_recovery_copy(void)
{
    g_auto(Outcome) outcome =
        fixture_shell("cp '%s'/mazewright/unsaved/*.mzb copy", g_get_user_state_dir());
    return outcome.status == 0;
}

/* A copy whose lock is free is what a crash leaves. */
static void test_recovery(void)
{
    const MwBookParts *parts = start_book();
    set_rule(parts, "count", "3");
    const guint64 last = maze_at(parts, 2)->fingerprint;
    wait_until(has_recovery_copy());
    driver_close_all();
    g_free(fixture_output("to='%s'/mazewright/unsaved/a.mzb; cp copy \"$to\"; touch \"$to.lock\"",
                          g_get_user_state_dir()));
    mw_file_controller_offer_recovery(mw_window_get_parts(driver_open("size=6"))->files);
    driver_press("_Recover");
    parts = wait_for_book(NULL);
    g_assert_cmpuint(count_mazes(parts), ==, 3);
    g_assert_cmpuint(maze_at(parts, 2)->fingerprint, ==, last);
    g_assert_true(is_modified(parts));
}

static void test_closing_frees_everything(void)
{
    enum {
        FIRST_CHOOSER = 5
    };
    static const char *const actions[] = {"edit",        "another", "export", "add-list",
                                          "add-section", "save",    "replace"};
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        gpointer window = mw_book_window_new(application());
        const MwBookParts *parts = mw_book_window_get_parts(window);
        gpointer document = parts->document;
        g_test_message("%s", actions[i]);
        gtk_window_present(window);
        settle(parts);
        mw_book_view_pick_maze(parts->view, maze_at(parts, 0)->id);
        g_action_group_activate_action(window, actions[i], NULL);
        /* GTK 4.22 shows a file chooser late, and crashes if that goes while it reads its first
         * files. */
        const gint64 start = g_get_monotonic_time();
        wait_until(i < FIRST_CHOOSER || g_get_monotonic_time() - start > G_USEC_PER_SEC / 2);
        g_object_add_weak_pointer(document, &document);
        gtk_window_destroy(window);
        wait_until(!document && !gtk_application_get_windows(application()));
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/book/made-corrected-and-continued", test_made_corrected_and_continued);
    add_window_test("/book/a-class-is-one-step", test_a_class_is_one_step);
    add_window_test("/book/a-problem-leads-to-its-page", test_a_problem_leads_to_its_page);
    add_window_test("/book/all-files-of-a-set-are-asked-about",
                    test_all_files_of_a_set_are_asked_about);
    add_window_test("/book/recovery", test_recovery);
    add_window_test("/book/closing-frees-everything", test_closing_frees_everything);
    return run_window_tests();
}
