/* The dialogs that bring things in: a list of names, and a picture of a maze. */
#include "window-test.h"

#include "book/book-edits.h"
#include "book/book-window.h"
#include "book/list-dialog.h"

static void settle(const MwBookParts *parts)
{
    wait_until(!mw_worker_is_busy(mw_file_controller_get_reader(parts->files)));
    wait_until(!mw_worker_is_busy(mw_book_document_get_worker(parts->document)));
}

static const MwBookParts *paste_into_new_book(const char *lines)
{
    MwWindow *window = driver_open("size=6");
    press_keys(window, "ctrl+b");
    gtk_window_destroy(GTK_WINDOW(window));
    wait_until(driver_find(MW_TYPE_BOOK_WINDOW, NULL));
    const MwBookParts *parts = mw_book_window_get_parts(driver_find(MW_TYPE_BOOK_WINDOW, NULL));
    settle(parts);
    mw_list_dialog_present(parts);
    wait_until(driver_find(MW_TYPE_LIST_DIALOG, NULL));
    GtkWidget *text = gtk_window_get_focus(driver_find(MW_TYPE_LIST_DIALOG, NULL));
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(text)), lines, -1);
    return parts;
}

static const MwSection *make_mazes(const MwBookParts *parts)
{
    driver_press("_Make Mazes");
    wait_until(!driver_find(MW_TYPE_LIST_DIALOG, NULL));
    settle(parts);
    return mw_book_section(mw_book_parts_book(parts), mw_book_parts_section(parts));
}

static const MwDesign *design_at(const MwSection *section, guint index)
{
    return ((const MwPuzzle *)section->puzzles->pdata[index])->design;
}

static void test_a_list_keeps_the_ages(void)
{
    const MwBookParts *parts = paste_into_new_book("First name\nLee, Ann\nBo\nCy\n");
    g_assert_cmpstr(mw_book_section(mw_book_parts_book(parts), 0)->rule.ages, ==, "5..7");
    const MwSection *section = make_mazes(parts);
    g_assert_cmpstr(section->rule.ages, ==, "5..7");
    g_assert_cmpuint(section->puzzles->len, ==, 3);
    g_assert_cmpstr(design_at(section, 0)->page.title, ==, "Lee, Ann");
    g_assert_cmpuint(design_at(section, 0)->recipe.age, <, design_at(section, 2)->recipe.age);
}

static void untick(const char *heading)
{
    wait_until(driver_find(GTK_TYPE_LABEL, heading));
    GtkWidget *label = driver_find(GTK_TYPE_LABEL, heading);
    driver_take_events();
    driver_click_widget(label);
    wait_until(!gtk_check_button_get_active(GTK_CHECK_BUTTON(gtk_widget_get_parent(label))));
}

static void test_columns_can_be_turned_off(void)
{
    const MwBookParts *parts =
        paste_into_new_book("Class 3b\nName,ROOM,AGE,TITLE,Story\nAda,3,13,Miss,Run!\n");
    wait_until(driver_find_text("The headings are in row 2"));
    untick("ROOM");
    untick("AGE");
    untick("TITLE");
    const MwDesign *design = design_at(make_mazes(parts), 0);
    g_assert_false(mw_recipe_has_room(&design->recipe));
    g_assert_cmpstr(design->page.title, ==, "Ada");
    g_assert_cmpstr(design->page.story, ==, "Run!");
}

static AdwMessageDialog *open_picture(const char *options, const char *verdict)
{
    MwWindow *window = driver_open("size=6");
    g_free(fixture_output("mazewright-cli generate --seed 1 --size 8 %s -o m.png", options));
    mw_file_controller_open_path(mw_window_get_parts(window)->files, "m.png");
    wait_until(driver_find(GTK_TYPE_LABEL, verdict));
    return driver_find(ADW_TYPE_MESSAGE_DIALOG, NULL);
}

static void test_no_maze_cannot_be_opened(void)
{
    AdwMessageDialog *dialog = open_picture("--grid hex", "No maze found");
    g_assert_false(adw_message_dialog_get_response_enabled(dialog, "open"));
    g_assert_true(adw_message_dialog_get_response_enabled(dialog, "trace"));
    /* With a size from the user there is a reading to look at, and so one to open. */
    gtk_spin_button_set_value(
        GTK_SPIN_BUTTON(gtk_widget_get_next_sibling(driver_find(GTK_TYPE_LABEL, "No maze found"))),
        8);
    wait_until(adw_message_dialog_get_response_enabled(dialog, "open"));
    g_assert_nonnull(driver_find_text("unclear place"));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/importing/a-list-keeps-the-ages", test_a_list_keeps_the_ages);
    add_window_test("/importing/columns-can-be-turned-off", test_columns_can_be_turned_off);
    add_window_test("/importing/no-maze-cannot-be-opened", test_no_maze_cannot_be_opened);
    return run_window_tests();
}
