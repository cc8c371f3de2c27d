#include "texture.h"

#include "boundary.h"

static gboolean is_dead_end(const MwMaze *maze, MwCell cell)
{
    return mw_count_sides(maze->cells[cell]) == 1;
}

static MwEdge pick_wall(const MwMaze *maze, MwCell cell, MwRandom *random)
{
    MwEdge picked = MW_NO_EDGE;
    guint seen = 0;
    MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell) & ~(guint)maze->cells[cell]) {
        if (!mw_maze_is_pinned(maze, mw_edge(cell, side)) && mw_random_below(random, ++seen) == 0)
            picked = mw_edge(cell, side);
    }
    return picked;
}

gboolean mw_open_dead_ends(MwMaze *maze, guint percent, MwRandom *random, GError **error)
{
    g_autofree MwCell *dead_ends = mw_new(MwCell, maze->grid->cell_count, error);
    if (!dead_ends)
        return FALSE;
    guint32 count = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (is_dead_end(maze, cell))
            dead_ends[count++] = cell;
    }
    mw_random_shuffle(random, dead_ends, count);
    const guint64 wanted = ((guint64)count * percent + 50) / 100;
    for (guint32 i = 0, gone = 0; i < count && gone < wanted; i++) {
        const MwEdge wall =
            is_dead_end(maze, dead_ends[i]) ? pick_wall(maze, dead_ends[i], random) : MW_NO_EDGE;
        if (wall == MW_NO_EDGE)
            continue;
        gone += 1 + (guint32)is_dead_end(maze, mw_maze_beyond(maze, wall));
        mw_maze_set_open(maze, wall, TRUE);
    }
    return TRUE;
}

typedef struct {
    MwMaze *maze;
    MwPoint middle;
    double reach;
    guint32 opened;
} Room;

static gboolean is_in_room(const Room *room, MwCell cell)
{
    const MwPoint offset = mw_point_minus(mw_grid_center(room->maze->grid, cell), room->middle);
    const double distance = mw_grid_is_rectilinear(room->maze->grid)
                                ? MAX(fabs(offset.x), fabs(offset.y))
                                : mw_point_length(offset);
    return mw_maze_is_floor(room->maze, cell) && distance < room->reach;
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
    Room room = {maze, mw_rect_center(bounds), across / 2.0 + 0.05, 0};
    if (mw_grid_is_rectilinear(grid)) {
        /* A little off centre, so that the room is exactly as wide as asked whatever the parity. */
        room.middle = mw_point_advance(room.middle, (MwPoint){1, 1}, 0.25);
    } else if (grid->type->polar) {
        room.reach += 0.5;
    } else {
        room.middle = mw_grid_center(grid, mw_grid_cell_at(grid, room.middle));
    }
    grid->type->spans(grid, mw_rect_around(room.middle, 2 * room.reach, 2 * room.reach), open_span,
                      &room);
    return room.opened > 0 || mw_fail(error, MW_ERROR_IMPOSSIBLE,
                                      _("The outline has no cells in its middle for a room"));
}
