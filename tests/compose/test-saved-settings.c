/* Every setting of a maze and of a book, each with a value of its own, comes back from its file. */
#include "own-values.h"

#include "book/book-edits.h"
#include "book/book-export.h"
#include "book/book-file.h"
#include "book/book-pages.h"
#include "book/cover.h"
#include "fixture.h"
#include "input-file.h"
#include "make-maze.h"

static void give_value(MwSettings settings, const MwSetting *setting, guint *turn)
{
    g_autofree char *value = own_value(setting, ++*turn);
    g_assert_true(mw_setting_parse(setting, settings.values, value, NULL));
}

static void give_values(MwSettings settings, guint *turn)
{
    MW_FOR_EACH_SETTING (setting, settings.schema)
        give_value(settings, setting, turn);
}

static void give_design_values(MwDesign *design, guint *turn)
{
    for (guint i = 0; i < MW_DESIGN_PARTS; i++)
        give_values(mw_design_part(design, i), turn);
}

static void assert_same_settings(const MwSchema *schema, gconstpointer a, gconstpointer b)
{
    MW_FOR_EACH_SETTING (setting, schema) {
        g_autofree char *first = mw_setting_format(setting, a);
        g_autofree char *second = mw_setting_format(setting, b);
        if (!g_str_equal(first, second))
            g_error("“%s” was “%.40s”, and came back as “%.40s”", setting->name, first, second);
    }
}

static void assert_same_design(MwDesign *a, MwDesign *b)
{
    for (guint i = 0; i < MW_DESIGN_PARTS; i++)
        assert_same_settings(mw_design_part(a, i).schema, mw_design_part(a, i).values,
                             mw_design_part(b, i).values);
    g_assert_true(a->maze ? mazes_equal(a->maze, b->maze) : !b->maze);
}

/* No maze can follow all settings at once. Only its grid and its task must agree with them. */
static void give_maze(MwDesign *design)
{
    g_autoptr(MwDesign) plain = fixture_settings("size=14 grid=hex");
    MwRecipe recipe = plain->recipe; /* borrows the strings */
    recipe.task = design->recipe.task;
    design->recipe.grid = recipe.grid;
    design->maze = mw_make_maze(&recipe, NULL, NULL, NULL);
}

static void check_maze(MwDesign *design)
{
    give_maze(design);
    g_autoptr(MwDesign) again = fixture_reopen(design, MW_FORMAT_MZW);
    assert_same_design(design, again);
    g_autoptr(GBytes) first = fixture_export(design, MW_FORMAT_PDF, TRUE);
    g_autoptr(GBytes) second = fixture_export(again, MW_FORMAT_PDF, TRUE);
    g_assert_true(g_bytes_equal(first, second));
}

/* Of the settings that exclude each other, each is in turn the one that stays. */
static void test_maze(void)
{
    g_autoptr(MwDesign) model = mw_design_new();
    guint turn = 0;
    give_design_values(model, &turn);
    for (guint part = 0; part < MW_DESIGN_PARTS; part++) {
        MW_FOR_EACH_SETTING (winner, mw_design_part(model, part).schema) {
            if (!winner->excludes)
                continue;
            g_autoptr(MwDesign) design = mw_design_copy(model);
            mw_settings_yield_to(mw_design_part(design, part).schema,
                                 mw_design_part(design, part).values, winner);
            for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
                const MwSettings settings = mw_design_part(design, i);
                MW_FOR_EACH_SETTING (setting, settings.schema)
                    mw_settings_yield_to(settings.schema, settings.values, setting);
            }
            g_test_message("%s", winner->name);
            g_assert_true(mw_setting_is_set(winner, mw_design_part(design, part).values));
            check_maze(design);
        }
    }
}

static MwPuzzle *puzzle_new(guint *turn)
{
    MwDesign *design = fixture_design("size=7 seed=%u", *turn);
    give_design_values(design, turn);
    return mw_puzzle_new(design, NULL, NULL, NULL);
}

static MwBook *book_new(void)
{
    g_autoptr(MwDesign) style = mw_design_new();
    guint turn = 0;
    give_design_values(style, &turn);
    MwBook *book = mw_book_new(style);
    give_values((MwSettings){&mw_book_schema, &book->setup}, &turn);
    for (guint i = 0; i < 2; i++) {
        MwSection *section = mw_section_new(NULL, style);
        g_ptr_array_add(book->sections, section);
        give_values((MwSettings){&mw_section_schema, &section->rule}, &turn);
        give_design_values(section->style, &turn);
        g_ptr_array_add(section->puzzles, puzzle_new(&turn));
        g_ptr_array_add(section->puzzles, puzzle_new(&turn));
    }
    book->emblem = puzzle_new(&turn);
    return book;
}

static void assert_same_book(const MwBook *a, const MwBook *b)
{
    assert_same_settings(&mw_book_schema, &a->setup, &b->setup);
    assert_same_design(a->style, b->style);
    assert_same_design(a->emblem->design, b->emblem->design);
    g_assert_cmpuint(a->sections->len, ==, b->sections->len);
    for (MwBookPlace at = {0, 0}; at.section < a->sections->len; at.section++) {
        const MwSection *first = mw_book_section(a, at.section);
        const MwSection *second = mw_book_section(b, at.section);
        assert_same_settings(&mw_section_schema, &first->rule, &second->rule);
        assert_same_design(first->style, second->style);
        g_assert_cmpuint(first->puzzles->len, ==, second->puzzles->len);
        for (at.index = 0; at.index < first->puzzles->len; at.index++)
            assert_same_design(mw_book_puzzle(a, at)->design, mw_book_puzzle(b, at)->design);
    }
}

static void print_book(const MwBook *book, const char *pages, const char *cover)
{
    g_autoptr(MwBookLayout) layout = mw_book_layout_new(book, FALSE);
    g_assert_true(mw_book_write_pdf(mw_book_pages(layout), pages, NULL, NULL));
    g_assert_true(mw_book_write_pdf(mw_book_cover(layout), cover, NULL, NULL));
}

/* Cards print few of a book's settings, so both layouts are tried. */
static void test_book(void)
{
    fixture_enter_scratch();
    g_autoptr(MwBook) book = book_new();
    for (book->setup.layout = MW_LAYOUT_BOOK; book->setup.layout <= MW_LAYOUT_CARD;
         book->setup.layout++) {
        g_assert_true(mw_book_save(book, "book.mzb", NULL, NULL));
        g_autoptr(GBytes) bytes = mw_input_read("book.mzb", NULL);
        g_autoptr(MwBook) again = mw_book_read(bytes, NULL, NULL);
        g_assert_nonnull(again);
        assert_same_book(book, again);
        print_book(book, "first.pdf", "first-cover.pdf");
        print_book(again, "second.pdf", "second-cover.pdf");
        g_free(fixture_output("cmp first.pdf second.pdf && cmp first-cover.pdf second-cover.pdf"));
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/saved-settings/maze", test_maze);
    g_test_add_func("/saved-settings/book", test_book);
    return g_test_run();
}
