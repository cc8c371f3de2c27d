#include "page-view.h"

struct MwPageView {
    MwDesign
        /* Its maze is released after the layout. A maze that stayed shared would be copied by every
         * edit. */
        *design;
    MwSheetLayout *sheet;
};

void mw_page_view_free(MwPageView *page)
{
    g_clear_pointer(&page->sheet, mw_sheet_layout_free);
    mw_design_free(page->design);
    g_free(page);
}

MwPageView *mw_page_view_new(const MwDesign *design, GError **error)
{
    MwPageView *page = g_new(MwPageView, 1);
    page->design = mw_design_copy(design);
    /* Laying out walls for laser cutting measures every opening, which would stall the window. */
    if (design->look.walls == MW_WALLS_CUT)
        page->design->look.walls = MW_WALLS_LINES;
    page->sheet = mw_sheet_layout_new(page->design, NULL, MW_MEDIUM_PAPER, MW_USUAL_DPI, error);
    g_clear_pointer(&page->design->maze, mw_maze_unref);
    if (!page->sheet)
        g_clear_pointer(&page, mw_page_view_free);
    return page;
}

double mw_page_view_cell_size(const MwPageView *page)
{
    return page->sheet->placement.scale;
}

MwRect mw_page_view_area(const MwPageView *page)
{
    return mw_transform_rect(mw_transform_invert(page->sheet->placement),
                             mw_sheet_layout_bounds(page->sheet));
}

static void draw_margins(const MwSheetLayout *sheet, MwPainter *painter, double width)
{
    const MwPen pen = {.color = mw_color_blend(painter->ground, sheet->panel.ink, 0.12),
                       .width = width};
    g_auto(MwPath) path = mw_path_begin(painter, pen, NULL);
    const MwRect live = mw_rect_grow(mw_sheet_layout_bounds(sheet), width - sheet->margin);
    const MwRect near = mw_rect_grow(mw_painter_area(painter), 2 * width);
    if (mw_rect_overlaps(live, near))
        mw_path_rect(&path, mw_rect_intersect(live, near));
}

void mw_page_view_draw(const MwPageView *page, MwCairoPainter painter)
{
    const MwSheetLayout *sheet = page->sheet;
    MwPainter *on_paper = &painter.painter;
    on_paper->transform =
        mw_transform_chain(on_paper->transform, mw_transform_invert(sheet->placement));
    if (page->design->look.background.visible)
        on_paper->ground = page->design->look.background;
    if (sheet->poster.across)
        mw_poster_draw_seams(&sheet->poster, on_paper, 1 / on_paper->transform.scale);
    else
        draw_margins(sheet, on_paper, 1 / on_paper->transform.scale);
    mw_panel_draw(&sheet->panel, sheet->panel_box, on_paper);
}
