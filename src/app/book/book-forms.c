#include "book-forms.h"

#include "book/book-edits.h"
#include "setting-context.h"

#include <glib/gi18n.h>

static const MwSetting *find_in(const MwSchema *schema, const char *name)
{
    const MwSetting *own = mw_schema_find(schema, name);
    return own ? own : mw_design_find_setting(name);
}

static char *get_from(const MwSchema *schema, gconstpointer values, const MwDesign *style,
                      const char *name)
{
    const MwSetting *own = mw_schema_find(schema, name);
    return own ? mw_setting_format(own, values) : mw_design_get(style, name);
}

/* Settings that are not in `schema` belong to the design, and do not depend on `values`. */
static gboolean is_relevant_in(const MwSchema *schema, gconstpointer values, const char *name)
{
    const MwSetting *own = mw_schema_find(schema, name);
    return !own || !own->is_relevant || own->is_relevant(values);
}

/* Puts the changed book into the document. Typing merges into one undo step, while each pick from a
 * list is a step of its own. `subject` and `number` keep steps in different sections or mazes
 * apart. */
static gboolean commit(const MwBookParts *parts, MwBook **book, const MwSetting *setting,
                       const char *subject, guint number)
{
    g_autofree char *topic = mw_setting_is_discrete(setting)
                                 ? NULL
                                 : g_strdup_printf("%s %u %s", subject, number, setting->name);
    g_autofree char *loss = mw_book_describe_loss(mw_book_parts_book(parts), *book, setting->name);
    mw_book_document_change(parts->document, g_steal_pointer(book), topic);
    if (loss)
        mw_book_document_tell_loss(parts->document, loss);
    return TRUE;
}

static const MwSetting *find_for_book(gpointer parts G_GNUC_UNUSED, const char *name)
{
    static const MwSetting subtitle = {MW_SETTING(MwPageSetup, caption, "caption", text, "",
                                                  N_("Subtitle"), N_("A line under the title"))};
    return g_str_equal(name, subtitle.name) ? &subtitle : find_in(&mw_book_schema, name);
}

static char *get_for_book(gpointer parts, const char *name)
{
    const MwBook *book = mw_book_parts_book(parts);
    return get_from(&mw_book_schema, &book->setup, book->style, name);
}

static gboolean set_for_book(gpointer parts, const char *name, const char *text, GError **error)
{
    g_autoptr(MwBook) book = mw_book_copy(mw_book_parts_book(parts));
    return mw_book_set(book, name, text, error) &&
           commit(parts, &book, find_for_book(parts, name), "book", 0);
}

static gboolean book_uses(gpointer parts, const char *name)
{
    const MwBookSetup *setup = &mw_book_parts_book(parts)->setup;
    if (!is_relevant_in(&mw_book_schema, setup, name))
        return FALSE;
    if (setup->layout == MW_LAYOUT_BOOK)
        return TRUE;
    const guint wanted = setup->layout == MW_LAYOUT_CARD ? MW_FOR_CARDS : MW_FOR_WORKSHEETS;
    return (find_for_book(parts, name)->traits & wanted) != 0;
}

/* A book needs a definite paper size, so "Automatic" and "Fit to Maze" are left out. */
static gboolean book_offers(gpointer parts, const char *name, guint choice)
{
    return find_for_book(parts, name)->type != &mw_paper_type || choice > MW_PAPER_FIT;
}

MwForm mw_whole_book_form(MwBookParts *parts)
{
    return (MwForm){.data = parts,
                    .find = find_for_book,
                    .get = get_for_book,
                    .set = set_for_book,
                    .uses = book_uses,
                    .offers = book_offers};
}

static const MwSection *picked_section(const MwBookParts *parts)
{
    return mw_book_section(mw_book_parts_book(parts), mw_book_parts_section(parts));
}

static const MwSetting *find_for_section(gpointer parts G_GNUC_UNUSED, const char *name)
{
    return find_in(&mw_section_schema, name);
}

/* A section may give a list or a range for a setting of the design, such as several grids. If it
 * gives none, the row shows the single value that its mazes have. */
static char *get_for_section(gpointer parts, const char *name)
{
    const MwSection *section = picked_section(parts);
    const MwSetting *single = mw_design_find_setting(name);
    g_autofree char *text = get_from(&mw_section_schema, &section->rule, section->style, name);
    if (*text || !single)
        return g_steal_pointer(&text);
    /* Themes give each maze a shape of its own. */
    if (section->rule.themes && single->claims & MW_CLAIM_OUTLINE)
        return g_steal_pointer(&text);
    if (single->type == &mw_size_type && section->puzzles->len > 0) {
        const MwPuzzle *first = section->puzzles->pdata[0];
        return g_strdup_printf("%u", mw_grid_size(first->design->maze->grid).columns);
    }
    return mw_design_get(section->style, name);
}

static gboolean set_for_section(gpointer parts, const char *name, const char *text, GError **error)
{
    g_autoptr(MwBook) book = mw_book_copy(mw_book_parts_book(parts));
    const guint index = mw_book_parts_section(parts);
    return mw_section_set(mw_book_section(book, index), name, text, error) &&
           commit(parts, &book, find_for_section(parts, name), "section", index);
}

static gboolean section_uses(gpointer parts, const char *name)
{
    const MwSection *section = picked_section(parts);
    const gboolean bound = mw_book_parts_book(parts)->setup.layout != MW_LAYOUT_CARD;
    MwSettingContext context = mw_setting_context_of(section->style);

    context.binding = bound ? MW_IN_BOOK : MW_FROM_BOOK;
    return is_relevant_in(&mw_section_schema, &section->rule, name) &&
           !mw_setting_context_find_unmet(&context, find_for_section(parts, name));
}

/* A section may mix grids and shapes, so it offers only the algorithms that work on all of them.
 * A hexagonal grid in an outline stands for the hardest case. */
static gboolean section_offers(gpointer parts, const char *name, guint choice)
{
    return find_for_section(parts, name)->choices != mw_algorithm_choice ||
           mw_algorithm_check(choice, MW_GRID_HEX, TRUE, NULL);
}

MwForm mw_section_form(MwBookParts *parts)
{
    return (MwForm){.data = parts,
                    .find = find_for_section,
                    .get = get_for_section,
                    .set = set_for_section,
                    .uses = section_uses,
                    .offers = section_offers};
}

static const MwSetting *find_for_puzzle(gpointer parts G_GNUC_UNUSED, const char *name)
{
    return mw_design_find_setting(name);
}

static char *get_for_puzzle(gpointer parts, const char *name)
{
    const MwPuzzle *puzzle = mw_book_parts_picked(parts, NULL);
    return mw_design_get(puzzle ? puzzle->design : picked_section(parts)->style, name);
}

static gboolean set_for_puzzle(gpointer parts, const char *name, const char *text, GError **error)
{
    MwBookPlace place = {0};
    if (!mw_book_parts_picked(parts, &place))
        return TRUE;
    g_autoptr(MwBook) book = mw_book_copy(mw_book_parts_book(parts));
    MwPuzzle *puzzle = mw_book_edit_puzzle(book, place);
    puzzle->kept = TRUE;
    return mw_design_set(puzzle->design, name, text, error) &&
           commit(parts, &book, mw_design_find_setting(name), "maze", puzzle->id);
}

static gboolean puzzle_uses(gpointer parts, const char *name)
{
    const MwPuzzle *puzzle = mw_book_parts_picked(parts, NULL);
    if (!puzzle)
        return FALSE;
    const MwSettingContext context = mw_setting_context_of(puzzle->design);
    return !mw_setting_context_find_unmet(&context, mw_design_find_setting(name));
}

MwForm mw_puzzle_form(MwBookParts *parts)
{
    return (MwForm){.data = parts,
                    .find = find_for_puzzle,
                    .get = get_for_puzzle,
                    .set = set_for_puzzle,
                    .uses = puzzle_uses};
}
