/* Each side on the boundary gets a cost for being an endpoint's opening, and the cheapest wins. The
 * cost grows with the distance from the place asked for, and if the side faces the wrong way, lies
 * at a tip or notch of the outline, or has no space for a marker in front of it. */
#include "endpoints.h"

#include "analysis/search-tree.h"
#include "boundary.h"
#include "mesh/mesh.h"
#include "seed.h"
#include "tiles/border-tunnel.h"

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
/* Half the width of the space that an opening should have in front of it, for a full-size
 * marker. */
#define ARROW_HALF_WIDTH 0.45

static gboolean is_in_line_with_rooms(int coordinate, guint extent)
{
    return coordinate % 2 && (guint)coordinate + 1 < extent;
}

static double tile_penalty(const Chooser *chooser, MwEdge edge)
{
    const MwGrid *grid = chooser->maze->grid;
    if (chooser->tiles == MW_TILES_FLOOR) {
        const MwTunnel tunnel = mw_tunnel_plan(chooser->maze, edge);
        return 1.5 * tunnel.length + (tunnel.touches == 1 ? 0 : RULED_OUT);
    }
    if (chooser->tiles == MW_TILES_ANY)
        return 0;
    const MwPosition at = mw_grid_locate(grid, mw_edge_cell(edge));
    const gboolean in_line = mw_edge_side(edge) % 2
                                 ? is_in_line_with_rooms(at.row, grid->rows)
                                 : is_in_line_with_rooms(at.column, grid->columns);
    return in_line ? 0 : RULED_OUT;
}

static gboolean is_locked_shut(const MwMaze *maze, MwEdge edge)
{
    return mw_maze_is_locked(maze, edge) && !mw_maze_is_open(maze, edge);
}

/* Returns the cost of an opening here that does not depend on the place asked for. */
static double penalty(const Chooser *chooser, MwEdge edge)
{
    double sum = mw_maze_has_tiles(chooser->maze) ? tile_penalty(chooser, edge) : 0;
    if (mw_edge_cell(edge) == mw_edge_cell(chooser->other))
        sum += edge == chooser->other ? 4 * RULED_OUT : 2 * RULED_OUT;
    return is_locked_shut(chooser->maze, edge) ? sum + 8 * RULED_OUT : sum;
}

/* An opening at a tip or in a notch spoils the shape. */
static double roughness_cost(const Chooser *chooser, guint index)
{
    const GArray *roughness = chooser->boundary.roughness;
    return roughness ? 14 * g_array_index(roughness, double, index) : 0;
}

/* Where an opening is wanted, and which way it should face. */
typedef struct {
    MwPoint target, facing;
    gboolean corner;
    const MwRect *within; /* may be NULL */
} Wish;

/* Returns the cost of an opening at the boundary's edge `index`. Once that reaches `bound`, the
 * slower terms are skipped. */
static double opening_cost(const Chooser *chooser, Wish wish, guint index, double bound)
{
    const MwGrid *grid = chooser->maze->grid;
    const MwEdge edge = g_array_index(chooser->boundary.edges, MwEdge, index);
    const MwPoint offset = mw_point_minus(wish.target, mw_grid_side_middle(grid, edge));
    double cost =
        mw_point_length(offset) + (wish.corner ? 0 : 2 * mw_point_dot(offset, wish.facing));
    if (cost >= bound)
        return cost;
    cost += 1 - mw_point_dot(wish.facing, mw_grid_side_normal(grid, edge)) + penalty(chooser, edge);
    cost += roughness_cost(chooser, index);
    if (wish.within && !mw_rect_contains(*wish.within, mw_grid_side_middle(grid, edge)))
        cost += RULED_OUT / 2;
    return cost >= bound
               ? cost
               : cost + 4 * (2 - mw_room_outside(chooser->maze, edge, ARROW_HALF_WIDTH, 2));
}

static MwEdge best_opening(const Chooser *chooser, Wish wish)
{
    const GArray *edges = chooser->boundary.edges;
    /* Find the nearest edge first. Its full cost is a bound that rules out most others cheaply. */
    guint best = 0;
    double least = HUGE_VAL;
    for (guint i = 0; i < edges->len; i++) {
        const double cost = opening_cost(chooser, wish, i, -HUGE_VAL);
        best = cost < least ? i : best;
        least = MIN(least, cost);
    }
    least = opening_cost(chooser, wish, best, HUGE_VAL) + 1;
    for (guint i = 0; i < edges->len; i++) {
        const double cost = opening_cost(chooser, wish, i, least);
        if (cost < least - 1e-6) {
            least = cost;
            best = i;
        }
    }
    return g_array_index(edges, MwEdge, best);
}

/* `where` runs from -1 to 1 across the outline; `facing` is the way that the gap should open. */
static MwEdge opening_near(const Chooser *chooser, MwPoint where, MwPoint facing)
{
    const MwRect bounds = chooser->boundary.bounds;
    const MwPoint middle = mw_rect_center(bounds);
    const Wish wish = {{middle.x + where.x * mw_rect_width(bounds) / 2,
                        middle.y + where.y * mw_rect_height(bounds) / 2},
                       facing,
                       where.x != 0 && where.y != 0};
    return best_opening(chooser, wish);
}

/* For an outline of letters, puts the opening on the outer side of the first or the last letter. */
static MwEdge opening_in_chain(const Chooser *chooser, const MwOutlineNotes *notes, MwEnd end)
{
    const MwRect letter = mw_rect_grow(notes->end_letters[end], 0.3);
    const gboolean left = end == MW_ENTRY || notes->ends_leftward;
    return best_opening(
        chooser, (Wish){.target = {left ? letter.left : letter.right, mw_rect_center(letter).y},
                        .facing = {left ? -1 : 1, 0},
                        .within = &letter});
}

static MwEdge opening_at(const Chooser *chooser, MwPlaceKind kind)
{
    const MwPoint where = compass[kind];
    return opening_near(chooser, where, where.y != 0 ? (MwPoint){0, where.y} : where);
}

static gboolean fills_its_rectangle(const Chooser *chooser)
{
    const MwGrid *grid = chooser->maze->grid;
    if (grid->mesh) {
        g_autoptr(GPtrArray) rings = mw_mesh_outline(grid->mesh);
        const MwRect bounds = chooser->boundary.bounds;
        return mw_ring_area(rings->pdata[0]) >
               0.99 * mw_rect_width(bounds) * mw_rect_height(bounds);
    }
    if (grid->type->is_disc)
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
    /* An outline of letters is entered and left in reading order. */
    const MwMesh *mesh = chooser->maze->grid->mesh;
    const double ahead = end == MW_ENTRY ? -1 : 1;
    if (mesh && mw_rect_width(mesh->notes.end_letters[end]) > 0)
        return opening_in_chain(chooser, &mesh->notes, end);
    if (mesh && mesh->notes.lettered && mw_rect_width(bounds) < 2.6 * mw_rect_height(bounds))
        return opening_near(chooser, (MwPoint){ahead, 0.7 * ahead}, (MwPoint){ahead, 0});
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

static gboolean is_near_other(const Chooser *chooser, MwEdge edge)
{
    const MwGrid *grid = chooser->maze->grid;
    return mw_point_distance(mw_grid_center(grid, mw_edge_cell(edge)),
                             mw_grid_center(grid, mw_edge_cell(chooser->other))) <
           mw_rect_width(chooser->boundary.bounds) / 2;
}

static MwEdge random_opening(Chooser *chooser, gboolean far)
{
    MwEdge best = MW_NO_EDGE;
    double least = HUGE_VAL;
    for (guint i = 0; i < chooser->boundary.edges->len; i++) {
        const MwEdge edge = g_array_index(chooser->boundary.edges, MwEdge, i);
        const double cost = mw_random_below(&chooser->random, 1U << 30) / (double)(1U << 30) +
                            penalty(chooser, edge) + floor(roughness_cost(chooser, i) / 3);
        if (cost < least && !(far && (cost >= RULED_OUT || is_near_other(chooser, edge)))) {
            least = cost;
            best = edge;
        }
    }
    return best;
}

static gboolean can_hold_marker(const Chooser *chooser, MwCell cell)
{
    const MwGrid *grid = chooser->maze->grid;
    const MwPosition at = mw_grid_locate(grid, cell);
    if (mw_maze_has_tiles(chooser->maze) && chooser->tiles == MW_TILES_ROOMS &&
        !(is_in_line_with_rooms(at.column, grid->columns) &&
          is_in_line_with_rooms(at.row, grid->rows)))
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
    double least = HUGE_VAL;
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
    double most = -HUGE_VAL;
    for (guint i = 0; i < chooser->boundary.edges->len; i++) {
        const MwEdge edge = g_array_index(chooser->boundary.edges, MwEdge, i);
        if (mw_edge_cell(edge) != cell || edge == chooser->other ||
            is_locked_shut(chooser->maze, edge))
            continue;
        const double merit = mw_room_outside(chooser->maze, edge, ARROW_HALF_WIDTH, 2) +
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
    g_auto(MwSearchTree) tree = {0};
    if (!mw_search_tree_reset(&tree, chooser->maze, error) ||
        !mw_search_tree_explore(&tree, chooser->maze, from, MW_NO_CELL, chooser->progress, error))
        return MW_NO_EDGE;
    return with_any_gap(chooser, tree.order[tree.count - 1]);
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
    /* In a tree, the cell farthest from any cell is one end of the longest path. */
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
        return random_opening(chooser, FALSE);
    default:
        return opening_at(chooser, places[end].kind);
    }
}

/* Returns how much a place depends on the other endpoint. The more dependent one is chosen
 * second. */
static guint dependence(MwPlace place)
{
    if (place.kind == MW_PLACE_FARTHEST)
        return 3;
    return place.kind == MW_PLACE_AUTO ? 2 : place.kind != MW_PLACE_CELL;
}

/* A random opening that fell near the other endpoint is drawn again, among those that are far
 * from it. An endpoint in the centre is equally far from all. */
static void keep_apart(Chooser *chooser, const MwPlace places[MW_ENDS], MwMaze *moving,
                       MwEdge ends[MW_ENDS])
{
    const MwEnd end = places[MW_EXIT].kind == MW_PLACE_RANDOM ? MW_EXIT : MW_ENTRY;
    chooser->other = ends[!end];
    if (places[end].kind != MW_PLACE_RANDOM || chooser->other == MW_NO_EDGE ||
        dependence(places[!end]) > 1 || places[!end].kind == MW_PLACE_CENTER ||
        !is_near_other(chooser, ends[end]))
        return;
    const MwEdge far = random_opening(chooser, TRUE);
    ends[end] = far ? far : ends[end];
    if (moving)
        mw_endpoint_move(moving, end, ends[end]);
}

/* `moving` is NULL, or the chooser's maze: each endpoint then moves as soon as it is chosen, so
 * that the second choice sees the first one's tunnel. */
static gboolean choose_both(Chooser chooser, const MwPlace places[MW_ENDS], MwMaze *moving,
                            MwEdge ends[MW_ENDS], GError **error)
{
    const MwMaze *maze = chooser.maze;
    if (!mw_maze_has_floor(maze))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE, _("The maze has no floor for an entry or exit"));
    g_auto(MwBoundary) boundary = mw_boundary_trace(maze);
    if (boundary.edges->len == 0)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The outline has no room for an entry or exit"));
    chooser.boundary = boundary;
    const MwEnd first =
        dependence(places[MW_EXIT]) < dependence(places[MW_ENTRY]) ? MW_EXIT : MW_ENTRY;
    const MwEnd order[] = {first, first == MW_ENTRY ? MW_EXIT : MW_ENTRY};
    for (guint i = 0; i < MW_ENDS; i++) {
        const gboolean wanted = places[order[i]].kind != MW_PLACE_NONE;
        chooser.other = ends[order[i]] =
            wanted ? choose(&chooser, places, order[i], error) : MW_NO_EDGE;
        if (wanted && chooser.other == MW_NO_EDGE)
            return FALSE;
        if (moving)
            mw_endpoint_move(moving, order[i], chooser.other);
    }
    keep_apart(&chooser, places, moving, ends);
    const gboolean one_cell = mw_edge_cell(ends[MW_ENTRY]) == mw_edge_cell(ends[MW_EXIT]);
    const gboolean both_given = dependence(places[MW_ENTRY]) + dependence(places[MW_EXIT]) == 0;
    const gboolean asked_twice =
        both_given && places[MW_ENTRY].side == places[MW_EXIT].side && maze->grid->cell_count > 1;
    if (one_cell && ends[MW_ENTRY] != MW_NO_EDGE && (mw_maze_has_tiles(maze) || asked_twice))
        return mw_fail(error, MW_ERROR_USAGE,
                       _("The entry and the exit must be in different places"));
    return TRUE;
}

static Chooser chooser_for(const MwMaze *maze, MwTilePicks tiles, guint64 seed,
                           const MwProgress *progress)
{
    return (Chooser){maze, tiles, .random = mw_random_new(seed, MW_STREAM_ENDPOINTS),
                     .progress = progress};
}

gboolean mw_endpoints_choose(const MwMaze *maze, const MwPlace places[MW_ENDS], MwTilePicks tiles,
                             guint64 seed, MwEdge ends[MW_ENDS], const MwProgress *progress,
                             GError **error)
{
    return choose_both(chooser_for(maze, tiles, seed, progress), places, NULL, ends, error);
}

void mw_endpoint_move(MwMaze *maze, MwEnd end, MwEdge place)
{
    if (mw_maze_has_tiles(maze) && mw_edge_cell(place) != mw_maze_end_cell(maze, end)) {
        mw_tunnel_fill(maze, end);
        if (place != MW_NO_EDGE)
            mw_tunnel_dig(maze, place);
    }
    mw_maze_set_end(maze, end, place);
}

/* Only a given cell can be invalid, so this finds a bad request before anything has moved. */
static gboolean check_given(Chooser chooser, const MwPlace places[MW_ENDS], MwEdge ends[MW_ENDS],
                            GError **error)
{
    MwPlace given[MW_ENDS];
    for (MwEnd end = 0; end < MW_ENDS; end++)
        given[end] =
            places[end].kind == MW_PLACE_CELL ? places[end] : (MwPlace){.kind = MW_PLACE_NONE};
    return choose_both(chooser, given, NULL, ends, error);
}

gboolean mw_endpoints_place(MwMaze *maze, const MwPlace places[MW_ENDS], guint64 seed,
                            const MwProgress *progress, GError **error)
{
    const Chooser chooser = chooser_for(maze, MW_TILES_FLOOR, seed, progress);
    MwEdge ends[MW_ENDS];
    if (!check_given(chooser, places, ends, error))
        return FALSE;
    /* Old tunnels are filled first, or they would be the cheapest choice again. */
    for (MwEnd end = 0; end < MW_ENDS && mw_maze_has_tiles(maze); end++) {
        if (mw_edge_cell(ends[end]) != mw_maze_end_cell(maze, end))
            mw_endpoint_move(maze, end, MW_NO_EDGE);
    }
    return choose_both(chooser, places, maze, ends, error);
}
