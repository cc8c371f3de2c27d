#include "grid.h"

MwGrid *mw_grid_ref(MwGrid *grid)
{
    return g_atomic_rc_box_acquire(grid);
}

static void clear_grid(gpointer data)
{
    MwGrid *grid = data;
    g_free(grid->row);
    /* A lattice with a mesh borrows the tables of the unclipped lattice. */
    if (grid->mesh)
        grid->free_mesh(grid->mesh);
    else
        g_free(grid->tables);
}

void mw_grid_unref(MwGrid *grid)
{
    g_atomic_rc_box_release_full(grid, clear_grid);
}

MwSize mw_grid_size(const MwGrid *grid)
{
    return grid->size;
}

gboolean mw_grid_equal(const MwGrid *a, const MwGrid *b)
{
    return a->kind == b->kind && a->columns == b->columns && a->rows == b->rows &&
           a->digest == b->digest;
}

MwCell mw_grid_cell(const MwGrid *grid, MwPosition position)
{
    const guint row = (guint)position.row;
    const guint column = (guint)position.column;
    if (row >= grid->rows || column >= grid->row[row].length)
        return MW_NO_CELL;
    return grid->row[row].first + column;
}

MwCell mw_grid_cell_at(const MwGrid *grid, MwPoint point)
{
    return (grid->type->cell_at ? grid->type->cell_at : mw_grid_cell_near)(grid, point);
}

MwCell mw_grid_cell_near(const MwGrid *grid, MwPoint point)
{
    if (!mw_rect_contains(grid->bounds, point))
        return MW_NO_CELL;
    return mw_grid_cell(grid, grid->type->position_at(grid, point));
}

typedef struct {
    const MwGrid *grid;
    MwPoint point;
    double reach;
    MwCellTest test;
    gconstpointer data;
    MwCell nearest;
} NearestSearch;

static void search_span(MwCell first, MwCell end, gpointer data)
{
    NearestSearch *search = data;
    for (MwCell cell = first; cell < end; cell++) {
        if (!search->test(cell, search->data))
            continue;
        const double distance =
            mw_point_distance(search->point, mw_grid_center(search->grid, cell));
        if (distance < search->reach) {
            search->reach = distance;
            search->nearest = cell;
        }
    }
}

MwCell mw_grid_find_nearest(const MwGrid *grid, MwPoint point, double reach, MwCellTest test,
                            gconstpointer data)
{
    NearestSearch search = {grid, point, reach, test, data, MW_NO_CELL};
    grid->type->spans(grid, mw_rect_around(point, 2 * reach, 2 * reach), search_span, &search);
    return search.nearest;
}

gboolean mw_grid_contains(const MwGrid *grid, MwCell cell)
{
    return cell != MW_NO_CELL && mw_grid_cell(grid, mw_grid_locate(grid, cell)) == cell;
}

void mw_grid_side_ends(const MwGrid *grid, MwEdge edge, MwPoint ends[2])
{
    if (grid->type->side_ends) {
        grid->type->side_ends(grid, edge, ends);
        return;
    }
    ends[0] = mw_grid_corner(grid, edge);
    ends[1] = mw_grid_corner(grid, mw_links_next(&grid->links, edge));
}

MwRect mw_grid_include_side(const MwGrid *grid, MwRect bounds, MwEdge edge)
{
    MwPoint ends[2];
    mw_grid_side_ends(grid, edge, ends);
    bounds = mw_rect_include(mw_rect_include(bounds, ends[0]), ends[1]);
    return grid->type->include_bulge ? grid->type->include_bulge(bounds, ends) : bounds;
}

MwRect mw_grid_include_cell(const MwGrid *grid, MwRect bounds, MwCell cell)
{
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, cell))
        bounds = mw_grid_include_side(grid, bounds, mw_edge(cell, side));
    return bounds;
}

guint mw_grid_points_through(const MwGrid *grid, MwEdge edge, MwPoint *points)
{
    if (grid->type->bends)
        return grid->type->bends(grid, edge, points);
    points[0] = mw_grid_center(grid, mw_edge_cell(mw_grid_twin(grid, edge)));
    return 1;
}

MwPoint mw_grid_side_middle(const MwGrid *grid, MwEdge edge)
{
    if (grid->type->side_middle)
        return grid->type->side_middle(grid, edge);
    MwPoint ends[2];
    mw_grid_side_ends(grid, edge, ends);
    return mw_point_between(ends[0], ends[1], 0.5);
}

MwPoint mw_grid_side_normal(const MwGrid *grid, MwEdge edge)
{
    MwPoint ends[2];
    mw_grid_side_ends(grid, edge, ends);
    const MwPoint along = mw_point_direction(ends[0], ends[1]);
    return (MwPoint){along.y, -along.x};
}

void mw_grid_side_inset(const MwGrid *grid, MwEdge edge, double depth, MwPoint ends[2])
{
    if (grid->type->inset) {
        grid->type->inset(grid, edge, depth, ends);
        return;
    }
    const MwPoint center = mw_grid_center(grid, mw_edge_cell(edge));
    mw_grid_side_ends(grid, edge, ends);
    for (guint i = 0; i < 2; i++)
        ends[i] = mw_point_between(ends[i], center, 2 * depth / grid->type->clearance);
}

MwEdge mw_grid_nearest_side(const MwGrid *grid, MwCell cell, MwPoint point)
{
    MwEdge nearest = MW_NO_EDGE;
    double least = HUGE_VAL;
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, cell)) {
        const MwEdge edge = mw_edge(cell, side);
        const double distance = mw_point_distance(point, mw_grid_side_middle(grid, edge));
        if (distance < least) {
            least = distance;
            nearest = edge;
        }
    }
    return nearest;
}

MwEdge mw_grid_side_toward(const MwGrid *grid, MwCell cell, guint sides, MwPoint direction)
{
    MwEdge best = MW_NO_EDGE;
    double best_agreement = 0.2;
    MW_FOR_EACH_SIDE (side, sides) {
        const MwEdge edge = mw_edge(cell, side);
        const double agreement = mw_point_dot(direction, mw_grid_side_normal(grid, edge));
        if (agreement > best_agreement + 1e-6) {
            best_agreement = agreement;
            best = edge;
        }
    }
    return best;
}
