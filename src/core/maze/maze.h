/* A maze: a grid, and a byte a cell that says which sides are open.
 *
 * Invariants, which the setters keep:
 * - A solid cell (padding, outside the outline, a wall tile, or covered by a picture) is exactly
 *   MW_SOLID.
 * - A passage is open in both of its cells. A side open toward a solid cell is a gap in the border.
 * - On the tile grid, neighbouring floor cells are always joined.
 * - A crossing has two opposite sides open: the bridge. Its other two neighbours are open toward
 *   it and joined by the tunnel. No two crossings are neighbours. */
#pragma once

#include "grid/cell-list.h"
#include "journal.h"

#define MW_OPEN_SIDES 0x3FU
#define MW_SOLID 0x40U
#define MW_CROSSING 0x80U

typedef enum {
    MW_ENTRY,
    MW_EXIT,
    MW_ENDS,
} MwEnd;

typedef struct {
    gint references;
    MwGrid *grid;
    guint8 *cells;
    guint8 *locks; /* for each cell, a bit for each locked side; NULL until locks are allowed */
    /* Each is a cell with the side of its gap in the border, or with MW_NO_SIDE if it has no gap. A
     * missing endpoint is MW_NO_EDGE. */
    MwEdge ends[MW_ENDS];
    MwLayer *layer;
    MwEdit *journal; /* records what the setters change, if set */
} MwMaze;

/* Every cell is floor, and walled in. */
MwMaze *mw_maze_new(MwGrid *grid, GError **error);
MwMaze *mw_maze_new_sized(MwGridKind kind, MwSize size, GError **error);
MwMaze *mw_maze_copy(const MwMaze *maze, GError **error);
/* The same outline and layer with every wall standing, and neither locks nor endpoints. */
MwMaze *mw_maze_copy_outline(const MwMaze *maze, GError **error);
/* Clips a maze on a plain lattice to its outline, by giving it the mesh in the draft. Solid cells
 * count as outside, unless a picture covers them. Does nothing if the draft is empty, or the maze
 * already has a mesh. */
gboolean mw_maze_cut(MwMaze *maze, MwMeshDraft *draft, GError **error);
MwMaze *mw_maze_ref(MwMaze *maze);
void mw_maze_unref(MwMaze *maze);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwMaze, mw_maze_unref)

/* A maze that other threads hold is read-only. This swaps a shared maze for a copy. */
gboolean mw_maze_make_writable(MwMaze **maze, GError **error);

guint32 mw_maze_count_floor(const MwMaze *maze);
gboolean mw_maze_has_floor(const MwMaze *maze);
/* Counts the cells that pictures cover. */
guint32 mw_maze_count_covered(const MwMaze *maze);

/* Whether the maze has an outline made by leaving out whole cells. Never true of a tile maze. */
gboolean mw_maze_has_stepped_outline(const MwMaze *maze);

/* Opens or closes a side of a floor cell. A crossing next to it is removed. */
void mw_maze_set_open(MwMaze *maze, MwEdge edge, gboolean open);
/* Makes a cell solid, or makes it floor with all its walls. On the tile grid, new floor is joined
 * to its neighbours. In a mesh, only the cells under a picture may be changed. */
void mw_maze_set_solid(MwMaze *maze, MwCell cell, gboolean solid);
/* `bridge` is a side of the passage on top. The four neighbours must be plain floor. */
void mw_maze_add_crossing(MwMaze *maze, MwCell cell, guint bridge);
/* Leaves the bridge as a plain passage. */
void mw_maze_remove_crossing(MwMaze *maze, MwCell cell);

gboolean mw_maze_has_locks(const MwMaze *maze);
gboolean mw_maze_allow_locks(MwMaze *maze, GError **error);
/* Call mw_maze_allow_locks() first. */
void mw_maze_set_locked(MwMaze *maze, MwEdge edge, gboolean locked);

/* Closes the endpoint's old gap, unless that is locked, and opens its new one. */
void mw_maze_set_end(MwMaze *maze, MwEnd end, MwEdge place);
/* Returns the endpoint's gap in the border, or MW_NO_EDGE if it has none or that has been
 * closed. */
MwEdge mw_maze_end_gap(const MwMaze *maze, MwEnd end);

/* The same for the place of any endpoint, true or false. */
MwEdge mw_maze_gap_at(const MwMaze *maze, MwEdge place);

/* Opens all sides between floor tiles. Call it after writing MW_SOLID or 0 directly into the
 * cells. */
void mw_maze_join_tiles(MwMaze *maze);

#define MW_FOR_EACH_FLOOR_CELL(cell, maze)                                                 \
    for (MwCell cell = 0, end_##cell = (maze)->grid->slots; (cell) < end_##cell; (cell)++) \
        if (!((maze)->cells[cell] & MW_SOLID))

static inline gboolean mw_maze_has_tiles(const MwMaze *maze)
{
    return maze->grid->kind == MW_GRID_TILE;
}

static inline gboolean mw_maze_is_floor(const MwMaze *maze, MwCell cell)
{
    return !(maze->cells[cell] & MW_SOLID);
}

static inline gboolean mw_maze_is_covered(const MwMaze *maze, MwCell cell)
{
    return mw_layer_find(maze->layer, MW_COVERING_KINDS, cell) != NULL;
}

static inline gboolean mw_maze_is_open(const MwMaze *maze, MwEdge edge)
{
    return maze->cells[mw_edge_cell(edge)] >> mw_edge_side(edge) & 1;
}

static inline gboolean mw_maze_is_locked(const MwMaze *maze, MwEdge edge)
{
    return maze->locks && (maze->locks[mw_edge_cell(edge)] >> mw_edge_side(edge) & 1);
}

static inline MwCell mw_maze_end_cell(const MwMaze *maze, MwEnd end)
{
    return mw_edge_cell(maze->ends[end]);
}

/* Whether the side lies between floor and solid. */
static inline gboolean mw_maze_is_border(const MwMaze *maze, MwEdge edge)
{
    return !mw_maze_is_floor(maze, mw_edge_cell(mw_grid_twin(maze->grid, edge)));
}

/* The sides that have floor behind them. */
static inline guint mw_maze_inner_sides(const MwMaze *maze, MwCell cell)
{
    return mw_links_sides_without(&maze->grid->links, maze->cells, cell, MW_SOLID);
}

/* The open sides that lead to another cell. */
static inline guint mw_maze_passages(const MwMaze *maze, MwCell cell)
{
    return maze->cells[cell] & mw_maze_inner_sides(maze, cell);
}

/* Returns the cell that a step through the side reaches: the neighbour or, through a tunnel, the
 * cell after that. */
MW_HOT MwCell mw_links_beyond(const MwLinks *links, const guint8 *cells, MwCell cell, guint side)
{
    const MwCell next = mw_links_neighbour(links, cell, side);
    if (G_UNLIKELY(cells[next] & MW_CROSSING) && !(cells[next] >> side & 1))
        return mw_links_neighbour(links, next, side);
    return next;
}

static inline MwCell mw_maze_beyond(const MwMaze *maze, MwEdge edge)
{
    return mw_links_beyond(&maze->grid->links, maze->cells, mw_edge_cell(edge), mw_edge_side(edge));
}

static inline guint mw_crossing_bridge(const MwMaze *maze, MwCell cell)
{
    return maze->cells[cell] & mw_side_bit(MW_NORTH) ? MW_NORTH : MW_EAST;
}

static inline gboolean mw_maze_touches_crossing(const MwMaze *maze, MwEdge edge)
{
    const MwCell other = mw_edge_cell(mw_grid_twin(maze->grid, edge));
    return ((maze->cells[mw_edge_cell(edge)] | maze->cells[other]) & MW_CROSSING) != 0;
}

/* Whether no automatic change may open or close this side. */
static inline gboolean mw_maze_is_pinned(const MwMaze *maze, MwEdge edge)
{
    return mw_maze_is_locked(maze, edge) || mw_maze_touches_crossing(maze, edge);
}

static inline MwCellChange mw_maze_read_cell(const MwMaze *maze, MwCell cell)
{
    return (MwCellChange){cell, maze->cells[cell], maze->locks ? maze->locks[cell] : 0};
}
