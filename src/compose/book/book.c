#include "book.h"

MwSection *mw_section_new(const MwSectionRule *rule, const MwDesign *style)
{
    MwSection *section = g_new(MwSection, 1);
    *section =
        (MwSection){.style = mw_design_copy_settings(style),
                    .puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)mw_puzzle_unref),
                    .outdated = TRUE};
    if (rule)
        mw_settings_copy(&mw_section_schema, &section->rule, rule);
    else
        mw_settings_init(&mw_section_schema, &section->rule);
    return section;
}

MwSection *mw_section_copy(const MwSection *section)
{
    MwSection *copy = mw_section_new(&section->rule, section->style);
    copy->outdated = section->outdated;
    copy->arranged = section->arranged;
    for (guint i = 0; i < section->puzzles->len; i++)
        g_ptr_array_add(copy->puzzles, mw_puzzle_ref(section->puzzles->pdata[i]));
    return copy;
}

void mw_section_free(MwSection *section)
{
    mw_settings_clear(&mw_section_schema, &section->rule);
    mw_design_free(section->style);
    g_ptr_array_unref(section->puzzles);
    g_free(section);
}

guint mw_section_planned_count(const MwSection *section)
{
    guint staying = 0;
    for (guint i = 0; i < section->puzzles->len; i++)
        staying += !section->outdated || mw_puzzle_stays(section->puzzles->pdata[i]);
    return MAX(section->rule.count, staying);
}

gboolean mw_section_spreads_change(const MwSection *section, guint count)
{
    const char *const ranges[] = {section->rule.sizes, section->rule.difficulties,
                                  section->rule.ages};
    const guint present = section->puzzles->len;
    const guint change = MAX(count, present) - MIN(count, present);
    gboolean rises = FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(ranges); i++)
        rises |= ranges[i] && strstr(ranges[i], "..");
    return rises && 4 * change > present;
}

MwBook *mw_book_new(const MwDesign *style)
{
    MwBook *book = g_new(MwBook, 1);
    *book = (MwBook){.style = mw_design_copy_settings(style),
                     .sections = g_ptr_array_new_with_free_func((GDestroyNotify)mw_section_free),
                     .avoided = g_array_new(FALSE, FALSE, sizeof(guint64)),
                     .doubts = g_array_new(FALSE, FALSE, sizeof(MwImageDoubt)),
                     .candidates =
                         g_ptr_array_new_with_free_func((GDestroyNotify)g_ref_string_release)};
    mw_book_setup_init(&book->setup);
    mw_page_settle_paper(&book->style->page);
    return book;
}

MwBook *mw_book_copy(const MwBook *book)
{
    MwBook *copy = mw_book_new(book->style);
    mw_settings_clear(&mw_book_schema, &copy->setup);
    mw_settings_copy(&mw_book_schema, &copy->setup, &book->setup);
    for (guint i = 0; i < book->sections->len; i++)
        g_ptr_array_add(copy->sections, mw_section_copy(mw_book_section(book, i)));
    copy->emblem = book->emblem ? mw_puzzle_ref(book->emblem) : NULL;
    g_array_append_vals(copy->avoided, book->avoided->data, book->avoided->len);
    g_array_append_vals(copy->doubts, book->doubts->data, book->doubts->len);
    for (guint i = 0; i < book->candidates->len; i++)
        g_ptr_array_add(copy->candidates, g_ref_string_acquire(book->candidates->pdata[i]));
    return copy;
}

void mw_book_free(MwBook *book)
{
    mw_settings_clear(&mw_book_schema, &book->setup);
    mw_design_free(book->style);
    g_ptr_array_unref(book->sections);
    g_clear_pointer(&book->emblem, mw_puzzle_unref);
    g_array_unref(book->avoided);
    g_array_unref(book->doubts);
    g_ptr_array_unref(book->candidates);
    g_free(book);
}

GPtrArray *mw_book_list_puzzles(const MwBook *book)
{
    GPtrArray *puzzles = g_ptr_array_new();
    for (guint i = 0; i < book->sections->len; i++)
        g_ptr_array_extend(puzzles, mw_book_section(book, i)->puzzles, NULL, NULL);
    return puzzles;
}

MwPuzzle *mw_book_find(const MwBook *book, guint id, MwBookPlace *place)
{
    for (MwBookPlace at = {0, 0}; at.section < book->sections->len; at.section++) {
        for (at.index = 0; at.index < mw_book_section(book, at.section)->puzzles->len; at.index++) {
            if (mw_book_puzzle(book, at)->id != id)
                continue;
            if (place)
                *place = at;
            return mw_book_puzzle(book, at);
        }
    }
    return NULL;
}

guint mw_book_count_before(const MwBook *book, MwBookPlace place)
{
    for (guint i = 0; i < place.section; i++)
        place.index += mw_book_section(book, i)->puzzles->len;
    return place.index;
}

char *mw_book_heading(const MwBook *book, guint index, const char *title)
{
    const char *label = book->setup.maze_label;
    return g_strdup_printf("%s%s%u%s%s", label ? label : "", label ? " " : "", index + 1,
                           title ? " · " : "", title ? title : "");
}

void mw_book_avoid(MwBook *book, const MwBook *other)
{
    g_autoptr(GPtrArray) puzzles = mw_book_list_puzzles(other);
    g_array_append_vals(book->avoided, other->avoided->data, other->avoided->len);
    for (guint i = 0; i < puzzles->len; i++)
        g_array_append_val(book->avoided, ((const MwPuzzle *)puzzles->pdata[i])->fingerprint);
}
