/* Covers a graph of lines with the fewest strokes, which keeps files small and plotters fast.
 *
 * A walk that starts at a vertex of odd degree gets stuck at another. Once all such walks are
 * removed, every degree is even and the remaining lines form closed tours. Each tour is spliced
 * into a walk that touches it (Hierholzer's algorithm), or else becomes a stroke of its own.
 *
 * The graph is never built. A line is one bit in the scratch byte of each of its two cells, and a
 * vertex is identified by any cell side that starts there. */
#include "wall-strokes.h"

#include "cell-window.h"
#include "mesh-walls.h"
#include "mesh/mesh.h"
#include "tiles/tile-view.h"

typedef struct {
    MwPath *path;
    const MwGrid *grid;
    MwLinks links;
    MwCellWindow window;
    gboolean through_cells; /* vertices are cells, not corners, and lines cross the sides */
    guint32 lines;          /* the number of lines not yet walked */
} Graph;

MW_HOT void toggle_line(Graph *graph, MwEdge edge)
{
    graph->lines += mw_cell_window_has(&graph->window, edge) ? -1U : 1U;
    mw_cell_window_toggle(&graph->window, edge);
    mw_cell_window_toggle(&graph->window, mw_links_twin(&graph->links, edge));
}

/* The next side that starts at the same vertex. */
MW_HOT MwEdge around(const Graph *graph, MwEdge edge)
{
    if (graph->through_cells)
        return mw_links_next(&graph->links, edge);
    return mw_links_twin(&graph->links, mw_links_previous(&graph->links, edge));
}

/* Returns a remaining line at the vertex, or MW_NO_EDGE. Sets `odd` if an odd number remain. */
MW_HOT MwEdge find_line(const Graph *graph, MwEdge vertex, guint *odd)
{
    MwEdge found = MW_NO_EDGE;
    MwEdge edge = vertex;
    *odd = 0;
    do {
        edge = around(graph, edge);
        const guint present = (guint)mw_cell_window_has(&graph->window, edge);
        found ^= (found ^ edge) & -present;
        *odd ^= present;
    } while (edge != vertex);
    return found;
}

MW_HOT MwEdge take_line(Graph *graph, MwEdge vertex)
{
    guint odd = 0;
    const MwEdge line = find_line(graph, vertex, &odd);
    if (line != MW_NO_EDGE)
        toggle_line(graph, line);
    return line;
}

MW_HOT MwPoint vertex_point(const Graph *graph, MwEdge vertex)
{
    return graph->through_cells ? mw_grid_center(graph->grid, mw_edge_cell(vertex))
                                : mw_grid_corner(graph->grid, vertex);
}

MW_HOT void draw_line(const Graph *graph, MwEdge line)
{
    MwPoint points[MW_MAX_WAY_POINTS];
    for (guint i = 0,
               count = graph->through_cells ? mw_grid_points_through(graph->grid, line, points) : 0;
         i < count; i++)
        mw_path_to(graph->path, points[i]);
    mw_path_to(graph->path, vertex_point(graph, mw_links_twin(&graph->links, line)));
}

/* Draws all the lines left that are connected to the vertex, ending there again. */
MW_HOT void draw_tour(Graph *graph, MwEdge vertex, GArray *stack)
{
    for (;;) {
        const MwEdge line = take_line(graph, vertex);
        if (line != MW_NO_EDGE) {
            g_array_append_val(stack, line);
            vertex = mw_links_twin(&graph->links, line);
        } else if (stack->len > 0) {
            vertex = g_array_index(stack, MwEdge, stack->len - 1);
            g_array_set_size(stack, stack->len - 1);
            draw_line(graph, mw_links_twin(&graph->links, vertex));
        } else {
            return;
        }
    }
}

/* Walks from each odd vertex of the cell until stuck. Each walk is followed by MW_NO_EDGE. */
MW_HOT guint32 walk_from(Graph *graph, MwCell cell, MwEdge *walks, guint32 length)
{
    const guint sides = *mw_cell_window_byte(&graph->window, cell);
    const guint count = mw_links_side_count(&graph->links, cell);
    const guint corners = (sides | sides << 1 | sides >> (count - 1)) & ((1U << count) - 1);
    MW_FOR_EACH_SIDE (corner, graph->through_cells ? sides & -sides : corners) {
        guint odd = 0;
        MwEdge line = find_line(graph, mw_edge(cell, corner), &odd);
        if (!odd)
            continue;
        for (; line != MW_NO_EDGE;
             line = find_line(graph, mw_links_twin(&graph->links, line), &odd)) {
            toggle_line(graph, line);
            walks[length++] = line;
        }
        walks[length++] = MW_NO_EDGE;
    }
    return length;
}

MW_HOT void draw_walks(Graph *graph, GArray *stack)
{
    g_autofree MwEdge *walks =
        mw_painter_allocate(graph->path->painter, 2 * (gsize)graph->lines + 1, sizeof(MwEdge));
    if (!walks)
        return;
    guint32 length = 0;
    MW_FOR_EACH_WINDOW_CELL (cell, &graph->window) {
        length = walk_from(graph, cell, walks, length);
        /* A line through cells may end in one that is outside the window. */
        MW_FOR_EACH_SIDE (side,
                          graph->through_cells ? *mw_cell_window_byte(&graph->window, cell) : 0)
            length = walk_from(graph, mw_links_neighbour(&graph->links, cell, side), walks, length);
    }
    for (guint32 i = 0; i < length && !graph->path->painter->stopped; i++) {
        mw_path_move(graph->path, vertex_point(graph, walks[i]));
        for (; walks[i] != MW_NO_EDGE; i++) {
            if (graph->lines > 0)
                draw_tour(graph, walks[i], stack);
            draw_line(graph, walks[i]);
        }
        if (graph->lines > 0)
            draw_tour(graph, mw_links_twin(&graph->links, walks[i - 1]), stack);
    }
}

MW_HOT void draw_graph(Graph *graph, gboolean all_closed)
{
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(MwEdge));
    if (!all_closed)
        draw_walks(graph, stack);
    MW_FOR_EACH_WINDOW_CELL (cell, &graph->window) {
        const guint8 *sides = mw_cell_window_byte(&graph->window, cell);
        while (*sides && !graph->path->painter->stopped) {
            const MwEdge start = mw_edge(cell, (guint)__builtin_ctz(*sides));
            mw_path_move(graph->path, vertex_point(graph, start));
            draw_tour(graph, start, stack);
            mw_path_close(graph->path);
        }
    }
}

static inline Graph graph_new(MwPath *path, const MwGrid *grid, MwRect area)
{
    return (Graph){.path = path,
                   .grid = grid,
                   .links = grid->links,
                   .window = mw_cell_window_for_painter(path->painter, grid, area)};
}

/* Adds the lines on these sides that are not there yet. */
MW_HOT void add_lines(Graph *graph, MwCell cell, guint sides)
{
    guint8 *own = mw_cell_window_byte(&graph->window, cell);
    const guint count = mw_links_side_count(&graph->links, cell);
    sides &= ~(guint)*own & ((1U << count) - 1);
    *own |= (guint8)sides;
    graph->lines += mw_count_sides(sides);
    for (guint side = 0; side < count; side++) {
        const MwEdge twin = mw_links_twin(&graph->links, mw_edge(cell, side));
        *mw_cell_window_byte(&graph->window, mw_edge_cell(twin)) |=
            (guint8)((sides >> side & 1) << mw_edge_side(twin));
    }
}

MW_HOT void stroke_walls(Graph *graph, const MwMaze *maze)
{
    const gboolean tiles = mw_maze_has_tiles(maze);
    const guint8 *flags = maze->grid->mesh ? maze->grid->mesh->flags : NULL;
    MW_FOR_EACH_WINDOW_CELL (cell, &graph->window) {
        const guint sides = tiles                          ? mw_tile_frame_sides(maze, cell)
                            : mw_maze_is_floor(maze, cell) ? MW_OPEN_SIDES
                                                           : 0;
        if (sides && !(flags && flags[cell]))
            add_lines(graph, cell, sides & ~(guint)maze->cells[cell]);
    }
    draw_graph(graph, FALSE);
}

void mw_stroke_walls(MwPath *path, const MwMaze *maze, MwRect area)
{
    const MwMesh *mesh = maze->grid->mesh;
    if (mesh)
        mw_stroke_mesh_walls(path, maze, area);
    if (mesh && !mesh->lattice)
        return;
    Graph graph = graph_new(path, mw_grid_uncut(maze->grid), area);
    MW_WITH_FOLDED_LINKS(graph.links, stroke_walls(&graph, maze));
    mw_cell_window_clear(&graph.window);
}

void mw_stroke_passages(MwPath *path, const MwMaze *maze, MwRect area)
{
    Graph graph = graph_new(path, maze->grid, area);
    graph.through_cells = TRUE;
    MW_FOR_EACH_WINDOW_CELL (cell, &graph.window) {
        /* A passage is open in both its cells. At a gap or the mouth of a tunnel the line ends. */
        MW_FOR_EACH_SIDE (side, maze->cells[cell] & MW_OPEN_SIDES) {
            if (mw_maze_is_open(maze, mw_grid_twin(maze->grid, mw_edge(cell, side)))) {
                add_lines(&graph, cell, mw_side_bit(side));
            } else {
                mw_path_move(path, mw_grid_center(maze->grid, cell));
                mw_path_to(path, mw_grid_side_middle(maze->grid, mw_edge(cell, side)));
            }
        }
    }
    draw_graph(&graph, FALSE);
    mw_cell_window_clear(&graph.window);
}

MW_HOT void stroke_contours(Graph *graph, const guint8 *bytes, guint8 mask, guint8 value)
{
    /* A side between two of the cells is toggled twice, so only the contour is left. */
    MW_FOR_EACH_WINDOW_CELL (cell, &graph->window) {
        if ((bytes[cell] & mask) != value)
            continue;
        for (guint side = 0, count = mw_links_side_count(&graph->links, cell); side < count; side++)
            toggle_line(graph, mw_edge(cell, side));
    }
    draw_graph(graph, TRUE);
}

/* Cells of a mesh need not share whole sides, so each has a contour of its own. */
static void stroke_cells(MwPath *path, const MwGrid *grid, const guint8 *bytes, guint8 mask,
                         guint8 value, MwRect area)
{
    g_auto(MwCellWindow) window = mw_cell_window_new(grid, area);
    MW_FOR_EACH_WINDOW_CELL (cell, &window) {
        if ((bytes[cell] & mask) == value && !(grid->mesh->flags[cell] & MW_MESH_OUTSIDE))
            mw_path_cell(path, grid, cell);
    }
}

static void stroke_piece(MwPath *path, const MwGrid *grid, const guint8 *bytes, guint8 mask,
                         guint8 value, MwRect area)
{
    Graph graph = graph_new(path, grid, area);
    MW_WITH_FOLDED_LINKS(graph.links, stroke_contours(&graph, bytes, mask, value));
    mw_cell_window_clear(&graph.window);
}

void mw_stroke_contours(MwPath *path, const MwGrid *grid, const guint8 *bytes, guint8 mask,
                        guint8 value, MwRect area)
{
    /* A fill must be drawn whole, so a large area goes in pieces. They overlap, to leave no seam.
     */
    const double piece = grid->mesh ? 32 : 128;
    const MwRect whole = {MAX(area.left, grid->bounds.left), MAX(area.top, grid->bounds.top),
                          MIN(area.right, grid->bounds.right),
                          MIN(area.bottom, grid->bounds.bottom)};
    for (int down = 0; down * piece < mw_rect_height(whole); down++) {
        for (int across = 0; across * piece < mw_rect_width(whole); across++) {
            const MwPoint corner = {whole.left + across * piece, whole.top + down * piece};
            (grid->mesh ? stroke_cells : stroke_piece)(
                path, grid, bytes, mask, value,
                (MwRect){corner.x, corner.y, MIN(corner.x + piece, whole.right),
                         MIN(corner.y + piece, whole.bottom)});
            mw_path_flush(path);
        }
    }
}
