#include "solution-path.h"

#include "layer/false-ends.h"

#include "constraints/route.h"
#include "mesh/mesh.h"

/* How far from the middle of a crossing the line stops, clear of the bridge. */
#define BRIDGE_CLEARANCE 0.52
/* Limits the radius of bends in a mesh, where the solution passes close to some walls. */
#define MESH_BEND 0.3

MwSolutionPath *mw_solution_path_new(const MwGrid *grid, MwCellList *cells, gboolean shaded,
                                     GError **error)
{
    g_autoptr(MwSolutionPath) solution = g_atomic_rc_box_new0(MwSolutionPath);
    solution->cells = mw_cell_list_ref(cells);
    solution->bounds = g_array_new(FALSE, FALSE, sizeof(MwRect));
    solution->shaded = shaded ? mw_new(guint8, grid->slots, error) : NULL;
    if (shaded && !solution->shaded)
        return NULL;
    for (guint first = 0; first < cells->len; first += MW_SOLUTION_STRETCH) {
        MwRect bounds = MW_EMPTY_RECT;
        for (guint i = first; i < MIN(first + MW_SOLUTION_STRETCH, cells->len); i++) {
            const MwCell cell = cells->at[i];
            bounds = mw_rect_include(bounds, mw_grid_center(grid, cell));
            if (shaded)
                solution->shaded[cell] = 1;
        }
        g_array_append_val(solution->bounds, bounds);
    }
    return g_steal_pointer(&solution);
}

MwSolutionPath *mw_solution_path_ref(MwSolutionPath *solution)
{
    return g_atomic_rc_box_acquire(solution);
}

static void clear_solution(gpointer data)
{
    MwSolutionPath *solution = data;
    mw_cell_list_unref(solution->cells);
    g_array_unref(solution->bounds);
    g_free(solution->shaded);
}

void mw_solution_path_unref(MwSolutionPath *solution)
{
    g_atomic_rc_box_release_full(solution, clear_solution);
}

/* A smooth line curves from the middle of one step to the middle of the next. */
typedef struct {
    MwPath *path;
    gboolean smooth;
    gboolean down;
    double widest_bend; /* how far from a corner a smooth line may start to round it */
    MwPoint last;
    const double *keep_clear;
    MwPoint ends[MW_ENDS];
    MwEnd within; /* the end whose marker the last point lay in, or MW_ENDS */
} Line;

static void round_corner(const Line *line, MwPoint point)
{
    const double share = MIN(0.5, line->widest_bend / mw_point_distance(line->last, point));
    mw_path_curve(line->path, line->last, mw_point_between(line->last, point, share));
    if (share < 0.5)
        mw_path_to(line->path, mw_point_between(line->last, point, 1 - share));
}

static void extend(Line *line, MwPoint point)
{
    if (!line->down)
        mw_path_move(line->path, point);
    else if (!line->smooth)
        mw_path_to(line->path, point);
    else if (mw_point_distance(point, line->last) > 1e-6)
        round_corner(line, point);
    line->down = TRUE;
    line->last = point;
}

static void lift(Line *line)
{
    if (line->down && line->smooth)
        mw_path_to(line->path, line->last);
    line->down = FALSE;
}

static MwPoint rim_toward(const Line *line, MwEnd end, MwPoint point)
{
    return mw_point_advance(line->ends[end], mw_point_direction(line->ends[end], point),
                            line->keep_clear[end]);
}

static void line_to(Line *line, MwPoint point)
{
    MwEnd within = 0;
    while (within < MW_ENDS &&
           !(line->keep_clear[within] > 0 &&
             mw_point_distance(point, line->ends[within]) < line->keep_clear[within]))
        within++;
    if (line->within != MW_ENDS && line->within != within)
        extend(line, rim_toward(line, line->within, point));
    line->within = within;
    if (within == MW_ENDS) {
        extend(line, point);
    } else if (line->down) {
        extend(line, rim_toward(line, within, line->last));
        lift(line);
    }
}

static void step(Line *line, const MwGrid *grid, MwCell from, MwCell to)
{
    const MwEdge edge = grid->type->bends || grid->kind == MW_GRID_WEAVE
                            ? mw_route_side_between(grid, from, to)
                            : MW_NO_EDGE;
    MwPoint points[MW_MAX_WAY_POINTS];
    points[0] = mw_grid_center(grid, to);
    if (grid->kind == MW_GRID_WEAVE && edge == MW_NO_EDGE) {
        const MwPoint start = mw_grid_center(grid, from);
        line_to(line, mw_point_between(start, points[0], (1 - BRIDGE_CLEARANCE) / 2));
        lift(line);
        line_to(line, mw_point_between(start, points[0], (1 + BRIDGE_CLEARANCE) / 2));
    }
    for (guint i = 0, count = edge ? mw_grid_points_through(grid, edge, points) : 1; i < count; i++)
        line_to(line, points[i]);
}

/* Returns the gap of the endpoint in this cell. False ends count too, or a player's trail would
 * give away which end is the true one. */
static MwEdge find_gap(const MwMaze *maze, MwEnd end, MwCell cell)
{
    const MwEndList ends = mw_list_ends(maze, end);
    for (guint i = 0; i < ends.count; i++) {
        if (mw_edge_cell(ends.places[i]) == cell)
            return mw_maze_gap_at(maze, ends.places[i]);
    }
    return MW_NO_EDGE;
}

static void pass_gap(Line *line, const MwMaze *maze, MwEnd end, MwCell cell)
{
    const MwEdge gap = find_gap(maze, end, cell);
    /* The line's cap must not stand out of the maze, into the arrow or the margin. */
    if (gap != MW_NO_EDGE && line->keep_clear[end] == 0)
        line_to(line,
                mw_point_advance(mw_grid_side_middle(maze->grid, gap),
                                 mw_grid_side_normal(maze->grid, gap), -line->path->pen.width / 2));
}

void mw_solution_path_stroke(const MwSolutionPath *solution, MwPath *path, const MwMaze *maze,
                             gboolean smooth, MwRect area)
{
    const MwCell *cells = solution->cells->at;
    const guint count = solution->cells->len;
    const MwRect reach = mw_rect_grow(area, 5 + (maze->grid->mesh ? maze->grid->mesh->reach : 0));
    Line line = {.path = path,
                 .smooth = smooth,
                 .widest_bend = maze->grid->mesh ? MESH_BEND : HUGE_VAL,
                 .keep_clear = solution->keep_clear,
                 .within = MW_ENDS};
    for (MwEnd end = 0; end < MW_ENDS && count > 0; end++)
        line.ends[end] = mw_grid_center(maze->grid, cells[end == MW_ENTRY ? 0 : count - 1]);
    for (guint stretch = 0; stretch < solution->bounds->len; stretch++) {
        if (!mw_rect_overlaps(g_array_index(solution->bounds, MwRect, stretch), reach)) {
            lift(&line);
            line.within = MW_ENDS;
            continue;
        }
        for (guint i = stretch * MW_SOLUTION_STRETCH;
             i < MIN((stretch + 1) * MW_SOLUTION_STRETCH, count); i++) {
            const gboolean resumes = !line.down && line.within == MW_ENDS;
            if (i == 0)
                pass_gap(&line, maze, MW_ENTRY, cells[i]);
            if (!resumes)
                step(&line, maze->grid, cells[i - 1], cells[i]);
            if (resumes || i + 1 == count)
                line_to(&line, mw_grid_center(maze->grid, cells[i]));
            if (i + 1 == count)
                pass_gap(&line, maze, MW_EXIT, cells[i]);
        }
    }
    lift(&line);
}
