#include "editor-scene.h"

#include "maze/border.h"
#include "maze/cell-window.h"
#include "maze/wall-strokes.h"
#include "paint/cairo-painter.h"

#define LOCK_COLOR ((MwColor){0x91, 0x41, 0xac, TRUE})
#define HEAT_STEPS 64U

MwColor mw_editor_scene_paper(const MwEditorScene *view)
{
    const MwLook *look = &view->scene.design->look;
    if (look->background.visible)
        return look->background;
    /* Light walls on no background would not show on white. */
    const gboolean light_walls =
        look->wall_color.red + look->wall_color.green + look->wall_color.blue > 600;
    return light_walls ? (MwColor){0x5e, 0x5c, 0x64, TRUE} : MW_WHITE;
}

static MwColor heat_color(guint heat)
{
    static const MwColor stops[] = {
        {255, 250, 205}, {160, 224, 160}, {96, 190, 222}, {140, 130, 226}, {222, 120, 190}};
    const guint step = heat * HEAT_STEPS / 256;
    const guint per_stop = HEAT_STEPS / (G_N_ELEMENTS(stops) - 1);
    return mw_color_blend(stops[step / per_stop], stops[step / per_stop + 1],
                          (double)(step % per_stop) / per_stop);
}

MwColor mw_editor_scene_tint(const MwEditorScene *view, MwCell cell)
{
    const MwFault fault = view->faults ? view->faults[cell] : MW_FAULT_NONE;
    if (view->heat && view->heat[cell])
        return heat_color(view->heat[cell]);
    if (fault == MW_FAULT_CUT_OFF)
        return MW_CUT_OFF_COLOR;
    return fault == MW_FAULT_LOOP && view->marks_loops ? MW_LOOP_COLOR : (MwColor){0};
}

/* Tints are painted without antialiasing, so that neighbouring cells meet without a seam. */
static void paint_tints(const MwEditorScene *view, MwCairoPainter *painter,
                        const MwCellWindow *window)
{
    const MwMaze *maze = view->scene.design->maze;
    g_auto(MwPath) path = {0};
    cairo_set_antialias(painter->cr, CAIRO_ANTIALIAS_NONE);
    MW_FOR_EACH_WINDOW_CELL (cell, window) {
        const MwColor tint = mw_editor_scene_tint(view, cell);
        if (!tint.visible || !mw_maze_is_floor(maze, cell))
            continue;
        if (!mw_color_equal(tint, path.pen.color)) {
            mw_path_end(&path);
            path = mw_path_begin(&painter->painter,
                                 (MwPen){.color = tint,
                                         .on_pixels = mw_grid_has_square_cells(maze->grid),
                                         .overlapping = TRUE},
                                 maze->grid);
        }
        mw_path_cell(&path, maze->grid, cell);
    }
    mw_path_end(&path);
    cairo_set_antialias(painter->cr, CAIRO_ANTIALIAS_DEFAULT);
}

static void fill_around_outline(MwPath *path, const MwGrid *grid, MwRect area)
{
    path->is_arc = NULL;
    if (grid->type->is_disc)
        mw_path_disc(path, mw_rect_center(grid->bounds), grid->bounds.right);
    else if (mw_rect_overlaps(grid->bounds, area))
        mw_path_rect(path, mw_rect_intersect(grid->bounds, mw_rect_grow(area, 1)));
    mw_fill_outline(path, grid->mesh, area);
}

static void paint_outside(const MwEditorScene *view, MwPainter *painter, const MwCellWindow *window)
{
    const MwMaze *maze = view->scene.design->maze;
    const MwPen pen = {.color = mw_color_blend(mw_editor_scene_paper(view),
                                               view->scene.design->look.wall_color, 0.25),
                       .width = 1 / painter->transform.scale,
                       .on_pixels = mw_grid_has_square_cells(maze->grid) && !maze->grid->mesh};
    g_auto(MwPath) path =
        mw_path_begin(painter,
                      (MwPen){.color = mw_color_blend(mw_editor_scene_paper(view), pen.color, 0.6),
                              .on_pixels = pen.on_pixels},
                      maze->grid);
    if (maze->grid->mesh) {
        fill_around_outline(&path, maze->grid, mw_painter_area(painter));
        return;
    }
    mw_stroke_contours(&path, maze->grid, maze->cells, MW_SOLID, MW_SOLID,
                       mw_painter_area(painter));
    mw_path_end(&path);
    path = mw_path_begin(painter, pen, maze->grid);
    MW_FOR_EACH_WINDOW_CELL (cell, window) {
        if (!mw_maze_is_floor(maze, cell))
            mw_path_cell(&path, maze->grid, cell);
    }
}

static void paint_open_sides(const MwEditorScene *view, MwPainter *painter,
                             const MwCellWindow *window)
{
    const MwMaze *maze = view->scene.design->maze;
    const MwPen pen = {.color = mw_color_blend(mw_editor_scene_paper(view),
                                               view->scene.design->look.wall_color, 0.16),
                       .width = 1 / painter->transform.scale,
                       .on_pixels = mw_grid_has_square_cells(maze->grid) && !maze->grid->mesh};
    g_auto(MwPath) path = mw_path_begin(painter, pen, maze->grid);
    MW_FOR_EACH_WINDOW_CELL (cell, window) {
        MW_FOR_EACH_SIDE (side, mw_maze_is_floor(maze, cell) ? mw_maze_passages(maze, cell) : 0) {
            if (mw_grid_neighbour(maze->grid, cell, side) > cell)
                mw_path_side(&path, maze->grid, mw_edge(cell, side));
        }
    }
}

static void paint_false_paths(const MwEditorScene *view, MwPainter *painter)
{
    const MwMaze *maze = view->scene.design->maze;
    MW_FOR_EACH_ITEM (item, maze->layer, MW_KIND(MW_ITEM_FALSE_PATH)) {
        g_autoptr(MwSolutionPath) line = mw_solution_path_new(maze->grid, item->cells, FALSE, NULL);
        g_auto(MwPath) path = mw_path_begin(
            painter, (MwPen){.color = LOCK_COLOR, .width = 0.1, .round = TRUE}, maze->grid);
        mw_solution_path_stroke(line, &path, maze, FALSE, mw_painter_area(painter));
    }
}

/* A locked wall is highlighted along its length. A locked passage gets a short bar through its
 * opening. */
static void paint_locks(const MwEditorScene *view, MwPainter *painter, const MwCellWindow *window)
{
    const MwMaze *maze = view->scene.design->maze;
    const MwPen pen = {.color = LOCK_COLOR,
                       .width = CLAMP(1.3 * view->scene.wall_width, 0.18, 0.3),
                       .round = TRUE};
    g_auto(MwPath) path = mw_path_begin(painter, pen, maze->grid);
    MW_FOR_EACH_WINDOW_CELL (cell, window) {
        MW_FOR_EACH_SIDE (side, mw_maze_is_floor(maze, cell) ? maze->locks[cell] : 0) {
            const MwEdge edge = mw_edge(cell, side);
            if (!mw_maze_is_open(maze, edge)) {
                mw_path_side(&path, maze->grid, edge);
                continue;
            }
            const MwPoint door = mw_grid_side_middle(maze->grid, edge);
            mw_path_move(&path, door);
            mw_path_to(&path, mw_point_advance(door, mw_grid_side_normal(maze->grid, edge), -0.22));
        }
    }
}

static void paint_conflict(const MwEditorScene *view, MwPainter *painter)
{
    const MwGrid *grid = view->scene.design->maze->grid;
    g_auto(MwPath) path = mw_path_begin(
        painter, (MwPen){.color = {0xe0, 0x1b, 0x24, TRUE}, .width = 0.16, .round = TRUE}, NULL);
    const MwPoint center = mw_grid_center(grid, view->conflict);
    if (mw_rect_overlaps(mw_rect_around(center, 2, 2), mw_painter_area(painter)))
        mw_path_disc(&path, center, 0.8);
}

void mw_editor_scene_paint(const MwEditorScene *view, cairo_t *cr, MwTransform transform)
{
    const MwMaze *maze = view->scene.design->maze;
    MwCairoPainter painter = mw_cairo_painter(cr, transform);
    painter.pixels = TRUE;

    mw_cairo_set_color(cr, mw_editor_scene_paper(view), 1);
    cairo_paint(cr);
    g_auto(MwCellWindow) window =
        mw_cell_window_new(maze->grid, mw_rect_grow(mw_painter_area(&painter.painter), 0.5));
    if (view->shows_grid)
        paint_outside(view, &painter.painter, &window);
    mw_scene_draw_floor(&view->scene, &painter.painter);
    if (view->faults || view->heat)
        paint_tints(view, &painter, &window);
    if (view->from_scratch)
        paint_open_sides(view, &painter.painter, &window);
    mw_scene_draw_lines(&view->scene, &painter.painter);
    if (view->playing)
        return;
    if (maze->locks)
        paint_locks(view, &painter.painter, &window);
    paint_false_paths(view, &painter.painter);
    if (view->conflict != MW_NO_CELL)
        paint_conflict(view, &painter.painter);
}
