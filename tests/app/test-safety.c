/* No key, click or file name in the real window loses work. */
#include "window-test.h"

#include "dialogs/export-dialog.h"
#include "files/printing.h"
#include "preferences.h"

static guint inhibitors;

/* These stand in for the session, which the tests do not have. */
guint gtk_application_inhibit(GtkApplication *application G_GNUC_UNUSED,
                              GtkWindow *window G_GNUC_UNUSED, GtkApplicationInhibitFlags flags,
                              const char *reason G_GNUC_UNUSED)
{
    g_assert_cmpint(flags, ==, GTK_APPLICATION_INHIBIT_LOGOUT);
    return ++inhibitors;
}

void gtk_application_uninhibit(GtkApplication *application G_GNUC_UNUSED,
                               guint cookie G_GNUC_UNUSED)
{
    inhibitors--;
}

static void test_new_is_untitled(void)
{
    MwWindow *window = driver_open("size=6");
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    g_free(fixture_output("mazewright-cli generate --size 9 -o mine.mzw; cp mine.mzw copy"));
    mw_file_controller_open_path(mw_window_get_parts(window)->files, "mine.mzw");
    driver_settle(window);
    g_autoptr(MwMaze) opened = snapshot(window);
    driver_start_with("Classic");
    wait_until(g_list_length(gtk_application_get_windows(application)) == 2);
    const GList *windows = gtk_application_get_windows(application);
    driver_focus(windows->data == window ? windows->next->data : windows->data);
    driver_keys("ctrl+s");
    wait_until(driver_find(GTK_TYPE_FILE_CHOOSER_DIALOG, NULL));
    g_assert_true(mazes_equal(opened, maze_of(window)));
    g_free(fixture_output("cmp mine.mzw copy"));
}

static void test_replaced_edits_are_offered_back(void)
{
    MwWindow *window = driver_open("size=8");
    const MwEdge edge = side_of(window, 2, 2, MW_EAST);
    click_side(window, edge);
    g_autoptr(MwMaze) edited = snapshot(window);
    press_keys(window, "ctrl+g");
    driver_press("Undo");
    driver_settle(window);
    g_assert_true(mazes_equal(edited, maze_of(window)));
    press_keys(window, "ctrl+g");
    driver_press("Keep My Edits");
    driver_settle(window);
    g_assert_true(mw_maze_is_locked(maze_of(window), edge));
    g_assert_cmpint(mw_maze_is_open(maze_of(window), edge), ==, mw_maze_is_open(edited, edge));
    wait_until(!driver_find_text("replaced your edits"));
}

static void test_logout_waits_for_unsaved_work(void)
{
    MwWindow *window = driver_open("size=6");
    g_assert_cmpuint(inhibitors, ==, 0);
    press_keys(window, "ctrl+g");
    g_assert_cmpuint(inhibitors, ==, 1);
    press_keys(window, "ctrl+z");
    g_assert_cmpuint(inhibitors, ==, 0);
}

static void start_export(MwWindow *window, const char *format, const char *content)
{
    g_settings_set_string(mw_preferences(), "export-format", format);
    g_settings_set_string(mw_preferences(), "export-content", content);
    driver_focus(window);
    driver_keys("ctrl+e");
    wait_until(driver_find(MW_TYPE_EXPORT_DIALOG, NULL));
    driver_press("_Export…");
}

static void test_typed_extensions_are_kept(void)
{
    static const char *const cases[][2] = {
        {"c", "level.h"}, {"pdf", "a.svg"}, {"csv", "b.txt"}, {"svg", "v1.2"}};
    MwWindow *window = driver_open("size=6");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        start_export(window, cases[i][0], "puzzle");
        driver_choose_file(cases[i][1]);
        wait_until(!driver_find(MW_TYPE_EXPORT_DIALOG, NULL));
    }
    g_autofree char *starts = fixture_output("for f in *; do echo $f \"$(head -c 4 $f)\"; done");
    g_assert_cmpstr(starts, ==, "a.svg <?xm\nb.txt 0,2,\nlevel.h /* 0\nv1.2.svg <?xm\n");
}

static void test_an_answer_gets_its_own_name(void)
{
    start_export(driver_open("size=6 title=Owl"), "pdf", "answer");
    wait_until(driver_find(GTK_TYPE_FILE_CHOOSER_DIALOG, NULL));
    g_autofree char *name =
        gtk_file_chooser_get_current_name(driver_find(GTK_TYPE_FILE_CHOOSER_DIALOG, NULL));
    g_assert_cmpstr(name, ==, "Owl-answer.pdf");
}

static void test_a_page_range_is_forgotten(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=6");
    g_autoptr(GtkPrintOperation) first =
        mw_print_operation_for_export(mw_print_prepare(design, FALSE, NULL, NULL));
    g_autoptr(GtkPrintSettings) chosen = gtk_print_settings_new();
    gtk_print_settings_set_printer(chosen, "Laser");
    gtk_print_settings_set_print_pages(chosen, GTK_PRINT_PAGES_RANGES);
    gtk_print_operation_set_print_settings(first, chosen);
    g_signal_emit_by_name(first, "done", GTK_PRINT_OPERATION_RESULT_APPLY);
    g_autoptr(GtkPrintOperation) next =
        mw_print_operation_for_export(mw_print_prepare(design, FALSE, NULL, NULL));
    g_assert_cmpstr(gtk_print_settings_get_printer(gtk_print_operation_get_print_settings(next)),
                    ==, "Laser");
    g_assert_cmpint(
        gtk_print_settings_get_print_pages(gtk_print_operation_get_print_settings(next)), ==,
        GTK_PRINT_PAGES_ALL);
}

static void test_a_frame_is_explained(void)
{
    MwWindow *window = driver_open("grid=tile algorithm=acyclic");
    g_assert_nonnull(driver_find_text("not made of tiles"));
    mw_document_set(mw_window_get_parts(window)->document, "algorithm", "dungeon", NULL);
    driver_settle(window);
    g_assert_null(driver_find_text("not made of tiles"));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/safety/new-is-untitled", test_new_is_untitled);
    add_window_test("/safety/replaced-edits-are-offered-back",
                    test_replaced_edits_are_offered_back);
    add_window_test("/safety/logout-waits-for-unsaved-work", test_logout_waits_for_unsaved_work);
    add_window_test("/safety/typed-extensions-are-kept", test_typed_extensions_are_kept);
    add_window_test("/safety/an-answer-gets-its-own-name", test_an_answer_gets_its_own_name);
    add_window_test("/safety/a-page-range-is-forgotten", test_a_page_range_is_forgotten);
    add_window_test("/safety/a-frame-is-explained", test_a_frame_is_explained);
    return run_window_tests();
}
