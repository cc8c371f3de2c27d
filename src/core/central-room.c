#include "central-room.h"

#include "boundary.h"

typedef struct {
    MwMaze *maze;
    MwRoomShape shape;
    guint32 opened;
} Room;

static gboolean is_in_room(const Room *room, MwCell cell)
{
    const MwPoint offset =
        mw_point_minus(mw_grid_center(room->maze->grid, cell), room->shape.middle);
    const double distance =
        room->shape.square ? MAX(fabs(offset.x), fabs(offset.y)) : mw_point_length(offset);
    return mw_maze_is_floor(room->maze, cell) && distance < room->shape.reach;
}

static void open_span(MwCell first, MwCell end, gpointer data)
{
    Room *room = data;
    for (MwCell cell = first; cell < end; cell++) {
        MW_FOR_EACH_SIDE (side,
                          is_in_room(room, cell) ? mw_maze_inner_sides(room->maze, cell) : 0) {
            const MwEdge edge = mw_edge(cell, side);
            if (is_in_room(room, mw_maze_beyond(room->maze, edge)) &&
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
    const MwGrid *grid = maze->grid;
    const MwRect bounds = mw_floor_bounds(maze);
    if (across + 2 > MIN(mw_rect_width(bounds), mw_rect_height(bounds)))
        return mw_fail(error, MW_ERROR_USAGE, _("A room %u cells wide leaves no maze around it"),
                       across);
    if (!mw_maze_allow_locks(maze, error))
        return FALSE;
    const MwRoomShape shape = grid->type->room(grid, mw_rect_center(bounds), across);
    Room room = {maze, shape, 0};
    grid->type->spans(grid, mw_rect_around(shape.middle, 2 * shape.reach, 2 * shape.reach),
                      open_span, &room);
    return room.opened > 0 || mw_fail(error, MW_ERROR_IMPOSSIBLE,
                                      _("The outline has no cells in its middle for a room"));
}
