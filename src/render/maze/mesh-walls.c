/* Collects the walls of the mesh cells in a graph of half-edges, and covers that with strokes.
 *
 * Straight walls are followed as far as they go, so that a plotter lifts its pen rarely. Curved
 * walls run from junction to junction: each such polyline is smoothed, its ends are steered to meet
 * the neighbouring walls tangentially, and it is drawn as a quadratic spline. */
#include "mesh-walls.h"

#include "cell-window.h"
#include "mesh/mesh.h"

/* A fixed wall that is shorter than this and has a free end looks like a speck. It is left out,
 * which is safe because the cells on its two sides are already connected around its end. */
#define SHORTEST_STUB 0.58
#define SMOOTHING_STEPS 2U
#define FARTHEST_SHIFT 0.1
/* Walls up to this far outside the area affect the curves inside it. */
#define SMOOTHING_REACH 4
#define FLOW_REACH 0.33
#define NONE G_MAXUINT32

typedef struct {
    guint32 first; /* the first of its half-edges */
    guint8 degree;
    gboolean held; /* it is on the outline, or on a wall that the lattice draws */
} Corner;

/* Half-edges h and h ^ 1 are the two directions of one wall. `sibling` is the next half-edge that
 * leaves the same corner. */
typedef struct {
    guint32 to, sibling;
    guint8 fixed, drawn, dropped;
} HalfEdge;

typedef struct {
    MwSpotIndex spots;
    GArray *corners, *edges;
    GArray *stroke; /* of MwPoint */
    MwRect area;
} Graph;

static Corner *corner_at(const Graph *graph, guint32 index)
{
    return &g_array_index(graph->corners, Corner, index);
}

static HalfEdge *edge_at(const Graph *graph, guint32 index)
{
    return &g_array_index(graph->edges, HalfEdge, index);
}

static MwPoint point_at(const Graph *graph, guint32 corner)
{
    return mw_spot_point(g_array_index(graph->spots.spots, MwSpot, corner));
}

static guint32 add_corner(Graph *graph, MwSpot spot)
{
    const guint32 index = mw_spot_index_add(&graph->spots, spot);
    const Corner fresh = {NONE};
    if (index == graph->corners->len)
        g_array_append_val(graph->corners, fresh);
    return index;
}

static void add_wall(Graph *graph, MwSpot from, MwSpot to, gboolean fixed)
{
    const guint32 ends[] = {add_corner(graph, from), add_corner(graph, to)};
    for (guint32 edge = corner_at(graph, ends[0])->first; edge != NONE;
         edge = edge_at(graph, edge)->sibling) {
        if (edge_at(graph, edge)->to == ends[1])
            return;
    }
    for (guint i = 0; i < 2; i++) {
        Corner *corner = corner_at(graph, ends[i]);
        const HalfEdge edge = {ends[!i], corner->first, (guint8)fixed};
        corner->first = graph->edges->len;
        corner->degree++;
        g_array_append_val(graph->edges, edge);
    }
}

static void add_cell(Graph *graph, const MwMaze *maze, const MwMeshCell *cell)
{
    const MwMesh *mesh = maze->grid->mesh;
    for (guint32 i = 0; i < cell->count; i++) {
        const MwMeshCorner *corner = mw_mesh_corner(mesh, cell, i);
        const MwSpot end = mw_mesh_corner(mesh, cell, i + 1)->at;
        const gboolean on_lattice = !(mesh->flags[corner->beyond] & MW_MESH_HAS_FORM);
        if (on_lattice) {
            const guint32 ends[] = {add_corner(graph, corner->at), add_corner(graph, end)};
            corner_at(graph, ends[0])->held = corner_at(graph, ends[1])->held = TRUE;
        }
        /* The lattice draws the walls of its own cells, unless a picture covers them. */
        const gboolean faces_picture = corner->beyond && !mw_maze_is_floor(maze, corner->beyond);
        if ((faces_picture || (!on_lattice && corner->beyond >= cell->cell)) &&
            (corner->side == MW_NO_SIDE ||
             !mw_maze_is_open(maze, mw_edge(cell->cell, corner->side))))
            add_wall(graph, corner->at, end, corner->side == MW_NO_SIDE);
    }
}

static guint32 find_undrawn(const Graph *graph, guint32 corner)
{
    guint32 edge = corner_at(graph, corner)->first;
    while (edge != NONE && edge_at(graph, edge)->drawn)
        edge = edge_at(graph, edge)->sibling;
    return edge;
}

static void mark_drawn(const Graph *graph, guint32 edge)
{
    edge_at(graph, edge)->drawn = edge_at(graph, edge ^ 1)->drawn = TRUE;
}

static void drop_stub(const Graph *graph, guint32 tip, double shortest)
{
    while (corner_at(graph, tip)->degree == 1 && !corner_at(graph, tip)->held) {
        const guint32 edge = find_undrawn(graph, tip);
        const guint32 root = edge_at(graph, edge)->to;
        if (!edge_at(graph, edge)->fixed ||
            mw_point_distance(point_at(graph, tip), point_at(graph, root)) >= shortest)
            return;
        mark_drawn(graph, edge);
        edge_at(graph, edge)->dropped = edge_at(graph, edge ^ 1)->dropped = TRUE;
        corner_at(graph, tip)->degree--;
        corner_at(graph, root)->degree--;
        tip = root;
    }
}

static gboolean is_junction(const Graph *graph, guint32 corner)
{
    return corner_at(graph, corner)->degree != 2 || corner_at(graph, corner)->held;
}

/* Laplacian smoothing: each inner point moves a limited distance toward the middle of its
 * neighbours. That only widens the door that the bend points into. */
static void smooth(GArray *stroke)
{
    MwPoint *points = (void *)stroke->data;
    for (guint step = 0; step < SMOOTHING_STEPS; step++) {
        MwPoint before = points[0];
        for (guint i = 1; i + 1 < stroke->len; i++) {
            const MwPoint pull =
                mw_point_minus(mw_point_between(before, points[i + 1], 0.5), points[i]);
            before = points[i];
            points[i] = mw_point_advance(
                points[i], pull,
                MIN(0.5, FARTHEST_SHIFT / SMOOTHING_STEPS / mw_point_length(pull)));
        }
    }
}

/* Where three walls meet, the straightest pair is joined smoothly, with a bias against short dead
 * ends. Returns the tangent for this half-edge if it is in that pair, and otherwise (0, 0). */
static MwPoint find_flow(const Graph *graph, guint32 own)
{
    const guint32 corner = edge_at(graph, own ^ 1)->to;
    guint32 edges[3] = {own};
    MwPoint headings[3];
    if (corner_at(graph, corner)->degree != 3 || corner_at(graph, corner)->held)
        return (MwPoint){0, 0};
    guint count = 1;
    for (guint32 edge = corner_at(graph, corner)->first; edge != NONE;
         edge = edge_at(graph, edge)->sibling) {
        if (edge != own && !edge_at(graph, edge)->dropped)
            edges[count++] = edge;
    }
    for (guint i = 0; i < 3; i++)
        headings[i] = mw_point_direction(point_at(graph, corner),
                                         point_at(graph, edge_at(graph, edges[i])->to));
    guint branch = 0;
    double least = HUGE_VAL;
    for (guint i = 0; i < 3; i++) {
        const double cost = mw_point_dot(headings[(i + 1) % 3], headings[(i + 2) % 3]) -
                            0.3 * (corner_at(graph, edge_at(graph, edges[i])->to)->degree == 1);
        branch = cost < least ? i : branch;
        least = MIN(least, cost);
    }
    return branch ? mw_point_direction(headings[3 - branch], headings[0]) : (MwPoint){0, 0};
}

/* Inserts a control point next to one end of the stroke, so that the curve leaves in the direction
 * `flow`. */
static void steer(GArray *stroke, gboolean at_start, MwPoint flow, double reach)
{
    const MwPoint end = mw_ring_point(stroke, at_start ? 0 : stroke->len - 1);
    const MwPoint next = mw_ring_point(stroke, at_start ? 1 : stroke->len - 2);
    const gboolean flows = flow.x != 0 || flow.y != 0;
    const MwPoint guide =
        mw_point_advance(end, flows ? flow : mw_point_direction(end, next), reach);
    /* Even without a flow the control point is needed, or the curve would cut across the first
     * bend. */
    if (flows || stroke->len > 2)
        g_array_insert_val(stroke, at_start ? 1 : stroke->len - 1, guide);
}

static void bend_stroke(const Graph *graph, guint32 first_edge, guint32 last_edge)
{
    GArray *stroke = graph->stroke;
    smooth(stroke);
    const double reaches[] = {mw_point_distance(mw_ring_point(stroke, 0), mw_ring_point(stroke, 1)),
                              mw_point_distance(mw_ring_point(stroke, stroke->len - 1),
                                                mw_ring_point(stroke, stroke->len - 2))};
    steer(stroke, TRUE, find_flow(graph, first_edge), FLOW_REACH * reaches[0]);
    steer(stroke, FALSE, find_flow(graph, last_edge ^ 1), FLOW_REACH * reaches[1]);
}

/* Returns where the segment for the point at `index` ends. Spline segments end halfway to the next
 * point. */
static MwPoint end_of_part(const GArray *stroke, guint index, gboolean rounded)
{
    const MwPoint *points = (void *)stroke->data;
    if (!rounded || index == 0)
        return points[index];
    return mw_point_between(points[index], points[index + 1], index + 2 == stroke->len ? 1 : 0.5);
}

static void draw_stroke(MwPath *path, const GArray *stroke, gboolean curved, MwRect area)
{
    const gboolean rounded = curved && stroke->len > 2;
    gboolean down = FALSE;
    for (guint i = 1; i < stroke->len - (guint)rounded; i++) {
        const MwPoint from = end_of_part(stroke, i - 1, rounded);
        const MwPoint to = end_of_part(stroke, i, rounded);
        const gboolean was_down = down;
        down = mw_rect_overlaps(
            area, mw_rect_include(mw_rect_between(from, to), mw_ring_point(stroke, i)));
        if (down && !was_down)
            mw_path_move(path, from);
        if (down && rounded)
            mw_path_curve(path, mw_ring_point(stroke, i), to);
        else if (down)
            mw_path_to(path, to);
    }
}

static gboolean has_odd_undrawn(const Graph *graph, guint32 corner)
{
    gboolean odd = FALSE;
    for (guint32 edge = corner_at(graph, corner)->first; edge != NONE;
         edge = edge_at(graph, edge)->sibling)
        odd ^= !edge_at(graph, edge)->drawn;
    return odd;
}

static void draw_from(const Graph *graph, MwPath *path, guint32 start, gboolean curved,
                      gboolean any)
{
    for (guint32 edge; (edge = find_undrawn(graph, start)) != NONE &&
                       (any || curved || has_odd_undrawn(graph, start));) {
        mw_polyline_add(g_array_set_size(graph->stroke, 0), point_at(graph, start));
        const guint32 first = edge;
        guint32 last = edge;
        while (edge != NONE) {
            last = edge;
            const guint32 corner = edge_at(graph, edge)->to;
            mark_drawn(graph, edge);
            mw_polyline_add(graph->stroke, point_at(graph, corner));
            edge = curved && is_junction(graph, corner) ? NONE : find_undrawn(graph, corner);
        }
        if (curved)
            bend_stroke(graph, first, last);
        draw_stroke(path, graph->stroke, curved, graph->area);
    }
}

void mw_stroke_mesh_walls(MwPath *path, const MwMaze *maze, MwRect area)
{
    const MwGrid *grid = maze->grid;
    const gboolean curved = grid->type->curved_walls;
    g_auto(MwCellWindow) window =
        mw_cell_window_new(grid, mw_rect_grow(area, curved ? SMOOTHING_REACH : 1));
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Corner));
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(HalfEdge));
    g_autoptr(GArray) stroke = mw_polyline_new();
    Graph graph = {mw_spot_index_new(0), corners, edges, stroke, area};
    MW_FOR_EACH_WINDOW_CELL (cell, &window) {
        if (grid->mesh->flags[cell] & MW_MESH_HAS_FORM && mw_maze_is_floor(maze, cell))
            add_cell(&graph, maze, mw_mesh_find(grid->mesh, cell));
    }
    for (guint32 corner = 0; corner < corners->len; corner++)
        drop_stub(&graph, corner, SHORTEST_STUB * grid->type->clearance);
    /* The second pass draws closed loops, which have no junction to start from. */
    for (guint pass = 0; pass < 2; pass++) {
        for (guint32 corner = 0; corner < corners->len && !path->painter->stopped; corner++) {
            if (pass > 0 || is_junction(&graph, corner))
                draw_from(&graph, path, corner, curved, pass > 0);
        }
    }
    mw_spot_index_clear(&graph.spots);
}
