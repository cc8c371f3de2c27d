#include "book-pages.h"

#include "front-and-back-matter.h"

MwSlot mw_book_page_slot(const MwBookLayout *layout, guint page, guint slot)
{
    const MwBookPage *content = mw_book_page(layout, page);
    const MwPuzzle *puzzle = layout->puzzles->pdata[content->first + slot];
    return (MwSlot){layout,
                    puzzle->design,
                    mw_book_slot(layout, page, slot),
                    content->first + slot,
                    mw_book_stars(layout, puzzle),
                    puzzle->solution,
                    content->kind == MW_PAGE_ANSWERS};
}

static void draw_card_answer(const MwBookLayout *layout, guint page, MwPainter *painter)
{
    MwSlot slot = mw_book_page_slot(layout, page, 0);
    slot.box = mw_card_answer_box(layout);
    slot.answer = TRUE;
    mw_slot_draw(&slot, painter);
}

static void draw_page(const MwPageSource *pages, guint page, MwPainter *painter)
{
    const MwBookLayout *layout = ((const MwBookPages *)pages)->layout;
    const MwBookPage *content = mw_book_page(layout, page);
    const MwTypesetter setter = {layout, painter, layout->ink};
    const MwRect area = mw_book_live_area(layout, page);
    const double size = layout->type_size;
    if (!mw_book_has_room(layout))
        return;
    mw_draw_front_or_back_matter(&setter, page);
    if (content->kind == MW_PAGE_ANSWERS)
        mw_typeset(&setter, layout->book->setup.answers_label,
                   (MwRect){area.left, area.top, area.right, area.top + 3 * size}, 2,
                   MW_SET_BOLD | MW_SET_AT_TOP);
    for (guint i = 0; i < content->count; i++) {
        const MwSlot slot = mw_book_page_slot(layout, page, i);
        mw_slot_draw(&slot, painter);
    }
    if (content->kind == MW_PAGE_CARD_OUTSIDE && layout->book->setup.answers_per_page > 0)
        draw_card_answer(layout, page, painter);
    g_autofree char *number = g_strdup_printf("%u", page + 1);
    if (content->kind == MW_PAGE_PUZZLES || content->kind == MW_PAGE_ANSWERS ||
        content->kind == MW_PAGE_HEADING)
        mw_typeset(&setter, number,
                   (MwRect){area.left, area.bottom - 2 * size, area.right, area.bottom}, 0.85,
                   MW_SET_AT_BOTTOM);
}

MwBookPages mw_book_pages(const MwBookLayout *layout)
{
    return (MwBookPages){{.count = layout->pages->len,
                          .extent = layout->extent,
                          .opaque = layout->kdp,
                          .draw = draw_page},
                         layout};
}
