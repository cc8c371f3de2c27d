/* The stars of a book, from page to page. */
#include "book-fixture.h"

#include "book/book-layout.h"

/* Returns a digit for each maze. */
static char *stars_of(const MwBook *book)
{
    g_autoptr(MwBookLayout) layout = mw_book_layout_new(book, FALSE);
    GString *digits = g_string_new(NULL);
    for (guint i = 0; i < layout->puzzles->len; i++)
        g_string_append_printf(digits, "%u", mw_book_stars(layout, layout->puzzles->pdata[i]));
    return g_string_free(digits, FALSE);
}

/* `rule` is written as "name=value name=value". */
static MwBook *book_with(const char *rule, guint seed)
{
    g_autofree char *style = g_strdup_printf("seed=%u page=a4", seed);
    MwBook *book = book_of(style, "0");
    g_auto(GStrv) words = g_strsplit_set(rule, " =", -1);
    for (char **word = words; *word; word += 2)
        set_rule(book, 0, word[0], word[1]);
    fill(book);
    return book;
}

static void assert_rising(const char *stars, guint kinds)
{
    const gsize count = strlen(stars);
    gsize run = 1;
    g_test_message("%s", stars);
    g_assert_cmpint(stars[count - 1] - stars[0] + 1, ==, kinds);
    for (gsize i = 1; i < count; i++) {
        g_assert_true(stars[i] == stars[i - 1] || stars[i] == stars[i - 1] + 1);
        run = stars[i] == stars[i - 1] ? run + 1 : 1;
        g_assert_cmpuint(run, <=, 2 * count / kinds);
    }
}

static void test_they_rise_through_the_book(void)
{
    static const struct {
        const char *rule;
        guint kinds;
    } cases[] = {{"count=24 age=4..8 themes=true grid=square,hex,circle", 5},
                 {"count=20 age=5..7 themes=true grid=square,hex", 3},
                 {"count=16 age=3..10", 5},
                 {"count=16 size=14 difficulty=easy..expert", 4},
                 {"count=25 size=6x6..26x26 difficulty=medium grid=square,triangle,hex", 5},
                 {"count=24 size=5..30 difficulty=easy..expert", 5},
                 {"count=8 age=6 grid=square,circle themes=true", 1}};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(MwBook) book = book_with(cases[i / 2].rule, 1 + i);
        g_autofree char *stars = stars_of(book);
        assert_rising(stars, cases[i / 2].kinds);
    }
}

static void assert_stars(const MwBook *book, const char *expected)
{
    g_autofree char *stars = stars_of(book);
    g_assert_cmpstr(stars, ==, expected);
}

static void test_a_falling_range(void)
{
    g_autoptr(MwBook) book = book_with("count=15 size=28..6 difficulty=medium", 1);
    g_autofree char *stars = stars_of(book);
    assert_rising(g_strreverse(stars), 5);
}

static void test_the_users_mazes(void)
{
    g_autoptr(MwBook) book = book_with("count=10 age=4..8", 1);
    assert_stars(book, "1122334455");
    mw_book_edit_puzzle(book, (MwBookPlace){0, 4})->kept = TRUE;
    assert_stars(book, "1122334455");
    mw_book_move(book, (MwBookPlace){0, 9}, (MwBookPlace){0, 0});
    assert_stars(book, "5112233445");
    mw_book_insert(book, (MwBookPlace){0, 3},
                   mw_book_adopt(book, fixture_design("size=40"), NULL, NULL));
    assert_stars(book, "51152233445");
}

static void test_none_without_a_level(void)
{
    g_autoptr(MwBook) book = book_with("count=3 size=5..9", 1);
    assert_stars(book, "000");
}

static void test_sheets_show_their_level(void)
{
    g_autoptr(MwBook) book = book_with("count=2 size=9 difficulty=medium..hard", 1);
    g_assert_true(mw_book_set(book, "layout", "sheets", NULL));
    assert_stars(book, "23");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/book-stars/they-rise-through-the-book", test_they_rise_through_the_book);
    g_test_add_func("/book-stars/a-falling-range", test_a_falling_range);
    g_test_add_func("/book-stars/the-users-mazes", test_the_users_mazes);
    g_test_add_func("/book-stars/none-without-a-level", test_none_without_a_level);
    g_test_add_func("/book-stars/sheets-show-their-level", test_sheets_show_their_level);
    return g_test_run();
}
