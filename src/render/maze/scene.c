#include "scene.h"

#include "border.h"
#include "constraints/crossings.h"
#include "maze/boundary.h"
#include "mesh/mesh.h"
#include "outline-art.h"
#include "tasks/clue-texts.h"

#define USUAL_CELL_SIZE 5.0
#define BOLD_SOLUTION_MM 0.7
#define SLENDER_SOLUTION_MM 0.55
#define HAIRLINE_MM 0.101
#define USUAL_TEXT_MM 3.8
/* The cell size is chosen before the texts are known and before an outline clips the cells, so it
 * allows for this many times the smallest font size. */
#define TEXT_RESERVE 1.3
#define A4_WIDTH 210.0
#define TYPE_IN_OUTLINE 0.7
/* A thinner wall would break, and is less than two lines of a usual 3D printer. */
#define THINNEST_CUT_MM 0.8
/* The default width of a fabricated wall, as a fraction of the narrowest door. */
#define CUT_WALL 0.2

/* These are fractions of the grid's clearance. */
#define LINE_WIDTH 0.12
#define CURVED_LINE_WIDTH 0.15
#define CORRIDOR_LINE_WIDTH 0.08
#define CORRIDOR_INSET 0.15
#define FREE_FORM_CORRIDOR_INSET 0.1
/* A wider wall would close the passage between its end and a smooth outline. */
#define WIDEST_WALL_IN_OUTLINE 0.42
/* The width of the darkest walls of a photo maze, as a fraction of a door. */
#define DARKEST_WALL 0.63
/* A cell that is clipped by the outline holds a text only if it has this fraction of the full
 * width. */
#define CLIPPED_CELL_SHARE 0.84
#define LETTER_TINT 0.15

/* A maze in the shape of a text gets a tinted floor, unless it has no background, as for a
 * plotter. */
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
    const gboolean cut = design->look.walls == MW_WALLS_CUT && !mw_maze_has_crossings(design->maze);
    const gboolean corridors =
        (grid->kind == MW_GRID_WEAVE && !cut) ||
        (design->look.walls == MW_WALLS_CORRIDORS && grid->kind != MW_GRID_TILE);
    *scene =
        (MwScene){.design = design,
                  .wall_color = design->look.wall_color,
                  .solution_color = design->look.solution_color,
                  .floor_color = choose_floor_color(design),
                  .floor = mw_floor_bounds(design->maze),
                  .door_width = grid->type->door_width,
                  .smallest_type_mm = mw_page_smallest_type(&design->page),
                  .cut = cut,
                  .round = design->look.corners == MW_CORNERS_ROUND || grid->type->acute_corners ||
                           (cut && (grid->mesh || !mw_grid_has_square_cells(grid)))};
    if (corridors)
        scene->inset = grid->type->is_free_form ? FREE_FORM_CORRIDOR_INSET
                                                : CORRIDOR_INSET * grid->type->clearance;
    if (design->recipe.photo && !cut && !mw_maze_has_tiles(design->maze))
        mw_tones_init(&scene->tones, design->recipe.photo, grid->bounds, NULL);
    scene->art = mw_outline_art_new(design, &scene->art_box);
    mw_placed_items_init(&scene->items, design);
    for (MwEnd end = 0; end < MW_ENDS; end++)
        mw_marker_init(&scene->models[end], &design->look, end, design->page.font);
}

void mw_scene_clear(MwScene *scene)
{
    mw_tones_clear(&scene->tones);
    g_clear_pointer(&scene->art, cairo_surface_destroy);
    for (MwEnd end = 0; end < MW_ENDS; end++)
        mw_marker_clear(&scene->models[end]);
    mw_placed_items_clear(&scene->items);
}

const MwMarker *mw_scene_marker(const MwScene *scene, MwEnd end)
{
    for (guint i = 0; i < scene->marker_count; i++) {
        if (scene->markers[i].end == end &&
            scene->markers[i].place == scene->design->maze->ends[end])
            return &scene->markers[i];
    }
    return &scene->models[end];
}

/* The markers borrow the images of their models. */
static void list_markers(MwScene *scene)
{
    scene->marker_count = 0;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwEndList ends = mw_list_ends(scene->design->maze, end);
        for (guint i = 0; i < ends.count; i++) {
            MwMarker *marker = &scene->markers[scene->marker_count++];
            *marker = scene->models[end];
            marker->place = ends.places[i];
            marker->letter = (char)(ends.first_letter ? ends.first_letter + (int)i : 0);
        }
    }
}

static gboolean has_narrow_doors(const MwGrid *grid)
{
    return grid->type->door_width < grid->type->clearance;
}

static double widest_wall(const MwGrid *grid)
{
    return MIN(grid->mesh ? WIDEST_WALL_IN_OUTLINE * grid->type->clearance : 1,
               has_narrow_doors(grid) ? grid->type->door_width / 2 : 1);
}

/* Returns the wall width in mm if the look gives an absolute one, and otherwise 0. A hairline,
 * which is meant for a plotter, is ignored for fabrication. */
static double given_wall_width(const MwScene *scene, double dpi)
{
    const double width = mw_length_to_mm(scene->design->look.wall_width, dpi, 0);
    return scene->cut && width <= HAIRLINE_MM ? 0 : width;
}

static double thinnest_wall(const MwScene *scene, MwInk ink)
{
    const gboolean given = given_wall_width(scene, ink.dpi) > 0 ||
                           scene->design->look.wall_width.unit == MW_UNIT_PERCENT;
    return scene->cut && !given ? THINNEST_CUT_MM : ink.thinnest;
}

/* Returns the wall width in pitches, for a look that gives no absolute width. */
static double wall_share(const MwScene *scene)
{
    const MwLook *look = &scene->design->look;
    const MwGrid *grid = scene->design->maze->grid;
    if (scene->cut && grid->kind != MW_GRID_TILE)
        return look->wall_width.unit == MW_UNIT_PERCENT
                   ? look->wall_width.value / 100 * grid->type->clearance
                   : CUT_WALL * scene->door_width;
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
    return MIN(share * grid->type->clearance, widest_wall(grid));
}

static double choose_darkest_width(const MwScene *scene)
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
    /* A passage that is narrow only at its doors can take a wider line. */
    const double passage =
        mw_scene_passage_width(scene) * (has_narrow_doors(scene->design->maze->grid) ? 1.3 : 1);
    /* Among clues it is slender, so that they stand out from it. */
    if (mw_layer_count(scene->design->maze->layer, MW_CLUE_KINDS) > 0)
        return CLAMP(SLENDER_SOLUTION_MM / cell_size, 0.16 * passage, 0.32 * passage);
    return CLAMP(BOLD_SOLUTION_MM / cell_size, 0.32 * passage, 0.56 * passage);
}

/* Signs grow with the maze, so that they can be found, but never into each other. */
static double sign_size(const MwScene *scene)
{
    const MwMaze *maze = scene->design->maze;
    const double longest = MAX(mw_rect_width(scene->floor), mw_rect_height(scene->floor));
    double apart = HUGE_VAL;
    for (guint i = 0; i < scene->marker_count; i++) {
        for (guint k = 0; k < i; k++)
            apart =
                fmin(apart, mw_point_distance(
                                mw_grid_center(maze->grid, mw_edge_cell(scene->markers[i].place)),
                                mw_grid_center(maze->grid, mw_edge_cell(scene->markers[k].place))));
    }
    /* A young child's maze has very large cells, and signs of that size would take much of the
     * page. */
    const double least =
        scene->design->recipe.age == MW_ANY_AGE ? 0.9 : CLAMP(longest / 24, 0.35, 0.9);
    return CLAMP(MIN(longest / 30, 1.2 * apart), least, 3);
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
    for (guint k = 0; k < scene->marker_count && scene->inset > 0; k++) {
        const MwEdge gap = mw_maze_gap_at(maze, scene->markers[k].place);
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

static double choose_wall_width(const MwScene *scene, double cell_size, MwInk ink)
{
    const MwGrid *grid = scene->design->maze->grid;
    const double given = given_wall_width(scene, ink.dpi);
    const double asked = given > 0 ? given : wall_share(scene) * cell_size;
    const double widest = grid->mesh && !scene->cut ? widest_wall(grid) * cell_size : asked;
    return MAX(MIN(asked, widest), thinnest_wall(scene, ink)) / cell_size;
}

/* A smooth outline is bolder than the inner walls, except with hairlines and for fabrication. */
static double choose_border_width(const MwScene *scene, double cell_size)
{
    const MwGrid *grid = scene->design->maze->grid;
    const double wall = scene->wall_width;
    if (!grid->mesh || scene->inset > 0)
        return 0;
    return scene->cut || wall * cell_size <= HAIRLINE_MM
               ? wall
               : wall + MIN(1.15 * wall, 0.14 * grid->type->clearance);
}

void mw_scene_set_scale(MwScene *scene, double cell_size, MwInk ink)
{
    const MwMaze *maze = scene->design->maze;
    mw_placed_items_update(&scene->items);
    list_markers(scene);
    scene->thinnest = ink.thinnest / cell_size;
    scene->smallest_type = scene->smallest_type_mm / cell_size;
    scene->wall_width = scene->frameless ? 0 : choose_wall_width(scene, cell_size, ink);
    scene->solution_width = MAX(choose_solution_width(scene, cell_size), scene->thinnest);
    scene->border_width = choose_border_width(scene, cell_size);
    const double half = scene->wall_width / 2;
    /* The corner of a slanting square end stands out further than its side. */
    const gboolean slanting = maze->grid->type->slanted_rim && !scene->round;
    double overhang = slanting ? half * G_SQRT2 : half;
    if (scene->border_width > 0 && !scene->cut)
        overhang = mw_border_overhang(maze->grid, scene->border_width);
    scene->darkest_width = choose_darkest_width(scene);
    if (scene->tones.gray.values)
        overhang = MAX(overhang, scene->darkest_width / G_SQRT2);
    MwMarkerSpace space = {half + scene->inset, overhang, sign_size(scene), scene->smallest_type,
                           .inside = scene->cut};

    scene->ink = scene->walls = mw_rect_grow(wall_bounds(scene), overhang);
    if (scene->cut)
        scene->ink = mw_rect_grow(
            scene->walls, mw_length_to_mm(scene->design->look.kerf, ink.dpi, 0) / 2 / cell_size);
    for (MwMarker *marker = scene->markers; marker < scene->markers + scene->marker_count;
         marker++) {
        /* The picture in a room is the goal, or the start, and needs no sign. */
        const gboolean in_picture =
            scene->design->recipe.room_image &&
            mw_layer_find(maze->layer, MW_KIND(MW_ITEM_ROOM), mw_edge_cell(marker->place));
        space.taken =
            mw_layer_find(maze->layer, MW_TEXT_KINDS, mw_edge_cell(marker->place)) != NULL;
        mw_marker_place(marker, maze, in_picture ? MW_MARKERS_NONE : scene->design->look.markers,
                        space);
        scene->ink = mw_rect_union(scene->ink, marker->bounds);
        space.other = marker;
    }
    for (MwMarker *marker = scene->markers; marker < scene->markers + scene->marker_count;
         marker++) {
        mw_marker_place_legend(marker, scene->ink, space);
        scene->ink = mw_rect_union(scene->ink, marker->bounds);
    }
}

double mw_scene_fit(MwScene *scene, MwExtent space, gboolean markers, MwInk ink)
{
    /* Widths in mm make the maze's extent depend on the scale, so iterate to a fixed point. If a
     * marker jumps between two places there is none, so after 20 rounds the scale only shrinks. */
    const MwRect box = {0, 0, MAX(space.width, 1e-3), MAX(space.height, 1e-3)};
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

static double passage_and_wall(const MwScene *scene)
{
    return scene->door_width * (1 - 2 * scene->inset / scene->design->maze->grid->type->clearance);
}

double mw_scene_passage_width(const MwScene *scene)
{
    return passage_and_wall(scene) - scene->wall_width;
}

double mw_scene_cell_size_for(const MwScene *scene, double passage, MwInk ink)
{
    const MwGrid *grid = scene->design->maze->grid;
    const double space = passage_and_wall(scene);
    const double given = given_wall_width(scene, ink.dpi);
    if (scene->frameless)
        return passage;
    double size =
        given > 0 ? (passage + given) / space : passage / MAX(space - wall_share(scene), 0.01);
    if (grid->mesh && !scene->cut && space > widest_wall(grid))
        size = MIN(size, passage / (space - widest_wall(grid)));
    return MAX(size, (passage + thinnest_wall(scene, ink)) / space);
}

double mw_scene_given_cell_size(const MwScene *scene, MwInk ink, double otherwise)
{
    const MwPageSetup *page = &scene->design->page;
    const double passage = mw_length_to_mm(page->passage_width, ink.dpi, 0);
    if (passage == 0)
        return mw_length_to_mm(page->cell_size, ink.dpi, otherwise);
    return mw_maze_has_tiles(scene->design->maze) ? passage
                                                  : mw_scene_cell_size_for(scene, passage, ink);
}

static double free_width(const MwScene *scene, double wall_width)
{
    const MwGrid *grid = scene->design->maze->grid;
    return (grid->mesh ? CLIPPED_CELL_SHARE : 1) * grid->type->clearance - 2 * scene->inset -
           wall_width;
}

double mw_scene_free_width(const MwScene *scene)
{
    return MAX(free_width(scene, scene->wall_width), 0.05);
}

double mw_scene_passage_for_texts(const MwScene *scene)
{
    return scene->smallest_type_mm / (scene->items.smallest_size * mw_scene_free_width(scene)) *
           mw_scene_passage_width(scene);
}

static double cell_size_for_age(const MwScene *scene, double dpi)
{
    const double passage = mw_age_passage_width(scene->design->recipe.age);
    const double space = scene->design->maze->grid->type->clearance - 2 * scene->inset;
    const double wall = mw_length_to_mm(scene->design->look.wall_width, dpi, 0);
    if (passage == 0)
        return USUAL_CELL_SIZE;
    return wall > 0 ? (passage + wall) / space : passage / (space - wall_share(scene));
}

/* Clues are smaller on a small page or in an outline, which would otherwise hold too few cells. */
static double clue_type_size(const MwDesign *design, double dpi)
{
    const MwRecipe *recipe = &design->recipe;
    const double size = mw_clue_type_size(&recipe->task, recipe->age);
    if (size == 0)
        return 0;
    const MwExtent page = mw_page_extent(&design->page, dpi);
    return size * MIN(MIN(page.width, page.height) / A4_WIDTH, 1) *
           (mw_recipe_has_shape(recipe) ? TYPE_IN_OUTLINE : 1);
}

double mw_usual_cell_size(const MwScene *scene, double dpi)
{
    const double free = MAX(free_width(scene, wall_share(scene)), 0.05);
    const double usual = MAX(USUAL_TEXT_MM, clue_type_size(scene->design, dpi));
    const double text = MAX(usual, TEXT_RESERVE * scene->smallest_type_mm);
    return MAX(cell_size_for_age(scene, dpi), text / (scene->items.smallest_size * free));
}

static gboolean has_only_upright_lines(const MwScene *scene)
{
    const MwLook *look = &scene->design->look;
    const MwGrid *grid = scene->design->maze->grid;
    if (!mw_grid_has_square_cells(grid) || look->corners == MW_CORNERS_ROUND ||
        scene->tones.gray.values)
        return FALSE;
    if (scene->solution && look->solution_style == MW_SOLUTION_SMOOTH)
        return FALSE;
    /* The curved outline of a huge maze is too small a part of it to justify a much larger file. */
    return !grid->mesh || grid->cell_count > MW_LARGE_MAZE;
}

MwPaintNeeds mw_scene_needs(const MwScene *scene)
{
    const guint unseen_kinds = MW_KIND(MW_ITEM_ROOM) | MW_KIND(MW_ITEM_FALSE_PATH);
    MwPaintNeeds needs = 0;
    if (scene->art || scene->items.has_color)
        needs |= MW_NEEDS_ANTIALIASING | MW_NEEDS_FULL_COLOR;
    if (!has_only_upright_lines(scene) ||
        mw_layer_count(scene->design->maze->layer, MW_ALL_KINDS & ~unseen_kinds) > 0)
        needs |= MW_NEEDS_ANTIALIASING;
    for (MwEnd end = 0; end < MW_ENDS; end++)
        needs |= mw_marker_needs(mw_scene_marker(scene, end));
    return needs;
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

/* On a dark background the tones are reversed: the walls are dim, and the solution is light. */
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
