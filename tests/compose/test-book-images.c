/* The images of saved books. The files in book-version-2/ were written by release 1.1.0, which
 * named the first image everywhere. */
#include "own-values.h"

#include "book/book-edits.h"
#include "book/book-file.h"
#include "book/image-recovery.h"
#include "fixture.h"
#include "input-file.h"

static const char *frozen(const char *name)
{
    return g_test_get_filename(G_TEST_DIST, "compose", name, NULL);
}

static MwBook *read_book(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = mw_input_read(path, NULL);
    MwBook *book = mw_book_read(bytes, NULL, &error);
    g_assert_no_error(error);
    return book;
}

static MwBook *save_and_open(const MwBook *book)
{
    g_assert_true(mw_book_save(book, "again.mzb", NULL, NULL));
    return read_book("again.mzb");
}

static char letter_of(const char *image)
{
    switch (image ? color_of_image(image) : 0) {
    case 0xff0000:
        return 'R';
    case 0x00ff00:
        return 'G';
    case 0x0000ff:
        return 'B';
    case 0xffff00:
        return 'Y';
    default:
        return '-';
    }
}

/* `expected` has the colours of the title and the cover, and then of each maze's entry and exit. */
static void assert_images(const MwBook *book, const char *expected)
{
    g_autoptr(GPtrArray) puzzles = mw_book_list_puzzles(book);
    g_autoptr(GString) found = g_string_new(NULL);
    g_string_printf(found, "%c%c", letter_of(book->setup.title_image),
                    letter_of(book->setup.cover_image));
    for (guint i = 0; i < puzzles->len; i++) {
        const MwLook *look = &((const MwPuzzle *)puzzles->pdata[i])->design->look;
        g_string_append_printf(found, " %c%c", letter_of(look->images[MW_ENTRY]),
                               letter_of(look->images[MW_EXIT]));
    }
    g_assert_cmpstr(found->str, ==, expected);
}

static void assert_doubts(const MwBook *book, const char *expected)
{
    g_auto(GStrv) lines = mw_book_describe_doubts(book);
    g_autofree char *found = g_strjoinv("; ", lines);
    g_assert_cmpstr(found, ==, expected);
}

#define THREE_DOUBTS                                                                     \
    "Guessed --cover-image for: the book; Guessed --entry-image for: the book; Guessed " \
    "--exit-image for: the book"

static void test_frozen_files(void)
{
    static const char *const cases[][3] = {
        {"book-version-2/four-settings.mzb", "RG BY BY", ""},
        {"book-version-2/list.mzb", "-- RY GY BY", ""},
        {"book-version-2/cover-as-title.mzb", "RR GB GB", THREE_DOUBTS},
        {"book-version-2/list-with-repeat.mzb", "-- R- G- R-",
         "Guessed --entry-image for: maze 2, maze 3"},
        {"book-version-3/book.mzb", "RR GB GB", THREE_DOUBTS}};
    fixture_enter_scratch();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MwBook) book = read_book(frozen(cases[i][0]));
        g_autoptr(MwBook) again = save_and_open(book);
        assert_images(book, cases[i][1]);
        assert_doubts(book, cases[i][2]);
        assert_images(again, cases[i][1]);
        assert_doubts(again, cases[i][2]);
    }
}

static void answer(MwBook *book, guint doubt, guint candidate)
{
    g_autoptr(GArray) doubts = mw_book_list_doubts(book);
    mw_doubt_set_candidate(book, g_array_index(doubts, MwImageDoubt, doubt), candidate);
}

static void test_an_answer_reaches_the_mazes(void)
{
    g_autoptr(MwBook) before = read_book(frozen("book-version-2/cover-as-title.mzb"));
    g_autoptr(MwBook) book = mw_book_copy(before);
    answer(book, 0, 1);
    answer(book, 1, 2);
    assert_images(book, "RG BB BB");
    g_assert_cmpint(letter_of(mw_book_section(book, 0)->style->look.images[MW_ENTRY]), ==, 'B');
    assert_images(before, "RR GB GB");
    mw_book_end_doubts(book);
    assert_doubts(book, "");
}

static void test_an_unused_image_is_saved(void)
{
    fixture_enter_scratch();
    g_autoptr(MwBook) book = read_book(frozen("book-version-2/list-with-repeat.mzb"));
    mw_book_remove(book, (MwBookPlace){0, 1});
    g_autoptr(MwBook) again = save_and_open(book);
    assert_images(again, "-- R- R-");
    assert_doubts(again, "Guessed --entry-image for: maze 2");
    g_assert_cmpuint(mw_book_count_unused_candidates(again), ==, 1);
    answer(again, 0, 1);
    assert_images(again, "-- R- G-");
    g_assert_cmpuint(mw_book_count_unused_candidates(again), ==, 0);
}

/* A book whose mazes were given images one by one, as it is read from an old file. */
static MwBook *recover_own_images(gboolean kept, const GPtrArray *images)
{
    MwBook *book = read_book(frozen("book-version-2/four-settings.mzb"));
    mw_set_text(&book->setup.title_image, NULL);
    mw_set_text(&book->setup.cover_image, NULL);
    mw_book_edit_puzzle(book, (MwBookPlace){0, 1})->kept = kept;
    mw_book_recover_images(book, images);
    return book;
}

static void test_a_kept_maze_may_have_its_own(void)
{
    static const guint32 colors[] = {0xff0000, 0x00ff00, 0x0000ff};
    g_autoptr(GPtrArray) images =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ref_string_release);
    for (guint i = 0; i < G_N_ELEMENTS(colors); i++) {
        g_autofree char *image = plain_image(colors[i]);
        g_ptr_array_add(images, g_ref_string_new(image));
    }
    g_autoptr(MwBook) kept = recover_own_images(TRUE, images);
    assert_images(kept, "-- RG BG");
    g_autoptr(MwBook) released = recover_own_images(FALSE, images);
    g_assert_cmpuint(mw_book_count_unused_candidates(released), ==, 0);
    assert_doubts(released, "Guessed --exit-image for: the book, maze 1, maze 2; Guessed "
                            "--entry-image for: maze 1, maze 2");
}

static void test_command_line(void)
{
    fixture_enter_scratch();
    g_auto(Outcome) sure =
        fixture_shell("mazewright-cli book '%s' -o sure.pdf", frozen("book-version-2/list.mzb"));
    g_assert_cmpint(sure.status, ==, 0);
    g_assert_null(strstr(sure.err, "doubt"));
    g_auto(Outcome) unsure =
        fixture_shell("mazewright-cli book '%s' -o new.mzb 2>/dev/null && mazewright-cli book "
                      "new.mzb -o new.pdf && test -s new.pdf",
                      frozen("book-version-2/list-with-repeat.mzb"));
    g_assert_cmpint(unsure.status, ==, 0);
    g_assert_nonnull(strstr(unsure.err, "Guessed --entry-image for: maze 2, maze 3\n"));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/book-images/frozen-files", test_frozen_files);
    g_test_add_func("/book-images/an-answer-reaches-the-mazes", test_an_answer_reaches_the_mazes);
    g_test_add_func("/book-images/an-unused-image-is-saved", test_an_unused_image_is_saved);
    g_test_add_func("/book-images/a-kept-maze-may-have-its-own", test_a_kept_maze_may_have_its_own);
    g_test_add_func("/book-images/command-line", test_command_line);
    return g_test_run();
}
