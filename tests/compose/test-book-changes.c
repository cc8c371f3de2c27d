/* What a change of a book leaves of the user's work. */
#include "book-fixture.h"

#include "book/book-file.h"
#include "book/problems.h"
#include "constraints/locks.h"
#include "input-file.h"

static guint count_mazes(const MwBook *book)
{
    return mw_book_section(book, 0)->puzzles->len;
}

/* Every maze of the shorter book is in the longer one, in the same order. */
static void assert_part_of(const MwBook *shorter, const MwBook *longer)
{
    guint found = 0;
    for (guint i = 0; i < count_mazes(longer) && found < count_mazes(shorter); i++)
        found += at(longer, i)->design->maze == at(shorter, found)->design->maze;
    g_assert_cmpuint(found, ==, count_mazes(shorter));
}

static MwBook *with_count(const MwBook *model, guint count)
{
    MwBook *book = mw_book_copy(model);
    g_autofree char *text = g_strdup_printf("%u", count);
    set_rule(book, 0, "count", text);
    fill(book);
    g_assert_cmpuint(count_mazes(book), ==, count);
    return book;
}

static MwBook *rising_book(void)
{
    MwBook *book = book_of("size=8", "1");
    set_rule(book, 0, "size", "8..15");
    set_rule(book, 0, "shape", "none");
    set_rule(book, 0, "themes", "true");
    set_rule(book, 0, "count", "8");
    fill(book);
    return book;
}

static void test_a_count_changes_only_the_difference(void)
{
    g_autoptr(MwBook) book = rising_book();
    mw_book_move(book, (MwBookPlace){0, 6}, (MwBookPlace){0, 1});
    for (guint count = 1; count < 26; count++) {
        g_autoptr(MwBook) other = with_count(book, count);
        assert_part_of(count < 8 ? other : book, count < 8 ? book : other);
        for (guint i = 0; count >= 6 && count <= 10 && i < MIN(count, 8); i++)
            g_assert_cmpuint(at(other, i)->id, ==, at(book, i)->id);
    }
}

static void test_a_range_still_rises(void)
{
    static const guint counts[] = {4, 9, 10, 24};
    g_autoptr(MwBook) book = rising_book();
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autoptr(MwBook) other = with_count(book, counts[i]);
        for (guint k = 0; k < counts[i]; k++)
            g_assert_cmpfloat_with_epsilon(at(other, k)->design->maze->grid->columns,
                                           8 + 7.0 * k / (counts[i] - 1), 1.6);
    }
}

static void test_added_mazes_repeat_nothing(void)
{
    g_autoptr(MwBook) book = rising_book();
    mw_book_remove(book, (MwBookPlace){0, 2});
    g_autoptr(MwBook) longer = with_count(book, 20);
    for (guint i = 0; i < 20; i++) {
        for (guint k = 0; k < i; k++) {
            g_assert_cmpuint(at(longer, i)->fingerprint, !=, at(longer, k)->fingerprint);
            g_assert_cmpstr(at(longer, i)->design->page.title, !=,
                            at(longer, k)->design->page.title);
        }
    }
}

/* Gives the first maze an exit on the right of its last row, as the editor does, and keeps it. */
static void move_exit(MwBook *book)
{
    MwPuzzle *puzzle = mw_book_edit_puzzle(book, (MwBookPlace){0, 0});
    const MwGrid *grid = puzzle->design->maze->grid;
    const MwPosition corner = {(int)grid->columns - 1, (int)grid->rows - 1};
    puzzle->design->recipe.places[MW_EXIT] = (MwPlace){MW_PLACE_CELL, corner, MW_EAST};
    g_assert_true(mw_maze_make_writable(&puzzle->design->maze, NULL));
    mw_maze_set_end(puzzle->design->maze, MW_EXIT,
                    mw_edge(mw_grid_cell(puzzle->design->maze->grid, corner), MW_EAST));
    puzzle->kept = TRUE;
}

static gboolean reroll_first(MwBook *book, GError **error)
{
    mw_book_reroll(book, (MwBookPlace){0, 0});
    const gboolean done = mw_book_fill_reroll(book, (MwBookPlace){0, 0}, NULL, error);
    g_assert_false(mw_book_is_outdated(book));
    return done;
}

static void test_another_follows_the_paper(void)
{
    g_autoptr(MwBook) book = book_of("age=6 page=a4", "2");
    const guint columns = at(book, 0)->design->maze->grid->columns;
    move_exit(book);
    g_assert_true(mw_book_set(book, "page", "a5", NULL));
    fill(book);
    g_assert_true(reroll_first(book, NULL));
    const MwMaze *maze = at(book, 0)->design->maze;
    const MwPosition exit = mw_grid_locate(maze->grid, mw_maze_end_cell(maze, MW_EXIT));
    assert_perfect(maze);
    g_assert_cmpuint(maze->grid->columns, <, columns);
    g_assert_cmpint(exit.column, ==, (int)maze->grid->columns - 1);
    g_assert_cmpint(exit.row, ==, (int)maze->grid->rows - 1);
    g_assert_cmpuint(mw_edge_side(maze->ends[MW_EXIT]), ==, MW_EAST);
}

static void test_another_keeps_the_design(void)
{
    g_autoptr(MwBook) book = book_of("size=9 'route=2,5 8,5'", "1");
    MwDesign *design = mw_book_edit_puzzle(book, (MwBookPlace){0, 0})->design;
    g_assert_true(mw_maze_make_writable(&design->maze, NULL));
    const MwEdge edge = mw_edge(mw_grid_cell(design->maze->grid, (MwPosition){2, 1}), MW_EAST);
    g_assert_true(mw_maze_allow_locks(design->maze, NULL));
    mw_maze_set_locked(design->maze, edge, TRUE);
    const guint64 before = at(book, 0)->fingerprint;
    g_assert_true(reroll_first(book, NULL));
    g_assert_cmpuint(at(book, 0)->fingerprint, !=, before);
    g_assert_true(mw_maze_is_locked(at(book, 0)->design->maze, edge));
    g_assert_nonnull(at(book, 0)->design->recipe.route);
    g_assert_cmpuint(at(book, 0)->losses, ==, 0);
}

static void test_another_is_alike_on_every_grid(void)
{
    static const char *const styles[] = {"age=4", "age=4 shape=heart",
                                         "size=9 shape=star edge=stepped",
                                         "age=5 spell=CAT entries=2"};
    for (guint i = 0; i < MW_GRID_KINDS * G_N_ELEMENTS(styles); i++) {
        const guint grid = i % MW_GRID_KINDS;
        if (grid == MW_GRID_TILE && i > grid)
            continue;
        g_autofree char *style =
            g_strdup_printf("grid=%s %s", mw_grid_choice(grid)->name, styles[i / MW_GRID_KINDS]);
        g_test_message("%s", style);
        g_autoptr(MwBook) book = book_of(style, "1");
        g_autoptr(MwPuzzle) before = mw_puzzle_ref(at(book, 0));
        g_assert_true(reroll_first(book, NULL));
        g_assert_cmpuint(at(book, 0)->fingerprint, !=, before->fingerprint);
        g_assert_cmpuint(at(book, 0)->losses, ==, 0);
        const double cells = mw_maze_count_floor(before->design->maze);
        g_assert_cmpfloat_with_epsilon(mw_maze_count_floor(at(book, 0)->design->maze), cells,
                                       cells / 4);
    }
}

static void test_a_failed_reroll_leaves_the_maze(void)
{
    g_autoptr(MwBook) book = book_of("size=90 page=a3", "1");
    g_autoptr(MwPuzzle) before = mw_puzzle_ref(at(book, 0));
    g_autoptr(GError) error = NULL;
    g_assert_true(mw_book_set(book, "page", "a6", NULL));
    g_assert_false(reroll_first(book, &error));
    g_assert_error(error, MW_ERROR, MW_ERROR_IMPOSSIBLE);
    g_assert_true(at(book, 0)->design->maze == before->design->maze);
    g_assert_cmpstr(at(book, 0)->design->recipe.seed, ==, before->design->recipe.seed);
}

static void test_every_age_suits_a_new_book(void)
{
    static const char *const cases[][2] = {
        {"adult", "a4"}, {"adult", "letter"}, {"adult", "kdp-6x9"}, {"3..adult", "a5"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MwBook) book = mw_book_new_usual();
        set_rule(book, 0, "seed", "1");
        set_rule(book, 0, "count", "6");
        set_rule(book, 0, "age", cases[i][0]);
        g_assert_true(mw_book_set(book, "page", cases[i][1], NULL));
        fill(book);
        g_autoptr(MwBookLayout) layout = mw_book_layout_new(book, FALSE);
        g_autoptr(GArray) problems = mw_book_find_problems(layout, MW_CHECK_ALL, NULL, NULL);
        for (guint k = 0; k < problems->len; k++)
            g_assert_null(strstr(g_array_index(problems, MwBookProblem, k).message, "Maze "));
        g_assert_cmpuint(mw_maze_count_floor(at(book, 5)->design->maze), >, 400);
    }
}

static void test_no_room_is_refused(void)
{
    g_autoptr(MwBook) book = mw_book_new_usual();
    g_autoptr(GError) error = NULL;
    g_assert_true(mw_book_set(book, "margin", "200mm", NULL));
    g_assert_false(mw_book_fill_section(book, 0, (MwFilling){0}, NULL, &error));
    g_assert_cmpstr(error->message, ==, "Maze 20: The margins and texts leave no room on the page");
}

static void assert_loss(const MwBook *before, const char *name, const char *text, const char *words)
{
    g_autoptr(MwBook) after = mw_book_copy(before);
    set_rule(after, 0, name, text);
    g_autofree char *loss = mw_book_describe_loss(before, after, name);
    g_assert_cmpstr(loss, ==, words);
}

static void test_losses_are_named(void)
{
    fixture_enter_scratch();
    g_autoptr(MwBook) book = book_of("size=8 loops=30", "3");
    assert_loss(book, "task", "spell", "Could not keep: Loops");
    assert_loss(book, "age", "5", NULL);
    set_rule(book, 0, "size", "9");
    fill(book);
    assert_loss(book, "age", "5",
                "The age now sets the size of the mazes, instead of the sizes that you chose");
    assert_loss(book, "grid", "hex", NULL);

    mw_book_move(book, (MwBookPlace){0, 2}, (MwBookPlace){0, 0});
    g_assert_true(mw_book_save(book, "book.mzb", NULL, NULL));
    g_autoptr(GBytes) bytes = mw_input_read("book.mzb", NULL);
    g_autoptr(MwBook) again = mw_book_read(bytes, NULL, NULL);
    assert_loss(again, "grid", "hex", "New mazes replace those that you chose or put in order");
    assert_loss(again, "count", "4", NULL);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/book-changes/a-count-changes-only-the-difference",
                    test_a_count_changes_only_the_difference);
    g_test_add_func("/book-changes/a-range-still-rises", test_a_range_still_rises);
    g_test_add_func("/book-changes/added-mazes-repeat-nothing", test_added_mazes_repeat_nothing);
    g_test_add_func("/book-changes/another-follows-the-paper", test_another_follows_the_paper);
    g_test_add_func("/book-changes/another-keeps-the-design", test_another_keeps_the_design);
    g_test_add_func("/book-changes/another-is-alike-on-every-grid",
                    test_another_is_alike_on_every_grid);
    g_test_add_func("/book-changes/a-failed-reroll-leaves-the-maze",
                    test_a_failed_reroll_leaves_the_maze);
    g_test_add_func("/book-changes/every-age-suits-a-new-book", test_every_age_suits_a_new_book);
    g_test_add_func("/book-changes/no-room-is-refused", test_no_room_is_refused);
    g_test_add_func("/book-changes/losses-are-named", test_losses_are_named);
    return g_test_run();
}
