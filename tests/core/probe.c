#include "probe.h"

#include "analysis/search-tree.h"

#include <string.h>

const char *const probe_wall_grids[] = {"square", "hex",     "triangle", "circle",
                                        "weave",  "organic", "contour",  NULL};

MwMaze *probe_take_maze(MwDesign *design)
{
    MwMaze *maze = g_steal_pointer(&design->maze);
    mw_design_free(design);
    return maze;
}

void probe_message(const GError *error, const char *words)
{
    g_assert_nonnull(error);
    if (!strstr(error->message, words))
        g_error("“%s” does not say “%s”", error->message, words);
}

void probe_refusal(const char *settings, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MwDesign) design = fixture_try(settings, &error);
    if (design)
        g_error("“%s” was not refused", settings);
    probe_message(error, words);
}

MwCell probe_cell(const MwMaze *maze, int column, int row)
{
    return mw_grid_cell(maze->grid, (MwPosition){column, row});
}

MwPosition probe_end(const MwMaze *maze, MwEnd end)
{
    return mw_grid_locate(maze->grid, mw_maze_end_cell(maze, end));
}

MwCell probe_random_floor(const MwMaze *maze, MwRandom *random)
{
    for (;;) {
        const MwCell cell = mw_random_below(random, maze->grid->slots);
        if (mw_maze_is_floor(maze, cell))
            return cell;
    }
}

MwEdge probe_random_side(const MwMaze *maze, MwRandom *random)
{
    for (;;) {
        const MwCell cell = probe_random_floor(maze, random);
        const guint side = mw_random_below(random, MW_MAX_SIDES);
        if (mw_maze_inner_sides(maze, cell) >> side & 1 &&
            !mw_maze_is_pinned(maze, mw_edge(cell, side)))
            return mw_edge(cell, side);
    }
}

void probe_damage(MwMaze *maze, guint count, MwRandom *random)
{
    while (count > 0 && mw_maze_has_tiles(maze)) {
        const MwCell tile = mw_random_below(random, maze->grid->slots);
        if (!mw_grid_contains(maze->grid, tile) || tile == mw_maze_end_cell(maze, MW_ENTRY) ||
            tile == mw_maze_end_cell(maze, MW_EXIT))
            continue;
        mw_maze_set_solid(maze, tile, mw_maze_is_floor(maze, tile));
        count--;
    }
    for (; count > 0; count--) {
        const MwEdge edge = probe_random_side(maze, random);
        mw_maze_set_open(maze, edge, !mw_maze_is_open(maze, edge));
    }
}

void probe_lock(MwMaze *maze, guint count, MwRandom *random)
{
    g_assert_true(mw_maze_allow_locks(maze, NULL));
    for (; count > 0; count--)
        mw_maze_set_locked(maze, probe_random_side(maze, random), TRUE);
}

guint probe_changes(const MwMaze *a, const MwMaze *b)
{
    guint tiles = 0;
    guint halves = 0;
    for (MwCell cell = 0; cell < a->grid->slots; cell++) {
        tiles += mw_maze_is_floor(a, cell) != mw_maze_is_floor(b, cell);
        halves += mw_count_sides(a->cells[cell] ^ b->cells[cell]);
    }
    return mw_maze_has_tiles(a) ? tiles : (halves + 1) / 2;
}

void probe_assert_locks_kept(const MwMaze *before, const MwMaze *after)
{
    g_assert_cmpint(memcmp(before->locks, after->locks, before->grid->slots), ==, 0);
    MW_FOR_EACH_FLOOR_CELL (cell, before)
        g_assert_cmphex((before->cells[cell] ^ after->cells[cell]) & before->locks[cell], ==, 0);
}

void probe_assert_ends(const MwMaze *maze)
{
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        g_assert_true(mw_maze_is_floor(maze, mw_maze_end_cell(maze, end)));
        if (mw_edge_side(maze->ends[end]) != MW_NO_SIDE)
            g_assert_cmpuint(mw_maze_end_gap(maze, end), ==, maze->ends[end]);
    }
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, maze->cells[cell] & MW_OPEN_SIDES & ~mw_maze_passages(maze, cell))
            g_assert_true(mw_edge(cell, side) == maze->ends[MW_ENTRY] ||
                          mw_edge(cell, side) == maze->ends[MW_EXIT]);
    }
}

guint *probe_distances(const MwMaze *maze, MwCell start)
{
    guint *distances = g_new(guint, maze->grid->slots);
    g_autofree MwCell *queue = g_new(MwCell, maze->grid->slots);
    memset(distances, 0xFF, maze->grid->slots * sizeof *distances);
    distances[start] = 0;
    queue[0] = start;
    for (guint i = 0, count = 1; i < count; i++) {
        MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, queue[i])) {
            const MwCell next = mw_maze_beyond(maze, mw_edge(queue[i], side));
            if (distances[next] != PROBE_UNREACHED)
                continue;
            distances[next] = distances[queue[i]] + 1;
            queue[count++] = next;
        }
    }
    return distances;
}

guint probe_greatest_distance(const MwMaze *maze, MwCell start)
{
    g_autofree guint *distances = probe_distances(maze, start);
    guint most = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (distances[cell] != PROBE_UNREACHED)
            most = MAX(most, distances[cell]);
    }
    return most;
}

guint probe_wrong_turns(const MwMaze *maze)
{
    g_autoptr(MwCellList) way = mw_solve(maze, NULL, NULL);
    guint turns = 0;
    for (guint i = 0; i + 1 < way->len; i++)
        turns += mw_count_sides(mw_maze_passages(maze, way->at[i])) - (i ? 2 : 1);
    return turns;
}

guint probe_greedy_visits(const MwMaze *maze)
{
    const MwCell exit = mw_maze_end_cell(maze, MW_EXIT);
    const MwPoint goal = mw_grid_center(maze->grid, exit);
    g_autofree guint8 *seen = g_new0(guint8, maze->grid->slots);
    g_autofree MwCell *way = g_new0(MwCell, maze->grid->slots);
    guint visits = 1;
    way[0] = mw_maze_end_cell(maze, MW_ENTRY);
    for (guint depth = 0; way[depth] != exit;) {
        MwCell best = MW_NO_CELL;
        double least = HUGE_VAL;
        seen[way[depth]] = TRUE;
        MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, way[depth])) {
            const MwCell next = mw_maze_beyond(maze, mw_edge(way[depth], side));
            const double distance = mw_point_distance(goal, mw_grid_center(maze->grid, next));
            if (!seen[next] && distance < least) {
                least = distance;
                best = next;
            }
        }
        if (best == MW_NO_CELL) {
            depth--;
        } else {
            way[++depth] = best;
            visits++;
        }
    }
    return visits;
}
