#include "front-and-back-matter.h"

#include "page/ornaments.h"
#include "slot.h"

#include <glib/gi18n.h>

#define MOST_PICTURES 5U

/* Draws the style's frame, and returns the area inside it. */
static MwRect frame_page(const MwTypesetter *setter, guint page)
{
    const MwBookLayout *layout = setter->layout;
    const MwPageStyle style = layout->book->style->page.style;
    const MwRect area = mw_book_live_area(layout, page);
    mw_draw_frame(setter->painter, style, area, 2.1 * layout->type_size, setter->color);
    return mw_rect_grow(
        area, style == MW_STYLE_PLAYFUL || style == MW_STYLE_CLASSIC ? -3 * layout->type_size : 0);
}

static MwRect narrowed(MwRect box, double share)
{
    return mw_rect_around(mw_rect_center(box), share * mw_rect_width(box), mw_rect_height(box));
}

/* A short first line with an empty line after it is a heading. */
static char *split_heading(const char *text, const char **body)
{
    const char *end = text ? strchr(text, '\n') : NULL;
    const gboolean headed =
        end && end > text && end[1] == '\n' && g_utf8_strlen(text, end - text) <= 40;
    *body = headed ? end + 2 : text;
    return headed ? g_strndup(text, (gsize)(end - text)) : NULL;
}

/* Draws a row of the emoji that mark the mazes' entries. It starts at the maze `first`, and wraps
 * round. */
static void draw_pictures(const MwTypesetter *setter, guint first, MwRect box)
{
    const GPtrArray *puzzles = setter->layout->puzzles;
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    for (guint i = 0; i < MIN(puzzles->len, 4 * MOST_PICTURES) && pictures->len < MOST_PICTURES;
         i++) {
        char *label = ((const MwPuzzle *)puzzles->pdata[(first + i) % puzzles->len])
                          ->design->look.labels[MW_ENTRY];
        if (mw_text_has_symbol(label) && !mw_text_has_letters(label) &&
            !g_ptr_array_find_with_equal_func(pictures, label, g_str_equal, NULL))
            g_ptr_array_add(pictures, label);
    }
    const double pitch = mw_rect_width(box) / MOST_PICTURES;
    for (guint i = 0; i < pictures->len; i++) {
        const MwPoint center = {mw_rect_center(box).x + (i - (pictures->len - 1) / 2.0) * pitch,
                                mw_rect_center(box).y};
        mw_typeset(setter, pictures->pdata[i], mw_rect_around(center, pitch, mw_rect_height(box)),
                   0.58 * pitch / setter->layout->type_size, MW_SET_CENTERED);
    }
}

static void draw_title(const MwTypesetter *setter, guint page)
{
    const MwBook *book = setter->layout->book;
    const MwRect area = frame_page(setter, page);
    const MwRect picture = narrowed(mw_band(area, 0.41, 0.91), 0.85);
    g_autofree char *volume = mw_book_volume_line(book);
    mw_typeset(setter, book->style->page.title, mw_band(area, 0.02, 0.24), 5,
               MW_SET_BOLD | MW_SET_AT_BOTTOM);
    const MwRect subtitle =
        mw_typeset(setter, book->style->page.caption, mw_band(area, 0.26, 0.35), 2, MW_SET_AT_TOP);
    mw_typeset(setter, volume,
               (MwRect){area.left, subtitle.bottom + 0.5 * setter->layout->type_size, area.right,
                        picture.top},
               1.5, MW_SET_BOLD | MW_SET_AT_TOP);
    if (book->setup.title_image)
        /* Translators: the subject of "%s has 72 dpi where 300 are needed", in a book. */
        mw_typeset_picture(setter, book->setup.title_image, N_("The title picture"), picture);
    else if (book->emblem)
        mw_draw_bare_maze(book->emblem->design, picture, setter->painter);
    mw_typeset(setter, book->setup.author, mw_band(area, 0.93, 0.99), 1.6, MW_SET_AT_BOTTOM);
}

static void draw_name_rule(const MwTypesetter *setter, MwRect area, double at)
{
    const MwRect line = narrowed(mw_band(area, at, at), 0.85);
    mw_draw_rule(setter->painter, (MwPoint){line.left, line.top}, line.right, 0.5, setter->color);
}

static void draw_belongs_to(const MwTypesetter *setter, guint page)
{
    const MwRect area = frame_page(setter, page);
    mw_typeset(setter, setter->layout->book->setup.belongs_to_text, mw_band(area, 0.15, 0.38), 3,
               MW_SET_BOLD | MW_SET_AT_BOTTOM);
    draw_name_rule(setter, area, 0.53);
    draw_pictures(setter, MOST_PICTURES, mw_band(area, 0.64, 0.8));
}

static void draw_intro(const MwTypesetter *setter, guint page)
{
    const gboolean card = setter->layout->book->setup.layout == MW_LAYOUT_CARD;
    const gboolean playful = setter->layout->book->style->page.style == MW_STYLE_PLAYFUL;
    const MwRect area = frame_page(setter, page);
    const char *body = NULL;
    g_autofree char *heading = split_heading(setter->layout->book->setup.intro, &body);
    if (card) {
        mw_typeset(setter, heading, mw_band(area, 0.05, 0.3), 3.6, MW_SET_BOLD | MW_SET_AT_BOTTOM);
        mw_typeset(setter, body, mw_band(area, 0.34, 0.95), 2.2, MW_SET_AT_TOP);
        return;
    }
    mw_typeset(setter, heading, mw_band(area, 0, 0.14), playful ? 3 : 2.4,
               MW_SET_BOLD | MW_SET_AT_BOTTOM);
    const MwRect text = mw_typeset(setter, body, mw_band(area, heading ? 0.19 : 0.08, 1),
                                   playful ? 1.7 : 1.3, MW_SET_RAGGED | MW_SET_AT_TOP);
    if (playful && text.bottom < mw_band(area, 0, 0.72).bottom)
        draw_pictures(setter, 2 * MOST_PICTURES, mw_band(area, 0.76, 0.92));
}

static char *describe_range(guint first, guint count)
{
    return count > 1 ? g_strdup_printf("%u–%u", first + 1, first + count)
                     : g_strdup_printf("%u", first + 1);
}

static void draw_entry(const MwTypesetter *setter, const char *title, guint page, MwRect row)
{
    const double size = setter->layout->type_size;
    g_autofree char *number = g_strdup_printf("%u", page + 1);
    const MwRect end = mw_typeset(setter, number, row, 1.7, MW_SET_AT_END);
    const MwRect start =
        mw_typeset(setter, title, (MwRect){row.left, row.top, end.left - 2 * size, row.bottom}, 1.7,
                   MW_SET_RAGGED);
    mw_draw_rule(setter->painter,
                 (MwPoint){start.right + size / 2, end.bottom - 0.2 * mw_rect_height(end)},
                 end.left - size / 2, 0, mw_color_blend(MW_WHITE, setter->color, 0.4));
}

static void draw_contents(const MwTypesetter *setter, guint page)
{
    const MwBookLayout *layout = setter->layout;
    const MwBook *book = layout->book;
    const MwRect area = frame_page(setter, page);
    const double pitch = MIN(0.07, 0.78 / (book->sections->len + 2));
    double at = 0.2;
    mw_typeset(setter, book->setup.contents_text, mw_band(area, 0, 0.14), 3,
               MW_SET_BOLD | MW_SET_AT_BOTTOM);
    for (guint i = 0; i < book->sections->len; i++) {
        const MwSection *section = mw_book_section(book, i);
        const guint start =
            mw_book_find_page(layout, section->rule.title ? MW_PAGE_HEADING : MW_PAGE_PUZZLES, i);
        if (start == layout->pages->len)
            continue;
        g_autofree char *range =
            describe_range(mw_book_page(layout, start)->first, section->puzzles->len);
        g_autofree char *untitled =
            g_strjoin(" ", book->setup.maze_label ? book->setup.maze_label : "", range, NULL);
        draw_entry(setter, section->rule.title ? section->rule.title : untitled, start,
                   mw_band(area, at, at + pitch));
        at += pitch;
    }
    const guint answers = mw_book_find_page(layout, MW_PAGE_ANSWERS, 0);
    if (answers < layout->pages->len && book->setup.answers_label)
        draw_entry(setter, book->setup.answers_label, answers, mw_band(area, at, at + pitch));
}

static guint count_headings_to(const MwBook *book, guint section)
{
    guint count = 0;
    for (guint i = 0; i <= section; i++)
        count += mw_book_section(book, i)->rule.title != NULL;
    return count;
}

/* With a bleed, the band behind the title runs off the page. */
static void draw_heading(const MwTypesetter *setter, guint page)
{
    const MwBookLayout *layout = setter->layout;
    const MwBookPage *content = mw_book_page(layout, page);
    const MwSection *section = mw_book_section(layout->book, content->section);
    const MwRect area = mw_book_live_area(layout, page);
    const MwRect band = mw_band(area, 0.27, 0.52);
    const MwColor tint = mw_color_blend(MW_WHITE, setter->color, 0.1);
    const double size = layout->type_size;
    if (layout->bleed > 0)
        mw_fill_box(setter->painter, (MwRect){0, band.top, layout->extent.width, band.bottom}, 0,
                    tint);
    else
        mw_fill_box(setter->painter, band,
                    layout->book->style->page.style == MW_STYLE_PLAYFUL ? 2 * size : 0, tint);
    mw_draw_badge(
        setter->painter, count_headings_to(layout->book, content->section),
        mw_rect_around((MwPoint){mw_rect_center(band).x, band.top - size}, 7 * size, 7 * size),
        mw_page_font(&layout->book->style->page), setter->color);
    setter->painter->ground = tint;
    mw_typeset(setter, section->rule.title, narrowed(mw_band(band, 0.2, 0.92), 0.92), 4,
               MW_SET_BOLD);
    setter->painter->ground = MW_WHITE;
    const MwRect text = mw_typeset(setter, section->rule.text,
                                   narrowed(mw_band(area, 0.56, 0.78), 0.85), 1.6, MW_SET_AT_TOP);
    const MwRect below = {area.left, text.bottom, area.right,
                          text.bottom + 0.2 * mw_rect_height(area)};
    if (section->puzzles->len >= MOST_PICTURES)
        draw_pictures(setter, content->first, narrowed(below, 0.9));
}

static void draw_certificate(const MwTypesetter *setter, guint page)
{
    const MwBookLayout *layout = setter->layout;
    const MwPageSetup *own = &layout->book->style->page;
    const MwRect whole = mw_book_live_area(layout, page);
    const MwRect area = mw_rect_grow(whole, -3 * layout->type_size);
    const char *body = NULL;
    g_autofree char *heading = split_heading(layout->book->setup.certificate_text, &body);
    mw_draw_frame(setter->painter, own->style == MW_STYLE_PLAYFUL ? own->style : MW_STYLE_CLASSIC,
                  whole, 4 * layout->type_size, setter->color);
    mw_draw_stars(setter->painter, narrowed(mw_band(area, 0.05, 0.15), 0.6), 5, 5, setter->color);
    mw_typeset(setter, heading, mw_band(area, 0.17, 0.35), 4.4, MW_SET_BOLD);
    draw_name_rule(setter, area, 0.49);
    mw_typeset(setter, body, narrowed(mw_band(area, 0.52, 0.66), 0.85), 1.8, MW_SET_AT_TOP);
    draw_pictures(setter, 0, mw_band(area, 0.68, 0.84));
    mw_draw_blank_line(setter->painter, _("Date"), narrowed(mw_band(area, 0.9, 0.96), 0.5),
                       (MwTextStyle){.font = mw_page_font(own), .size = 1.3 * layout->type_size},
                       setter->color);
}

static void draw_copyright(const MwTypesetter *setter, guint page)
{
    mw_typeset(setter, setter->layout->book->setup.copyright,
               mw_band(mw_book_live_area(setter->layout, page), 0.3, 1), 0.85, MW_SET_AT_BOTTOM);
}

void mw_draw_front_or_back_matter(const MwTypesetter *setter, guint page)
{
    static void (*const pages[])(const MwTypesetter *,
                                 guint) = {[MW_PAGE_TITLE] = draw_title,
                                           [MW_PAGE_COPYRIGHT] = draw_copyright,
                                           [MW_PAGE_BELONGS_TO] = draw_belongs_to,
                                           [MW_PAGE_INTRO] = draw_intro,
                                           [MW_PAGE_CONTENTS] = draw_contents,
                                           [MW_PAGE_HEADING] = draw_heading,
                                           [MW_PAGE_CERTIFICATE] = draw_certificate,
                                           [MW_PAGE_CARD_INSIDE] = draw_intro};
    const MwPageKind kind = mw_book_page(setter->layout, page)->kind;
    if (pages[kind])
        pages[kind](setter, page);
}
