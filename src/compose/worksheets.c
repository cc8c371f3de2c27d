#include "worksheets.h"

#include <glib/gi18n.h>

void mw_worksheets_set_up(MwBook *book, gboolean by_level)
{
    MwSectionRule *rule = &mw_book_section(book, 0)->rule;
    book->setup.layout = MW_LAYOUT_SHEETS;
    rule->vary_ends = FALSE;
    if (!by_level)
        return;
    rule->count = 3;
    mw_set_text(&rule->difficulties, "easy..hard");
    /* With more on a page, the sums of the hard sheet would be too small to print. */
    book->setup.answers_per_page = 2;
}

MwBook *mw_worksheets_new(const MwDesign *design, gboolean for_names)
{
    g_autoptr(MwDesign) style = mw_design_copy_settings(design);
    /* The sheets have new mazes, in which a route or an endpoint's cell would mean nothing. */
    mw_recipe_adapt(&style->recipe, "size");
    if (!style->recipe.seed)
        mw_set_text(&style->recipe.seed, "0");
    style->page.name_line = !for_names;
    MwBook *book = mw_book_new(style);
    mw_set_text(&style->page.title, NULL);
    g_ptr_array_add(book->sections, mw_section_new(NULL, style));
    mw_book_section(book, 0)->rule.count = 1;
    mw_set_text(&book->setup.maze_label, _("Maze"));
    mw_set_text(&book->setup.answers_label, _("Answers"));
    mw_worksheets_set_up(book, !for_names);
    return book;
}
