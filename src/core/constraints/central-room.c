#include "central-room.h"

#include "geometry/polyline.h"
#include "locks.h"
#include "maze/boundary.h"
#include "repair/disjoint-sets.h"

typedef struct {
    const MwMaze *maze;
    MwRoomShape shape;
    guint8 *marks;
} Marking;

static const MwCellList *room_of(const MwMaze *maze)
{
    const MwItem *room = mw_layer_next(maze->layer, MW_KIND(MW_ITEM_ROOM), NULL);
    return room ? room->cells : NULL;
}

static void mark_span(MwCell first, MwCell end, gpointer data)
{
    const Marking *room = data;
    for (MwCell cell = first; cell < end; cell++) {
        const MwPoint offset =
            mw_point_minus(mw_grid_center(room->maze->grid, cell), room->shape.middle);
        const double distance =
            room->shape.square ? MAX(fabs(offset.x), fabs(offset.y)) : mw_point_length(offset);
        room->marks[cell] = mw_maze_is_floor(room->maze, cell) && distance < room->shape.reach;
    }
}

/* Returns the sides of a room cell that lead to another room cell or, without `within`, to floor
 * outside the room. */
static guint sides_within(const MwMaze *maze, const MwCellList *room, MwCell cell, gboolean within)
{
    guint sides = 0;
    MW_FOR_EACH_SIDE (side, mw_maze_is_floor(maze, cell) ? mw_maze_inner_sides(maze, cell) : 0) {
        if (mw_cell_list_has_sorted(room, mw_grid_neighbour(maze->grid, cell, side)) == within)
            sides |= mw_side_bit(side);
    }
    return sides;
}

static MwRect bounds_of(const MwGrid *grid, const MwCellList *room)
{
    MwRect bounds = MW_EMPTY_RECT;
    for (guint32 i = 0; i < room->len; i++)
        bounds = mw_rect_include(bounds, mw_grid_center(grid, room->at[i]));
    return bounds;
}

/* Returns the square round the largest disc that is clear of the room's walls. */
static MwRect find_free_box(const MwMaze *maze, const MwCellList *room)
{
    const MwPoint middle = mw_rect_center(bounds_of(maze->grid, room));
    double radius = MAX(mw_rect_width(bounds_of(maze->grid, room)), 1);
    for (guint32 i = 0; i < room->len; i++) {
        MW_FOR_EACH_SIDE (side, mw_grid_all_sides(maze->grid, room->at[i]) &
                                    ~sides_within(maze, room, room->at[i], TRUE)) {
            MwPoint ends[2];
            mw_grid_side_ends(maze->grid, mw_edge(room->at[i], side), ends);
            radius = fmin(radius, mw_segment_distance(ends[0], ends[1], middle));
        }
    }
    return mw_rect_around(middle, 2 * radius, 2 * radius);
}

static gboolean has_passages(const MwMaze *maze, const MwCellList *room)
{
    for (guint32 i = 0; i < room->len; i++) {
        if (sides_within(maze, room, room->at[i], TRUE))
            return TRUE;
    }
    return FALSE;
}

gboolean mw_room_add(MwMaze *maze, guint across, const MwSymmetry *symmetry, GError **error)
{
    const MwGrid *grid = maze->grid;
    const MwRect bounds = mw_floor_bounds(maze);
    if (across + 2 > MIN(mw_rect_width(bounds), mw_rect_height(bounds)))
        return mw_fail(error, MW_ERROR_USAGE, _("A room %u cells wide leaves no maze around it"),
                       across);
    g_autofree guint8 *marks = mw_new(guint8, grid->slots, error);
    if (!marks)
        return FALSE;
    Marking marking = {maze, grid->type->room(grid, mw_rect_center(bounds), across), marks};
    grid->type->spans(
        grid,
        mw_rect_around(marking.shape.middle, 2 * marking.shape.reach, 2 * marking.shape.reach),
        mark_span, &marking);
    mw_symmetry_spread(symmetry, grid, marks);
    g_autoptr(MwCellList) room = mw_cell_list_of_marks(grid, marks, error);
    if (!room)
        return FALSE;
    if (!has_passages(maze, room))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The outline has no cells in its middle for a room"));
    mw_layer_add(&maze->layer,
                 &(MwItem){MW_ITEM_ROOM, .cells = room, .box = find_free_box(maze, room)}, 1);
    return TRUE;
}

static void pin_sides(MwMaze *maze, gboolean within)
{
    const MwCellList *room = room_of(maze);
    for (guint32 i = 0; room && i < room->len; i++) {
        MW_FOR_EACH_SIDE (side, sides_within(maze, room, room->at[i], within)) {
            if (!mw_maze_is_locked(maze, mw_edge(room->at[i], side)))
                mw_locks_pin(maze, mw_edge(room->at[i], side), within);
        }
    }
}

void mw_room_pin(MwMaze *maze)
{
    pin_sides(maze, TRUE);
}

/* Returns the free wall of the room that lies most nearly in the direction `way`. The cell behind
 * it must have no passage yet, since a second door into one cell would close a loop. */
static MwEdge find_door(const MwMaze *maze, const MwCellList *room, MwPoint way)
{
    const MwPoint middle = mw_rect_center(bounds_of(maze->grid, room));
    MwEdge best = MW_NO_EDGE;
    double most = -HUGE_VAL;
    for (guint32 i = 0; i < room->len; i++) {
        MW_FOR_EACH_SIDE (side, sides_within(maze, room, room->at[i], FALSE)) {
            const MwEdge edge = mw_edge(room->at[i], side);
            const MwPoint toward =
                mw_point_direction(middle, mw_grid_side_middle(maze->grid, edge));
            /* The cross product breaks ties clockwise, in the same way for all directions. */
            const double merit = mw_point_dot(way, toward) + 1e-3 * mw_point_cross(way, toward);
            if (merit > most && !mw_maze_is_pinned(maze, edge) &&
                !(maze->cells[mw_maze_beyond(maze, edge)] & MW_OPEN_SIDES)) {
                most = merit;
                best = edge;
            }
        }
    }
    return best;
}

gboolean mw_room_check_route(const MwMaze *maze, const MwCellList *route, GError **error)
{
    guint visits = 0;
    gboolean was_inside = FALSE;
    for (guint32 i = 0; i < route->len; i++) {
        const gboolean inside = mw_cell_list_has_sorted(room_of(maze), route->at[i]);
        visits += inside && !was_inside;
        was_inside = inside;
    }
    return visits <= 1 ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("The route enters the central room twice, so the room would cut it short"));
}

/* Counts the doors that the route passes, and gives the direction of the last from the middle. */
static guint count_route_doors(const MwMaze *maze, const MwCellList *route, MwPoint *way)
{
    const MwCellList *room = room_of(maze);
    guint doors = 0;
    for (guint32 i = 1; route && i < route->len; i++) {
        if (mw_cell_list_has_sorted(room, route->at[i - 1]) ==
            mw_cell_list_has_sorted(room, route->at[i]))
            continue;
        doors++;
        *way = mw_point_direction(mw_rect_center(bounds_of(maze->grid, room)),
                                  mw_grid_center(maze->grid, route->at[i]));
    }
    return doors;
}

gboolean mw_room_pin_doors(MwMaze *maze, guint doors, MwPoint first_way, const MwCellList *route,
                           GError **error)
{
    const guint on_route = count_route_doors(maze, route, &first_way);
    if (on_route > doors)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The route passes through the room, so the room needs two doors"));
    for (guint i = on_route; i < doors; i++) {
        const double angle = atan2(first_way.y, first_way.x) + 2 * G_PI * i / doors;
        const MwEdge door = find_door(maze, room_of(maze), (MwPoint){cos(angle), sin(angle)});
        if (door == MW_NO_EDGE)
            return mw_fail(error, MW_ERROR_IMPOSSIBLE, _("The room is too small for %u doors"),
                           doors);
        mw_locks_pin(maze, door, TRUE);
    }
    pin_sides(maze, FALSE);
    return mw_locks_check_reach(maze, NULL) ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("The room parts the outline, and needs more doors"));
}

guint32 mw_room_count_loops(const MwMaze *maze)
{
    const MwCellList *room = room_of(maze);
    g_autofree MwSetLink *sets = room ? mw_new(MwSetLink, maze->grid->slots, NULL) : NULL;
    guint32 loops = 0;
    for (guint32 i = 0; sets && i < room->len; i++) {
        const MwCell cell = room->at[i];
        MW_FOR_EACH_SIDE (side, sides_within(maze, room, cell, TRUE) & maze->cells[cell]) {
            const MwCell other = mw_maze_beyond(maze, mw_edge(cell, side));
            loops += other > cell && !mw_sets_join(sets, cell, other);
        }
    }
    return loops;
}
