#include "book-edits.h"

#include "dropped-settings.h"
#include "maze/seed.h"
#include "setting-rules.h"

#include <glib/gi18n.h>

#define USUAL_SIZES "15x18..30x36"

static void draw_seed(MwDesign *design)
{
    g_autofree char *seed = mw_seed_draw();
    mw_set_text(&design->recipe.seed, seed);
}

MwBook *mw_book_new_usual(void)
{
    g_autoptr(MwDesign) style = mw_design_new();
    draw_seed(style);
    mw_page_settle_paper(&style->page);
    style->page.style = MW_STYLE_PLAYFUL;
    style->look.corners = MW_CORNERS_ROUND;
    MwBook *book = mw_book_new(style);
    MwSection *section = mw_section_new(NULL, style);
    g_ptr_array_add(book->sections, section);
    section->rule.count = 20;
    section->rule.themes = TRUE;
    mw_set_text(&section->rule.ages, "5..7");
    mw_set_text(&section->rule.grids, "square,hex");
    book->setup.belongs_to = book->setup.certificate = TRUE;
    mw_set_text(&book->style->page.title, _("Mazes"));
    mw_set_text(&book->setup.maze_label, _("Maze"));
    mw_set_text(&book->setup.answers_label, _("Answers"));
    mw_set_text(&book->setup.intro,
                _("How to Play\n\nStart at the arrow that points into the maze, and draw a line to "
                  "the way out. Never cross a wall!\n\nIf you come to a dead end, go back and try "
                  "another way. The more stars a maze has, the harder it is."));
    return book;
}

MwBook *mw_book_next_volume(const MwBook *book)
{
    MwBook *next = mw_book_copy(book);
    g_array_set_size(next->avoided, 0);
    mw_book_avoid(next, book);
    next->setup.volume = MIN(MAX(book->setup.volume, 1) + 1, 999);
    g_clear_pointer(&next->emblem, mw_puzzle_unref);
    draw_seed(next->style);
    for (guint i = 0; i < next->sections->len; i++) {
        MwSection *section = mw_book_section(next, i);
        draw_seed(section->style);
        section->outdated = TRUE;
        /* Only the mazes that came from the rows of a list stay, and they are generated again. */
        for (guint k = section->puzzles->len; k-- > 0;) {
            MwPuzzle *puzzle = mw_book_edit_puzzle(next, (MwBookPlace){i, k});
            puzzle->kept = FALSE;
            mw_set_text(&puzzle->next_seed, NULL);
            draw_seed(puzzle->design);
            if (!puzzle->own_settings)
                g_ptr_array_remove_index(section->puzzles, k);
        }
    }
    return next;
}

/* Passes a change of style on to a design. Each setting of the look or the page that had the
 * style's old value takes the new one. */
static void inherit_style_change(MwDesign *design, MwDesign *before, MwDesign *after)
{
    for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
        const MwSettings part = mw_design_part(design, i);
        const MwSettings old = mw_design_part(before, i);
        MW_FOR_EACH_SETTING (setting, part.schema) {
            if (part.schema != &mw_recipe_schema &&
                mw_setting_same(setting, part.values, old.values))
                mw_setting_copy(setting, part.values, mw_design_part(after, i).values);
        }
    }
}

static MwPuzzle *edit_puzzle(MwSection *section, guint index)
{
    g_autoptr(MwPuzzle) old = section->puzzles->pdata[index];
    return section->puzzles->pdata[index] = mw_puzzle_copy(old);
}

static void restyle_mazes(MwSection *section, MwDesign *before, MwDesign *after)
{
    for (guint i = 0; i < section->puzzles->len; i++)
        inherit_style_change(edit_puzzle(section, i)->design, before, after);
}

static gboolean fills_page(const MwSection *section)
{
    MwRecipe recipe = section->style->recipe; /* a shallow copy, which must not be freed */
    mw_section_rule_apply(&section->rule, 0, 1, &recipe);
    return mw_recipe_fills_page(&recipe);
}

gboolean mw_book_set(MwBook *book, const char *name, const char *text, GError **error)
{
    const MwSetting *own = mw_schema_find(&mw_book_schema, name);
    g_autoptr(MwDesign) before = mw_design_copy_settings(book->style);
    if (own ? !mw_setting_parse(own, &book->setup, text, error)
            : !mw_design_set(book->style, name, text, error))
        return FALSE;
    const MwSetting *setting = own ? own : mw_design_find_setting(name);
    const gboolean resized = setting->remakes != MW_REMAKES_NOTHING;
    const gboolean shared = !own && !(setting->traits & MW_NOT_INHERITED);
    for (guint i = 0; i < book->sections->len; i++) {
        MwSection *section = mw_book_section(book, i);
        section->outdated |= resized && fills_page(section);
        if (shared) {
            inherit_style_change(section->style, before, book->style);
            restyle_mazes(section, before, book->style);
        }
    }
    return TRUE;
}

/* An age decides the size. Without one, the section needs sizes. */
static void suit_sizes_to_ages(MwSectionRule *rule)
{
    if (rule->ages && !g_str_has_prefix(rule->ages, "any"))
        mw_set_text(&rule->sizes, NULL);
    else if (!rule->sizes)
        mw_set_text(&rule->sizes, USUAL_SIZES);
}

/* Removes generated mazes until the section is down to its count, or only mazes that must stay are
 * left. */
static void remove_surplus(MwSection *section)
{
    GPtrArray *puzzles = section->puzzles;
    const gboolean spread = mw_section_spreads_change(section, section->rule.count);
    guint generated = 0;
    for (guint i = 0; i < puzzles->len; i++)
        generated += !mw_puzzle_stays(puzzles->pdata[i]);
    const guint surplus = MIN(puzzles->len - MIN(puzzles->len, section->rule.count), generated);
    for (guint i = puzzles->len, passed = 0, removed = 0; removed < surplus;) {
        if (mw_puzzle_stays(puzzles->pdata[--i]))
            continue;
        if (!spread || (guint64)removed * generated < (guint64)++passed * surplus) {
            g_ptr_array_remove_index(puzzles, i);
            removed++;
        }
    }
}

gboolean mw_section_set(MwSection *section, const char *name, const char *text, GError **error)
{
    const MwSetting *own = mw_schema_find(&mw_section_schema, name);
    g_autoptr(MwDesign) before = mw_design_copy_settings(section->style);
    if (own ? !mw_setting_parse(own, &section->rule, text, error)
            : !mw_design_set(section->style, name, text, error))
        return FALSE;
    if (g_str_equal(name, "age"))
        suit_sizes_to_ages(&section->rule);
    if (g_str_equal(name, "count"))
        remove_surplus(section);
    else if (own)
        section->outdated |= own->remakes || (own->space && fills_page(section));
    else if (mw_schema_find(&mw_recipe_schema, name))
        section->outdated = TRUE;
    else
        restyle_mazes(section, before, section->style);
    return TRUE;
}

static char *describe_section_loss(const MwSection *before, const MwSection *after,
                                   const char *name)
{
    char *dropped = mw_describe_dropped(0, &before->style->recipe, &after->style->recipe,
                                        (const char *[]){name, NULL});
    const char *sizes = before->rule.sizes;
    if (dropped)
        return dropped;
    if (sizes && !after->rule.sizes && !g_str_equal(name, "size") &&
        !g_str_equal(sizes, USUAL_SIZES))
        return g_strdup(
            _("The age now sets the size of the mazes, instead of the sizes that you chose"));
    return after->arranged && after->outdated && !before->outdated
               ? g_strdup(_("New mazes replace those that you chose or put in order"))
               : NULL;
}

char *mw_book_describe_loss(const MwBook *before, const MwBook *after, const char *name)
{
    char *loss = NULL;
    for (guint i = 0; i < before->sections->len && !loss; i++)
        loss = describe_section_loss(mw_book_section(before, i), mw_book_section(after, i), name);
    return loss;
}

MwSection *mw_section_new_like(const MwSection *model)
{
    MwSection *section = mw_section_new(&model->rule, model->style);
    draw_seed(section->style);
    section->rule.count = MAX(section->rule.count, 1);
    mw_set_text(&section->rule.title, NULL);
    mw_set_text(&section->rule.text, NULL);
    return section;
}

static void strip_number(const MwBook *book, MwPageSetup *page)
{
    g_autofree char *label =
        g_regex_escape_string(book->setup.maze_label ? book->setup.maze_label : "", -1);
    g_autofree char *pattern = g_strdup_printf("^(?:%s|Maze) ?\\d+(?: · |$)", label);
    g_auto(GStrv) parts = g_regex_split_simple(pattern, page->title ? page->title : "", 0, 0);
    if (parts[0] && !*parts[0])
        mw_set_text(&page->title, parts[1]);
}

MwPuzzle *mw_book_adopt(const MwBook *book, MwDesign *design, const MwProgress *progress,
                        GError **error)
{
    strip_number(book, &design->page);
    MwPuzzle *puzzle = mw_puzzle_new(design, NULL, progress, error);
    if (puzzle)
        puzzle->kept = TRUE;
    return puzzle;
}

void mw_book_insert(MwBook *book, MwBookPlace place, MwPuzzle *puzzle)
{
    MwSection *section = mw_book_section(book, place.section);
    g_ptr_array_insert(section->puzzles, (int)MIN(place.index, section->puzzles->len), puzzle);
    section->rule.count = MIN(section->rule.count + 1, MW_MAX_MAZES);
}

void mw_book_remove(MwBook *book, MwBookPlace place)
{
    MwSection *section = mw_book_section(book, place.section);
    g_ptr_array_remove_index(section->puzzles, place.index);
    section->rule.count -= section->rule.count > 0;
}

void mw_book_replace(MwBook *book, MwBookPlace place, MwPuzzle *puzzle)
{
    mw_puzzle_unref(mw_book_puzzle(book, place));
    mw_book_section(book, place.section)->puzzles->pdata[place.index] = puzzle;
}

MwPuzzle *mw_book_edit_puzzle(MwBook *book, MwBookPlace place)
{
    return edit_puzzle(mw_book_section(book, place.section), place.index);
}

void mw_book_move(MwBook *book, MwBookPlace from, MwBookPlace to)
{
    if (from.section != to.section)
        mw_book_edit_puzzle(book, from)->kept = TRUE;
    mw_book_section(book, from.section)->arranged |= !mw_puzzle_stays(mw_book_puzzle(book, from));
    MwPuzzle *puzzle = mw_puzzle_ref(mw_book_puzzle(book, from));
    mw_book_remove(book, from);
    mw_book_insert(book, to, puzzle);
}

void mw_book_reroll(MwBook *book, MwBookPlace place)
{
    g_autofree char *seed = mw_seed_draw();
    mw_set_text(&mw_book_edit_puzzle(book, place)->next_seed, seed);
    mw_book_section(book, place.section)->arranged |= !mw_book_puzzle(book, place)->kept;
}

void mw_section_sort_in_kept(MwSection *section)
{
    GPtrArray *puzzles = section->puzzles;
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (guint i = puzzles->len; i-- > 0;) {
        if (((const MwPuzzle *)puzzles->pdata[i])->kept)
            g_ptr_array_add(kept, g_ptr_array_steal_index(puzzles, i));
    }
    /* With no generated mazes, they stay in the order given. */
    const gboolean alone = puzzles->len == 0;
    for (guint k = kept->len; k-- > 0;) {
        MwPuzzle *puzzle = kept->pdata[k];
        int easier = 0;
        for (guint i = 0; i < puzzles->len; i++)
            easier += alone || ((const MwPuzzle *)puzzles->pdata[i])->score <= puzzle->score;
        g_ptr_array_insert(puzzles, easier, puzzle);
    }
}
