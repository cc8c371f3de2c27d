#include "worksheets.h"

#include <glib/gi18n.h>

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
    MwSection *section = mw_section_new(NULL, style);
    g_ptr_array_add(book->sections, section);
    book->setup.layout = MW_LAYOUT_SHEETS;
    mw_set_text(&book->setup.maze_label, _("Maze"));
    mw_set_text(&book->setup.answers_label, _("Answers"));
    section->rule.vary_ends = FALSE;
    section->rule.count = for_names ? 1 : MW_SHEET_LEVEL_COUNT;
    mw_set_text(&section->rule.difficulties, for_names ? NULL : MW_SHEET_LEVELS);
    return book;
}

gboolean mw_worksheets_use(const char *name)
{
    static const char *const names[] = {
        "layout",        "title",       "page",  "margin",       "page-style",       "font",
        "name-line",     "large-print", "stars", "single-sided", "answers-per-page", "maze-label",
        "answers-label", NULL};
    return g_strv_contains(names, name);
}
