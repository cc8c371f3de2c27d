#include "endpoints.h"

#include "boundary.h"
#include "random.h"
#include "survey.h"

typedef struct {
    const MwMaze *maze;
    MwTilePicks tiles;
    MwBoundary boundary;
    MwRandom random;
    MwEdge other; /* the endpoint that is placed already, if any */
    const MwProgress *progress;
} Chooser;

static const MwPoint compass[] = {
    [MW_PLACE_TOP] = {0, -1},         [MW_PLACE_BOTTOM] = {0, 1},
    [MW_PLACE_LEFT] = {-1, 0},        [MW_PLACE_RIGHT] = {1, 0},
    [MW_PLACE_TOP_LEFT] = {-1, -1},   [MW_PLACE_TOP_RIGHT] = {1, -1},
    [MW_PLACE_BOTTOM_LEFT] = {-1, 1}, [MW_PLACE_BOTTOM_RIGHT] = {1, 1}};

#define RULED_OUT 1e9

/* How many wall tiles lie between this side of the grid and the floor. */
static guint tunnel_length(const MwMaze *maze, MwEdge edge)
{
    const guint inward = maze->grid->links.back[mw_edge_side(edge)];
    guint length = 0;
    for (MwCell tile = mw_edge_cell(edge); !mw_maze_is_floor(maze, tile); length++) {
        if (!mw_grid_contains(maze->grid, tile))
            return G_MAXUINT;
        tile = mw_grid_neighbour(maze->grid, tile, inward);
    }
    return length;
}

static double tile_penalty(const Chooser *chooser, MwEdge edge)
{
    const MwGrid *grid = chooser->maze->grid;
    if (chooser->tiles == MW_TILES_FLOOR)
        return 20.0 * tunnel_length(chooser->maze, edge);
    if (chooser->tiles == MW_TILES_ANY)
        return 0;
    const MwPosition at = mw_grid_locate(grid, mw_edge_cell(edge));
    const gboolean level = mw_edge_side(edge) % 2 == 0;
    const guint along = (guint)(level ? at.column : at.row);
    return along % 2 && along + 1 < (level ? grid->columns : grid->rows) ? 0 : RULED_OUT;
}

/* What speaks against an opening here, wherever it was asked for. */
static double penalty(const Chooser *chooser, MwEdge edge)
{
    double sum = mw_maze_has_tiles(chooser->maze) ? tile_penalty(chooser, edge) : 0;
    if (mw_edge_cell(edge) == mw_edge_cell(chooser->other))
        sum += edge == chooser->other ? 4 * RULED_OUT : 2 * RULED_OUT;
    return mw_maze_is_locked(chooser->maze, edge) && !mw_maze_is_open(chooser->maze, edge)
               ? sum + RULED_OUT
               : sum;
}

/* `where` runs from -1 to 1 across the outline; `facing` is the way that the gap should open. */
static MwEdge opening_near(const Chooser *chooser, MwPoint where, MwPoint facing)
{
    const MwGrid *grid = chooser->maze->grid;
    const MwRect bounds = chooser->boundary.bounds;
    const MwPoint middle = mw_rect_center(bounds);
    const MwPoint target = {middle.x + where.x * mw_rect_width(bounds) / 2,
                            middle.y + where.y * mw_rect_height(bounds) / 2};
    const gboolean corner = where.x != 0 && where.y != 0;
    MwEdge best = MW_NO_EDGE;
    double least = INFINITY;
    for (guint i = 0; i < chooser->boundary.edges->len; i++) {
        const MwEdge edge = g_array_index(chooser->boundary.edges, MwEdge, i);
        const MwPoint offset = mw_point_minus(target, mw_grid_side_middle(grid, edge));
        double cost = mw_point_length(offset) + (corner ? 0 : 2 * mw_point_dot(offset, facing));
        if (cost >= least)
            continue;
        cost += 1 - mw_point_dot(facing, mw_grid_side_normal(grid, edge)) + penalty(chooser, edge);
        cost += 4 * (2 - mw_room_outside(chooser->maze, edge, 0.25, 2));
        if (cost < least - 1e-6) {
            least = cost;
            best = edge;
        }
    }
    return best;
}

static MwEdge opening_at(const Chooser *chooser, MwPlaceKind kind)
{
    const MwPoint where = compass[kind];
    return opening_near(chooser, where, where.y != 0 ? (MwPoint){0, where.y} : where);
}

static gboolean fills_its_rectangle(const Chooser *chooser)
{
    const MwGrid *grid = chooser->maze->grid;
    if (grid->type->polar)
        return FALSE;
    for (guint i = 0; i < chooser->boundary.edges->len; i++) {
        const MwEdge edge = g_array_index(chooser->boundary.edges, MwEdge, i);
        if (mw_grid_contains(grid, mw_edge_cell(mw_grid_twin(grid, edge))))
            return FALSE;
    }
    return TRUE;
}

static MwEdge default_opening(const Chooser *chooser, MwEnd end)
{
    const MwRect bounds = chooser->boundary.bounds;
    if (fills_its_rectangle(chooser))
        return opening_at(chooser, end == MW_ENTRY ? MW_PLACE_TOP_LEFT : MW_PLACE_BOTTOM_RIGHT);
    if (mw_rect_width(bounds) > 1.4 * mw_rect_height(bounds))
        return opening_at(chooser, end == MW_ENTRY ? MW_PLACE_LEFT : MW_PLACE_RIGHT);
    return opening_at(chooser, end == MW_ENTRY ? MW_PLACE_TOP : MW_PLACE_BOTTOM);
}

static MwEdge opposite_opening(const Chooser *chooser, MwEnd end)
{
    const MwGrid *grid = chooser->maze->grid;
    if (mw_edge_side(chooser->other) == MW_NO_SIDE)
        return default_opening(chooser, end);
    const MwRect bounds = chooser->boundary.bounds;
    const MwPoint away =
        mw_point_minus(mw_rect_center(bounds), mw_grid_side_middle(grid, chooser->other));
    const MwPoint where = {2 * away.x / mw_rect_width(bounds), 2 * away.y / mw_rect_height(bounds)};
    const MwPoint normal = mw_grid_side_normal(grid, chooser->other);
    return opening_near(chooser, where, (MwPoint){-normal.x, -normal.y});
}

static MwEdge random_opening(Chooser *chooser)
{
    MwEdge best = MW_NO_EDGE;
    double least = INFINITY;
    for (guint i = 0; i < chooser->boundary.edges->len; i++) {
        const MwEdge edge = g_array_index(chooser->boundary.edges, MwEdge, i);
        const double cost = mw_random_below(&chooser->random, 1U << 30) / (double)(1U << 30) +
                            penalty(chooser, edge);
        if (cost < least) {
            least = cost;
            best = edge;
        }
    }
    return best;
}

static gboolean can_hold_marker(const Chooser *chooser, MwCell cell)
{
    const MwPosition at = mw_grid_locate(chooser->maze->grid, cell);
    if (mw_maze_has_tiles(chooser->maze) && chooser->tiles == MW_TILES_ROOMS &&
        !(at.column & at.row & 1))
        return FALSE;
    return !(chooser->maze->cells[cell] & (MW_SOLID | MW_CROSSING)) &&
           cell != mw_edge_cell(chooser->other);
}

static MwEdge center_cell(const Chooser *chooser)
{
    const MwMaze *maze = chooser->maze;
    const MwPoint middle = mw_rect_center(chooser->boundary.bounds);
    MwCell best = mw_grid_cell_at(maze->grid, middle);
    if (can_hold_marker(chooser, best))
        return mw_edge(best, MW_NO_SIDE);
    best = mw_edge_cell(chooser->other);
    double least = INFINITY;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const double distance = mw_point_distance(middle, mw_grid_center(maze->grid, cell));
        if (distance < least - 1e-6 && can_hold_marker(chooser, cell)) {
            least = distance;
            best = cell;
        }
    }
    return mw_edge(best, MW_NO_SIDE);
}

/* The cell with its best gap on the outer boundary, if it has one. */
static MwEdge with_any_gap(const Chooser *chooser, MwCell cell)
{
    const MwGrid *grid = chooser->maze->grid;
    MwEdge best = mw_edge(cell, MW_NO_SIDE);
    double most = -INFINITY;
    for (guint i = 0; i < chooser->boundary.edges->len; i++) {
        const MwEdge edge = g_array_index(chooser->boundary.edges, MwEdge, i);
        if (mw_edge_cell(edge) != cell || edge == chooser->other)
            continue;
        const double merit = mw_room_outside(chooser->maze, edge, 0.25, 2) +
                             fabs(mw_grid_side_normal(grid, edge).y) / 4;
        if (merit > most + 1e-6) {
            most = merit;
            best = edge;
        }
    }
    return best;
}

static MwEdge farthest_from(const Chooser *chooser, MwCell from, GError **error)
{
    g_auto(MwSurvey) survey = {0};
    if (!mw_survey_reset(&survey, chooser->maze, error) ||
        !mw_survey_explore(&survey, chooser->maze, from, MW_NO_CELL, chooser->progress, error))
        return MW_NO_EDGE;
    return with_any_gap(chooser, survey.order[survey.count - 1]);
}

static MwEdge given_cell(const Chooser *chooser, MwPlace place, MwEnd end, GError **error)
{
    const MwMaze *maze = chooser->maze;
    const MwCell cell = mw_grid_cell(maze->grid, place.position);
    if (cell == MW_NO_CELL || (!mw_maze_has_tiles(maze) && !mw_maze_is_floor(maze, cell))) {
        g_set_error(error, MW_ERROR, MW_ERROR_USAGE,
                    end == MW_ENTRY
                        ? _("The entry %d,%d is outside the maze; columns and rows count from 0")
                        : _("The exit %d,%d is outside the maze; columns and rows count from 0"),
                    place.position.column, place.position.row);
        return MW_NO_EDGE;
    }
    if (place.side == MW_ANY_SIDE)
        return with_any_gap(chooser, cell);
    if (place.side == MW_NO_SIDE || (mw_grid_all_sides(maze->grid, cell) >> place.side & 1 &&
                                     mw_side_can_be_gap(maze, mw_edge(cell, place.side))))
        return mw_edge(cell, place.side);
    g_set_error(error, MW_ERROR, MW_ERROR_USAGE, _("Side %u of cell %d,%d is not on the border"),
                place.side, place.position.column, place.position.row);
    return MW_NO_EDGE;
}

static MwEdge farthest_end(const Chooser *chooser, GError **error)
{
    if (chooser->other != MW_NO_EDGE)
        return farthest_from(chooser, mw_edge_cell(chooser->other), error);
    /* In a tree, the farthest cell from anywhere is one end of the longest way. */
    return farthest_from(chooser, mw_edge_cell(center_cell(chooser)), error);
}

static MwEdge choose(Chooser *chooser, const MwPlace places[MW_ENDS], MwEnd end, GError **error)
{
    switch (places[end].kind) {
    case MW_PLACE_CELL:
        return given_cell(chooser, places[end], end, error);
    case MW_PLACE_FARTHEST:
        if (chooser->tiles != MW_TILES_FLOOR)
            return default_opening(chooser, end);
        return farthest_end(chooser, error);
    case MW_PLACE_AUTO:
        if (chooser->other == MW_NO_EDGE || places[!end].kind == MW_PLACE_AUTO)
            return default_opening(chooser, end);
        return opposite_opening(chooser, end);
    case MW_PLACE_CENTER:
        return center_cell(chooser);
    case MW_PLACE_RANDOM:
        return random_opening(chooser);
    default:
        return opening_at(chooser, places[end].kind);
    }
}

/* A place that depends on the other endpoint is chosen second. */
static guint dependence(MwPlace place)
{
    if (place.kind == MW_PLACE_FARTHEST)
        return 3;
    return place.kind == MW_PLACE_AUTO ? 2 : place.kind != MW_PLACE_CELL;
}

gboolean mw_endpoints_choose(const MwMaze *maze, const MwPlace places[MW_ENDS], MwTilePicks tiles,
                             guint64 seed, MwEdge ends[MW_ENDS], const MwProgress *progress,
                             GError **error)
{
    if (!mw_maze_has_floor(maze))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE, _("The maze has no floor for an entry or exit"));
    g_auto(MwBoundary) boundary = mw_boundary_trace(maze);
    Chooser chooser = {maze,       tiles,   boundary, mw_random_new(seed, MW_STREAM_ENDPOINTS),
                       MW_NO_EDGE, progress};
    const MwEnd first =
        dependence(places[MW_EXIT]) < dependence(places[MW_ENTRY]) ? MW_EXIT : MW_ENTRY;
    const MwEnd order[] = {first, first == MW_ENTRY ? MW_EXIT : MW_ENTRY};
    for (guint i = 0; i < MW_ENDS; i++) {
        const gboolean wanted = places[order[i]].kind != MW_PLACE_NONE;
        chooser.other = ends[order[i]] =
            wanted ? choose(&chooser, places, order[i], error) : MW_NO_EDGE;
        if (wanted && chooser.other == MW_NO_EDGE)
            return FALSE;
    }
    const gboolean one_cell = mw_edge_cell(ends[MW_ENTRY]) == mw_edge_cell(ends[MW_EXIT]);
    const gboolean both_given = dependence(places[MW_ENTRY]) + dependence(places[MW_EXIT]) == 0;
    if (one_cell && ends[MW_ENTRY] != MW_NO_EDGE &&
        (mw_maze_has_tiles(maze) || (both_given && ends[MW_ENTRY] == ends[MW_EXIT])))
        return mw_fail(error, MW_ERROR_USAGE,
                       _("The entry and the exit must be in different places"));
    return TRUE;
}

/* Fills an endpoint's tile if it is a bare hole in a solid border. */
static void fill_hole(MwMaze *maze, MwEnd end)
{
    const MwEdge gap = mw_maze_end_gap(maze, end);
    const MwCell tile = mw_edge_cell(gap);
    if (gap != MW_NO_EDGE && tile != mw_maze_end_cell(maze, !end) &&
        mw_maze_passages(maze, tile) == mw_side_bit(maze->grid->links.back[mw_edge_side(gap)]))
        mw_maze_set_solid(maze, tile, TRUE);
}

/* Digs straight in from the edge until the tunnel touches other floor. */
static void dig_to_floor(MwMaze *maze, MwEdge place)
{
    MwCell tile = mw_edge_cell(place);
    const guint side = mw_edge_side(place);
    const gboolean reaches = side != MW_NO_SIDE && tunnel_length(maze, place) != G_MAXUINT;
    mw_maze_set_solid(maze, tile, FALSE);
    while (reaches && !(mw_maze_passages(maze, tile) & ~(guint)mw_side_bit(side))) {
        tile = mw_grid_neighbour(maze->grid, tile, maze->grid->links.back[side]);
        mw_maze_set_solid(maze, tile, FALSE);
    }
}

void mw_endpoint_move(MwMaze *maze, MwEnd end, MwEdge place)
{
    if (mw_maze_has_tiles(maze) && mw_edge_cell(place) != mw_maze_end_cell(maze, end)) {
        fill_hole(maze, end);
        if (place != MW_NO_EDGE && !mw_maze_is_floor(maze, mw_edge_cell(place)))
            dig_to_floor(maze, place);
    }
    mw_maze_set_end(maze, end, place);
}

gboolean mw_endpoints_place(MwMaze *maze, const MwPlace places[MW_ENDS], guint64 seed,
                            const MwProgress *progress, GError **error)
{
    MwEdge ends[MW_ENDS];
    if (!mw_endpoints_choose(maze, places, MW_TILES_FLOOR, seed, ends, progress, error))
        return FALSE;
    for (MwEnd end = 0; end < MW_ENDS; end++)
        mw_endpoint_move(maze, end, ends[end]);
    return TRUE;
}
