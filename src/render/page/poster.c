#include "poster.h"

#include "paint/path-builder.h"

/* In millimetres. Printers cannot reach the border, which holds the marks. */
#define BORDER 12.0
#define OVERLAP 10.0
#define MOST_PAGES 10000

static double advance(double paper)
{
    return paper - 2 * BORDER - OVERLAP;
}

static double pages_along(double picture, double paper)
{
    return MAX(1, ceil((picture - OVERLAP) / advance(paper) - 1e-9));
}

static double page_count(MwExtent picture, MwExtent paper)
{
    return pages_along(picture.width, paper.width) * pages_along(picture.height, paper.height);
}

MwExtent mw_poster_smallest(MwExtent paper)
{
    return (MwExtent){2 * advance(paper.width) + OVERLAP, 2 * advance(paper.height) + OVERLAP};
}

static double even_paper(double picture)
{
    return (picture - OVERLAP) / pages_along(picture, MW_MAX_PAGE_MM) + 2 * BORDER + OVERLAP;
}

MwExtent mw_poster_largest_paper(MwExtent picture)
{
    return (MwExtent){even_paper(MAX(picture.width, 4 * OVERLAP)),
                      even_paper(MAX(picture.height, 4 * OVERLAP))};
}

static void cover_border(MwPainter *painter, MwExtent paper, MwRect window)
{
    g_auto(MwPath) path = mw_path_begin(painter, (MwPen){.color = MW_WHITE}, NULL);
    mw_path_rect(&path, (MwRect){-1, -1, paper.width + 1, paper.height + 1});
    mw_path_rect(&path, window);
}

/* Ticks in the border show the line through the middle of each overlap. Cut one page along it, and
 * lay it on the next so that the ticks meet. */
static void draw_marks(MwPainter *painter, MwRect window, const gboolean joins[4])
{
    const MwPen pen = {.color = {0, 0, 0, TRUE}, .width = 0.3};
    const MwRect seams = mw_rect_grow(window, -OVERLAP / 2);
    const double lines[] = {seams.top, seams.right, seams.bottom, seams.left};
    g_auto(MwPath) path = mw_path_begin(painter, pen, NULL);
    for (guint side = 0; side < 4; side++) {
        for (int outward = -1; joins[side] && outward <= 1; outward += 2) {
            const gboolean horizontal = side % 2 == 0;
            const double edge = outward < 0 ? (horizontal ? window.left : window.top)
                                            : (horizontal ? window.right : window.bottom);
            for (int end = 0; end < 2; end++) {
                const double along = edge + outward * (1 + 5 * end);
                (end ? mw_path_to : mw_path_move)(&path, horizontal
                                                             ? (MwPoint){along, lines[side]}
                                                             : (MwPoint){lines[side], along});
            }
        }
    }
}

static MwRect window_of(MwExtent paper)
{
    return mw_rect_grow((MwRect){0, 0, paper.width, paper.height}, -BORDER);
}

MwTransform mw_poster_place_page(const MwPoster *poster, guint index)
{
    const guint column = index % poster->across;
    const guint row = index / poster->across;
    const MwPoint shown = {poster->picture.width / 2 +
                               (column - (poster->across - 1) / 2.0) * advance(poster->paper.width),
                           poster->picture.height / 2 +
                               (row - (poster->down - 1) / 2.0) * advance(poster->paper.height)};
    return mw_transform_pinning(1, shown, mw_rect_center(window_of(poster->paper)));
}

MwRect mw_poster_bounds(const MwPoster *poster)
{
    return mw_rect_around((MwPoint){poster->picture.width / 2, poster->picture.height / 2},
                          poster->across * advance(poster->paper.width) + OVERLAP,
                          poster->down * advance(poster->paper.height) + OVERLAP);
}

void mw_poster_draw_seams(const MwPoster *poster, MwPainter *painter, double width)
{
    const MwRect whole = mw_poster_bounds(poster);
    g_auto(MwPath) path =
        mw_path_begin(painter, (MwPen){.color = {0x35, 0x84, 0xe4, TRUE}, .width = width}, NULL);
    for (guint column = 1; column < poster->across; column++) {
        const double x = whole.left + OVERLAP / 2 + column * advance(poster->paper.width);
        mw_path_move(&path, (MwPoint){x, whole.top});
        mw_path_to(&path, (MwPoint){x, whole.bottom});
    }
    for (guint row = 1; row < poster->down; row++) {
        const double y = whole.top + OVERLAP / 2 + row * advance(poster->paper.height);
        mw_path_move(&path, (MwPoint){whole.left, y});
        mw_path_to(&path, (MwPoint){whole.right, y});
    }
}

void mw_poster_draw_border(const MwPoster *poster, guint index, MwPainter *painter)
{
    const guint column = index % poster->across;
    const guint row = index / poster->across;
    const MwRect window = window_of(poster->paper);
    cover_border(painter, poster->paper, window);
    draw_marks(painter, window,
               (const gboolean[]){row > 0, column + 1 < poster->across, row + 1 < poster->down,
                                  column > 0});
    g_autofree char *name =
        g_strdup_printf("→ %u/%u    ↓ %u/%u", column + 1, poster->across, row + 1, poster->down);
    g_auto(MwText) text = mw_text_new(name, (MwTextStyle){.size = 3});
    mw_paint_text(painter, &text, poster->paper.width / 2, window.bottom + 1.5, MW_BLACK);
}

gboolean mw_poster_init(MwPoster *poster, MwExtent picture, MwExtent paper, gboolean may_turn,
                        GError **error)
{
    if (advance(MIN(paper.width, paper.height)) < OVERLAP)
        return mw_fail(error, MW_ERROR_USAGE, _("The page is too small for a poster"));
    const MwExtent turned = {paper.height, paper.width};
    if (may_turn && page_count(picture, turned) < page_count(picture, paper))
        paper = turned;
    const double count = page_count(picture, paper);
    if (count > MOST_PAGES)
        return mw_fail(error, MW_ERROR_LIMIT,
                       _("A poster of %.0f pages is past the limit of 10,000; take a larger page "
                         "or smaller cells"),
                       count);
    *poster = (MwPoster){picture, paper, (guint)pages_along(picture.width, paper.width),
                         (guint)pages_along(picture.height, paper.height)};
    return TRUE;
}
