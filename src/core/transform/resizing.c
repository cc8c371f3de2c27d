#include "resizing.h"

#include "analysis/analysis.h"
#include "carry-over.h"
#include "maze/boundary.h"
#include "maze/endpoints.h"
#include "repair/islands.h"

static gboolean check_grid(const MwMaze *maze, GError **error)
{
    return mw_grid_has_square_cells(maze->grid) ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE, _("Only a maze of squares or tiles can be resized"));
}

static MwCell same_cell(const MwMaze *from, const MwMaze *to, MwCell cell)
{
    return mw_grid_cell(to->grid, mw_grid_locate(from->grid, cell));
}

/* Whether the maze reaches its right and bottom edges nearly all along, as a rectangle does. */
static gboolean fills_far_edges(const MwMaze *maze)
{
    const MwGrid *grid = maze->grid;
    guint floor = 0;
    for (guint row = 0; row < grid->rows; row++)
        floor += (guint)mw_maze_is_floor(maze, grid->row[row].first + grid->columns - 1);
    for (guint column = 0; column < grid->columns; column++)
        floor += (guint)mw_maze_is_floor(maze, grid->row[grid->rows - 1].first + column);
    return 4 * floor > 3 * (grid->rows + grid->columns);
}

/* New tiles are wall. New cells are floor, unless the maze has a shape that they would spoil. */
static void copy_outline(const MwMaze *maze, MwMaze *resized)
{
    const gboolean extend = !mw_maze_has_tiles(maze) && fills_far_edges(maze);
    MW_FOR_EACH_FLOOR_CELL (cell, resized) {
        const MwCell old = same_cell(resized, maze, cell);
        if (old == MW_NO_CELL ? !extend : !mw_maze_is_floor(maze, old))
            resized->cells[cell] = MW_SOLID;
    }
    if (mw_maze_has_tiles(maze))
        mw_maze_join_tiles(resized);
}

/* A side that was a gap and is now inside, or the other way round, is closed. */
static void copy_sides(const MwMaze *maze, MwMaze *resized, MwCell cell, MwCell target)
{
    for (guint side = 0; side < 4; side++) {
        const MwEdge from = mw_edge(cell, side);
        const MwEdge to = mw_edge(target, side);
        if (mw_maze_is_border(maze, from) != mw_maze_is_border(resized, to))
            continue;
        const gboolean is_end = from == maze->ends[MW_ENTRY] || from == maze->ends[MW_EXIT];
        const gboolean tunnel =
            mw_maze_beyond(maze, from) != mw_grid_neighbour(maze->grid, cell, side);
        if (mw_maze_is_open(maze, from) && !is_end && !tunnel)
            mw_maze_set_open(resized, to, TRUE);
        if (mw_maze_is_locked(maze, from))
            mw_maze_set_locked(resized, to, TRUE);
    }
}

static void copy_walls(const MwMaze *maze, MwMaze *resized)
{
    MW_FOR_EACH_FLOOR_CELL (target, resized) {
        const MwCell cell = same_cell(resized, maze, target);
        if (mw_maze_is_floor(maze, cell))
            copy_sides(maze, resized, cell, target);
    }
    MW_FOR_EACH_FLOOR_CELL (target, resized) {
        const guint8 state = maze->cells[same_cell(resized, maze, target)];
        if (state & MW_CROSSING && mw_maze_inner_sides(resized, target) == 0xF)
            mw_maze_add_crossing(resized, target,
                                 mw_crossing_bridge(maze, same_cell(resized, maze, target)));
    }
}

static MwEdge carry_end(const MwMaze *maze, const MwMaze *resized, MwEnd end)
{
    const MwEdge gap = mw_maze_end_gap(maze, end);
    const guint side = gap != MW_NO_EDGE ? mw_edge_side(gap) : MW_NO_SIDE;
    const MwPosition last = {(int)resized->grid->columns - 1, (int)resized->grid->rows - 1};
    const MwPosition at = mw_grid_locate(maze->grid, mw_maze_end_cell(maze, end));
    const MwCell stays = mw_grid_cell(
        resized->grid, (MwPosition){MIN(at.column, last.column), MIN(at.row, last.row)});
    const MwCell moves = mw_grid_cell(
        resized->grid, (MwPosition){side == MW_EAST ? last.column : MIN(at.column, last.column),
                                    side == MW_SOUTH ? last.row : MIN(at.row, last.row)});
    const gboolean tiles = mw_maze_has_tiles(maze);
    const gboolean keeps_gap =
        side != MW_NO_SIDE && mw_side_can_be_gap(resized, mw_edge(stays, side));
    const MwCell cell = keeps_gap ? stays : moves;
    if ((!tiles && !mw_maze_is_floor(resized, cell)) || cell == mw_maze_end_cell(resized, !end) ||
        (side != MW_NO_SIDE && !mw_side_can_be_gap(resized, mw_edge(cell, side))))
        return MW_NO_EDGE;
    return mw_edge(cell, side);
}

/* An endpoint whose place is cropped away gets a default opening. */
static gboolean carry_ends(const MwMaze *maze, MwMaze *resized, guint64 seed, GError **error)
{
    MwPlace places[MW_ENDS];
    gboolean lost = FALSE;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (maze->ends[end] != MW_NO_EDGE)
            mw_endpoint_move(resized, end, carry_end(maze, resized, end));
        places[end] = mw_place_of_end(resized, end);
        if (maze->ends[end] != MW_NO_EDGE && resized->ends[end] == MW_NO_EDGE) {
            places[end].kind = MW_PLACE_AUTO;
            lost = TRUE;
        }
    }
    return !lost || resized->grid->cell_count < MW_ENDS ||
           mw_endpoints_place(resized, places, seed, NULL, error);
}

MwMaze *mw_maze_resize(const MwMaze *maze, MwSize size, guint64 seed, const MwProgress *progress,
                       GError **error)
{
    g_autoptr(MwMaze) resized =
        check_grid(maze, error) ? mw_maze_new_sized(maze->grid->kind, size, error) : NULL;
    if (!resized || (maze->locks && !mw_maze_allow_locks(resized, error)))
        return NULL;
    copy_outline(maze, resized);
    copy_walls(maze, resized);
    g_autoptr(MwAnalysis) before = mw_analyse(maze, MW_ANALYSE_MEASURES, progress, error);
    if (!before)
        return NULL;
    /* The bridges of an outline come before the endpoints, as one could be built over a gap. */
    if (before->regions == 1 && !mw_maze_has_tiles(maze) &&
        !mw_islands_bridge(resized, progress, error))
        return NULL;
    if (!carry_ends(maze, resized, seed, error) ||
        !mw_maze_mend_like(resized, before, seed, progress, error))
        return NULL;
    return g_steal_pointer(&resized);
}
