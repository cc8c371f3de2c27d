#include "backdrop.h"

#include "cairo-painter.h"
#include "overview.h"
#include "patch.h"
#include "strokes.h"

#define LOCK_COLOR ((MwColor){0x91, 0x41, 0xac, TRUE})
#define HEAT_STEPS 64U

MwColor mw_backdrop_paper(const MwBackdrop *backdrop)
{
    const MwLook *look = &backdrop->scene.design->look;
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

MwColor mw_backdrop_tint(const MwBackdrop *backdrop, MwCell cell)
{
    const MwFault fault = backdrop->faults ? backdrop->faults[cell] : MW_FAULT_NONE;
    if (backdrop->heat && backdrop->heat[cell])
        return heat_color(backdrop->heat[cell]);
    if (fault == MW_FAULT_CUT_OFF)
        return MW_CUT_OFF_COLOR;
    return fault == MW_FAULT_LOOP && backdrop->marks_loops ? MW_LOOP_COLOR : (MwColor){0};
}

/* Without smoothing, so that neighbouring cells meet without a seam. */
static void paint_tints(const MwBackdrop *backdrop, MwCairoPainter *painter, const MwPatch *patch)
{
    const MwMaze *maze = backdrop->scene.design->maze;
    g_auto(MwPath) path = {0};
    cairo_set_antialias(painter->cr, CAIRO_ANTIALIAS_NONE);
    MW_FOR_EACH_PATCH_CELL (cell, patch) {
        const MwColor tint = mw_backdrop_tint(backdrop, cell);
        if (!tint.visible || !mw_maze_is_floor(maze, cell))
            continue;
        if (!mw_color_equal(tint, path.pen.color)) {
            mw_path_end(&path);
            path = mw_path_begin(&painter->painter,
                                 (MwPen){.color = tint,
                                         .on_pixels = mw_grid_is_rectilinear(maze->grid),
                                         .overlapping = TRUE},
                                 maze->grid);
        }
        mw_path_cell(&path, maze->grid, cell);
    }
    mw_path_end(&path);
    cairo_set_antialias(painter->cr, CAIRO_ANTIALIAS_DEFAULT);
}

static void paint_outside(const MwBackdrop *backdrop, MwPainter *painter, const MwPatch *patch)
{
    const MwMaze *maze = backdrop->scene.design->maze;
    const MwPen pen = {.color = mw_color_blend(mw_backdrop_paper(backdrop),
                                               backdrop->scene.design->look.wall_color, 0.25),
                       .width = 1 / painter->transform.scale,
                       .on_pixels = mw_grid_is_rectilinear(maze->grid)};
    g_auto(MwPath) path =
        mw_path_begin(painter,
                      (MwPen){.color = mw_color_blend(mw_backdrop_paper(backdrop), pen.color, 0.6),
                              .on_pixels = pen.on_pixels},
                      maze->grid);
    mw_stroke_contours(&path, maze->grid, maze->cells, MW_SOLID, MW_SOLID,
                       mw_painter_area(painter));
    mw_path_end(&path);
    path = mw_path_begin(painter, pen, maze->grid);
    MW_FOR_EACH_PATCH_CELL (cell, patch) {
        if (!mw_maze_is_floor(maze, cell))
            mw_path_cell(&path, maze->grid, cell);
    }
}

/* A locked wall is drawn over, and a locked passage has a short bar through its door. */
static void paint_locks(const MwBackdrop *backdrop, MwPainter *painter, const MwPatch *patch)
{
    const MwMaze *maze = backdrop->scene.design->maze;
    const MwPen pen = {.color = LOCK_COLOR,
                       .width = CLAMP(1.3 * backdrop->scene.wall_width, 0.18, 0.3),
                       .round = TRUE};
    g_auto(MwPath) path = mw_path_begin(painter, pen, maze->grid);
    MW_FOR_EACH_PATCH_CELL (cell, patch) {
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

static void paint_conflict(const MwBackdrop *backdrop, MwPainter *painter)
{
    const MwGrid *grid = backdrop->scene.design->maze->grid;
    g_auto(MwPath) path = mw_path_begin(
        painter, (MwPen){.color = {0xe0, 0x1b, 0x24, TRUE}, .width = 0.16, .round = TRUE}, NULL);
    const MwPoint center = mw_grid_center(grid, backdrop->conflict);
    if (mw_rect_overlaps(mw_rect_around(center, 2, 2), mw_painter_area(painter)))
        mw_path_disc(&path, center, 0.8);
}

void mw_backdrop_paint(cairo_t *cr, MwTransform transform, gconstpointer data)
{
    const MwBackdrop *backdrop = data;
    const MwMaze *maze = backdrop->scene.design->maze;
    MwCairoPainter painter = mw_cairo_painter(cr, transform);
    painter.pixels = TRUE;
    if (transform.scale < MW_SMALLEST_DRAWN_CELL) {
        mw_overview_paint(backdrop, cairo_get_target(cr), transform);
        mw_overview_mark_ends(backdrop, &painter.painter);
        return;
    }
    mw_cairo_set_color(cr, mw_backdrop_paper(backdrop), 1);
    cairo_paint(cr);
    g_auto(MwPatch) patch =
        mw_patch_new(maze->grid, mw_rect_grow(mw_painter_area(&painter.painter), 0.5));
    if (backdrop->shows_grid)
        paint_outside(backdrop, &painter.painter, &patch);
    mw_scene_draw_floor(&backdrop->scene, &painter.painter);
    if (backdrop->faults || backdrop->heat)
        paint_tints(backdrop, &painter, &patch);
    mw_scene_draw_lines(&backdrop->scene, &painter.painter);
    if (maze->locks)
        paint_locks(backdrop, &painter.painter, &patch);
    if (backdrop->conflict != MW_NO_CELL)
        paint_conflict(backdrop, &painter.painter);
}
