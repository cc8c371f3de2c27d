/* The geometry and the links of every lattice agree with each other. */
#include "fixture.h"

static const MwSize sizes[] = {{1, 1}, {2, 1}, {2, 5}, {7, 4}, {8, 9}, {14, 0}};

static void for_each_cell(MwGridKind kind, void (*check)(const MwGrid *grid, MwCell cell))
{
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(MwMaze) maze = mw_maze_new_sized(kind, sizes[i], NULL);
        g_assert_cmpuint(mw_maze_count_floor(maze), ==, maze->grid->cell_count);
        MW_FOR_EACH_FLOOR_CELL (cell, maze)
            check(maze->grid, cell);
    }
}

static void check_links(const MwGrid *grid, MwCell cell)
{
    g_assert_cmpuint(mw_grid_cell(grid, mw_grid_locate(grid, cell)), ==, cell);
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, cell)) {
        const MwEdge edge = mw_edge(cell, side);
        MwPoint own[2];
        MwPoint other[2];
        g_assert_cmpuint(mw_grid_twin(grid, mw_grid_twin(grid, edge)), ==, edge);
        mw_grid_side_ends(grid, edge, own);
        mw_grid_side_ends(grid, mw_grid_twin(grid, edge), other);
        g_assert_cmpfloat(mw_point_distance(own[0], other[1]), <, 1e-9);
        g_assert_cmpfloat(mw_point_distance(own[1], other[0]), <, 1e-9);
    }
}

static void check_hits(const MwGrid *grid, MwCell cell)
{
    const MwPoint center = mw_grid_center(grid, cell);
    g_assert_cmpuint(mw_grid_cell_at(grid, center), ==, cell);
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, cell)) {
        const MwEdge edge = mw_edge(cell, side);
        const MwPoint middle = mw_grid_side_middle(grid, edge);
        const MwPoint inside = mw_point_advance(middle, mw_grid_side_normal(grid, edge), -0.02);
        const MwPoint outside = mw_point_advance(middle, mw_grid_side_normal(grid, edge), 0.02);
        const MwCell next = mw_grid_neighbour(grid, cell, side);
        g_assert_cmpuint(mw_grid_cell_at(grid, inside), ==, cell);
        g_assert_cmpuint(mw_grid_nearest_side(grid, cell, inside), ==, edge);
        g_assert_cmpuint(mw_grid_cell_at(grid, outside), ==,
                         mw_grid_contains(grid, next) ? next : MW_NO_CELL);
        g_assert_cmpuint(
            mw_grid_cell_at(grid, mw_point_between(mw_grid_corner(grid, edge), center, 0.05)), ==,
            cell);
    }
}

static void test_links(gconstpointer kind)
{
    for_each_cell(GPOINTER_TO_UINT(kind), check_links);
}

static void test_hit_testing(gconstpointer kind)
{
    for_each_cell(GPOINTER_TO_UINT(kind), check_hits);
}

/* The cells round each corner of a cell, as the drawing code walks them. */
static void check_order_of_indices(const MwGrid *grid, MwCell cell)
{
    const int row = mw_grid_locate(grid, cell).row;
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, cell)) {
        const MwEdge first = mw_edge(cell, side);
        MwEdge edge = first;
        do {
            const MwCell other = mw_edge_cell(edge);
            g_assert_cmpuint(MAX(cell, other) - MIN(cell, other), <=, mw_grid_index_reach(grid));
            g_assert_cmpint(ABS(mw_grid_locate(grid, other).row - row), <=, 1);
            edge = mw_grid_twin(grid, mw_links_previous(&grid->links, edge));
        } while (edge != first);
    }
}

static void test_order_of_indices(void)
{
    for (MwGridKind kind = 0; kind < MW_GRID_ORGANIC; kind++) {
        g_autoptr(MwGrid) grid = mw_grid_new(kind, (MwSize){40, 0}, NULL);
        for (guint row = 0; row < grid->rows; row++) {
            const MwRow cells = grid->row[row];
            g_assert_true(row == 0 ||
                          cells.first >= grid->row[row - 1].first + grid->row[row - 1].length);
            for (MwCell cell = cells.first; cell < cells.first + cells.length; cell++)
                check_order_of_indices(grid, cell);
        }
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    for (guint kind = 0; kind < MW_GRID_ORGANIC; kind++) {
        g_autofree char *links = g_strdup_printf("/grids/%s/links", mw_grid_choice(kind)->name);
        g_autofree char *hits =
            g_strdup_printf("/grids/%s/hit-testing", mw_grid_choice(kind)->name);
        g_test_add_data_func(links, GUINT_TO_POINTER(kind), test_links);
        g_test_add_data_func(hits, GUINT_TO_POINTER(kind), test_hit_testing);
    }
    g_test_add_func("/grids/order-of-indices", test_order_of_indices);
    return g_test_run();
}
