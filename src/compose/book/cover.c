#include "cover.h"

#include "maze/scene.h"
#include "page/ornaments.h"
#include "slot.h"
#include "typesetter.h"

/* These are KDP's rules. */
#define FEWEST_PAGES_FOR_SPINE_TEXT 80U
#define SPINE_TEXT_MARGIN (0.0625 * MW_MM_PER_INCH)
#define BARCODE_HEIGHT (1.2 * MW_MM_PER_INCH)
#define SAFE_MARGIN (0.25 * MW_MM_PER_INCH)

#define SAMPLES 3U

double mw_book_spine_width(const MwBookLayout *layout)
{
    static const double inches_a_page[] = {[MW_STOCK_WHITE] = 0.002252,
                                           [MW_STOCK_CREAM] = 0.0025,
                                           [MW_STOCK_PREMIUM_COLOR] = 0.002347,
                                           [MW_STOCK_STANDARD_COLOR] = 0.002252};
    return (layout->pages->len + layout->pages->len % 2) *
           inches_a_page[layout->book->setup.stock] * MW_MM_PER_INCH;
}

static MwExtent cover_extent(const MwBookLayout *layout)
{
    return (MwExtent){2 * (layout->trim.width + MW_BLEED) + mw_book_spine_width(layout),
                      layout->trim.height + 2 * MW_BLEED};
}

/* Returns the part of the back or the front that may hold text. */
static MwRect safe_area(const MwBookLayout *layout, gboolean front)
{
    const double left = MW_BLEED + (front ? layout->trim.width + mw_book_spine_width(layout) : 0);
    return mw_rect_grow(
        (MwRect){left, MW_BLEED, left + layout->trim.width, MW_BLEED + layout->trim.height},
        -SAFE_MARGIN - 2 * layout->type_size);
}

static void draw_maze_on_card(const MwTypesetter *setter, const MwPuzzle *puzzle, MwRect box)
{
    MwPainter *painter = setter->painter;
    const MwColor ground = painter->ground;
    const double side = MIN(mw_rect_width(box), mw_rect_height(box));
    painter->ground = MW_WHITE;
    mw_fill_box(painter, box, 0.08 * side, MW_WHITE);
    mw_draw_bare_maze(puzzle->design, mw_rect_grow(box, -0.05 * side), painter);
    painter->ground = ground;
}

static void draw_front(const MwTypesetter *setter)
{
    const MwBook *book = setter->layout->book;
    const MwRect area = safe_area(setter->layout, TRUE);
    const MwRect picture = mw_band(area, 0.34, 0.92);
    const double side = MIN(mw_rect_width(picture), mw_rect_height(picture));
    g_autofree char *volume = mw_book_volume_line(book);
    g_autofree char *foot = volume && book->setup.author
                                ? g_strjoin(" · ", volume, book->setup.author, NULL)
                                : g_strdup(volume ? volume : book->setup.author);
    mw_typeset(setter, book->style->page.title, mw_band(area, 0, 0.24), 7.5, MW_SET_BOLD);
    mw_typeset(setter, book->style->page.caption, mw_band(area, 0.245, 0.325), 2.8, MW_SET_BOLD);
    if (book->setup.cover_image)
        /* Translators: the subject of "%s has 72 dpi where 300 are needed", in a book. */
        mw_typeset_picture(setter, book->setup.cover_image, N_("The cover picture"), picture);
    else if (book->emblem)
        draw_maze_on_card(setter, book->emblem,
                          mw_rect_around(mw_rect_center(picture), side, side));
    mw_typeset(setter, foot, mw_band(area, 0.94, 1), 2.1, MW_SET_BOLD);
}

/* Shows sample mazes from early, midway and late in the book. The foot is left for the barcode. */
static void draw_back(const MwTypesetter *setter)
{
    const MwBookLayout *layout = setter->layout;
    const MwBook *book = layout->book;
    const guint count = MIN(SAMPLES, layout->puzzles->len);
    MwRect area = safe_area(layout, FALSE);
    area.bottom -= BARCODE_HEIGHT;
    const double pitch = mw_rect_width(area) / SAMPLES;
    const MwRect row = book->setup.back_text ? mw_band(area, 0.6, 0.96) : mw_band(area, 0.3, 0.66);
    mw_typeset(setter, book->style->page.title, mw_band(area, 0.03, 0.18), 3.4, MW_SET_BOLD);
    mw_typeset(setter, book->setup.back_text, mw_band(area, 0.2, 0.56), 1.8, MW_SET_CENTERED);
    for (guint i = 0; i < count; i++) {
        const MwPoint center = {mw_rect_center(row).x + (i - (count - 1) / 2.0) * pitch,
                                mw_rect_center(row).y};
        draw_maze_on_card(
            setter, layout->puzzles->pdata[(2 * i + 1) * layout->puzzles->len / (2 * count)],
            mw_rect_around(center, 0.92 * pitch, MIN(1.25 * pitch, mw_rect_height(row))));
    }
}

static void draw_spine(const MwTypesetter *setter, MwExtent extent)
{
    const MwBookLayout *layout = setter->layout;
    const double text_height = mw_book_spine_width(layout) - 2 * SPINE_TEXT_MARGIN;
    const MwPoint center = {extent.width / 2, extent.height / 2};
    g_autofree char *volume = mw_book_volume_line(layout->book);
    if (layout->pages->len < FEWEST_PAGES_FOR_SPINE_TEXT || text_height < 1.2 * MW_SMALLEST_TYPE ||
        !layout->book->style->page.title)
        return;
    g_autofree char *line = g_strjoin(" · ", layout->book->style->page.title, volume, NULL);
    setter->painter->turn(setter->painter, center, 1);
    mw_typeset(setter, g_strdelimit(line, "\n", ' '),
               mw_rect_around(center, mw_rect_height(safe_area(layout, TRUE)), text_height),
               MIN(text_height / layout->type_size, 2.5), MW_SET_BOLD | MW_SET_SMALL);
    setter->painter->turn(setter->painter, center, -1);
}

static void draw_cover(const MwTypesetter *plain, guint page G_GNUC_UNUSED)
{
    const MwColor ground = plain->layout->book->setup.cover_color;
    const MwExtent extent = cover_extent(plain->layout);
    const MwTypesetter setter = {plain->layout, plain->painter,
                                 mw_color_lightness(ground) < 0.6 ? MW_WHITE : MW_BLACK,
                                 plain->error};
    mw_fill_box(setter.painter, (MwRect){0, 0, extent.width, extent.height}, 0, ground);
    setter.painter->ground = ground;
    if (!mw_book_has_room(setter.layout))
        return;
    draw_back(&setter);
    draw_spine(&setter, extent);
    draw_front(&setter);
}

static void draw_page(const MwPageSource *pages, guint page, MwPainter *painter)
{
    draw_cover(&(MwTypesetter){((const MwBookPages *)pages)->layout, painter}, page);
}

MwBookPages mw_book_cover(const MwBookLayout *layout)
{
    return (MwBookPages){
        {.count = 1, .extent = cover_extent(layout), .opaque = TRUE, .draw = draw_page}, layout};
}

gboolean mw_book_check_cover(const MwBookLayout *layout, GError **error)
{
    return mw_typeset_check(layout, 0, draw_cover, error);
}
