/* What a book's window says and keeps when the user changes something. */
#include "../compose/own-values.h"
#include "book-test.h"

#include "book/book-forms.h"

static void fill_in(MwForm (*form_of)(MwBookParts *), const MwBookParts *parts, const char *name,
                    const char *text)
{
    MwBookParts own = *parts;
    const MwForm form = form_of(&own);
    g_assert_true(form.set(form.data, name, text, NULL));
    settle(parts);
}

static void pick(const MwBookParts *parts, guint index)
{
    mw_book_view_pick_maze(parts->view, maze_at(parts, index)->id);
}

static void test_one_more_keeps_the_order(void)
{
    const MwBookParts *parts = start_book();
    guint64 before[20];
    pick(parts, 2);
    act(parts, "move-earlier");
    for (guint i = 0; i < G_N_ELEMENTS(before); i++)
        before[i] = maze_at(parts, i)->fingerprint;
    fill_in(mw_section_form, parts, "count", "21");
    g_assert_cmpuint(count_mazes(parts), ==, 21);
    for (guint i = 0; i < G_N_ELEMENTS(before); i++)
        g_assert_cmpuint(maze_at(parts, i)->fingerprint, ==, before[i]);

    fill_in(mw_whole_book_form, parts, "page", "a5");
    wait_until(driver_find_text("that you chose or put in order"));
    driver_click_widget(driver_find(GTK_TYPE_BUTTON, "Undo"));
    wait_until(!driver_find_text("that you chose or put in order"));
    g_assert_cmpuint(maze_at(parts, 1)->fingerprint, ==, before[1]);
}

static void test_another_tells_what_happened(void)
{
    const MwBookParts *parts = start_book();
    set_rule(parts, "count", "1");
    set_rule(parts, "age", "any");
    set_rule(parts, "size", "70");
    pick(parts, 0);
    act(parts, "another");
    wait_until(driver_find_text("Maze 1 has new walls"));

    const guint64 before = maze_at(parts, 0)->fingerprint;
    fill_in(mw_whole_book_form, parts, "page", "a6");
    act(parts, "another");
    g_assert_cmpuint(maze_at(parts, 0)->fingerprint, ==, before);
    g_assert_null(driver_find_text("has new walls"));
    wait_until(
        driver_find_text("Maze 1 stays as it is. On the square grid: The page is too small"));
}

static void test_the_story_box_stays_small(void)
{
    const MwBookParts *parts = start_book();
    pick(parts, 0);
    gtk_widget_activate_action(parts->window, "win.tab", "s", "maze");
    g_autofree char *story = g_strnfill(100, '\n');
    fill_in(mw_puzzle_form, parts, "story", story);
    wait_until(driver_find(GTK_TYPE_TEXT_VIEW, NULL));
    driver_take_events();
    g_assert_cmpint(gtk_widget_get_height(driver_find(GTK_TYPE_TEXT_VIEW, NULL)), <, 200);
}

static const MwBookParts *open_in_doubt(void)
{
    g_autoptr(GFile) file = g_file_new_for_path(g_test_get_filename(
        G_TEST_DIST, "compose", "book-version-2", "list-with-repeat.mzb", NULL));
    g_application_open(G_APPLICATION(application()), &file, 1, "");
    wait_until(driver_find_text("Maze 2: Entry Image"));
    return mw_book_window_get_parts(MW_BOOK_WINDOW(find_other(MW_TYPE_BOOK_WINDOW, NULL)));
}

static void choose_picture(const char *place, guint index)
{
    wait_until(driver_find_text(place));
    gtk_drop_down_set_selected(
        GTK_DROP_DOWN(gtk_widget_get_next_sibling(GTK_WIDGET(driver_find_text(place)))), index);
}

static guint32 entry_color(const MwBookParts *parts, guint index)
{
    return color_of_image(maze_at(parts, index)->design->look.images[MW_ENTRY]);
}

static void test_it_asks_about_pictures(void)
{
    const MwBookParts *parts = open_in_doubt();
    choose_picture("Maze 2: Entry Image", 0);
    driver_press("_Use These");
    driver_press("_Keep");
    wait_until(!driver_find_text("Unused Pictures"));
    g_assert_cmphex(entry_color(parts, 1), ==, 0xff0000);

    act(parts, "check-pictures");
    choose_picture("Maze 3: Entry Image", 1);
    driver_press("_Use These");
    g_assert_cmphex(entry_color(parts, 2), ==, 0x00ff00);
    g_assert_false(
        g_action_group_get_action_enabled(G_ACTION_GROUP(parts->window), "check-pictures"));
    g_assert_true(mw_file_controller_has_unsaved_work(parts->files));
}

static void test_an_export_warns_of_guesses(void)
{
    const MwBookParts *parts = open_in_doubt();
    driver_press("_Later");
    act(parts, "export");
    wait_until(driver_find_text("Some pictures are only guessed"));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/book-changes/one-more-keeps-the-order", test_one_more_keeps_the_order);
    add_window_test("/book-changes/another-tells-what-happened", test_another_tells_what_happened);
    add_window_test("/book-changes/it-asks-about-pictures", test_it_asks_about_pictures);
    add_window_test("/book-changes/an-export-warns-of-guesses", test_an_export_warns_of_guesses);
    add_window_test("/book-changes/the-story-box-stays-small", test_the_story_box_stays_small);
    return run_window_tests();
}
