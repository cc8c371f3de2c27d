#include "route.h"

#include "maze/place.h"

static GArray *parse_waypoints(const char *text, GError **error)
{
    g_autoptr(GArray) waypoints = g_array_new(FALSE, FALSE, sizeof(MwPosition));
    g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n;", -1);
    for (guint i = 0; words[i]; i++) {
        MwPlace place = {0};
        if (!*words[i])
            continue;
        if (!mw_place_parse(words[i], &place, NULL) || place.side != MW_ANY_SIDE) {
            g_set_error(error, MW_ERROR, MW_ERROR_USAGE,
                        _("“%s” is no waypoint; write COLUMN,ROW with spaces between waypoints"),
                        words[i]);
            return NULL;
        }
        g_array_append_val(waypoints, place.position);
    }
    if (waypoints->len >= 2)
        return g_steal_pointer(&waypoints);
    g_set_error_literal(error, MW_ERROR, MW_ERROR_USAGE, _("A route needs at least two waypoints"));
    return NULL;
}

gboolean mw_route_check_text(const char *text, GError **error)
{
    g_autoptr(GArray) waypoints = parse_waypoints(text, error);
    return waypoints != NULL;
}

static double distance_to(const MwGrid *grid, MwCell cell, MwCell goal)
{
    return grid->type->run_length(mw_grid_center(grid, cell), mw_grid_center(grid, goal));
}

typedef struct {
    const MwMaze *maze;
    MwCellList *cells;
    guint8 *used;
} Tracer;

/* Returns the next cell toward the goal. Of the neighbours that are nearer to it, it prefers an
 * unused one close to the straight line from `start`. */
static MwCell next_step(const Tracer *tracer, MwCell start, MwCell cell, MwCell goal)
{
    const MwGrid *grid = tracer->maze->grid;
    const MwPoint origin = mw_grid_center(grid, start);
    const MwPoint line = mw_point_direction(origin, mw_grid_center(grid, goal));
    const double remaining = distance_to(grid, cell, goal);
    MwCell best = goal;
    double least = HUGE_VAL;
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, cell)) {
        const MwCell next = mw_grid_neighbour(grid, cell, side);
        double cost = distance_to(grid, next, goal);
        if (next == goal)
            return goal;
        if (cost >= remaining - 1e-9)
            continue;
        if (!grid->type->is_arc)
            cost += fabs(mw_point_cross(line, mw_point_minus(mw_grid_center(grid, next), origin)));
        if (tracer->used[next] || !mw_maze_is_floor(tracer->maze, next))
            cost += 1e6;
        if (cost < least - 1e-9) {
            least = cost;
            best = next;
        }
    }
    return best;
}

static gboolean refuse(const char *problem, MwPosition at, GError **error)
{
    return mw_fail(error, MW_ERROR_USAGE, _("%s at %d,%d"), problem, at.column, at.row);
}

static gboolean take(Tracer *tracer, MwCell cell, GError **error)
{
    const MwGrid *grid = tracer->maze->grid;
    const MwCellList *cells = tracer->cells;
    if (!mw_maze_is_floor(tracer->maze, cell))
        return refuse(_("The route leaves the outline"), mw_grid_locate(grid, cell), error);
    if (tracer->used[cell] && grid->kind != MW_GRID_WEAVE)
        return refuse(_("The route crosses itself"), mw_grid_locate(grid, cell), error);
    if (cells->len > 0 && !mw_route_side_between(grid, cells->at[cells->len - 1], cell))
        return refuse(_("The route needs another waypoint to reach the cell"),
                      mw_grid_locate(grid, cell), error);
    tracer->used[cell] = TRUE;
    return mw_cell_list_append(tracer->cells, cell, error);
}

/* The search starts at the goal, and notes in each cell the next one toward that. */
gboolean mw_route_walk(const MwMaze *maze, MwCell start, MwCell goal, const guint8 *used,
                       MwCellList *cells, GError **error)
{
    g_autoptr(GHashTable) onward = g_hash_table_new(NULL, NULL);
    g_autoptr(MwCellList) queue = mw_cell_list_new();
    gboolean going = mw_cell_list_append(queue, goal, error);
    for (guint32 i = 0; going && start != goal && i < queue->len &&
                        !g_hash_table_contains(onward, GUINT_TO_POINTER(start));
         i++) {
        MW_FOR_EACH_SIDE (
            side, mw_maze_is_floor(maze, goal) ? mw_maze_inner_sides(maze, queue->at[i]) : 0) {
            const MwCell next = mw_grid_neighbour(maze->grid, queue->at[i], side);
            if (next == goal || (used && used[next] && next != start) ||
                g_hash_table_contains(onward, GUINT_TO_POINTER(next)))
                continue;
            g_hash_table_insert(onward, GUINT_TO_POINTER(next), GUINT_TO_POINTER(queue->at[i]));
            going = going && mw_cell_list_append(queue, next, error);
        }
    }
    for (MwCell cell = start; going && cell != goal;) {
        const MwCell next = GPOINTER_TO_UINT(g_hash_table_lookup(onward, GUINT_TO_POINTER(cell)));
        cell = next ? next : goal;
        going = mw_cell_list_append(cells, cell, error);
    }
    return going;
}

/* Irregular cells have no straight runs, so the route takes a shortest path through unused
 * cells. */
static gboolean find_way_to(Tracer *tracer, MwCell start, MwCell goal, GError **error)
{
    g_autoptr(MwCellList) way = mw_cell_list_new();
    gboolean going = mw_route_walk(tracer->maze, start, goal, tracer->used, way, error);
    for (guint32 i = 0; going && i < way->len; i++)
        going = take(tracer, way->at[i], error);
    return going;
}

static gboolean run_to(Tracer *tracer, MwPosition waypoint, GError **error)
{
    const MwCell goal = mw_grid_cell(tracer->maze->grid, waypoint);
    if (goal == MW_NO_CELL)
        return refuse(_("The route leaves the outline"), waypoint, error);
    if (tracer->cells->len == 0)
        return take(tracer, goal, error);
    const MwCell start = tracer->cells->at[tracer->cells->len - 1];
    const MwGrid *grid = tracer->maze->grid;
    for (MwCell cell = start; cell != goal;) {
        const MwCell next = next_step(tracer, start, cell, goal);
        if (grid->type->is_free_form ||
            (grid->mesh && (tracer->used[next] || !mw_maze_is_floor(tracer->maze, next) ||
                            !mw_route_side_between(grid, cell, next))))
            return find_way_to(tracer, cell, goal, error);
        cell = next;
        if (!take(tracer, cell, error))
            return FALSE;
    }
    return TRUE;
}

/* Returns the sides of a straight pass through the cell at this index, or 0 for any other pass. */
static guint straight_sides(const MwGrid *grid, const MwCellList *cells, guint32 index)
{
    const MwCell *at = cells->at + index;
    if (index == 0 || index + 1 == cells->len || at[0] - at[-1] != at[1] - at[0])
        return 0;
    const guint side = mw_edge_side(mw_route_side_between(grid, at[0], at[1]));
    return mw_side_bit(side) | mw_side_bit(grid->links.back[side]);
}

/* On a weave, a route may come to a cell twice if it goes straight through both times. */
static gboolean check_crossings(const MwGrid *grid, const MwCellList *cells, guint8 *passes,
                                GError **error)
{
    mw_cell_list_mark(cells, passes, 0);
    for (guint32 i = 0; i < cells->len && grid->kind == MW_GRID_WEAVE; i++) {
        const MwCell cell = cells->at[i];
        const guint straight = straight_sides(grid, cells, i);
        const guint sides = straight ? straight : MW_OPEN_SIDES;
        if (passes[cell] & sides)
            return refuse(_("The route crosses itself"), mw_grid_locate(grid, cell), error);
        if (passes[cell] && mw_links_sides_without(&grid->links, passes, cell, MW_CROSSING) !=
                                mw_grid_all_sides(grid, cell))
            return refuse(_("Two crossings cannot be side by side"), mw_grid_locate(grid, cell),
                          error);
        passes[cell] |= (guint8)(sides | (passes[cell] ? MW_CROSSING : 0));
    }
    return TRUE;
}

MwCellList *mw_route_trace(const MwMaze *maze, const char *text, GError **error)
{
    g_autoptr(GArray) waypoints = parse_waypoints(text, error);
    g_autofree guint8 *used = waypoints ? mw_new(guint8, maze->grid->slots, error) : NULL;
    if (!used)
        return NULL;
    g_autoptr(MwCellList) cells = mw_cell_list_new();
    Tracer tracer = {maze, cells, used};
    for (guint i = 0; i < waypoints->len; i++) {
        if (!run_to(&tracer, g_array_index(waypoints, MwPosition, i), error))
            return NULL;
    }
    if (cells->len > 1)
        return check_crossings(maze->grid, cells, used, error) ? g_steal_pointer(&cells) : NULL;
    refuse(_("The route never leaves its first cell"), g_array_index(waypoints, MwPosition, 0),
           error);
    return NULL;
}

char *mw_route_format(const MwGrid *grid, const MwCellList *cells)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < cells->len; i++) {
        const MwPosition at = mw_grid_locate(grid, cells->at[i]);
        g_string_append_printf(text, "%s%d,%d", i ? " " : "", at.column, at.row);
    }
    return g_string_free(text, FALSE);
}

MwEdge mw_route_side_between(const MwGrid *grid, MwCell from, MwCell to)
{
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, from)) {
        if (mw_grid_neighbour(grid, from, side) == to)
            return mw_edge(from, side);
    }
    return MW_NO_EDGE;
}

/* The second pass through a cell is the bridge. */
static void pin_crossings(MwMaze *maze, const MwCellList *cells)
{
    g_autoptr(GHashTable) passed = g_hash_table_new(NULL, NULL);
    for (guint32 i = 0; i < cells->len; i++) {
        const MwCell cell = cells->at[i];
        if (g_hash_table_add(passed, GUINT_TO_POINTER(cell)))
            continue;
        MW_FOR_EACH_SIDE (side, mw_grid_all_sides(maze->grid, cell))
            mw_maze_set_locked(maze, mw_edge(cell, side), FALSE);
        mw_maze_add_crossing(
            maze, cell, mw_edge_side(mw_route_side_between(maze->grid, cell, cells->at[i - 1])));
    }
}

gboolean mw_route_pin(MwMaze *maze, const MwCellList *cells, GError **error)
{
    if (!mw_maze_allow_locks(maze, error))
        return FALSE;
    for (guint i = 1; i < cells->len; i++) {
        const MwCell cell = cells->at[i];
        const MwEdge edge = mw_route_side_between(maze->grid, cells->at[i - 1], cell);
        if (mw_maze_is_locked(maze, edge) && !mw_maze_is_open(maze, edge))
            return refuse(_("The route runs into a locked wall"), mw_grid_locate(maze->grid, cell),
                          error);
        mw_maze_set_open(maze, edge, TRUE);
        mw_maze_set_locked(maze, edge, TRUE);
    }
    if (maze->grid->kind == MW_GRID_WEAVE)
        pin_crossings(maze, cells);
    return TRUE;
}
