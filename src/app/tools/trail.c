#include "trail.h"

#include "constraints/route.h"
#include "mesh/mesh.h"

void mw_trail_clear(gpointer data)
{
    MwTrail *trail = data;
    g_clear_pointer(&trail->cells, mw_cell_list_unref);
    g_clear_pointer(&trail->index, g_hash_table_unref);
}

static void append(MwTrail *trail, MwCell cell)
{
    if (mw_cell_list_append(trail->cells, cell, NULL))
        g_hash_table_insert(trail->index, GUINT_TO_POINTER(cell),
                            GUINT_TO_POINTER(trail->cells->len));
}

/* The length of the trail up to the cell; 0 if it is not on it. */
static guint length_to(const MwTrail *trail, MwCell cell)
{
    return trail->cells
               ? GPOINTER_TO_UINT(g_hash_table_lookup(trail->index, GUINT_TO_POINTER(cell)))
               : 0;
}

void mw_trail_start(MwTrail *trail, MwCell cell)
{
    mw_trail_clear(trail);
    *trail = (MwTrail){mw_cell_list_new(), g_hash_table_new(NULL, NULL)};
    append(trail, cell);
}

MwCell mw_trail_head(const MwTrail *trail)
{
    return trail->cells && trail->cells->len > 0 ? trail->cells->at[trail->cells->len - 1]
                                                 : MW_NO_CELL;
}

gboolean mw_trail_return_to(MwTrail *trail, MwCell cell)
{
    const guint length = length_to(trail, cell);
    while (length > 0 && trail->cells->len > length) {
        g_hash_table_remove(trail->index, GUINT_TO_POINTER(mw_trail_head(trail)));
        trail->cells->len--;
    }
    return length > 0;
}

static guint usable_sides(const MwMaze *maze, MwCell cell, gboolean walled)
{
    return walled ? mw_maze_passages(maze, cell) : mw_maze_inner_sides(maze, cell);
}

static MwCell step(const MwMaze *maze, MwCell cell, guint side, gboolean walled)
{
    return walled ? mw_maze_beyond(maze, mw_edge(cell, side))
                  : mw_grid_neighbour(maze->grid, cell, side);
}

static gboolean leads_to(const MwMaze *maze, MwCell from, MwCell to, gboolean walled)
{
    MW_FOR_EACH_SIDE (side, usable_sides(maze, from, walled)) {
        if (step(maze, from, side, walled) == to)
            return TRUE;
    }
    return FALSE;
}

static guint count_steps_after(const MwTrail *trail, const MwMaze *maze, guint length)
{
    guint steps = 0;
    for (guint i = length; i < trail->cells->len && steps <= 2; i++)
        steps += !mw_mesh_is_connector(maze->grid, trail->cells->at[i]);
    return steps;
}

/* A connector cell has no area for the pointer to be in, so the trail crosses it automatically. */
static gboolean cross_connectors(MwTrail *trail, const MwMaze *maze, MwCell goal, gboolean walled)
{
    const MwCell head = mw_trail_head(trail);
    MW_FOR_EACH_SIDE (side, usable_sides(maze, head, walled)) {
        MwCell cell = step(maze, head, side, walled);
        MwEdge onward = mw_mesh_leave_connector(maze->grid, mw_edge(head, side));
        while (onward && (!walled || mw_maze_is_open(maze, onward)) && !length_to(trail, cell)) {
            append(trail, cell);
            cell = mw_maze_beyond(maze, onward);
            onward = mw_mesh_leave_connector(maze->grid, onward);
        }
        if (cell == goal) {
            append(trail, cell);
            return TRUE;
        }
        mw_trail_return_to(trail, head);
    }
    return FALSE;
}

void mw_trail_follow(MwTrail *trail, const MwMaze *maze, MwCell cell, gboolean walled)
{
    const MwCell head = mw_trail_head(trail);
    const guint length = length_to(trail, cell);
    if (head == MW_NO_CELL || !mw_maze_is_floor(maze, cell))
        return;
    /* Only a step or two back erases; touching the trail further back must not lose it all. */
    if (length > 0) {
        if (count_steps_after(trail, maze, length) <= 2)
            mw_trail_return_to(trail, cell);
        return;
    }
    if (leads_to(maze, head, cell, walled)) {
        append(trail, cell);
        return;
    }
    if (maze->grid->mesh && cross_connectors(trail, maze, cell, walled))
        return;
    MW_FOR_EACH_SIDE (side, usable_sides(maze, head, walled)) {
        const MwCell corner = step(maze, head, side, walled);
        if (length_to(trail, corner) == 0 && leads_to(maze, corner, cell, walled)) {
            append(trail, corner);
            append(trail, cell);
            return;
        }
    }
}

void mw_trail_draw(const MwTrail *trail, const MwToolbox *box, MwCairoPainter *painter)
{
    const MwGrid *grid = box->scene->design->maze->grid;
    g_autoptr(MwSolutionPath) way =
        trail->cells ? mw_solution_path_new(grid, trail->cells, FALSE, NULL) : NULL;
    if (!way)
        return;
    painter->transparency = 0;
    mw_scene_draw_path(box->scene, &painter->painter, way, MW_HIGHLIGHT_COLOR);
    g_auto(MwPath) path =
        mw_path_begin(&painter->painter, (MwPen){.color = MW_HIGHLIGHT_COLOR}, NULL);
    mw_path_disc(&path, mw_grid_center(grid, mw_trail_head(trail)), 0.33 * grid->type->clearance);
}

void mw_trail_pass_under(MwTrail *trail, const MwMaze *maze, MwCell cell)
{
    const MwCell head = mw_trail_head(trail);
    const guint length = length_to(trail, cell);
    if (maze->grid->kind != MW_GRID_WEAVE || length < 2 || length + 2 >= trail->cells->len ||
        !mw_route_side_between(maze->grid, head, cell))
        return;
    const MwCell beyond = 2 * cell - head;
    const MwCell *bridge = &trail->cells->at[length - 1];
    if (bridge[0] - bridge[-1] == bridge[1] - bridge[0] && mw_maze_is_floor(maze, beyond) &&
        !length_to(trail, beyond))
        append(trail, beyond);
}

void mw_trail_draw_over_walls(const MwTrail *trail, const MwToolbox *box, MwCairoPainter *painter)
{
    const MwMaze *maze = box->scene->design->maze;
    const MwCell cell = box->hovering ? mw_grid_cell_at(maze->grid, box->pointer) : MW_NO_CELL;
    const MwColor paper = box->scene->design->look.background;
    if (mw_trail_head(trail) != MW_NO_CELL) {
        mw_cairo_set_color(painter->cr, paper.visible ? paper : MW_WHITE, 0.7);
        cairo_paint(painter->cr);
    }
    mw_trail_draw(trail, box, painter);
    if (mw_maze_is_floor(maze, cell))
        mw_highlight_cell(painter, maze->grid, cell, MW_HIGHLIGHT_COLOR, TRUE);
}
