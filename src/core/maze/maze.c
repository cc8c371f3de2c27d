#include "maze.h"

#include <string.h>

#include "mesh/mesh-draft.h"

static MwMaze *allocate(MwGrid *grid, GError **error)
{
    guint8 *cells = mw_new(guint8, grid->slots, error);
    if (!cells)
        return NULL;
    MwMaze *maze = g_new(MwMaze, 1);
    *maze = (MwMaze){.references = 1, .grid = mw_grid_ref(grid), .cells = cells};
    return maze;
}

MwMaze *mw_maze_new(MwGrid *grid, GError **error)
{
    MwMaze *maze = allocate(grid, error);
    if (!maze)
        return NULL;
    if (grid->mesh) {
        G_STATIC_ASSERT(MW_MESH_OUTSIDE == MW_SOLID);
        const guint8 *restrict flags = grid->mesh->flags;
        guint8 *restrict cells = maze->cells;
        for (MwCell cell = 0, end = grid->slots; cell < end; cell++)
            cells[cell] = flags[cell] & MW_SOLID;
        return maze;
    }
    MwCell padding = 0;
    for (guint row = 0; row < grid->rows; row++) {
        memset(maze->cells + padding, MW_SOLID, grid->row[row].first - padding);
        padding = grid->row[row].first + grid->row[row].length;
    }
    memset(maze->cells + padding, MW_SOLID, grid->slots - padding);
    return maze;
}

MwMaze *mw_maze_new_sized(MwGridKind kind, MwSize size, GError **error)
{
    g_autoptr(MwGrid) grid = mw_grid_new(kind, size, error);
    return grid ? mw_maze_new(grid, error) : NULL;
}

MwMaze *mw_maze_copy(const MwMaze *maze, GError **error)
{
    g_autoptr(MwMaze) copy = allocate(maze->grid, error);
    if (!copy || (maze->locks && !mw_maze_allow_locks(copy, error)))
        return NULL;
    memcpy(copy->cells, maze->cells, maze->grid->slots);
    if (maze->locks)
        memcpy(copy->locks, maze->locks, maze->grid->slots);
    memcpy(copy->ends, maze->ends, sizeof copy->ends);
    copy->layer = mw_layer_ref(maze->layer);
    return g_steal_pointer(&copy);
}

MwMaze *mw_maze_copy_outline(const MwMaze *maze, GError **error)
{
    MwMaze *copy = allocate(maze->grid, error);
    if (!copy)
        return NULL;
    const guint8 *restrict from = maze->cells;
    guint8 *restrict to = copy->cells;
    for (MwCell cell = 0, end = maze->grid->slots; cell < end; cell++)
        to[cell] = from[cell] & MW_SOLID;
    copy->layer = mw_layer_ref(maze->layer);
    return copy;
}

gboolean mw_maze_cut(MwMaze *maze, MwMeshDraft *draft, GError **error)
{
    if (maze->grid->mesh || draft->cells->len == 0)
        return TRUE;
    MW_FOR_EACH_ITEM (item, maze->layer, MW_COVERING_KINDS)
        mw_cell_list_mark(item->cells, maze->cells, 0);
    MwGrid *cut = mw_grid_new_cut(maze->grid, maze->cells, draft, error);
    MW_FOR_EACH_ITEM (item, maze->layer, MW_COVERING_KINDS)
        mw_cell_list_mark(item->cells, maze->cells, MW_SOLID);
    if (!cut)
        return FALSE;
    mw_grid_unref(maze->grid);
    maze->grid = cut;
    return TRUE;
}

MwMaze *mw_maze_ref(MwMaze *maze)
{
    g_atomic_int_inc(&maze->references);
    return maze;
}

void mw_maze_unref(MwMaze *maze)
{
    if (!g_atomic_int_dec_and_test(&maze->references))
        return;
    mw_grid_unref(maze->grid);
    g_free(maze->cells);
    g_free(maze->locks);
    mw_layer_unref(maze->layer);
    g_free(maze);
}

gboolean mw_maze_make_writable(MwMaze **maze, GError **error)
{
    if (g_atomic_int_get(&(*maze)->references) == 1)
        return TRUE;
    MwMaze *copy = mw_maze_copy(*maze, error);
    if (!copy)
        return FALSE;
    /* Only the thread that records an edit may write to the shared maze. */
    if ((*maze)->journal)
        copy->journal = g_steal_pointer(&(*maze)->journal);
    mw_maze_unref(*maze);
    *maze = copy;
    return TRUE;
}

guint32 mw_maze_count_floor(const MwMaze *maze)
{
    guint32 count = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        count++;
    return count;
}

gboolean mw_maze_has_locks(const MwMaze *maze)
{
    guint8 any = 0;
    for (MwCell cell = 0, end = maze->locks ? maze->grid->slots : 0; cell < end; cell++)
        any |= maze->locks[cell];
    return any != 0;
}

gboolean mw_maze_has_floor(const MwMaze *maze)
{
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        return TRUE;
    return FALSE;
}

guint32 mw_maze_count_covered(const MwMaze *maze)
{
    guint32 count = 0;
    MW_FOR_EACH_ITEM (item, maze->layer, MW_COVERING_KINDS)
        count += item->cells->len;
    return count;
}

gboolean mw_maze_has_stepped_outline(const MwMaze *maze)
{
    return !maze->grid->mesh && !mw_maze_has_tiles(maze) &&
           mw_maze_count_floor(maze) + mw_maze_count_covered(maze) < maze->grid->cell_count;
}

static void record(MwMaze *maze, MwCell cell)
{
    const MwCellChange change = mw_maze_read_cell(maze, cell);
    if (maze->journal)
        g_array_append_val(maze->journal->changes, change);
}

static void set_cell(MwMaze *maze, MwCell cell, guint value)
{
    if (maze->cells[cell] == value)
        return;
    record(maze, cell);
    maze->cells[cell] = (guint8)value;
}

static guint with_side(guint sides, MwEdge edge, gboolean set)
{
    const guint bit = mw_side_bit(mw_edge_side(edge));
    return set ? sides | bit : sides & ~bit;
}

static void set_half_open(MwMaze *maze, MwEdge edge, gboolean open)
{
    const MwCell cell = mw_edge_cell(edge);
    if (mw_maze_is_floor(maze, cell))
        set_cell(maze, cell, with_side(maze->cells[cell], edge, open));
}

void mw_maze_remove_crossing(MwMaze *maze, MwCell cell)
{
    if (!(maze->cells[cell] & MW_CROSSING))
        return;
    MW_FOR_EACH_SIDE (side, ~(guint)maze->cells[cell] & mw_grid_all_sides(maze->grid, cell))
        set_half_open(maze, mw_grid_twin(maze->grid, mw_edge(cell, side)), FALSE);
    set_cell(maze, cell, maze->cells[cell] & MW_OPEN_SIDES);
}

void mw_maze_add_crossing(MwMaze *maze, MwCell cell, guint bridge)
{
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(maze->grid, cell))
        set_half_open(maze, mw_grid_twin(maze->grid, mw_edge(cell, side)), TRUE);
    set_cell(maze, cell,
             MW_CROSSING | mw_side_bit(bridge) | mw_side_bit(maze->grid->links.back[bridge]));
}

void mw_maze_set_open(MwMaze *maze, MwEdge edge, gboolean open)
{
    const MwEdge twin = mw_grid_twin(maze->grid, edge);
    mw_maze_remove_crossing(maze, mw_edge_cell(edge));
    mw_maze_remove_crossing(maze, mw_edge_cell(twin));
    set_half_open(maze, edge, open);
    set_half_open(maze, twin, open);
}

void mw_maze_set_solid(MwMaze *maze, MwCell cell, gboolean solid)
{
    if (solid == !mw_maze_is_floor(maze, cell))
        return;
    if (!solid)
        set_cell(maze, cell, 0);
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(maze->grid, cell)) {
        const MwEdge edge = mw_edge(cell, side);
        const gboolean joined = !solid && mw_maze_has_tiles(maze) && !mw_maze_is_border(maze, edge);
        mw_maze_set_open(maze, edge, joined);
        if (mw_maze_is_locked(maze, edge))
            mw_maze_set_locked(maze, edge, FALSE);
    }
    if (!solid)
        return;
    set_cell(maze, cell, MW_SOLID);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (mw_maze_end_cell(maze, end) == cell)
            maze->ends[end] = MW_NO_EDGE;
    }
}

gboolean mw_maze_allow_locks(MwMaze *maze, GError **error)
{
    if (!maze->locks)
        maze->locks = mw_new(guint8, maze->grid->slots, error);
    return maze->locks != NULL;
}

void mw_maze_set_locked(MwMaze *maze, MwEdge edge, gboolean locked)
{
    if (mw_maze_is_locked(maze, edge) == locked)
        return;
    const MwEdge halves[] = {edge, mw_grid_twin(maze->grid, edge)};
    /* A gap in a free-form grid has no cell behind it. */
    for (guint i = 0; i < G_N_ELEMENTS(halves) && halves[i] != MW_NO_EDGE; i++) {
        const MwCell cell = mw_edge_cell(halves[i]);
        record(maze, cell);
        maze->locks[cell] = (guint8)with_side(maze->locks[cell], halves[i], locked);
    }
}

MwEdge mw_maze_end_gap(const MwMaze *maze, MwEnd end)
{
    return mw_maze_gap_at(maze, maze->ends[end]);
}

MwEdge mw_maze_gap_at(const MwMaze *maze, MwEdge place)
{
    if (place == MW_NO_EDGE || mw_edge_side(place) == MW_NO_SIDE)
        return MW_NO_EDGE;
    return mw_maze_is_open(maze, place) && mw_maze_is_border(maze, place) ? place : MW_NO_EDGE;
}

void mw_maze_set_end(MwMaze *maze, MwEnd end, MwEdge place)
{
    const MwEdge old_gap = mw_maze_end_gap(maze, end);
    if (old_gap != MW_NO_EDGE && old_gap != maze->ends[!end] && !mw_maze_is_locked(maze, old_gap))
        mw_maze_set_open(maze, old_gap, FALSE);
    maze->ends[end] = place;
    if (place != MW_NO_EDGE && mw_edge_side(place) != MW_NO_SIDE)
        mw_maze_set_open(maze, place, TRUE);
}

void mw_maze_join_tiles(MwMaze *maze)
{
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        maze->cells[cell] = (guint8)mw_maze_inner_sides(maze, cell);
}
