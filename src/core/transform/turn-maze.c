#include "turn-maze.h"

#include "errors.h"
#include "transfer.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean mw_grid_can_turn(const MwGrid *grid, MwTurn turn)
{
    return !mw_turn_is_quarter(turn) || grid->type->square_cells || grid->type->is_free_form;
}

static gboolean maps_all(const MwMaze *maze, const MwTurning *turning)
{
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (mw_turning_position(turning, cell).row < 0)
            return FALSE;
    }
    return TRUE;
}

static MwMotion center_on(const MwTurning *turning, MwRect bounds)
{
    return mw_motion_pin(turning->motion, mw_rect_center(turning->from->bounds),
                         mw_rect_center(bounds));
}

/* Finds a lattice of about this size, and a shift of the motion, such that every turned floor cell
 * lands on one of its cells. */
static gboolean find_lattice(const MwMaze *maze, MwTurning *turning, MwSize size, GError **error)
{
    const MwGrid *from = mw_grid_uncut(maze->grid);
    const guint most_added = from->type->square_cells || from->type->is_disc ? 0 : 1;
    for (guint added = 0; added <= most_added; added++) {
        g_clear_pointer(&turning->lattice, mw_grid_unref);
        turning->lattice =
            mw_grid_new(from->kind, (MwSize){size.columns + added, size.rows}, error);
        if (!turning->lattice)
            return FALSE;
        MwMotion fitted[MW_MAX_SHIFTS] = {center_on(turning, turning->lattice->bounds)};
        const guint count = most_added ? mw_turn_fit(fitted[0], from, turning->lattice,
                                                     mw_rect_center(from->bounds), fitted)
                                       : 1;
        for (guint i = 0; i < count; i++) {
            turning->motion = fitted[i];
            if (!most_added || maps_all(maze, turning))
                return TRUE;
        }
    }
    return mw_fail(error, MW_ERROR_IMPOSSIBLE, _("This grid cannot be turned that way"));
}

/* Returns the turned maze with every wall standing, and gives the old cell of each new one. */
static MwMaze *turn_outline(const MwMaze *maze, MwTurning *turning, MwSize size, MwCell **sources,
                            GError **error)
{
    const gboolean free_form = maze->grid->type->is_free_form;
    g_auto(MwMeshDraft) draft = mw_mesh_draft_new();
    if (free_form) {
        turning->motion = center_on(turning, mw_free_form_bounds(size));
        mw_turning_renumber(turning, mw_size_rows(size));
    } else if (!find_lattice(maze, turning, size, error)) {
        return NULL;
    }
    if (maze->grid->mesh)
        mw_turn_mesh(turning, &draft);
    g_autoptr(MwGrid) grid = free_form
                                 ? mw_grid_new_free_form(maze->grid->kind, size, &draft, error)
                                 : mw_grid_ref(turning->lattice);
    g_autoptr(MwMaze) turned = grid ? mw_maze_new(grid, error) : NULL;
    *sources = turned ? mw_new(MwCell, grid->slots, error) : NULL;
    if (!*sources)
        return NULL;
    memset(turned->cells, MW_SOLID, grid->slots);
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const MwCell target = mw_grid_cell(grid, mw_turning_position(turning, cell));
        turned->cells[target] = 0;
        (*sources)[target] = cell;
    }
    return mw_maze_cut(turned, &draft, error) ? g_steal_pointer(&turned) : NULL;
}

/* An endpoint whose gap has been walled up stays that way. */
static void turn_end(const MwMazeMap *map, MwEnd end)
{
    const MwEdge old = map->from->ends[end];
    if (old == MW_NO_EDGE)
        return;
    const MwCell cell = mw_edge_cell(old);
    const MwCell target = mw_grid_cell(map->to->grid, mw_turning_position(map->turning, cell));
    map->to->ends[end] = mw_edge(target, mw_turning_side(map->turning, cell, mw_edge_side(old)));
    if (mw_edge_side(old) != MW_NO_SIDE && mw_maze_is_open(map->from, old))
        mw_maze_set_open(map->to, map->to->ends[end], TRUE);
}

MwMaze *mw_maze_turn(const MwMaze *maze, MwTurn turn, MwMotion *motion, GError **error)
{
    const MwGrid *grid = maze->grid;
    if (!mw_grid_can_turn(grid, turn)) {
        g_set_error_literal(error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
                            _("This grid cannot be turned that way"));
        return NULL;
    }
    const MwSize size = mw_turn_is_quarter(turn) ? (MwSize){grid->rows, mw_grid_size(grid).columns}
                                                 : mw_grid_size(grid);
    g_auto(MwTurning) turning = mw_turning_new(grid, turn);
    g_autofree MwCell *sources = NULL;
    g_autoptr(MwMaze) turned = turn_outline(maze, &turning, size, &sources, error);
    const MwMazeMap map = {.from = maze,
                           .to = turned,
                           .motion = turning.motion,
                           .sources = sources,
                           .turning = &turning};
    if (!turned || !mw_transfer_walls(&map, error))
        return NULL;
    for (MwEnd end = 0; end < MW_ENDS; end++)
        turn_end(&map, end);
    *motion = turning.motion;
    return g_steal_pointer(&turned);
}
