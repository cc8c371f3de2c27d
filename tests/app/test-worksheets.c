/* A teacher's work in the real window: own questions, a times table, and sets of worksheets. */
#include "book-test.h"

#include "book/book-forms.h"

static const MwTask *task_of(MwWindow *window)
{
    return &mw_document_get_design(mw_window_get_parts(window)->document)->recipe.task;
}

static void test_questions_are_typed_or_opened(void)
{
    MwWindow *window = driver_open("task=questions");
    driver_click_widget(driver_find(GTK_TYPE_TEXT_VIEW, NULL));
    driver_keys("ctrl+a");
    driver_xdotool("type 'Up?, down'");
    driver_keys("Return");
    driver_xdotool("type 'Hot?'");
    wait_until(driver_find_text("“Hot?” has no answer"));
    driver_xdotool("type ', cold'");
    driver_settle(window);
    g_assert_null(driver_find_text("has no answer"));
    g_assert_cmpstr(task_of(window)->questions, ==, "Up?\tdown\nHot?\tcold");

    g_assert_true(g_file_set_contents("quiz.csv", "Question;Answer\nIn;out\nOn;off\n", -1, NULL));
    g_autofree char *path = g_canonicalize_filename("quiz.csv", NULL);
    driver_press("Open…");
    driver_choose_file(path);
    wait_until(g_str_equal(task_of(window)->questions, "In\tout\nOn\toff"));
}

static void test_a_times_table_gets_room(void)
{
    MwWindow *window = driver_open("operation=multiply");
    g_assert_true(mw_document_set(mw_window_get_parts(window)->document, "factor", "7", NULL));
    driver_settle(window);
    g_assert_null(mw_document_get_problem(mw_window_get_parts(window)->document));
    g_assert_cmpuint(task_of(window)->largest_sum, ==, 70);
}

static const MwBookParts *start_sheets(const char *action)
{
    MwWindow *window = driver_open("spell=TIGER title=Cats");
    g_action_group_activate_action(G_ACTION_GROUP(application()), action, NULL);
    gtk_window_destroy(GTK_WINDOW(window));
    wait_until(find_other(MW_TYPE_BOOK_WINDOW, NULL));
    return mw_book_window_get_parts(MW_BOOK_WINDOW(find_other(MW_TYPE_BOOK_WINDOW, NULL)));
}

static void assert_only_sheets(const MwBookParts *parts, guint count)
{
    const MwBookLayout *layout = mw_book_document_get_layout(parts->document);
    g_assert_cmpuint(layout->first_answer_page, ==, count);
    g_assert_cmpint(mw_book_page(layout, layout->pages->len - 1)->kind, ==, MW_PAGE_ANSWERS);
    for (guint i = 0; i < count; i++) {
        g_assert_cmpint(mw_book_page(layout, i)->kind, ==, MW_PAGE_PUZZLES);
        g_assert_cmpstr(maze_at(parts, i)->design->recipe.task.word, ==, "TIGER");
        g_assert_null(maze_at(parts, i)->design->recipe.shape_text);
    }
}

static void test_a_sheet_for_each_level(void)
{
    const MwBookParts *parts = start_sheets("level-sheets");
    settle(parts);
    assert_only_sheets(parts, 3);
    for (guint i = 0; i < 3; i++)
        g_assert_cmpint(maze_at(parts, i)->design->recipe.difficulty, ==, MW_DIFFICULTY_EASY + i);
}

static void test_a_sheet_for_each_name(void)
{
    const MwBookParts *parts = start_sheets("name-sheets");
    wait_until(driver_find(GTK_TYPE_BUTTON, "_Make Mazes"));
    GtkRoot *dialog = gtk_widget_get_root(driver_find(GTK_TYPE_BUTTON, "_Make Mazes"));
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(gtk_root_get_focus(dialog))),
                             "Ada\nBo", -1);
    gtk_widget_activate(driver_find(GTK_TYPE_BUTTON, "_Make Mazes"));
    wait_until(count_mazes(parts) == 2);
    assert_only_sheets(parts, 2);
    g_assert_cmpstr(maze_at(parts, 1)->design->page.title, ==, "Bo");
}

static void assert_rows(MwForm form, const char *expected)
{
    static const char *const names[] = {"title", "caption", "author",       "name-line",
                                        "intro", "stars",   "volume-label", "contents-label"};
    g_autoptr(GString) shown = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        if (form.uses(form.data, names[i]))
            g_string_append_printf(shown, "%s%s", shown->len ? " " : "", names[i]);
    }
    g_assert_cmpstr(shown->str, ==, expected);
}

static void test_each_layout_has_its_rows(void)
{
    MwBookParts parts = *start_book();
    const MwForm book = mw_whole_book_form(&parts);
    const MwForm section = mw_section_form(&parts);
    g_assert_true(book.set(book.data, "contents", "false", NULL));
    assert_rows(book, "title caption author name-line intro stars");
    g_assert_true(book.set(book.data, "volume", "2", NULL));
    g_assert_true(book.set(book.data, "contents", "true", NULL));
    assert_rows(book, "title caption author name-line intro stars volume-label contents-label");

    g_assert_false(section.uses(section.data, "section-text"));
    g_assert_true(section.set(section.data, "section-title", "One", NULL));
    g_assert_true(section.uses(section.data, "section-text"));
    g_assert_true(section.set(section.data, "age", "any", NULL));
    g_assert_true(section.uses(section.data, "size"));
    g_assert_true(section.set(section.data, "age", "5", NULL));
    g_assert_false(section.uses(section.data, "size"));

    g_assert_true(book.set(book.data, "layout", "card", NULL));
    assert_rows(book, "title intro");
    g_assert_true(book.set(book.data, "layout", "sheets", NULL));
    assert_rows(book, "title name-line stars");
    settle(&parts);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/worksheets/questions-are-typed-or-opened",
                    test_questions_are_typed_or_opened);
    add_window_test("/worksheets/a-times-table-gets-room", test_a_times_table_gets_room);
    add_window_test("/worksheets/a-sheet-for-each-level", test_a_sheet_for_each_level);
    add_window_test("/worksheets/a-sheet-for-each-name", test_a_sheet_for_each_name);
    add_window_test("/worksheets/each-layout-has-its-rows", test_each_layout_has_its_rows);
    return run_window_tests();
}
