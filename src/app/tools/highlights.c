/* Highlights over the maze. */
#include "tool.h"

#define FEWEST_PIXELS 3.0

void mw_highlight_cell(MwCairoPainter *painter, const MwGrid *grid, MwCell cell, MwColor color,
                       gboolean filled)
{
    painter->transparency = filled ? 0.55 : 0;
    g_auto(MwPath) path =
        mw_path_begin(&painter->painter,
                      (MwPen){.color = color,
                              .width = filled ? 0 : 2 / painter->painter.transform.scale,
                              .round = TRUE},
                      grid);
    if (mw_rect_overlaps(mw_rect_around(mw_grid_center(grid, cell), 3, 3),
                         mw_painter_area(&painter->painter)))
        mw_path_cell(&path, grid, cell);
}

void mw_highlight_side(MwCairoPainter *painter, const MwScene *scene, MwEdge edge, MwColor color)
{
    const MwGrid *grid = scene->design->maze->grid;
    const double width = MAX(MAX(scene->wall_width + 2 * scene->inset + 0.06, 0.24),
                             FEWEST_PIXELS / painter->painter.transform.scale);
    painter->transparency = 0.3;
    g_auto(MwPath) path = mw_path_begin(
        &painter->painter, (MwPen){.color = color, .width = width, .round = TRUE}, grid);
    if (mw_rect_overlaps(mw_rect_around(mw_grid_side_middle(grid, edge), 3, 3),
                         mw_painter_area(&painter->painter)))
        mw_path_side(&path, grid, edge);
}
