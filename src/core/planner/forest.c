#include "forest.h"

#include "errors.h"

gboolean mw_forest_init(MwForest *forest, const MwGraph *graph, GError **error)
{
    *forest = (MwForest){graph, mw_cell_list_new(), mw_new(const MwArc *, graph->count, error)};
    forest->places = forest->entered_by ? mw_new(guint32, graph->count, error) : NULL;
    return forest->places && mw_cell_list_reserve(forest->solution, graph->count, error);
}

void mw_forest_clear(MwForest *forest)
{
    g_clear_pointer(&forest->solution, mw_cell_list_unref);
    g_clear_pointer(&forest->entered_by, g_free);
    g_clear_pointer(&forest->places, g_free);
}

void mw_forest_extend_solution(MwForest *forest, MwNode node, const MwArc *arc)
{
    MwCellList *solution = forest->solution;
    if (forest->places[node] == 0) {
        solution->at[solution->len++] = node;
        forest->places[node] = solution->len;
        forest->entered_by[node] = arc;
    }
    while (solution->len > forest->places[node]) {
        const MwNode last = solution->at[--solution->len];
        forest->places[last] = 0;
        forest->entered_by[last] = NULL;
    }
}

void mw_forest_open(const MwForest *forest, MwMaze *maze, const MwSymmetry *symmetry)
{
    for (MwNode node = 0; node < forest->graph->count; node++) {
        if (!forest->entered_by[node])
            continue;
        MwEdge sides[MW_MAX_IMAGES];
        const guint count =
            mw_symmetry_list_sides(symmetry, maze, forest->entered_by[node]->side, sides);
        for (guint i = 0; i < count; i++) {
            if (!mw_maze_is_pinned(maze, sides[i]))
                mw_maze_set_open(maze, sides[i], TRUE);
        }
    }
}
