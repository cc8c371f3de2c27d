#include "judge.h"

static MwCell root_of(MwCell *parents, MwCell cell)
{
    while (parents[cell] != cell)
        cell = parents[cell] = parents[parents[cell]];
    return cell;
}

/* The cell that an open side leads to, or MW_NO_CELL through a gap. */
static MwCell follow(const MwMaze *maze, MwCell cell, guint side)
{
    MwEdge twin = mw_grid_twin(maze->grid, mw_edge(cell, side));
    const guint8 next = maze->cells[mw_edge_cell(twin)];
    if (next & MW_SOLID)
        return MW_NO_CELL;
    if (next & MW_CROSSING && !mw_maze_is_open(maze, twin))
        twin = mw_grid_twin(maze->grid, mw_edge(mw_edge_cell(twin), side));
    g_assert_true(mw_maze_is_open(maze, twin));
    return mw_edge_cell(twin);
}

static void check_cell(const MwMaze *maze, MwCell cell)
{
    const guint state = maze->cells[cell];
    const guint sides = mw_grid_all_sides(maze->grid, cell);
    g_assert_true(mw_grid_contains(maze->grid, cell));
    g_assert_cmphex(state & MW_OPEN_SIDES & ~sides, ==, 0);
    if (state & MW_CROSSING) {
        g_assert_cmpint(maze->grid->kind, ==, MW_GRID_WEAVE);
        g_assert_true((state & 0xF) == 0x5 || (state & 0xF) == 0xA);
    }
    MW_FOR_EACH_SIDE (side, sides) {
        const MwEdge twin = mw_grid_twin(maze->grid, mw_edge(cell, side));
        const guint other = maze->cells[mw_edge_cell(twin)];
        g_assert_true(!(state & MW_CROSSING) || (other < MW_SOLID && mw_maze_is_open(maze, twin)));
        g_assert_true(!mw_maze_has_tiles(maze) || other == MW_SOLID || state >> side & 1);
        g_assert_true(twin == MW_NO_EDGE || mw_maze_is_locked(maze, mw_edge(cell, side)) ==
                                                mw_maze_is_locked(maze, twin));
    }
}

Verdict judge(const MwMaze *maze)
{
    Verdict verdict = {0};
    g_autofree MwCell *parents = g_new(MwCell, maze->grid->slots);
    for (MwCell cell = 0; cell < maze->grid->slots; cell++) {
        g_assert_true(maze->cells[cell] == MW_SOLID || !(maze->cells[cell] & MW_SOLID));
        parents[cell] = cell;
    }
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        check_cell(maze, cell);
        verdict.cells++;
        verdict.crossings += maze->cells[cell] >> 7;
        verdict.dead_ends += __builtin_popcount(maze->cells[cell] & MW_OPEN_SIDES) == 1;
        MW_FOR_EACH_SIDE (side, maze->cells[cell] & MW_OPEN_SIDES) {
            const MwCell other = follow(maze, cell, side);
            if (other < cell)
                continue;
            verdict.passages++;
            verdict.loops += root_of(parents, cell) == root_of(parents, other);
            parents[root_of(parents, cell)] = root_of(parents, other);
        }
    }
    verdict.regions = verdict.cells - (verdict.passages - verdict.loops);
    const MwCell ends[] = {mw_maze_end_cell(maze, MW_ENTRY), mw_maze_end_cell(maze, MW_EXIT)};
    for (guint i = 0; i < 2; i++)
        g_assert_true(ends[i] == MW_NO_CELL || mw_maze_is_floor(maze, ends[i]));
    verdict.solvable = ends[0] && ends[1] && root_of(parents, ends[0]) == root_of(parents, ends[1]);
    return verdict;
}
