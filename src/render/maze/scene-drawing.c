/* The functions of scene.h that draw. */
#include "scene.h"

#include "border.h"
#include "corridors.h"
#include "mesh-corridors.h"
#include "toned-walls.h"
#include "wall-strokes.h"

/* The ring round the letter of an endpoint is this many times as large as its type. */
#define LETTER_RING 1.59

static MwPen pen_for(const MwScene *scene, const char *group, MwColor color, double width)
{
    return (MwPen){.group = group,
                   .color = color,
                   .width = width,
                   .round = scene->round,
                   .on_pixels = mw_grid_has_square_cells(scene->design->maze->grid)};
}

static void fill_floor(const MwScene *scene, MwPainter *painter)
{
    const MwMaze *maze = scene->design->maze;
    const MwMesh *mesh = maze->grid->mesh;
    const MwRect area = mw_painter_area(painter);
    MwPen pen = pen_for(scene, "floor", scene->floor_color, 0);
    pen.overlapping = scene->inset > 0 && !mesh;
    pen.on_pixels = pen.on_pixels && !mesh;
    g_auto(MwPath) path = mw_path_begin(painter, pen, mesh ? NULL : maze->grid);
    if (scene->inset > 0)
        (mesh ? mw_trace_mesh_corridors : mw_fill_corridors)(&path, maze, scene->inset, area);
    else if (mesh)
        mw_fill_outline(&path, mesh, area);
    else
        mw_stroke_contours(&path, maze->grid, maze->cells, MW_SOLID, 0, area);
}

/* The picture under the maze has its own drawn outline, which would seem to block the entry and the
 * exit. This paints over it there. */
static void clear_openings(const MwScene *scene, MwPainter *painter)
{
    const MwMaze *maze = scene->design->maze;
    const MwColor paper = scene->design->look.background;
    const MwPen pen = {.group = "openings",
                       .color = paper.visible ? paper : MW_WHITE,
                       .width = 0.7 * maze->grid->type->clearance,
                       .round = TRUE};
    g_auto(MwPath) path = mw_path_begin(painter, pen, NULL);
    for (guint i = 0; i < scene->marker_count; i++) {
        const MwEdge gap = mw_maze_gap_at(maze, scene->markers[i].place);
        MwPoint posts[2];
        if (gap == MW_NO_EDGE)
            continue;
        mw_grid_side_ends(maze->grid, gap, posts);
        mw_path_move(&path, mw_point_between(posts[0], posts[1], 0.35));
        mw_path_to(&path, mw_point_between(posts[0], posts[1], 0.65));
    }
}

void mw_scene_draw_floor(const MwScene *scene, MwPainter *painter)
{
    const MwColor ground = painter->ground;
    if (scene->floor_color.visible) {
        fill_floor(scene, painter);
        painter->ground = scene->floor_color;
    }
    if (scene->art)
        painter->image(painter, scene->art, scene->art_box);
    mw_placed_items_draw_floor(&scene->items, painter);
    painter->ground = ground;
    if (scene->art)
        clear_openings(scene, painter);
}

void mw_scene_draw_path(const MwScene *scene, MwPainter *painter, const MwSolutionPath *solution,
                        MwColor color)
{
    const MwMaze *maze = scene->design->maze;
    const MwSolutionStyle style = scene->design->look.solution_style;
    const gboolean smooth = style == MW_SOLUTION_SMOOTH ||
                            (style != MW_SOLUTION_LINE && maze->grid->type->is_free_form);
    /* Corridors are shaded by a wide line instead of filled cells, because a crossing belongs to
     * two passages. */
    const gboolean filled =
        solution->shaded && scene->inset == 0 && !maze->grid->type->curved_walls;
    const double width = solution->shaded ? mw_scene_passage_width(scene) : scene->solution_width;
    MwSolutionPath line = *solution;
    for (MwEnd end = 0; end < MW_ENDS && !solution->shaded && solution->cells->len > 0; end++) {
        const MwCell cell = solution->cells->at[end == MW_ENTRY ? 0 : solution->cells->len - 1];
        if (cell == mw_maze_end_cell(maze, end) && mw_scene_marker(scene, end)->cell_radius > 0)
            line.keep_clear[end] = mw_scene_marker(scene, end)->cell_radius + width / 2;
    }
    MwPen pen = pen_for(scene, "solution", color, filled ? 0 : MAX(width, scene->thinnest));
    pen.on_pixels = pen.on_pixels && !maze->grid->mesh;
    pen.round = pen.round || smooth || !pen.on_pixels;
    pen.on_pixels = pen.on_pixels && !smooth;
    g_auto(MwPath) path = mw_path_begin(painter, pen, smooth && !filled ? NULL : maze->grid);
    if (filled)
        mw_stroke_contours(&path, maze->grid, solution->shaded, 1, 1, mw_painter_area(painter));
    else
        mw_solution_path_stroke(&line, &path, maze, smooth, mw_painter_area(painter));
}

static void stroke_walls(const MwScene *scene, MwPainter *painter, MwPen pen, MwRect area)
{
    const MwMaze *maze = scene->design->maze;
    const gboolean by_geos = maze->grid->mesh && scene->inset > 0;
    pen.on_pixels = pen.on_pixels && !by_geos;
    pen.round = pen.round || by_geos;
    g_auto(MwPath) path = mw_path_begin(painter, pen, by_geos ? NULL : maze->grid);
    if (scene->inset > 0)
        (by_geos ? mw_trace_mesh_corridors : mw_stroke_corridors)(&path, maze, scene->inset, area);
    else if (!scene->frameless)
        mw_stroke_walls(&path, maze, area);
    for (guint i = 0; scene->cut && scene->design->look.closed_rim && i < scene->marker_count;
         i++) {
        const MwEdge gap = mw_maze_gap_at(maze, scene->markers[i].place);
        if (gap != MW_NO_EDGE && !scene->frameless)
            mw_path_side(&path, maze->grid, gap);
    }
}

static void stroke_toned_walls(const MwScene *scene, MwPainter *painter, MwPen pen, MwRect area)
{
    MwTonedWalls walls;
    pen.width = scene->darkest_width;
    /* A wide wall with a square end would stick into a passage, except on the square grid. */
    pen.round = pen.round || !pen.on_pixels || scene->design->maze->grid->mesh;
    mw_toned_walls_begin(&walls, painter, &scene->tones, pen, scene->thinnest,
                         scene->design->maze->grid->kind == MW_GRID_ORGANIC);
    stroke_walls(scene, &walls.input.painter, pen, mw_rect_grow(area, pen.width));
    mw_toned_walls_end(&walls);
}

static void draw_border(const MwScene *scene, MwPainter *painter, MwRect area)
{
    for (int bridges = 0; bridges < 2; bridges++) {
        const MwPen pen = {.group = bridges ? "bridges" : "border",
                           .color = scene->wall_color,
                           .width = bridges ? scene->wall_width : scene->border_width,
                           .round = TRUE};
        g_auto(MwPath) path = mw_path_begin(painter, pen, NULL);
        mw_stroke_border(&path, scene->design->maze, bridges, area);
    }
}

static void draw_walls(const MwScene *scene, MwPainter *painter)
{
    const MwMaze *maze = scene->design->maze;
    const MwColor color = scene->wall_color;
    /* A line that is moved onto pixels may grow by one. */
    const MwRect area = mw_rect_grow(mw_painter_area(painter),
                                     scene->wall_width + MIN(1 / painter->transform.scale, 0.5));
    if (mw_maze_has_tiles(maze)) {
        g_auto(MwPath) tiles = mw_path_begin(painter, pen_for(scene, "tiles", color, 0), NULL);
        mw_stroke_contours(&tiles, maze->grid, maze->cells, MW_SOLID, MW_SOLID, area);
    }
    const MwPen pen = pen_for(
        scene, "walls", scene->frame_color.visible ? scene->frame_color : color, scene->wall_width);
    (scene->tones.gray.values ? stroke_toned_walls : stroke_walls)(scene, painter, pen, area);
    if (scene->border_width > 0)
        draw_border(scene, painter, area);
}

void mw_scene_draw_center_lines(const MwScene *scene, MwPainter *painter)
{
    const MwMaze *maze = scene->design->maze;
    const MwPen pen =
        pen_for(scene, "center-lines", MW_CENTER_LINE_COLOR, MAX(0.05, scene->thinnest));
    g_auto(MwPath) path = mw_path_begin(painter, pen, maze->grid);
    mw_stroke_passages(&path, maze, mw_rect_grow(mw_painter_area(painter), 1));
}

static double smallest_shown(const MwScene *scene)
{
    return scene->miniature ? scene->smallest_type * (1 - 1e-4) : 0;
}

/* A letter that stands in its cell shrinks with it. */
static void draw_marker(const MwScene *scene, MwMarker marker, MwPainter *painter)
{
    if (marker.cell_radius > 0 &&
        mw_rect_width(marker.letter_box) < LETTER_RING * smallest_shown(scene))
        marker.letter_box = MW_EMPTY_RECT;
    mw_marker_draw(&marker, painter, &scene->design->look, scene->thinnest);
}

void mw_scene_draw_texts(const MwScene *scene, MwPainter *painter)
{
    const MwColor ground = painter->ground;
    painter->ground = scene->floor_color.visible ? scene->floor_color : ground;
    const MwSolutionPath *solution = scene->solution;
    mw_placed_items_draw_texts(
        &scene->items, painter,
        (MwItemStyle){.free_width = mw_scene_free_width(scene),
                      .color = scene->design->look.wall_color,
                      .line = solution && !solution->shaded ? solution->cells : NULL,
                      .line_color = scene->solution_color,
                      .smallest = smallest_shown(scene)});
    painter->ground = ground;
}

void mw_scene_draw_lines(const MwScene *scene, MwPainter *painter)
{
    const MwLook *look = &scene->design->look;
    if (look->center_lines)
        mw_scene_draw_center_lines(scene, painter);
    if (scene->solution)
        mw_scene_draw_path(scene, painter, scene->solution, scene->solution_color);
    mw_scene_draw_texts(scene, painter);
    draw_walls(scene, painter);
    for (guint i = 0; i < scene->marker_count; i++)
        draw_marker(scene, scene->markers[i], painter);
}

void mw_scene_draw(const MwScene *scene, MwPainter *painter, MwTransform transform)
{
    const MwTransform own = painter->transform;
    painter->transform = mw_transform_chain(own, transform);
    mw_scene_draw_floor(scene, painter);
    mw_scene_draw_lines(scene, painter);
    painter->transform = own;
}
