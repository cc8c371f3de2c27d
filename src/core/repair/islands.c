#include "islands.h"

#include "disjoint-sets.h"

typedef struct {
    guint32 *labels; /* each cell's island, from 1 */
    MwCell *queue;   /* the cells, island after island */
    guint32 queued;
    MwCellList *sizes; /* the number of cells, by label */
} Islands;

static void islands_clear(Islands *islands)
{
    g_free(islands->labels);
    g_free(islands->queue);
    g_clear_pointer(&islands->sizes, mw_cell_list_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Islands, islands_clear)

static void claim(Islands *islands, MwCell cell, guint32 label)
{
    islands->labels[cell] = label;
    islands->queue[islands->queued++] = cell;
}

static gboolean find_islands(Islands *islands, const MwMaze *maze, const MwProgress *progress,
                             GError **error)
{
    islands->labels = mw_new(guint32, maze->grid->slots, error);
    islands->queue = islands->labels ? mw_new(MwCell, maze->grid->cell_count, error) : NULL;
    if (!islands->queue)
        return FALSE;
    islands->sizes = mw_cell_list_new();
    if (!mw_cell_list_append(islands->sizes, 0, error))
        return FALSE;
    MW_FOR_EACH_FLOOR_CELL (start, maze) {
        if (islands->labels[start])
            continue;
        const guint32 first = islands->queued;
        claim(islands, start, islands->sizes->len);
        for (guint32 i = first; i < islands->queued; i++) {
            const MwCell cell = islands->queue[i];
            if (!mw_progress_step(progress, i, error))
                return FALSE;
            MW_FOR_EACH_SIDE (side, mw_grid_all_sides(maze->grid, cell)) {
                const MwCell next = mw_grid_neighbour(maze->grid, cell, side);
                if (mw_maze_is_floor(maze, next) && !islands->labels[next])
                    claim(islands, next, islands->sizes->len);
            }
        }
        if (!mw_cell_list_append(islands->sizes, islands->queued - first, error))
            return FALSE;
    }
    return TRUE;
}

static guint32 find_largest(const Islands *islands)
{
    guint32 largest = 0;
    for (guint32 label = 1; label < islands->sizes->len; label++)
        largest = islands->sizes->at[label] > islands->sizes->at[largest] ? label : largest;
    return largest;
}

MwCellList *mw_islands_list_lesser(const MwMaze *maze, GError **error)
{
    g_auto(Islands) islands = {0};
    g_autoptr(MwCellList) cells = mw_cell_list_new();
    if (!find_islands(&islands, maze, NULL, error))
        return NULL;
    const guint32 largest = find_largest(&islands);
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (islands.labels[cell] != largest && !mw_cell_list_append(cells, cell, error))
            return NULL;
    }
    return g_steal_pointer(&cells);
}

gboolean mw_islands_drop_specks(MwMaze *maze, const MwProgress *progress, GError **error)
{
    g_auto(Islands) islands = {0};
    if (!find_islands(&islands, maze, progress, error))
        return FALSE;
    const guint32 largest = islands.sizes->at[find_largest(&islands)];
    /* The limit is low enough to keep the dot of an i, and always keeps the largest piece. */
    const guint32 speck = MIN(MAX(2, largest / 200), largest / 4);
    for (guint32 i = 0; i < islands.queued; i++) {
        const MwCell cell = islands.queue[i];
        if (islands.sizes->at[islands.labels[cell]] <= speck)
            mw_maze_set_solid(maze, cell, TRUE);
    }
    return TRUE;
}

static void build_back_to_shore(MwMaze *maze, const guint8 *way_back, MwCell cell)
{
    for (; !mw_maze_is_floor(maze, cell);
         cell = mw_grid_neighbour(maze->grid, cell, way_back[cell]))
        mw_maze_set_solid(maze, cell, FALSE);
}

/* A breadth-first search from all islands at once spreads over the solid cells. Where two islands
 * that are not yet joined first meet, the paths back form the shortest bridge between them. */
static gboolean spread_shores(Islands *islands, MwMaze *maze, guint8 *way_back, MwSetLink *joined,
                              const MwProgress *progress, GError **error)
{
    const MwGrid *grid = maze->grid;
    /* Of equal bridges this takes the lowest, which joins letters along their baseline. */
    for (MwCell cell = grid->slots, listed = 0; cell-- > 0;) {
        if (islands->labels[cell])
            islands->queue[listed++] = cell;
    }
    for (guint32 i = 0, apart = islands->sizes->len - 1; i < islands->queued && apart > 1; i++) {
        const MwCell cell = islands->queue[i];
        if (!mw_progress_step(progress, i, error))
            return FALSE;
        MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, cell)) {
            const MwEdge twin = mw_grid_twin(grid, mw_edge(cell, side));
            const MwCell next = mw_edge_cell(twin);
            if (!islands->labels[next]) {
                if (mw_grid_contains(grid, next) && !mw_maze_is_covered(maze, next)) {
                    claim(islands, next, islands->labels[cell]);
                    way_back[next] = (guint8)mw_edge_side(twin);
                }
            } else if (mw_sets_join(joined, islands->labels[cell], islands->labels[next])) {
                build_back_to_shore(maze, way_back, cell);
                build_back_to_shore(maze, way_back, next);
                apart--;
            }
        }
    }
    return TRUE;
}

gboolean mw_islands_bridge(MwMaze *maze, const MwProgress *progress, GError **error)
{
    if (maze->grid->mesh || mw_maze_count_floor(maze) == maze->grid->cell_count)
        return TRUE;
    g_auto(Islands) islands = {0};
    if (!find_islands(&islands, maze, progress, error))
        return FALSE;
    g_autofree guint8 *way_back = mw_new(guint8, maze->grid->slots, error);
    g_autofree MwSetLink *joined = way_back ? mw_new(MwSetLink, islands.sizes->len, error) : NULL;
    return joined && spread_shores(&islands, maze, way_back, joined, progress, error);
}
