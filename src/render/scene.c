#include "scene.h"

#include "border.h"
#include "boundary.h"
#include "corridors.h"
#include "mesh-corridors.h"
#include "mesh/mesh.h"
#include "outline-art.h"
#include "toned-walls.h"
#include "wall-strokes.h"

#define USUAL_CELL_SIZE 5.0
#define BOLD_SOLUTION_MM 0.7
#define HAIRLINE_MM 0.101
/* These are shares of the grid's clearance. */
#define LINE_WIDTH 0.12
#define CURVED_LINE_WIDTH 0.15
#define CORRIDOR_LINE_WIDTH 0.08
#define CORRIDOR_INSET 0.15
#define FREE_FORM_CORRIDOR_INSET 0.1
/* A wider wall would close the way between its end and a true outline. */
#define WIDEST_WALL_IN_OUTLINE 0.42
/* This is the share of a door that the darkest walls of a photograph take. */
#define DARKEST_WALL 0.63
#define LETTER_TINT 0.15

/* Letters are tinted, except with no background, as for a plotter. */
static MwColor choose_floor_color(const MwDesign *design)
{
    const MwLook *look = &design->look;
    const MwMesh *mesh = design->maze->grid->mesh;
    if (look->floor_color.visible || !look->background.visible || !mesh || !mesh->notes.lettered)
        return look->floor_color;
    return mw_color_blend(look->background, look->wall_color, LETTER_TINT);
}

void mw_scene_init(MwScene *scene, const MwDesign *design)
{
    const MwGrid *grid = design->maze->grid;
    const gboolean corridors =
        grid->kind == MW_GRID_WEAVE ||
        (design->look.walls == MW_WALLS_CORRIDORS && grid->kind != MW_GRID_TILE);
    *scene = (MwScene){.design = design,
                       .wall_color = design->look.wall_color,
                       .solution_color = design->look.solution_color,
                       .floor_color = choose_floor_color(design),
                       .floor = mw_floor_bounds(design->maze)};
    if (corridors)
        scene->inset = grid->type->is_free_form ? FREE_FORM_CORRIDOR_INSET
                                                : CORRIDOR_INSET * grid->type->clearance;
    if (design->recipe.photo && !mw_maze_has_tiles(design->maze))
        mw_tones_init(&scene->tones, design->recipe.photo, grid->bounds, NULL);
    scene->art = mw_outline_art_new(design, &scene->art_box);
    for (MwEnd end = 0; end < MW_ENDS; end++)
        mw_marker_init(&scene->markers[end], &design->look, end, design->page.font);
}

void mw_scene_clear(MwScene *scene)
{
    mw_tones_clear(&scene->tones);
    g_clear_pointer(&scene->art, cairo_surface_destroy);
    for (MwEnd end = 0; end < MW_ENDS; end++)
        mw_marker_clear(&scene->markers[end]);
}

static gboolean has_narrow_doors(const MwGrid *grid)
{
    return grid->type->door_width < grid->type->clearance;
}

double mw_scene_wall_share(const MwScene *scene)
{
    const MwLook *look = &scene->design->look;
    const MwGrid *grid = scene->design->maze->grid;
    double share = look->walls == MW_WALLS_BLOCKS ? 0.5
                   : grid->type->curved_walls     ? CURVED_LINE_WIDTH
                                                  : LINE_WIDTH;
    if (look->wall_width.unit == MW_UNIT_PERCENT)
        share = look->wall_width.value / 100;
    else if (scene->inset > 0)
        share = CORRIDOR_LINE_WIDTH;
    /* A corridor has two walls where a plain maze has one, and a tile maze has only a frame. */
    if (scene->inset > 0 || grid->kind == MW_GRID_TILE)
        share = MIN(share, scene->inset > 0 ? 0.15 : 0.2);
    if (grid->mesh)
        share = MIN(share, WIDEST_WALL_IN_OUTLINE);
    return MIN(share * grid->type->clearance,
               has_narrow_doors(grid) ? grid->type->door_width / 2 : 1);
}

/* Returns the width of the walls where a photograph is darkest. */
static double darkest_width(const MwScene *scene)
{
    const MwGrid *grid = scene->design->maze->grid;
    if (scene->inset > 0)
        return 1.6 * scene->inset;
    return MIN(DARKEST_WALL * grid->type->door_width,
               grid->mesh ? WIDEST_WALL_IN_OUTLINE * grid->type->clearance : 1);
}

/* In a small answer the line is bolder, or in grey it could not be told from the walls. */
static double choose_solution_width(const MwScene *scene, double cell_size)
{
    /* A passage that is narrow only at its doors has room for a wider line. */
    const double passage =
        mw_scene_passage_width(scene) * (has_narrow_doors(scene->design->maze->grid) ? 1.3 : 1);
    return CLAMP(BOLD_SOLUTION_MM / cell_size, 0.32 * passage, 0.56 * passage);
}

static gboolean is_round(const MwScene *scene)
{
    return scene->design->look.corners == MW_CORNERS_ROUND ||
           scene->design->maze->grid->type->acute_corners;
}

/* Signs grow with the maze, so that they can be found, but never into each other. */
static double sign_size(const MwScene *scene)
{
    const MwMaze *maze = scene->design->maze;
    const double longest = MAX(mw_rect_width(scene->floor), mw_rect_height(scene->floor));
    if (maze->ends[MW_ENTRY] == MW_NO_EDGE || maze->ends[MW_EXIT] == MW_NO_EDGE)
        return CLAMP(longest / 30, 0.9, 3);
    const double apart =
        mw_point_distance(mw_grid_center(maze->grid, mw_maze_end_cell(maze, MW_ENTRY)),
                          mw_grid_center(maze->grid, mw_maze_end_cell(maze, MW_EXIT)));
    return CLAMP(MIN(longest / 30, 1.2 * apart), 0.9, 3);
}

/* Returns the area of the walls' centre lines. Corridors stand back from the outline, except where
 * they open at a gap. */
static MwRect wall_bounds(const MwScene *scene)
{
    const MwMaze *maze = scene->design->maze;
    if (maze->grid->mesh)
        return scene->floor;
    const double narrowing =
        scene->inset * maze->grid->type->door_width / maze->grid->type->clearance;
    MwRect bounds = mw_rect_grow(scene->floor, -scene->inset);
    for (MwEnd end = 0; end < MW_ENDS && scene->inset > 0; end++) {
        const MwEdge gap = mw_maze_end_gap(maze, end);
        if (gap == MW_NO_EDGE)
            continue;
        MwPoint posts[2];
        mw_grid_side_ends(maze->grid, gap, posts);
        for (guint i = 0; i < 2; i++)
            bounds = mw_rect_include(
                bounds,
                mw_point_advance(posts[i], mw_point_direction(posts[i], posts[!i]), narrowing));
        bounds = mw_rect_include(bounds, mw_grid_side_middle(maze->grid, gap));
    }
    return bounds;
}

/* The border of a true outline is bolder, unless all lines are as fine as they can be drawn. */
static double choose_border_width(const MwScene *scene, double cell_size)
{
    const MwGrid *grid = scene->design->maze->grid;
    const double wall = scene->wall_width;
    if (!grid->mesh || scene->inset > 0)
        return 0;
    return wall * cell_size <= HAIRLINE_MM ? wall
                                           : wall + MIN(1.15 * wall, 0.14 * grid->type->clearance);
}

void mw_scene_set_scale(MwScene *scene, double cell_size, MwInk ink)
{
    const MwMaze *maze = scene->design->maze;
    scene->thinnest = ink.thinnest / cell_size;
    const double wall = mw_length_to_mm(scene->design->look.wall_width, ink.dpi,
                                        mw_scene_wall_share(scene) * cell_size);
    scene->wall_width = scene->frameless ? 0 : MAX(wall, ink.thinnest) / cell_size;
    scene->solution_width = MAX(choose_solution_width(scene, cell_size), scene->thinnest);
    scene->border_width = choose_border_width(scene, cell_size);
    const double half = scene->wall_width / 2;
    /* The corner of a slanting square end stands out further than its side. */
    const gboolean slanting = maze->grid->type->slanted_rim && !is_round(scene);
    double overhang = slanting ? half * G_SQRT2 : half;
    if (scene->border_width > 0)
        overhang = mw_border_overhang(maze->grid, scene->border_width);
    if (scene->tones.gray.values)
        overhang = MAX(overhang, darkest_width(scene) / G_SQRT2);
    MwMarkerRoom room = {half + scene->inset, overhang, sign_size(scene),
                         MW_SMALLEST_TYPE / cell_size};
    scene->ink = scene->walls = mw_rect_grow(wall_bounds(scene), overhang);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        mw_marker_place(&scene->markers[end], maze, end, scene->design->look.markers, room);
        scene->ink = mw_rect_union(scene->ink, scene->markers[end].bounds);
        room.other = &scene->markers[end];
    }
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        mw_marker_place_legend(&scene->markers[end], scene->ink, room);
        scene->ink = mw_rect_union(scene->ink, scene->markers[end].bounds);
    }
}

double mw_scene_fit(MwScene *scene, MwExtent room, gboolean markers, MwInk ink)
{
    /* A width in mm makes the extent depend on the scale; a few rounds settle both. Where markers
     * jump between two places they never settle, so the later rounds only shrink. */
    const MwRect box = {0, 0, MAX(room.width, 1e-3), MAX(room.height, 1e-3)};
    double scale = mw_rect_fit(scene->floor, box);
    for (guint round = 0; round < 200; round++) {
        mw_scene_set_scale(scene, scale, ink);
        const double fitting = mw_rect_fit(markers ? scene->ink : scene->walls, box);
        if (fabs(fitting / scale - 1) < 1e-9 || mw_scene_passage_width(scene) <= 0 ||
            (round >= 20 && fitting >= scale))
            break;
        scale = round < 20 ? fitting : 0.99 * fitting;
    }
    return scale;
}

double mw_usual_passage_width(MwGridKind grid)
{
    const MwGridType *type = mw_grid_type(grid);
    if (grid == MW_GRID_WEAVE)
        return 1 - 2 * CORRIDOR_INSET - CORRIDOR_LINE_WIDTH;
    return type->door_width - LINE_WIDTH * type->clearance;
}

double mw_scene_passage_width(const MwScene *scene)
{
    const MwGrid *grid = scene->design->maze->grid;
    return grid->type->door_width * (1 - 2 * scene->inset / grid->type->clearance) -
           scene->wall_width;
}

double mw_usual_cell_size(const MwScene *scene, double dpi)
{
    const double passage = mw_age_passage_width(scene->design->recipe.age);
    const double room = scene->design->maze->grid->type->clearance - 2 * scene->inset;
    const double wall = mw_length_to_mm(scene->design->look.wall_width, dpi, 0);
    if (passage == 0)
        return USUAL_CELL_SIZE;
    return wall > 0 ? (passage + wall) / room : passage / (room - mw_scene_wall_share(scene));
}

gboolean mw_design_shades_solution(const MwDesign *design)
{
    const MwSolutionStyle style = design->look.solution_style;
    return style == MW_SOLUTION_SHADED ||
           (style == MW_SOLUTION_AUTO && mw_recipe_has_picture(&design->recipe));
}

/* Moves a colour toward another until their lightness differs by no more than `most`. */
static MwColor bring_near(MwColor color, MwColor other, double most)
{
    const double difference = fabs(mw_color_lightness(color) - mw_color_lightness(other));
    return difference > most ? mw_color_blend(other, color, most / difference) : color;
}

/* On a dark ground it is the other way round: the walls are dim, and the solution is light. */
void mw_scene_tone_for_answer(MwScene *scene)
{
    const MwLook *look = &scene->design->look;
    const MwColor ground = look->floor_color.visible  ? look->floor_color
                           : look->background.visible ? look->background
                                                      : MW_WHITE;
    scene->wall_color = bring_near(look->wall_color, ground, 0.36);
    scene->solution_color = bring_near(
        look->solution_color, mw_color_lightness(ground) > 0.5 ? MW_BLACK : MW_WHITE, 0.16);
}

static MwPen pen_for(const MwScene *scene, const char *group, MwColor color, double width)
{
    return (MwPen){.group = group,
                   .color = color,
                   .width = width,
                   .round = is_round(scene),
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

/* A drawing has an outline of its own, which would seem to bar the openings. */
static void clear_openings(const MwScene *scene, MwPainter *painter)
{
    const MwMaze *maze = scene->design->maze;
    const MwColor paper = scene->design->look.background;
    const MwPen pen = {.group = "openings",
                       .color = paper.visible ? paper : MW_WHITE,
                       .width = 0.7 * maze->grid->type->clearance,
                       .round = TRUE};
    g_auto(MwPath) path = mw_path_begin(painter, pen, NULL);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwEdge gap = mw_maze_end_gap(maze, end);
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
    /* Corridors are shaded by a line as wide as they are, as a crossing is in two passages. */
    const gboolean filled =
        solution->shaded && scene->inset == 0 && !maze->grid->type->curved_walls;
    const double width = solution->shaded ? mw_scene_passage_width(scene) : scene->solution_width;
    MwSolutionPath line = *solution;
    for (MwEnd end = 0; end < MW_ENDS && !solution->shaded && solution->cells->len > 0; end++) {
        const MwCell cell = solution->cells->at[end == MW_ENTRY ? 0 : solution->cells->len - 1];
        if (cell == mw_maze_end_cell(maze, end) && scene->markers[end].cell_radius > 0)
            line.keep_clear[end] = scene->markers[end].cell_radius + width / 2;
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
}

static void stroke_toned_walls(const MwScene *scene, MwPainter *painter, MwPen pen, MwRect area)
{
    MwTonedWalls walls;
    pen.width = darkest_width(scene);
    /* The square end of a wide wall would stand in the way, unless all walls are square to it. */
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

static void draw_center_lines(const MwScene *scene, MwPainter *painter)
{
    const MwMaze *maze = scene->design->maze;
    const MwPen pen =
        pen_for(scene, "center-lines", MW_CENTER_LINE_COLOR, MAX(0.05, scene->thinnest));
    g_auto(MwPath) path = mw_path_begin(painter, pen, maze->grid);
    mw_stroke_passages(&path, maze, mw_rect_grow(mw_painter_area(painter), 1));
}

void mw_scene_draw_lines(const MwScene *scene, MwPainter *painter)
{
    const MwLook *look = &scene->design->look;
    if (look->center_lines)
        draw_center_lines(scene, painter);
    if (scene->solution)
        mw_scene_draw_path(scene, painter, scene->solution, scene->solution_color);
    draw_walls(scene, painter);
    for (MwEnd end = 0; end < MW_ENDS; end++)
        mw_marker_draw(&scene->markers[end], painter, end, look, scene->thinnest);
}

void mw_scene_draw(const MwScene *scene, MwPainter *painter, MwTransform transform)
{
    const MwTransform own = painter->transform;
    painter->transform = mw_transform_chain(own, transform);
    mw_scene_draw_floor(scene, painter);
    mw_scene_draw_lines(scene, painter);
    painter->transform = own;
}
