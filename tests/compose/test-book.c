/* The book as a document: its rules, its pages, its file and its lists. */
#include "book-fixture.h"

#include "book/book-file.h"
#include "book/book-pages.h"
#include "book/problems.h"
#include "input-file.h"

static void test_a_rule_never_discards_kept_mazes(void)
{
    static const char *const changes[][2] = {{"size", "9"}, {"grid", "hex"},    {"count", "30"},
                                             {"seed", "5"}, {"themes", "true"}, {"count", "1"}};
    g_autoptr(MwBook) book = book_of("size=6", "8");
    guint64 kept[2];
    for (guint i = 0; i < 2; i++) {
        MwPuzzle *puzzle = mw_book_edit_puzzle(book, (MwBookPlace){0, 2 + 5 * i});
        puzzle->kept = TRUE;
        kept[i] = puzzle->fingerprint;
    }
    for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
        set_rule(book, 0, changes[i][0], changes[i][1]);
        fill(book);
        const gboolean cut = mw_book_section(book, 0)->rule.count == 1;
        g_assert_cmpuint(mw_book_section(book, 0)->puzzles->len, ==,
                         cut ? 2 : mw_book_section(book, 0)->rule.count);
        g_assert_cmpuint(at(book, cut ? 0 : 2)->fingerprint, ==, kept[0]);
        g_assert_cmpuint(at(book, cut ? 1 : 7)->fingerprint, ==, kept[1]);
    }
}

static void test_words_and_looks_leave_the_walls(void)
{
    g_autoptr(MwBook) book = book_of("age=6", "3");
    mw_set_text(&mw_book_edit_puzzle(book, (MwBookPlace){0, 1})->design->look.labels[MW_ENTRY],
                "Own");
    set_rule(book, 0, "section-title", "Start");
    set_rule(book, 0, "entry-label", "Go");
    g_assert_true(mw_book_set(book, "title", "Typo", NULL) &&
                  mw_book_set(book, "page-style", "ruled", NULL));
    g_assert_false(mw_book_is_outdated(book));
    g_assert_cmpstr(at(book, 0)->design->look.labels[MW_ENTRY], ==, "Go");
    g_assert_cmpstr(at(book, 1)->design->look.labels[MW_ENTRY], ==, "Own");
    g_assert_null(at(book, 0)->design->page.title);
    g_assert_true(mw_book_set(book, "page", "a5", NULL));
    g_assert_true(mw_book_is_outdated(book));
}

/* There are only 192 mazes of this size, so that chance alone would repeat some. */
static void test_volumes_repeat_nothing(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(MwBook) book = book_of("size=3 algorithm=wilson", "30");
    for (guint volume = 0; volume < 3; volume++) {
        for (guint i = 0; i < 30; i++)
            g_assert_true(
                g_hash_table_add(seen, g_memdup2(&at(book, i)->fingerprint, sizeof(guint64))));
        g_autoptr(MwBook) earlier = book;
        book = mw_book_next_volume(earlier);
        fill(book);
    }
}

static void test_the_fingerprint_ignores_endpoints(void)
{
    g_autoptr(MwPuzzle) first = mw_puzzle_new(fixture_design("size=7"), NULL, NULL, NULL);
    g_autoptr(MwPuzzle) second =
        mw_puzzle_new(fixture_design("size=7 entry=right exit=left"), NULL, NULL, NULL);
    g_assert_false(mazes_equal(first->design->maze, second->design->maze));
    g_assert_cmpuint(first->fingerprint, ==, second->fingerprint);
}

static void test_blank_backs(void)
{
    static const char letters[] = "-TcbiCHPAE";
    g_autoptr(MwBook) book = book_of("size=6 title=T", "2");
    g_ptr_array_add(book->sections, mw_section_new_like(mw_book_section(book, 0)));
    set_rule(book, 1, "section-title", "Two");
    fill(book);
    book->setup.single_sided = book->setup.belongs_to = book->setup.contents =
        book->setup.certificate = TRUE;
    g_autoptr(MwBookLayout) layout = mw_book_layout_new(book, FALSE);
    g_autoptr(GString) kinds = g_string_new(NULL);
    for (guint page = 0; page < layout->pages->len; page++)
        g_string_append_c(kinds, letters[mw_book_page(layout, page)->kind]);
    g_assert_cmpstr(kinds->str, ==, "T-bCP-P-H-P-P-A-E");
    g_assert_cmpuint(mw_book_page_of_maze(layout, 2), ==, 10);
}

static void test_a_number_in_a_title_is_not_doubled(void)
{
    static const char *const titles[][2] = {{"Maze 12", NULL},
                                            {"Maze 3 · Bees", "Bees"},
                                            {"Maze 4 All", "Maze 4 All"},
                                            {"A Maze 1", "A Maze 1"}};
    g_autoptr(MwBook) book = book_of("size=6", "1");
    for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
        MwDesign *design = fixture_design("size=4");
        mw_set_text(&design->page.title, titles[i][0]);
        g_autoptr(MwPuzzle) puzzle = mw_book_adopt(book, design, NULL, NULL);
        g_assert_cmpstr(puzzle->design->page.title, ==, titles[i][1]);
    }
}

static GBytes *saved(const MwBook *book)
{
    g_assert_true(mw_book_save(book, "book.mzb", NULL, NULL));
    return mw_input_read("book.mzb", NULL);
}

static void test_the_file_holds_everything(void)
{
    fixture_enter_scratch();
    g_autofree char *logo = fixture_logo();
    g_autoptr(MwBook) book = book_of("size=9 shape=heart task=spell title=T", "6");
    set_rule(book, 0, "exit-image", logo);
    mw_book_edit_puzzle(book, (MwBookPlace){0, 4})->kept = TRUE;
    mw_book_avoid(book, book);
    g_autoptr(GBytes) bytes = saved(book);
    g_autoptr(MwBook) again = mw_book_read(bytes, NULL, NULL);
    g_autoptr(GBytes) second = saved(again);
    g_assert_true(g_bytes_equal(bytes, second));
    for (guint i = 0; i < 6; i++) {
        g_assert_true(mazes_equal(at(book, i)->design->maze, at(again, i)->design->maze));
        g_assert_cmpuint(at(again, i)->fingerprint, ==, g_array_index(again->avoided, guint64, i));
        g_assert_cmpstr(at(again, i)->design->look.images[MW_EXIT], ==, logo);
        g_assert_cmpint(at(again, i)->kept, ==, i == 4);
    }
    g_autofree char *copies = fixture_output("grep -aoF iVBORw0KGg book.mzb | wc -l");
    g_assert_cmpstr(copies, ==, "1\n");
}

static void test_damage_is_refused(void)
{
    fixture_enter_scratch();
    g_autoptr(MwBook) book = book_of("size=3", "2");
    g_autoptr(GBytes) bytes = saved(book);
    const gsize size = g_bytes_get_size(bytes);
    for (gsize i = 0; i<2 * size; i += i> 100 && i + 20 < size ? 7U : 1U) {
        g_autoptr(GError) error = NULL;
        guint8 *copy = g_memdup2(g_bytes_get_data(bytes, NULL), size);
        if (i < size)
            copy[i] ^= 0x10;
        g_autoptr(GBytes) damaged = g_bytes_new_take(copy, i < size ? size : i - size);
        g_assert_null(mw_book_read(damaged, NULL, &error));
        g_assert_error(error, MW_ERROR, MW_ERROR_UNREADABLE);
    }
}

static void test_problems_name_their_pages(void)
{
    g_autoptr(MwBook) book = book_of("size=6 title=T page=kdp-6x9", "3");
    mw_book_insert(book, (MwBookPlace){0, 3}, mw_puzzle_duplicate(at(book, 0)));
    mw_book_insert(book, (MwBookPlace){0, 4},
                   mw_puzzle_new(fixture_design("size=150"), NULL, NULL, NULL));
    g_autoptr(MwBookLayout) layout = mw_book_layout_new(book, FALSE);
    g_autoptr(GArray) problems = mw_book_find_problems(layout, MW_CHECK_ALL, NULL, NULL);
    const MwBookProblem *found = (void *)problems->data;
    g_assert_cmpuint(problems->len, ==, 3);
    g_assert_true(found[0].blocks && strstr(found[0].message, "24 pages"));
    g_assert_true(!found[1].blocks && found[1].page == 5 && strstr(found[1].message, "as maze 1"));
    g_assert_true(found[2].blocks && found[2].page == 6 && strstr(found[2].message, "Maze 5: "));
}

static void test_pasted_lines(void)
{
    static const char *const cases[][2] = {{"Ada\nBo", "Bo"},
                                           {"Name\r\nAda\r\nBo\r\n", "Bo"},
                                           {"Ada\t7\n\nBo \t8\n", "Bo"},
                                           {"Ada\nLee, Bo", "Lee, Bo"},
                                           {"age;NAME\n5;Ada\n6;\"B\"\"o\"", "B\"o"},
                                           {"Ada\rZoe\u0308", "Zoë"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MwList) list = mw_list_from_lines(cases[i][0], NULL, NULL);
        g_autoptr(MwDesign) design = mw_design_new();
        mw_list_use_names(list);
        g_assert_cmpuint(mw_list_count(list), ==, 2);
        g_assert_true(mw_list_apply(list, 1, design, NULL, NULL));
        g_assert_cmpstr(design->recipe.shape_text, ==, cases[i][1]);
        g_assert_cmpstr(design->page.title, ==, cases[i][1]);
    }
}

static MwBook *read_frozen(const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        mw_input_read(g_test_get_filename(G_TEST_DIST, "compose", folder, "book.mzb", NULL), NULL);
    MwBook *book = mw_book_read(bytes, NULL, &error);
    g_assert_no_error(error);
    return book;
}

static void test_version_1(void)
{
    g_autoptr(MwBook) book = read_frozen("book-version-1");
    g_autoptr(MwBookLayout) layout = mw_book_layout_new(book, FALSE);
    g_assert_cmpuint(layout->pages->len, ==, 11);
    g_assert_cmpfloat(layout->trim.width, ==, 148);
    g_assert_cmpstr(book->style->page.title, ==, "Frozen");
    g_assert_cmpstr(at(book, 1)->design->page.title, ==, "Bo");
    g_assert_cmpstr(at(book, 1)->own_settings[0], ==, "title");
    g_assert_cmpuint(at(book, 1)->design->maze->grid->kind, ==, MW_GRID_HEX);
    g_assert_true(at(book, 2)->kept && at(book, 2)->design->look.images[MW_EXIT] && book->emblem);
    /* The fingerprints that it stores must still match the mazes that they were taken from. */
    g_autoptr(MwBook) earlier = book_of("seed=1 size=4", "2");
    g_assert_cmpuint(g_array_index(book->avoided, guint64, 1), ==, at(earlier, 1)->fingerprint);
}

static void test_themes_leave_chosen_shapes(void)
{
    g_autoptr(MwBook) book = book_of("size=10", "2");
    set_rule(book, 0, "themes", "true");
    fill(book);
    g_assert_true(mw_recipe_has_shape(&at(book, 1)->design->recipe));
    set_rule(book, 0, "shape", "none");
    fill(book);
    g_assert_false(mw_recipe_has_shape(&at(book, 1)->design->recipe));
    g_assert_nonnull(at(book, 1)->design->page.story);
}

static void test_version_2(void)
{
    g_autoptr(MwBook) book = read_frozen("book-version-2");
    const MwCarving *carving = &at(book, 1)->design->recipe.carving;
    g_assert_cmpstr(book->style->page.title, ==, "Frozen");
    g_assert_true(carving->algorithm == MW_ALGORITHM_ROOMS && carving->rooms.count == 2);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/book/a-rule-never-discards-kept-mazes",
                    test_a_rule_never_discards_kept_mazes);
    g_test_add_func("/book/words-and-looks-leave-the-walls", test_words_and_looks_leave_the_walls);
    g_test_add_func("/book/volumes-repeat-nothing", test_volumes_repeat_nothing);
    g_test_add_func("/book/the-fingerprint-ignores-endpoints",
                    test_the_fingerprint_ignores_endpoints);
    g_test_add_func("/book/blank-backs", test_blank_backs);
    g_test_add_func("/book/a-number-in-a-title-is-not-doubled",
                    test_a_number_in_a_title_is_not_doubled);
    g_test_add_func("/book/the-file-holds-everything", test_the_file_holds_everything);
    g_test_add_func("/book/damage-is-refused", test_damage_is_refused);
    g_test_add_func("/book/problems-name-their-pages", test_problems_name_their_pages);
    g_test_add_func("/book/pasted-lines", test_pasted_lines);
    g_test_add_func("/book/version-1", test_version_1);
    g_test_add_func("/book/themes-leave-chosen-shapes", test_themes_leave_chosen_shapes);
    g_test_add_func("/book/version-2", test_version_2);
    return g_test_run();
}
