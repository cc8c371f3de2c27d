#include "book-forms.h"

#include "book/book-edits.h"
#include "setting-context.h"
#include "worksheets.h"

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

/* Typing merges into one undo step; each pick from a list is a step of its own. `subject` tells
 * apart the sections and the mazes. */
static gboolean commit(const MwBookParts *parts, MwBook **book, const MwSetting *setting,
                       const char *subject, guint number)
{
    const gboolean discrete =
        setting->choices || setting->type == &mw_flag_type || setting->type == &mw_image_type;
    g_autofree char *topic =
        discrete ? NULL : g_strdup_printf("%s %u %s", subject, number, setting->name);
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
    static const char *const of_cards[] = {"layout",     "title", "page",  "margin",
                                           "page-style", "font",  "intro", "answers-per-page",
                                           NULL};
    const MwBookSetup *setup = &mw_book_parts_book(parts)->setup;
    const struct {
        const char *name;
        gboolean used;
    } words[] = {{"belongs-to-text", setup->belongs_to},
                 {"contents-label", setup->contents},
                 {"certificate-text", setup->certificate},
                 {"volume-label", setup->volume > 0}};
    for (guint i = 0; i < G_N_ELEMENTS(words); i++) {
        if (g_str_equal(name, words[i].name) && !words[i].used)
            return FALSE;
    }
    if (setup->layout == MW_LAYOUT_SHEETS)
        return mw_worksheets_use(name);
    return setup->layout == MW_LAYOUT_BOOK || g_strv_contains(of_cards, name);
}

static gboolean book_offers(gpointer parts G_GNUC_UNUSED, const char *name, guint choice)
{
    return !g_str_equal(name, "page") || choice > MW_PAPER_FIT;
}

MwForm mw_whole_book_form(MwBookParts *parts)
{
    return (MwForm){parts, find_for_book, get_for_book, set_for_book, book_uses, book_offers};
}

static const MwSection *picked_section(const MwBookParts *parts)
{
    return mw_book_section(mw_book_parts_book(parts), mw_book_parts_section(parts));
}

static const MwSetting *find_for_section(gpointer parts G_GNUC_UNUSED, const char *name)
{
    return find_in(&mw_section_schema, name);
}

/* A list or a range that the rule lacks is shown as the style's one value, unless the themes give
 * it. */
static char *get_for_section(gpointer parts, const char *name)
{
    const MwSection *section = picked_section(parts);
    g_autofree char *text = get_from(&mw_section_schema, &section->rule, section->style, name);
    if (!*text && g_str_equal(name, "size") && section->puzzles->len > 0)
        return g_strdup_printf(
            "%u", mw_grid_size(((const MwPuzzle *)section->puzzles->pdata[0])->design->maze->grid)
                      .columns);
    const gboolean themed = section->rule.themes && g_str_equal(name, "shape");
    return *text || themed || !mw_design_find_setting(name) ? g_steal_pointer(&text)
                                                            : mw_design_get(section->style, name);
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
    MwSettingContext situation = mw_setting_context_of(section->style);

    situation.binding = bound ? MW_IN_BOOK : MW_FROM_BOOK;
    if (g_str_equal(name, "size"))
        return section->rule.sizes || !section->rule.ages;
    if (g_str_equal(name, "section-text") && !section->rule.title)
        return FALSE;
    return !mw_setting_context_find_unmet(&situation, find_for_section(parts, name));
}

static gboolean section_offers(gpointer parts G_GNUC_UNUSED, const char *name, guint choice)
{
    return !g_str_equal(name, "algorithm") || mw_algorithm_check(choice, MW_GRID_HEX, TRUE, NULL);
}

MwForm mw_section_form(MwBookParts *parts)
{
    return (MwForm){parts,           find_for_section, get_for_section,
                    set_for_section, section_uses,     section_offers};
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
    const MwSettingContext situation = mw_setting_context_of(puzzle->design);
    return !mw_setting_context_find_unmet(&situation, mw_design_find_setting(name));
}

MwForm mw_puzzle_form(MwBookParts *parts)
{
    return (MwForm){parts, find_for_puzzle, get_for_puzzle, set_for_puzzle, puzzle_uses, NULL};
}
