/* The state and the helpers that all generators share. To carve is to open walls in a maze that has
 * them all.
 *
 * A carver is passed by value, so that the compiler can keep it in registers while cells are
 * written. While a generator runs, a cell is unvisited exactly when its byte is 0. */
#pragma once

#include "maze/maze.h"
#include "progress.h"
#include "random.h"
#include "room-plan.h"

/* A bit in a cell that a generator may use for itself. It must be cleared again at the end. */
#define MW_MARK MW_CROSSING

/* A random side is picked by looking it up in a table with this many slots. The number is divisible
 * by every count of sides, so that a pick without a bias is exactly fair. */
#define MW_PICK_SLOTS 60U
#define MW_BIAS_WEIGHT 4U

typedef struct {
    guint8 side[1U << MW_MAX_SIDES][64];
} MwPicks;

typedef struct {
    MwMaze *maze;
    guint8 *cells;
    MwLinks links;
    MwRandom random;
    const MwPicks *picks;
    guint favoured; /* the sides that the bias prefers */
    guint mix;
    const MwRoomPlan *rooms;
    guint32 steps;
    const MwProgress *progress;
    GError **error;
} MwCarver;

gboolean mw_carve_backtracker(MwCarver carver);
gboolean mw_carve_prim(MwCarver carver);
gboolean mw_carve_prim_walk(MwCarver carver);
gboolean mw_carve_kruskal(MwCarver carver);
gboolean mw_carve_wilson(MwCarver carver);
gboolean mw_carve_aldous_broder(MwCarver carver);
gboolean mw_carve_hunt_and_kill(MwCarver carver);
gboolean mw_carve_growing_tree(MwCarver carver);
gboolean mw_carve_eller(MwCarver carver);
gboolean mw_carve_sidewinder(MwCarver carver);
gboolean mw_carve_binary_tree(MwCarver carver);
gboolean mw_carve_division(MwCarver carver);
gboolean mw_carve_acyclic(MwCarver carver);
gboolean mw_carve_dungeon(MwCarver carver);
gboolean mw_carve_rooms(MwCarver carver);

/* Defines a generator from `body`, an MW_HOT function that takes the carver and a scratch array
 * with one `Type` for each cell. Only the pages of the array that are used take real memory. */
#define MW_DEFINE_GENERATOR(name, Type, body)                                                  \
    gboolean name(MwCarver carver)                                                             \
    {                                                                                          \
        g_autofree void *list = mw_new(Type, carver.maze->grid->cell_count + 1, carver.error); \
        gboolean done = FALSE;                                                                 \
        if (list)                                                                              \
            MW_WITH_FOLDED_LINKS(carver.links, done = body(&carver, list));                    \
        return done;                                                                           \
    }

MW_HOT gboolean mw_carver_report(const MwCarver *carver, guint32 done)
{
    return mw_progress_report(carver->progress, done, carver->maze->grid->cell_count,
                              carver->error);
}

/* Counts one step for the progress report, which expects about one for each cell. Returns FALSE
 * once cancelled. */
MW_HOT gboolean mw_carver_step(MwCarver *carver)
{
    return G_LIKELY(++carver->steps % MW_PROGRESS_STRIDE) ||
           mw_carver_report(carver, carver->steps);
}

MW_HOT MwCell mw_carver_random_cell(MwCarver *carver)
{
    for (;;) {
        const MwCell cell = mw_random_below(&carver->random, carver->maze->grid->slots);
        if (!(carver->cells[cell] & MW_SOLID))
            return cell;
    }
}

MW_HOT guint mw_carver_unvisited(const MwCarver *carver, MwCell cell)
{
    return mw_links_sides_without(&carver->links, carver->cells, cell, G_MAXUINT8);
}

/* Returns the sides whose neighbours have been visited. */
MW_HOT guint mw_carver_visited(const MwCarver *carver, MwCell cell)
{
    return mw_links_sides_without(&carver->links, carver->cells, cell, MW_OPEN_SIDES) ^
           ((1U << carver->links.sides) - 1);
}

MW_HOT guint mw_carver_pick(MwCarver *carver, guint sides)
{
    return carver->picks->side[sides][mw_random_below(&carver->random, MW_PICK_SLOTS)];
}

MW_HOT guint mw_carver_pick_any(MwCarver *carver)
{
    return mw_carver_pick(carver, (1U << carver->links.sides) - 1);
}

/* Opens the side, and returns the cell behind it. */
MW_HOT MwCell mw_carver_open(MwCarver *carver, MwCell cell, guint side)
{
    const MwEdge twin = mw_links_twin(&carver->links, mw_edge(cell, side));
    const MwCell next = carver->links.irregular ? mw_edge_cell(twin)
                                                : mw_links_neighbour(&carver->links, cell, side);
    carver->cells[cell] |= mw_side_bit(side);
    carver->cells[next] |= mw_side_bit(mw_edge_side(twin));
    return next;
}

/* Walks on to random unvisited neighbours until stuck, and lists the cells that it enters.
 * Returns the list's new length. */
MW_HOT guint32 mw_carver_walk(MwCarver *carver, MwCell cell, MwCell *list, guint32 length)
{
    for (guint sides; (sides = mw_carver_unvisited(carver, cell));) {
        cell = mw_carver_open(carver, cell, mw_carver_pick(carver, sides));
        list[length++] = cell;
    }
    return length;
}

/* For the algorithms that need rows: the chance in 256 of going sideways, not up or down. */
MW_HOT guint mw_carver_sideways_chance(const MwCarver *carver)
{
    const guint unlikely = 256 / (MW_BIAS_WEIGHT + 1);
    if (!carver->favoured)
        return 128;
    return carver->favoured >> MW_EAST & 1 ? 256 - unlikely : unlikely;
}
