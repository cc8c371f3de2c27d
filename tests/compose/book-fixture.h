/* Shorthand for tests that make and change books. */
#pragma once

#include "../core/probe.h"

#include "book/book-edits.h"
#include "book/filler.h"

static inline void fill(MwBook *book)
{
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < book->sections->len; i++) {
        mw_book_fill_section(book, i, (MwFilling){0}, NULL, &error);
        g_assert_no_error(error);
    }
    g_assert_true(mw_book_provide_emblem(book, NULL));
    g_assert_false(mw_book_is_outdated(book));
}

static inline void set_rule(const MwBook *book, guint section, const char *name, const char *text)
{
    g_assert_true(mw_section_set(mw_book_section(book, section), name, text, NULL));
}

static inline MwBook *book_of(const char *settings, const char *count)
{
    g_autoptr(MwDesign) style = fixture_settings(settings);
    MwBook *book = mw_book_new(style);
    g_ptr_array_add(book->sections, mw_section_new(NULL, style));
    set_rule(book, 0, "count", count);
    fill(book);
    return book;
}

static inline MwPuzzle *at(const MwBook *book, guint index)
{
    return mw_book_puzzle(book, (MwBookPlace){0, index});
}
