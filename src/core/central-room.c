#include "central-room.h"

#include "boundary.h"
#include "repair/disjoint-sets.h"

typedef struct {
    MwMaze *maze;
    MwRoomShape shape;
    guint32 opened;
} Opening;

static MwRoomShape shape_of(const MwMaze *maze, guint across)
{
    return maze->grid->type->room(maze->grid, mw_rect_center(mw_floor_bounds(maze)), across);
}

static void visit_room(const MwMaze *maze, MwRoomShape shape, MwSpanFunc func, gpointer data)
{
    maze->grid->type->spans(
        maze->grid, mw_rect_around(shape.middle, 2 * shape.reach, 2 * shape.reach), func, data);
}

static gboolean is_in_room(const MwMaze *maze, MwRoomShape shape, MwCell cell)
{
    const MwPoint offset = mw_point_minus(mw_grid_center(maze->grid, cell), shape.middle);
    const double distance =
        shape.square ? MAX(fabs(offset.x), fabs(offset.y)) : mw_point_length(offset);
    return mw_maze_is_floor(maze, cell) && distance < shape.reach;
}

static void open_span(MwCell first, MwCell end, gpointer data)
{
    Opening *room = data;
    for (MwCell cell = first; cell < end; cell++) {
        MW_FOR_EACH_SIDE (side, is_in_room(room->maze, room->shape, cell)
                                    ? mw_maze_inner_sides(room->maze, cell)
                                    : 0) {
            const MwEdge edge = mw_edge(cell, side);
            if (is_in_room(room->maze, room->shape, mw_maze_beyond(room->maze, edge)) &&
                !mw_maze_is_locked(room->maze, edge)) {
                mw_maze_set_open(room->maze, edge, TRUE);
                mw_maze_set_locked(room->maze, edge, TRUE);
                room->opened++;
            }
        }
    }
}

gboolean mw_pin_room(MwMaze *maze, guint across, GError **error)
{
    const MwRect bounds = mw_floor_bounds(maze);
    if (across + 2 > MIN(mw_rect_width(bounds), mw_rect_height(bounds)))
        return mw_fail(error, MW_ERROR_USAGE, _("A room %u cells wide leaves no maze around it"),
                       across);
    if (!mw_maze_allow_locks(maze, error))
        return FALSE;
    Opening opening = {maze, shape_of(maze, across), 0};
    visit_room(maze, opening.shape, open_span, &opening);
    return opening.opened > 0 || mw_fail(error, MW_ERROR_IMPOSSIBLE,
                                         _("The outline has no cells in its middle for a room"));
}

typedef struct {
    const MwMaze *maze;
    MwRoomShape shape;
    MwSetLink *sets;
    guint32 loops;
} Counting;

static void count_span(MwCell first, MwCell end, gpointer data)
{
    Counting *room = data;
    for (MwCell cell = first; cell < end; cell++) {
        MW_FOR_EACH_SIDE (side, is_in_room(room->maze, room->shape, cell)
                                    ? mw_maze_passages(room->maze, cell)
                                    : 0) {
            const MwCell other = mw_maze_beyond(room->maze, mw_edge(cell, side));
            if (other > cell && is_in_room(room->maze, room->shape, other))
                room->loops += !mw_sets_join(room->sets, cell, other);
        }
    }
}

guint32 mw_count_room_loops(const MwMaze *maze, guint across)
{
    g_autofree MwSetLink *sets = across > 1 ? mw_new(MwSetLink, maze->grid->slots, NULL) : NULL;
    if (!sets)
        return 0;
    Counting counting = {maze, shape_of(maze, across), sets, 0};
    visit_room(maze, counting.shape, count_span, &counting);
    return counting.loops;
}
