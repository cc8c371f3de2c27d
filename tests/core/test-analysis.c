/* The measures of damaged mazes agree with the judge's and with brute force. */
#include "probe.h"

#include "analysis/analysis.h"
#include "analysis/search-tree.h"
#include "maze-summary.h"

/* A passage is on a loop if its two cells are still joined without it. */
static gboolean is_on_a_loop(MwMaze *maze, MwCell cell)
{
    gboolean looped = FALSE;
    MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, cell)) {
        /* A crossing's own sides tell its bridge from its tunnel, and must stay. */
        const MwEdge own = mw_edge(cell, side);
        const MwEdge edge = maze->cells[cell] & MW_CROSSING ? mw_grid_twin(maze->grid, own) : own;
        maze->cells[mw_edge_cell(edge)] ^= mw_side_bit(mw_edge_side(edge));
        g_autofree guint *distances = probe_distances(maze, mw_edge_cell(edge));
        maze->cells[mw_edge_cell(edge)] ^= mw_side_bit(mw_edge_side(edge));
        looped |= distances[mw_maze_beyond(maze, edge)] != PROBE_UNREACHED;
    }
    return looped;
}

static void check_cells(MwMaze *maze, const MwAnalysis *analysis, const guint *distances)
{
    const guint farthest = probe_greatest_distance(maze, mw_maze_end_cell(maze, MW_ENTRY));
    guint unreachable = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const MwFault fault = analysis->faults ? analysis->faults[cell] : MW_FAULT_NONE;
        if (distances[cell] == PROBE_UNREACHED) {
            unreachable++;
            g_assert_cmpint(fault, ==, MW_FAULT_CUT_OFF);
            g_assert_cmpuint(analysis->heat[cell], ==, 0);
        } else {
            g_assert_cmpint(fault, ==, is_on_a_loop(maze, cell) ? MW_FAULT_LOOP : MW_FAULT_NONE);
            g_assert_cmpuint(analysis->heat[cell], ==,
                             1 + 254 * distances[cell] / MAX(farthest, 1));
        }
    }
    g_assert_cmpuint(analysis->unreachable, ==, unreachable);
}

static void check_way(const MwMaze *maze, const MwCellList *way, const guint *distances)
{
    const MwCell exit = mw_maze_end_cell(maze, MW_EXIT);
    g_assert_cmpuint(way->len, ==, judge(maze).solvable ? distances[exit] + 1 : 0);
    for (guint i = 0; i < way->len; i++) {
        const MwCell cell = way->at[i];
        gboolean leads_on = cell == exit;
        MW_FOR_EACH_SIDE (side, i + 1 < way->len ? mw_maze_passages(maze, cell) : 0)
            leads_on |= mw_maze_beyond(maze, mw_edge(cell, side)) == way->at[i + 1];
        g_assert_true(leads_on);
        g_assert_cmpuint(distances[cell], ==, i);
    }
}

static void check_analysis(MwMaze *maze)
{
    const Verdict verdict = judge(maze);
    g_autoptr(MwAnalysis) analysis =
        mw_analyse(maze, MW_ANALYSE_FAULTS | MW_ANALYSE_HEAT, NULL, NULL);
    g_autofree guint *distances = probe_distances(maze, mw_maze_end_cell(maze, MW_ENTRY));
    g_autoptr(MwCellList) way = mw_solve(maze, NULL, NULL);
    g_assert_cmpuint(analysis->cells, ==, verdict.cells);
    g_assert_cmpuint(analysis->regions, ==, verdict.regions);
    g_assert_cmpuint(analysis->loops, ==, verdict.loops);
    g_assert_cmpuint(analysis->dead_ends, ==, verdict.dead_ends);
    g_assert_cmpuint(analysis->spare_gaps, ==, 0);
    g_assert_true((analysis->difficulty > 0) == verdict.solvable);
    check_cells(maze, analysis, distances);
    check_way(maze, analysis->solution, distances);
    check_way(maze, way, distances);
}

static void test_damaged_mazes(void)
{
    MwRandom random = {1};
    for (EACH_WORD(ground, WORDS("size=8x7", "grid=hex size=7", "grid=triangle size=9x6",
                                 "grid=circle size=4", "grid=weave size=8", "size=10 shape=heart",
                                 "grid=tile algorithm=acyclic size=9"))) {
        for (guint seed = 0; seed < 120; seed++) {
            g_autoptr(MwMaze) maze = probe_maze("%s exit=random seed=%u", ground, seed);
            probe_damage(maze, seed % 24, &random);
            check_analysis(maze);
        }
    }
}

static void assert_summary(const MwMaze *maze, const char *expected)
{
    g_autoptr(MwAnalysis) analysis =
        mw_analyse(maze, MW_ANALYSE_FAULTS | MW_ANALYSE_HEAT, NULL, NULL);
    g_autoptr(MwDesign) design = mw_design_new();
    design->maze = mw_maze_copy(maze, NULL);
    g_autofree char *summary = mw_summarise(design, analysis);
    g_assert_cmpstr(summary, ==, expected);
}

static void test_summaries(void)
{
    g_autoptr(MwMaze) maze = probe_maze("size=2 'route=0,0 1,0 1,1 0,1'");
    const MwCell corner = probe_cell(maze, 0, 0);
    assert_summary(maze, "Perfect maze · solution 4 cells · difficulty 5");
    mw_maze_set_open(maze, mw_edge(corner, MW_SOUTH), TRUE);
    assert_summary(maze, "Solvable · 1 loop · solution 2 cells · difficulty 3");
    mw_maze_set_open(maze, mw_edge(corner, MW_SOUTH), FALSE);
    mw_maze_set_open(maze, mw_edge(corner, MW_EAST), FALSE);
    mw_maze_set_open(maze, mw_edge(corner, MW_WEST), TRUE);
    assert_summary(maze,
                   "No way through · 3 cells cut off · 1 extra gap in the border · 1 dead end");
    mw_maze_set_solid(maze, corner, TRUE);
    assert_summary(maze, "Perfect maze · no entry · 1 dead end");
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        mw_maze_set_solid(maze, cell, TRUE);
    assert_summary(maze, "Empty maze · no entry or exit");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/analysis/damaged-mazes", test_damaged_mazes);
    g_test_add_func("/analysis/summaries", test_summaries);
    return g_test_run();
}
