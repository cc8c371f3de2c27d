#include "poster.h"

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
            const gboolean level = side % 2 == 0;
            const double edge = outward < 0 ? (level ? window.left : window.top)
                                            : (level ? window.right : window.bottom);
            for (int end = 0; end < 2; end++) {
                const double along = edge + outward * (1 + 5 * end);
                (end ? mw_path_to : mw_path_move)(&path, level ? (MwPoint){along, lines[side]}
                                                               : (MwPoint){lines[side], along});
            }
        }
    }
}

static void draw_page(const MwPages *pages, guint index, MwPainter *painter)
{
    const MwSheet *sheet = (const MwSheet *)pages;
    const MwExtent paper = pages->extent;
    const guint down = pages->count / sheet->across;
    const guint column = index % sheet->across;
    const guint row = index / sheet->across;
    const MwRect window = mw_rect_grow((MwRect){0, 0, paper.width, paper.height}, -BORDER);
    const MwPoint shown = {
        sheet->extent.width / 2 + (column - (sheet->across - 1) / 2.0) * advance(paper.width),
        sheet->extent.height / 2 + (row - (down - 1) / 2.0) * advance(paper.height)};
    const MwTransform own = painter->transform;
    painter->transform =
        mw_transform_chain(own, mw_transform_pinning(1, shown, mw_rect_center(window)));
    mw_sheet_draw_background(sheet, painter);
    mw_sheet_draw(sheet, painter);
    painter->transform = own;

    cover_border(painter, paper, window);
    draw_marks(painter, window,
               (const gboolean[]){row > 0, column + 1 < sheet->across, row + 1 < down, column > 0});
    g_autofree char *name =
        g_strdup_printf("→ %u/%u    ↓ %u/%u", column + 1, sheet->across, row + 1, down);
    g_auto(MwText) text = mw_text_new(name, (MwTextStyle){.size = 3});
    mw_paint_text(painter, &text, paper.width / 2, window.bottom + 1.5, (MwColor){0, 0, 0, TRUE});
}

gboolean mw_poster_spread(MwSheet *sheet, MwExtent paper, gboolean may_turn, GError **error)
{
    if (advance(MIN(paper.width, paper.height)) < OVERLAP)
        return mw_fail(error, MW_ERROR_USAGE, _("The page is too small for a poster"));
    const MwExtent turned = {paper.height, paper.width};
    if (may_turn && page_count(sheet->extent, turned) < page_count(sheet->extent, paper))
        paper = turned;
    const double count = page_count(sheet->extent, paper);
    if (count > MOST_PAGES)
        return mw_fail(error, MW_ERROR_LIMIT,
                       _("A poster of %.0f pages is past the limit of 10,000; take a larger page "
                         "or smaller cells"),
                       count);
    sheet->across = (guint)pages_along(sheet->extent.width, paper.width);
    sheet->pages = (MwPages){.count = (guint)count, .extent = paper, .draw = draw_page};
    return TRUE;
}
