/* Traces the outline of the corridors by wall following. Each side of a floor cell contributes one
 * piece: a closed side gives a line parallel to it, moved in by the inset, and an open side gives
 * the corridor wall that leads through it. Each piece has one successor, so pieces chain into
 * strokes. */
#include "corridors.h"

#include "cell-window.h"

typedef struct {
    MwPath *path;
    const MwMaze *maze;
    double inset;
    MwCellWindow pending;
} Follower;

/* Whether the side is open in both cells, unlike a gap or the mouth of a tunnel. */
static gboolean leads_on(const MwMaze *maze, MwEdge edge)
{
    return mw_maze_is_open(maze, mw_grid_twin(maze->grid, edge));
}

static MwEdge piece_after(const MwMaze *maze, MwEdge edge)
{
    if (!mw_maze_is_open(maze, edge))
        return mw_links_next(&maze->grid->links, edge);
    return leads_on(maze, edge) ? mw_links_next(&maze->grid->links, mw_grid_twin(maze->grid, edge))
                                : MW_NO_EDGE;
}

static MwEdge piece_before(const MwMaze *maze, MwEdge edge)
{
    const MwEdge previous = mw_links_previous(&maze->grid->links, edge);
    if (!mw_maze_is_open(maze, previous))
        return previous;
    return leads_on(maze, previous) ? mw_grid_twin(maze->grid, previous) : MW_NO_EDGE;
}

/* Gives the ends of a side moved in by `inset`. A triangle's inset corner lies twice as deep as its
 * sides, which would make each wall end in a bulb, so next to an open side the end lies on that
 * side. */
static void inset_ends(const MwMaze *maze, MwEdge edge, double inset, MwPoint ends[2])
{
    const MwGrid *grid = maze->grid;
    mw_grid_side_inset(grid, edge, inset, ends);
    for (guint end = 0; end < 2 && grid->type->acute_corners; end++) {
        const MwEdge beside = (end ? mw_links_next : mw_links_previous)(&grid->links, edge);
        const MwEdge door = mw_maze_is_open(maze, edge) ? edge : beside;
        if (!mw_maze_is_open(maze, door))
            continue;
        const MwPoint corner = mw_grid_corner(grid, end ? beside : edge);
        ends[end] =
            mw_point_advance(corner, mw_point_direction(corner, mw_grid_side_middle(grid, door)),
                             inset / sin(G_PI / 3));
    }
}

/* Returns where the corridor wall through an open side ends: in the next cell, or at the border. */
static MwPoint far_end(const MwMaze *maze, double inset, MwEdge edge, guint end)
{
    MwPoint ends[2];
    if (mw_maze_is_border(maze, edge)) {
        inset_ends(maze, edge, inset, ends);
        return mw_point_advance(ends[end], mw_grid_side_normal(maze->grid, edge),
                                maze->grid->type->acute_corners ? 0 : inset);
    }
    inset_ends(maze, mw_grid_twin(maze->grid, edge), inset, ends);
    return ends[!end];
}

static gboolean is_pending(const Follower *follower, MwEdge edge)
{
    return edge != MW_NO_EDGE && mw_cell_window_has(&follower->pending, edge);
}

static void start_stroke(const Follower *follower, MwEdge first)
{
    const MwMaze *maze = follower->maze;
    const MwEdge previous = mw_links_previous(&maze->grid->links, first);
    MwPoint ends[2];
    inset_ends(maze, previous, follower->inset, ends);
    mw_path_move(follower->path,
                 piece_before(maze, first) ? ends[1] : far_end(maze, follower->inset, previous, 1));
    mw_path_to(follower->path, ends[1]);
}

static void draw_stroke(const Follower *follower, MwEdge seen)
{
    const MwMaze *maze = follower->maze;
    MwEdge first = seen;
    for (MwEdge before; is_pending(follower, before = piece_before(maze, first)) && before != seen;)
        first = before;
    start_stroke(follower, first);
    MwEdge edge = first;
    for (; is_pending(follower, edge); edge = piece_after(maze, edge)) {
        MwPoint ends[2];
        mw_cell_window_toggle(&follower->pending, edge);
        inset_ends(maze, edge, follower->inset, ends);
        mw_path_to(follower->path, ends[0]);
        mw_path_to(follower->path,
                   mw_maze_is_open(maze, edge) ? far_end(maze, follower->inset, edge, 0) : ends[1]);
    }
    if (edge == first)
        mw_path_close(follower->path);
}

void mw_stroke_corridors(MwPath *path, const MwMaze *maze, double inset, MwRect area)
{
    g_auto(MwCellWindow) pending =
        mw_cell_window_for_painter(path->painter, maze->grid, mw_rect_grow(area, 0.5));
    const Follower follower = {path, maze, inset, pending};
    MW_FOR_EACH_WINDOW_CELL (cell, &pending) {
        if (mw_maze_is_floor(maze, cell))
            *mw_cell_window_byte(&pending, cell) = (guint8)mw_grid_all_sides(maze->grid, cell);
    }
    MW_FOR_EACH_WINDOW_CELL (cell, &pending) {
        const guint8 *sides = mw_cell_window_byte(&pending, cell);
        while (*sides && !path->painter->stopped)
            draw_stroke(&follower, mw_edge(cell, (guint)__builtin_ctz(*sides)));
    }
}

static void fill_cell(MwPath *path, const MwMaze *maze, double inset, MwCell cell)
{
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(maze->grid, cell)) {
        const MwEdge edge = mw_edge(cell, side);
        MwPoint ends[2];
        inset_ends(maze, edge, inset, ends);
        (side == 0 ? mw_path_move : mw_path_to)(path, ends[0]);
        if (maze->grid->type->acute_corners && leads_on(maze, edge))
            mw_path_to(path, mw_grid_center(maze->grid, mw_maze_beyond(maze, edge)));
        else
            for (guint end = 0; end < 2 && mw_maze_is_open(maze, edge); end++)
                mw_path_to(path, far_end(maze, inset, edge, end));
        mw_path_to(path, ends[1]);
    }
    mw_path_close(path);
}

/* Neighbours overlap in their passage, which leaves no seam. */
void mw_fill_corridors(MwPath *path, const MwMaze *maze, double inset, MwRect area)
{
    g_auto(MwCellWindow) window = mw_cell_window_new(maze->grid, mw_rect_grow(area, 0.5));
    MW_FOR_EACH_WINDOW_CELL (cell, &window) {
        if (mw_maze_is_floor(maze, cell))
            fill_cell(path, maze, inset, cell);
    }
}
