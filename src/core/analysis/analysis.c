#include "analysis.h"

#include "constraints/central-room.h"
#include "constraints/locks.h"
#include "difficulty-score.h"
#include "random.h"
#include "search-tree.h"

/* Returns the number of passages. */
MW_HOT guint32 count_sides(const MwLinks *links, const MwMaze *maze, MwAnalysis *analysis)
{
    const guint8 *cells = maze->cells;
    MwAnalysis counts = {0};
    guint32 open_sides = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const guint open = mw_count_sides(cells[cell]);
        const guint gaps = cells[cell] & ~mw_links_sides_without(links, cells, cell, MW_SOLID);
        counts.cells++;
        counts.dead_ends += open == 1;
        counts.spare_gaps += mw_count_sides(gaps);
        open_sides += open;
    }
    *analysis = counts;
    return (open_sides - counts.spare_gaps) / 2;
}

static guint32 count_end_gaps(const MwMaze *maze)
{
    const MwEdge entry = mw_maze_end_gap(maze, MW_ENTRY);
    const MwEdge exit = mw_maze_end_gap(maze, MW_EXIT);
    guint32 count = (guint32)(entry != MW_NO_EDGE) + (exit != MW_NO_EDGE && exit != entry);
    MW_FOR_EACH_ITEM (item, maze->layer, MW_FALSE_END_KINDS)
        count += mw_maze_gap_at(maze, item->place) != MW_NO_EDGE;
    return count;
}

static gboolean explore_false_parts(MwSearchTree *tree, const MwMaze *maze, MwAnalysis *analysis,
                                    const MwProgress *progress, GError **error)
{
    if (!mw_search_tree_explore_false_parts(tree, maze, progress, error))
        return FALSE;
    MW_FOR_EACH_ITEM (item, maze->layer, MW_FALSE_END_KINDS) {
        const MwCell cell = mw_edge_cell(item->place);
        const gboolean apart = mw_search_tree_has(tree, cell) &&
                               !mw_search_tree_parent(tree, maze, cell) &&
                               cell != mw_maze_end_cell(maze, MW_ENTRY);
        *(apart ? &analysis->false_parts : &analysis->joined_ends) += 1;
        analysis->unreachable = analysis->cells - tree->count;
    }
    analysis->regions += analysis->false_parts;
    return TRUE;
}

static gboolean explore_all(MwSearchTree *tree, const MwMaze *maze, MwAnalysis *analysis,
                            const MwProgress *progress, GError **error)
{
    for (MwCell cell = 0; tree->count < analysis->cells; cell++) {
        if (tree->from[cell])
            continue;
        if (!mw_search_tree_explore(tree, maze, cell, MW_NO_CELL, progress, error))
            return FALSE;
        if (analysis->regions++ == 0)
            analysis->unreachable = analysis->cells - tree->count;
    }
    return TRUE;
}

/* Marks the cells that lie on loops. Each passage outside the spanning tree closes a loop, and gets
 * a random tag in both of its cells. The tags are XORed up the tree, and each pair cancels at its
 * common ancestor. So a tree passage is on a loop just if a tag is left at it. */
static gboolean mark_loops(guint8 *faults, const MwSearchTree *tree, const MwMaze *maze,
                           GError **error)
{
    g_autofree guint32 *tags = mw_new(guint32, maze->grid->slots, error);
    if (!tags)
        return FALSE;
    MwRandom random = {0};
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side,
                          maze->cells[cell] & MW_OPEN_SIDES & ~(1U << (tree->from[cell] & 7))) {
            const MwCell other = mw_maze_beyond(maze, mw_edge(cell, side));
            if (other < cell || !mw_maze_is_floor(maze, other) ||
                mw_search_tree_parent(tree, maze, other) == cell)
                continue;
            const guint32 tag = (guint32)mw_random_next(&random);
            tags[cell] ^= tag;
            tags[other] ^= tag;
        }
    }
    for (guint32 i = tree->count; i-- > 0;) {
        const MwCell cell = tree->order[i];
        if (!tags[cell])
            continue;
        const MwCell parent = mw_search_tree_parent(tree, maze, cell);
        tags[parent] ^= tags[cell];
        faults[cell] = faults[parent] = MW_FAULT_LOOP;
    }
    return TRUE;
}

static gboolean find_faults(MwAnalysis *analysis, const MwSearchTree *tree, const MwMaze *maze,
                            GError **error)
{
    g_autoptr(GError) conflict = NULL;
    if (!mw_locks_check(maze, &analysis->lock_conflict_cell, &conflict))
        analysis->lock_conflict = g_strdup(conflict->message);
    if (analysis->loops == 0 && analysis->unreachable == 0)
        return TRUE;
    analysis->faults = mw_new(guint8, maze->grid->slots, error);
    if (!analysis->faults || (analysis->loops && !mark_loops(analysis->faults, tree, maze, error)))
        return FALSE;
    for (guint32 i = analysis->cells - analysis->unreachable; i < tree->count; i++)
        analysis->faults[tree->order[i]] = MW_FAULT_CUT_OFF;
    return TRUE;
}

/* Fills in the heat map without an array of distances. The search tree lists cells by distance, so
 * it is enough to know whether each cell's distance is odd or even. The first pass stores that in
 * the map itself, and the second counts the changes. */
static gboolean measure_heat(MwAnalysis *analysis, const MwSearchTree *tree, const MwMaze *maze,
                             GError **error)
{
    guint8 *heat = analysis->heat = mw_new(guint8, maze->grid->slots, error);
    if (!heat)
        return FALSE;
    guint32 farthest = 0;
    for (guint32 i = 1; i < tree->count; i++) {
        const MwCell cell = tree->order[i];
        heat[cell] = !heat[mw_search_tree_parent(tree, maze, cell)];
        farthest += heat[cell] != (farthest & 1);
    }
    for (guint32 i = 0, distance = 0; i < tree->count; i++) {
        const MwCell cell = tree->order[i];
        distance += heat[cell] != (distance & 1);
        heat[cell] = (guint8)(1 + 254 * (guint64)distance / MAX(farthest, 1));
    }
    return TRUE;
}

static gboolean analyse_from_entry(MwAnalysis *analysis, MwSearchTree *tree, const MwMaze *maze,
                                   MwAnalysisParts parts, const MwProgress *progress,
                                   GError **error)
{
    const MwCell entry = mw_maze_end_cell(maze, MW_ENTRY);
    if (entry != MW_NO_CELL) {
        if (!mw_search_tree_explore(tree, maze, entry, MW_NO_CELL, progress, error))
            return FALSE;
        analysis->regions = 1;
        analysis->in_reach = tree->count;
        analysis->unreachable = analysis->cells - tree->count;
    }
    analysis->solution = mw_search_tree_path_to(tree, maze, mw_maze_end_cell(maze, MW_EXIT), error);
    if (!analysis->solution)
        return FALSE;
    if (analysis->solution->len > 0) {
        g_autofree guint32 *scratch = mw_new(guint32, maze->grid->slots, error);
        if (!scratch)
            return FALSE;
        analysis->difficulty =
            mw_difficulty_score(mw_difficulty_effort(maze, tree, NULL, scratch).total);
    }
    return !(parts & MW_ANALYSE_HEAT) || measure_heat(analysis, tree, maze, error);
}

MwAnalysis *mw_analyse(const MwMaze *maze, MwAnalysisParts parts, const MwProgress *progress,
                       GError **error)
{
    g_autoptr(MwAnalysis) analysis = g_new0(MwAnalysis, 1);
    MwLinks links = maze->grid->links;
    guint32 passages = 0;
    MW_WITH_FOLDED_LINKS(links, passages = count_sides(&links, maze, analysis));
    analysis->spare_gaps -= count_end_gaps(maze);

    g_auto(MwSearchTree) tree = {0};
    if (!mw_search_tree_reset(&tree, maze, error) ||
        !analyse_from_entry(analysis, &tree, maze, parts, progress, error) ||
        !explore_false_parts(&tree, maze, analysis, progress, error) ||
        !explore_all(&tree, maze, analysis, progress, error))
        return NULL;
    analysis->loops = passages + analysis->regions - analysis->cells;
    analysis->room_loops = mw_room_count_loops(maze);
    if (parts & MW_ANALYSE_FAULTS && !find_faults(analysis, &tree, maze, error))
        return NULL;
    return g_steal_pointer(&analysis);
}

void mw_analysis_free(MwAnalysis *analysis)
{
    g_clear_pointer(&analysis->solution, mw_cell_list_unref);
    g_free(analysis->faults);
    g_free(analysis->lock_conflict);
    g_free(analysis->heat);
    g_free(analysis);
}
