#include "symmetric-completion.h"

#include "completion.h"
#include "constraints/locks.h"
#include "errors.h"
#include "spanning.h"

/* The order in which orbits are taken. */
typedef enum {
    LIKE_A_PIN,
    ALONG_THE_AXIS,
    PASSAGE,
    WALL,
    AT_THE_SEAM, /* opening the whole orbit could connect the halves more than once */
    NEVER,
} Rank;

typedef struct {
    MwMaze *maze;
    const MwSymmetry *symmetry;
    MwSetLink *sets;
} Pass;

static gboolean is_fixed(const Pass *pass, MwCell cell)
{
    return mw_symmetry_next_cell(pass->symmetry, pass->maze->grid, cell) == cell;
}

/* An orbit is represented by its lowest-numbered side; the other sides get NEVER. */
static Rank rank_of(const Pass *pass, MwEdge edge)
{
    const MwMaze *maze = pass->maze;
    MwEdge sides[MW_MAX_IMAGES];
    const guint count = mw_symmetry_list_sides(pass->symmetry, maze, edge, sides);
    for (guint i = 0; i < count; i++) {
        if (mw_maze_is_pinned(maze, sides[i]))
            return mw_maze_is_locked(maze, sides[i]) && mw_maze_is_open(maze, sides[i]) ? LIKE_A_PIN
                                                                                        : NEVER;
    }
    for (guint i = 1; i < count; i++) {
        if (MIN(sides[i], mw_grid_twin(maze->grid, sides[i])) < edge)
            return NEVER;
    }
    const int fixed =
        is_fixed(pass, mw_edge_cell(edge)) + is_fixed(pass, mw_maze_beyond(maze, edge));
    /* Only on a square grid does the mirror axis run along a line of neighbouring cells, which then
     * become one straight corridor. */
    const gboolean in_line = mw_grid_has_square_cells(maze->grid);
    if (fixed == 2)
        return ALONG_THE_AXIS;
    if (count < pass->symmetry->order || (fixed == 1 && !in_line))
        return AT_THE_SEAM;
    return mw_maze_is_open(maze, edge) ? PASSAGE : WALL;
}

/* A union cannot be undone, so the unions are simulated on a copy of the roots. */
static gboolean closes_loop(const Pass *pass, const MwEdge *sides, guint count)
{
    MwCell roots[2 * MW_MAX_IMAGES] = {0};
    for (gsize i = 0; i < count; i++) {
        roots[2 * i] = mw_sets_find(pass->sets, mw_edge_cell(sides[i]));
        roots[2 * i + 1] = mw_sets_find(pass->sets, mw_maze_beyond(pass->maze, sides[i]));
    }
    for (gsize i = 0; i < count; i++) {
        if (roots[2 * i] == roots[2 * i + 1])
            return TRUE;
        for (gsize k = 2 * i + 2; k < 2 * (gsize)count; k++)
            roots[k] = roots[k] == roots[2 * i] ? roots[2 * i + 1] : roots[k];
    }
    return FALSE;
}

static void take(const Pass *pass, MwEdge edge)
{
    MwEdge sides[MW_MAX_IMAGES];
    guint count = 0;
    for (guint i = 0, all = mw_symmetry_list_sides(pass->symmetry, pass->maze, edge, sides);
         i < all; i++) {
        if (!mw_maze_is_pinned(pass->maze, sides[i]))
            sides[count++] = sides[i];
    }
    if (closes_loop(pass, sides, count))
        return;
    for (guint i = 0; i < count; i++) {
        mw_sets_join(pass->sets, mw_edge_cell(sides[i]), mw_maze_beyond(pass->maze, sides[i]));
        mw_locks_pin(pass->maze, sides[i], TRUE);
    }
}

static gboolean rank_sides(const Pass *pass, gboolean open, MwCellList *ranked[NEVER],
                           const MwProgress *progress, GError **error)
{
    g_auto(MwEdges) list = {0};
    if (!mw_edges_collect(&list, pass->maze, open, error))
        return FALSE;
    for (guint32 i = 0; i < list.count; i++) {
        const Rank rank = rank_of(pass, list.edges[i]);
        if (!mw_progress_step(progress, i, error) ||
            (rank != NEVER && !mw_cell_list_append(ranked[rank], list.edges[i], error)))
            return FALSE;
    }
    return TRUE;
}

static gboolean take_all(const Pass *pass, MwCellList *sides, MwRandom *random,
                         const MwProgress *progress, GError **error)
{
    if (!mw_random_shuffle(random, sides->at, sides->len, progress, error))
        return FALSE;
    /* A seam that is open already stays where it is. */
    for (int open = 1; open >= 0; open--) {
        for (guint32 i = 0; i < sides->len; i++) {
            if (!mw_progress_step(progress, i, error))
                return FALSE;
            if (mw_maze_is_open(pass->maze, sides->at[i]) == open)
                take(pass, sides->at[i]);
        }
    }
    return TRUE;
}

gboolean mw_pin_symmetric_passages(MwMaze *maze, const MwSymmetry *symmetry, MwRandom *random,
                                   const MwProgress *progress, GError **error)
{
    g_autofree MwSetLink *sets = mw_new(MwSetLink, maze->grid->slots, error);
    if (!sets)
        return FALSE;
    const Pass pass = {.maze = maze, .symmetry = symmetry, .sets = sets};
    MwCellList *ranked[NEVER];
    for (Rank rank = 0; rank < NEVER; rank++)
        ranked[rank] = mw_cell_list_new();
    mw_join_pins(maze, sets, NULL);
    gboolean going = rank_sides(&pass, TRUE, ranked, progress, error) &&
                     rank_sides(&pass, FALSE, ranked, progress, error);
    for (Rank rank = 0; rank < NEVER; rank++) {
        going = going && take_all(&pass, ranked[rank], random, progress, error);
        mw_cell_list_unref(ranked[rank]);
    }
    return going;
}
