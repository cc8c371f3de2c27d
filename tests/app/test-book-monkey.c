/* Random settings, actions and undos in a book's window, and a monkey in the editor of one of its
 * mazes. With "-m slow" it runs many more seeds. */
#include "book-test.h"
#include "monkey.h"

#include "book/book-file.h"
#include "book/book-forms.h"
#include "book/filler.h"

#define STEPS 70
#define MOST_MAZES 12U

typedef struct {
    GRand *random;
    MwBookParts parts;
} BookMonkey;

static const MwBook *book_of(const BookMonkey *monkey)
{
    return mw_book_parts_book(&monkey->parts);
}

static void let_work_finish(BookMonkey *monkey)
{
    driver_pump(0);
    settle(&monkey->parts);
}

/* Whatever a setting does, each kept maze is still there with its walls. */
static void assert_kept(const MwBook *before, const MwBook *after)
{
    g_autoptr(GPtrArray) puzzles = mw_book_list_puzzles(before);
    for (guint i = 0; i < puzzles->len; i++) {
        const MwPuzzle *old = puzzles->pdata[i];
        const MwPuzzle *now = mw_book_find(after, old->id, NULL);
        if (old->kept && !old->next_seed)
            g_assert_true(now && now->design->maze == old->design->maze);
    }
}

static void fill_in(BookMonkey *monkey, MwForm form, const char *setting)
{
    g_auto(GStrv) words = g_strsplit(setting, "=", 2);
    g_autoptr(MwBook) before = mw_book_copy(book_of(monkey));
    g_test_message("set %s", setting);
    if (form.uses(form.data, words[0]))
        g_assert_true(form.set(form.data, words[0], words[1], NULL));
    if (below(monkey->random, 2))
        let_work_finish(monkey);
    assert_kept(before, book_of(monkey));
}

static void change_book(BookMonkey *monkey)
{
    static const char *const settings[] = {"page=a6",
                                           "page=a5",
                                           "page=kdp-6x9",
                                           "margin=200mm",
                                           "margin=auto",
                                           "layout=card",
                                           "layout=sheets",
                                           "layout=book",
                                           "title=",
                                           "title=A",
                                           "single-sided=true",
                                           "contents=true",
                                           "bleed=true",
                                           "answers-per-page=0",
                                           "answers-per-page=9",
                                           "page-style=plain"};
    fill_in(monkey, mw_whole_book_form(&monkey->parts), PICK(monkey->random, settings));
}

static void change_section(BookMonkey *monkey)
{
    static const char *const settings[] = {"count=0",
                                           "count=1",
                                           "count=3",
                                           "count=4",
                                           "age=3..4",
                                           "age=any",
                                           "size=1",
                                           "size=5..8",
                                           "grid=organic,contour",
                                           "grid=circle,weave",
                                           "grid=tile",
                                           "grid=triangle,hex",
                                           "shape=none",
                                           "shape=heart",
                                           "themes=false",
                                           "per-page=4",
                                           "task=spell",
                                           "task=sums",
                                           "task=words",
                                           "task=questions",
                                           "operation=multiply,add",
                                           "factor=3",
                                           "task=none",
                                           "entries=2",
                                           "symmetry=mirror",
                                           "symmetry=none",
                                           "section-title=B",
                                           "walls=corridors",
                                           "seed=4"};
    fill_in(monkey, mw_section_form(&monkey->parts), PICK(monkey->random, settings));
}

static void change_maze(BookMonkey *monkey)
{
    static const char *const settings[] = {"title=Mine", "story=Once", "entry-label=In",
                                           "exit-label="};
    fill_in(monkey, mw_puzzle_form(&monkey->parts), PICK(monkey->random, settings));
}

static void activate(BookMonkey *monkey)
{
    static const char *const actions[] = {"undo",          "undo",
                                          "redo",          "another",
                                          "another",       "another",
                                          "duplicate",     "delete",
                                          "keep",          "feature",
                                          "move-earlier",  "move-later",
                                          "add-section",   "section-earlier",
                                          "section-later", "delete-section",
                                          "large",         "tab::section",
                                          "tab::maze",     "tab::cover"};
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(PICK(monkey->random, actions), &name, &target, NULL);
    g_test_message("book action %s", name);
    if (count_mazes(&monkey->parts) < MOST_MAZES || !g_str_equal(name, "add-section"))
        g_action_group_activate_action(G_ACTION_GROUP(monkey->parts.window), name, target);
}

static void pick(BookMonkey *monkey)
{
    const guint count = count_mazes(&monkey->parts);
    if (count > 0 && below(monkey->random, 5))
        mw_book_view_pick_maze(monkey->parts.view,
                               maze_at(&monkey->parts, below(monkey->random, count))->id);
    else
        mw_book_view_pick_page(monkey->parts.view, below(monkey->random, 12));
}

static void press_escape(BookMonkey *monkey)
{
    g_test_message("book escape");
    let_work_finish(monkey);
    driver_focus(monkey->parts.window);
    gtk_widget_grab_focus(GTK_WIDGET(monkey->parts.view));
    driver_keys("--delay 0 Escape Escape");
}

static void stop_work(BookMonkey *monkey)
{
    mw_worker_give_up(mw_book_document_get_worker(monkey->parts.document));
}

/* The editor stays open afterwards, while the book goes on changing under it. */
static void visit_editor(BookMonkey *monkey)
{
    let_work_finish(monkey);
    const MwPuzzle *picked = mw_book_parts_picked(&monkey->parts, NULL);
    if (!picked)
        return;
    const guint id = picked->id;
    g_test_message("edit");
    if (find_other(MW_TYPE_WINDOW, NULL))
        gtk_window_destroy(find_other(MW_TYPE_WINDOW, NULL));
    g_action_group_activate_action(G_ACTION_GROUP(monkey->parts.window), "edit", NULL);
    g_autoptr(MwWindow) window = g_object_ref(MW_WINDOW(find_other(MW_TYPE_WINDOW, NULL)));
    driver_focus(window);
    Monkey editor = monkey_in(window, monkey->random);
    for (guint i = 0; i < 12; i++)
        monkey_move(&editor);
    mw_toolbox_release(editor.toolbox);
    monkey_let_work_finish(&editor);
    g_assert_true(
        mazes_equal(maze_of(window), mw_book_find(book_of(monkey), id, NULL)->design->maze));
}

static GBytes *as_file(const MwBook *book)
{
    g_autoptr(MwOutput) output = mw_output_new_memory(NULL);
    mw_book_write(book, output);
    return mw_output_take_bytes(output, NULL);
}

static void assert_file_is(const MwBook *book, GBytes *expected)
{
    g_autoptr(GBytes) file = as_file(book);
    g_assert_true(g_bytes_equal(file, expected));
}

static void check(const BookMonkey *monkey)
{
    const MwBook *book = book_of(monkey);
    g_autoptr(GPtrArray) puzzles = mw_book_list_puzzles(book);
    GtkWindow *editor = find_other(MW_TYPE_WINDOW, NULL);
    gboolean edited_is_there = editor == NULL;
    for (guint i = 0; i < puzzles->len; i++) {
        const MwPuzzle *puzzle = puzzles->pdata[i];
        g_assert_true(mw_book_find(book, puzzle->id, NULL) == puzzle);
        g_assert_cmpint(judge(puzzle->design->maze).solvable, ==, puzzle->solution != NULL);
        edited_is_there |= editor && mazes_equal(maze_of(MW_WINDOW(editor)), puzzle->design->maze);
    }
    g_assert_true(edited_is_there);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = as_file(book);
    g_autoptr(MwBook) reopened = mw_book_read(file, NULL, &error);
    g_assert_no_error(error);
    assert_file_is(reopened, file);
}

static void undo_and_redo_all(BookMonkey *monkey, GBytes *first)
{
    MwSaveable *document = MW_SAVEABLE(monkey->parts.document);
    const MwSaveableInterface *kind = MW_SAVEABLE_GET_IFACE(document);
    let_work_finish(monkey);
    g_autoptr(GBytes) last = as_file(book_of(monkey));
    guint steps = 0;
    for (; kind->can_step(document, FALSE); steps++)
        kind->step(document, FALSE);
    assert_file_is(book_of(monkey), first);
    for (; steps > 0; steps--)
        kind->step(document, TRUE);
    assert_file_is(book_of(monkey), last);
}

static MwBook *first_book(guint seed)
{
    MwBook *book = mw_book_new_usual();
    const char *const rule[][2] = {{"seed", "1"},
                                   {"count", "3"},
                                   {"age", "3..4"},
                                   {"grid", mw_grid_choice(seed % MW_GRID_KINDS)->name}};
    for (guint i = 0; i < G_N_ELEMENTS(rule); i++)
        g_assert_true(mw_section_set(mw_book_section(book, 0), rule[i][0], rule[i][1], NULL));
    return book;
}

static void run(BookMonkey *monkey, guint seed)
{
    static void (*const moves[])(BookMonkey *) = {
        change_book,  change_book, change_section, change_section, change_section, change_section,
        change_maze,  activate,    activate,       activate,       activate,       activate,
        activate,     activate,    pick,           pick,           pick,           pick,
        press_escape, stop_work,   visit_editor};
    g_test_message("seed %u", seed);
    g_rand_set_seed(monkey->random, seed);
    g_random_set_seed(seed);
    mw_book_document_load(monkey->parts.document, first_book(seed));
    let_work_finish(monkey);
    g_assert_false(mw_book_is_outdated(book_of(monkey)));
    g_autoptr(GBytes) first = as_file(book_of(monkey));
    for (guint step = 0; step < STEPS; step++) {
        PICK(monkey->random, moves)(monkey);
        if (below(monkey->random, 3) == 0)
            let_work_finish(monkey);
        check(monkey);
    }
    undo_and_redo_all(monkey, first);
}

static void test_monkey(void)
{
    g_autoptr(GRand) random = g_rand_new();
    BookMonkey monkey = {random, *start_book()};
    driver_animate(TRUE);
    for (guint seed = 0; seed < (g_test_slow() ? 60 : MW_GRID_KINDS); seed++)
        run(&monkey, seed);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/book-monkey/every-grid", test_monkey);
    return run_window_tests();
}
