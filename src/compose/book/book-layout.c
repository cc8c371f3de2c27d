#include "book-layout.h"

#include "page/sheet-layout.h"
#include "stars.h"

#define KDP_OUTSIDE_MARGIN (0.25 * MW_MM_PER_INCH)

static gboolean is_card(const MwBookLayout *layout)
{
    return layout->book->setup.layout == MW_LAYOUT_CARD;
}

/* Whether it is a bound book. Cards and worksheets have no spine, and no front matter. */
static gboolean is_book(const MwBookLayout *layout)
{
    return layout->book->setup.layout == MW_LAYOUT_BOOK;
}

typedef struct {
    MwBookLayout *layout;
    guint section, next_maze;
} Paging;

static void add_page(Paging *paging, MwPageKind kind, guint count, gboolean right_hand)
{
    GArray *pages = paging->layout->pages;
    if (right_hand && pages->len % 2)
        g_array_append_vals(pages, &(MwBookPage){MW_PAGE_BLANK, paging->section, paging->next_maze},
                            1);
    g_array_append_vals(pages, &(MwBookPage){kind, paging->section, paging->next_maze, count}, 1);
    paging->next_maze += count;
}

static void add_front_matter(Paging *paging, gboolean bound)
{
    const MwBook *book = paging->layout->book;
    const MwBookSetup *setup = &book->setup;
    if (book->style->page.title)
        add_page(paging, MW_PAGE_TITLE, 0, FALSE);
    if (setup->copyright)
        add_page(paging, MW_PAGE_COPYRIGHT, 0, FALSE);
    if (setup->belongs_to)
        add_page(paging, MW_PAGE_BELONGS_TO, 0, bound);
    if (setup->intro)
        add_page(paging, MW_PAGE_INTRO, 0, FALSE);
    if (setup->contents)
        add_page(paging, MW_PAGE_CONTENTS, 0, FALSE);
}

static void add_section(Paging *paging, guint count, gboolean bound)
{
    const MwBook *book = paging->layout->book;
    const MwSectionRule *rule = &mw_book_section(book, paging->section)->rule;
    if (rule->title)
        add_page(paging, MW_PAGE_HEADING, 0, bound);
    for (guint done = 0; done < count; done += rule->per_page) {
        const gboolean opens = bound && !rule->title && paging->next_maze == 0;
        add_page(paging, MW_PAGE_PUZZLES, MIN(rule->per_page, count - done),
                 opens || book->setup.single_sided);
    }
    if (book->setup.single_sided && count > 0)
        add_page(paging, MW_PAGE_BLANK, 0, FALSE);
}

static void add_cards(Paging *paging, guint count)
{
    for (guint i = 0; i < count; i++) {
        add_page(paging, MW_PAGE_CARD_OUTSIDE, 1, FALSE);
        add_page(paging, MW_PAGE_CARD_INSIDE, 0, FALSE);
    }
}

static void add_back_matter(Paging *paging, gboolean bound)
{
    const MwBookSetup *setup = &paging->layout->book->setup;
    const guint count = paging->next_maze;
    paging->layout->first_answer_page = paging->layout->pages->len;
    for (paging->next_maze = 0; setup->answers_per_page && paging->next_maze < count;)
        add_page(paging, MW_PAGE_ANSWERS, MIN(setup->answers_per_page, count - paging->next_maze),
                 FALSE);
    paging->next_maze = count;
    if (setup->certificate && is_book(paging->layout))
        add_page(paging, MW_PAGE_CERTIFICATE, 0, bound);
}

static void paginate(MwBookLayout *layout, gboolean planned)
{
    const MwBook *book = layout->book;
    const gboolean bound = layout->kdp || book->setup.single_sided;
    Paging paging = {layout};
    if (is_book(layout))
        add_front_matter(&paging, bound);
    for (guint i = 0; i < book->sections->len; i++) {
        const MwSection *section = mw_book_section(book, i);
        const guint count = planned ? mw_section_planned_count(section) : section->puzzles->len;
        paging.section = i;
        if (is_card(layout))
            add_cards(&paging, count);
        else
            add_section(&paging, count, bound);
    }
    if (!is_card(layout))
        add_back_matter(&paging, bound);
}

static double kdp_inside_margin(guint pages)
{
    const guint steps = (guint)(pages > 150) + (pages > 300) + (pages > 500) + (pages > 700);
    return MW_KDP_INSIDE_MARGIN + 0.125 * steps * MW_MM_PER_INCH;
}

/* Widens the inside margin. The thicker a book is, the more of each page disappears into the
 * binding. KDP's table of margins is used for other printers too. */
static void add_gutter(MwBookLayout *layout)
{
    const MwLength given = layout->book->setup.gutter;
    const double least_inside = kdp_inside_margin(layout->pages->len);
    const double gutter = mw_length_to_mm(given, MW_USUAL_DPI, least_inside - KDP_OUTSIDE_MARGIN);
    const double least_outside = KDP_OUTSIDE_MARGIN + 0.2;
    if (layout->kdp) {
        layout->outside_margin = layout->end_margin = MAX(layout->end_margin, least_outside);
        layout->inside_margin = MAX(layout->outside_margin + gutter, least_inside + 0.2);
        return;
    }
    /* If margin and gutter are both automatic, narrow the outside margin to make up for the
     * gutter. */
    if (given.unit == MW_UNIT_AUTO && layout->book->style->page.margin.unit == MW_UNIT_AUTO)
        layout->outside_margin -= CLAMP(layout->outside_margin - least_outside, 0, gutter / 2);
    layout->inside_margin = layout->outside_margin + gutter;
}

static void measure(MwBookLayout *layout)
{
    const MwPageSetup *page = &layout->book->style->page;
    const MwExtent paper = mw_page_extent(page, MW_USUAL_DPI);
    const MwExtent wide = {MAX(paper.width, paper.height), MIN(paper.width, paper.height)};
    const double shorter = is_card(layout) ? MIN(wide.width / 2, wide.height) : wide.height;
    layout->trim = is_card(layout) ? wide : paper;
    layout->bleed = layout->book->setup.bleed && is_book(layout) ? MW_BLEED : 0;
    layout->extent =
        (MwExtent){layout->trim.width + layout->bleed, layout->trim.height + 2 * layout->bleed};
    layout->type_size = MAX(shorter / 52, mw_page_smallest_type(page));
    layout->inside_margin = layout->outside_margin = layout->end_margin =
        mw_length_to_mm(page->margin, MW_USUAL_DPI, MIN(15, shorter / 12));
    if (is_book(layout))
        add_gutter(layout);
}

guint mw_book_stars(const MwBookLayout *layout, const MwPuzzle *puzzle)
{
    /* A worksheet shows the level that was asked for, so that equal sheets do not look unequal. */
    if (layout->book->setup.layout == MW_LAYOUT_SHEETS)
        return layout->book->setup.stars ? puzzle->design->recipe.difficulty : 0;
    return layout->stars ? GPOINTER_TO_UINT(g_hash_table_lookup(layout->stars, puzzle)) : 0;
}

static gboolean shows_on_paper(MwColor color)
{
    return color.visible && mw_color_lightness(color) < 0.63;
}

/* Chooses the colour of the book's text. Pale walls would not show on white paper, so it falls back
 * on the maze's background, and then on black. */
static MwColor choose_ink(const MwLook *look)
{
    if (shows_on_paper(look->wall_color))
        return look->wall_color;
    return shows_on_paper(look->background) ? look->background : MW_BLACK;
}

MwBookLayout *mw_book_layout_new(const MwBook *book, gboolean planned)
{
    MwBookLayout *layout = g_atomic_rc_box_new0(MwBookLayout);
    layout->book = mw_book_copy(book);
    layout->puzzles = mw_book_list_puzzles(layout->book);
    layout->pages = g_array_new(FALSE, FALSE, sizeof(MwBookPage));
    layout->kdp = mw_page_is_trim(&book->style->page) && is_book(layout);
    layout->ink = choose_ink(&mw_book_section(book, 0)->style->look);
    paginate(layout, planned);
    measure(layout);
    layout->stars = book->setup.stars && !is_card(layout) ? mw_book_rate(layout->book) : NULL;
    return layout;
}

MwBookLayout *mw_book_layout_ref(MwBookLayout *layout)
{
    return g_atomic_rc_box_acquire(layout);
}

static void clear_layout(gpointer data)
{
    MwBookLayout *layout = data;
    mw_book_free(layout->book);
    g_ptr_array_unref(layout->puzzles);
    g_array_unref(layout->pages);
    g_clear_pointer(&layout->stars, g_hash_table_unref);
}

void mw_book_layout_unref(MwBookLayout *layout)
{
    g_atomic_rc_box_release_full(layout, clear_layout);
}

guint mw_book_find_page(const MwBookLayout *layout, MwPageKind kind, guint section)
{
    const gboolean anywhere = kind != MW_PAGE_HEADING && kind != MW_PAGE_PUZZLES;
    guint page = 0;
    kind = kind == MW_PAGE_PUZZLES && is_card(layout) ? MW_PAGE_CARD_OUTSIDE : kind;
    while (page < layout->pages->len &&
           (mw_book_page(layout, page)->kind != kind ||
            (!anywhere && mw_book_page(layout, page)->section != section)))
        page++;
    return page;
}

guint mw_book_page_of_maze(const MwBookLayout *layout, guint index)
{
    guint page = 0;
    while (page + 1 < layout->pages->len &&
           mw_book_page(layout, page)->first + mw_book_page(layout, page)->count <= index)
        page++;
    return page;
}

MwRect mw_book_live_area(const MwBookLayout *layout, guint page)
{
    const double outside = layout->outside_margin + layout->bleed;
    const MwExtent extent = layout->extent;
    const double end = layout->end_margin + layout->bleed;
    if (is_card(layout))
        return (MwRect){extent.width / 2 + outside, end, extent.width - outside,
                        extent.height - end};
    return page % 2
               ? (MwRect){outside, end, extent.width - layout->inside_margin, extent.height - end}
               : (MwRect){layout->inside_margin, end, extent.width - outside, extent.height - end};
}

gboolean mw_book_has_room(const MwBookLayout *layout)
{
    const MwRect area = mw_book_live_area(layout, 0);
    return MIN(mw_rect_width(area), mw_rect_height(area)) >= 12 * layout->type_size;
}

MwRect mw_book_facing_half(const MwBookLayout *layout, MwRect half)
{
    return (MwRect){layout->extent.width - half.right, half.top, layout->extent.width - half.left,
                    half.bottom};
}

MwRect mw_book_slot(const MwBookLayout *layout, guint page, guint slot)
{
    const MwBookPage *content = mw_book_page(layout, page);
    const gboolean answers = content->kind == MW_PAGE_ANSWERS;
    const guint per_page = answers ? layout->book->setup.answers_per_page
                                   : mw_book_section(layout->book, content->section)->rule.per_page;
    const double gutter = 2 * layout->type_size;
    MwRect area = mw_book_live_area(layout, page);
    if (is_card(layout))
        return area;
    area.top += answers ? 3.5 * layout->type_size : 0;
    area.bottom -= 2.2 * layout->type_size;
    guint columns = 1;
    MwExtent best = {-HUGE_VAL, -HUGE_VAL};
    for (guint across = 1; across <= per_page; across++) {
        const guint down = (per_page + across - 1) / across;
        const MwExtent extent = {(mw_rect_width(area) + gutter) / across - gutter,
                                 (mw_rect_height(area) + gutter) / down - gutter};
        if (MIN(extent.width, 0.88 * extent.height) > MIN(best.width, 0.88 * best.height)) {
            best = extent;
            columns = across;
        }
    }
    const MwPosition at = {(int)(slot % columns), (int)(slot / columns)};
    const MwPoint corner = {area.left + at.column * (best.width + gutter),
                            area.top + at.row * (best.height + gutter)};
    return (MwRect){corner.x, corner.y, corner.x + best.width, corner.y + best.height};
}
