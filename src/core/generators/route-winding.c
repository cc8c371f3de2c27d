/* The route is closed into a cycle and changed by random local moves. Where two of its passages run
 * side by side in a 2x2 block, turning both by a right angle pinches off a second cycle. If that
 * one is short, another such turn joins it on again elsewhere. The move is kept if it loses no
 * bends, and sometimes even if it does. */
#include "route-winding.h"

#include "constraints/route.h"

#define TRIES_A_CELL 80U
#define LONGEST_PINCH 24U
/* The percentage of moves that are kept although they lose bends. */
#define SLACK 20U

/* A block of 2x2 cells: `corner`, and those in the directions `along` and `across` from it. */
typedef struct {
    MwCell corner;
    guint along, across;
} Block;

typedef struct {
    MwMaze *tour;
    MwCell fixed;
    MwRandom *random;
} Winder;

static Block random_block(const Winder *winder, MwCell corner)
{
    const guint bits = mw_random_below(winder->random, 8);
    return (Block){corner, bits % 4, (bits + (bits < 4 ? 1 : 3)) % 4};
}

static void list_cells(const MwGrid *grid, Block block, MwCell cells[4])
{
    cells[0] = block.corner;
    cells[1] = mw_grid_neighbour(grid, block.corner, block.along);
    cells[2] = mw_grid_neighbour(grid, block.corner, block.across);
    cells[3] = mw_grid_neighbour(grid, cells[1], block.across);
}

/* Whether the block holds just two passages, both in the direction `along`. */
static gboolean can_turn(const Winder *winder, Block block)
{
    const MwMaze *tour = winder->tour;
    MwCell cells[4];
    list_cells(tour->grid, block, cells);
    for (guint i = 0; i < 4; i++) {
        if (cells[i] == winder->fixed)
            return FALSE;
    }
    return mw_maze_is_open(tour, mw_edge(cells[0], block.along)) &&
           mw_maze_is_open(tour, mw_edge(cells[2], block.along)) &&
           !mw_maze_is_open(tour, mw_edge(cells[0], block.across)) &&
           !mw_maze_is_open(tour, mw_edge(cells[1], block.across));
}

static int is_bend(guint sides)
{
    return (sides >> MW_NORTH & 1) != (sides >> MW_SOUTH & 1);
}

/* Toggles the four inner sides, so a second call takes it back. Returns the bends gained. */
static int turn(MwMaze *tour, Block block)
{
    MwCell cells[4];
    int gain = 0;
    list_cells(tour->grid, block, cells);
    for (guint i = 0; i < 4; i++) {
        guint8 *sides = &tour->cells[cells[i]];
        gain -= is_bend(*sides);
        *sides ^= mw_side_bit((block.along + 2 * (i & 1)) % 4) |
                  mw_side_bit((block.across + (i & 2)) % 4);
        gain += is_bend(*sides);
    }
    return gain;
}

/* The side by which the ring leaves the cell behind this one. */
static MwEdge onward(const MwMaze *tour, MwEdge edge)
{
    const MwEdge back = mw_grid_twin(tour->grid, edge);
    const guint sides = tour->cells[mw_edge_cell(back)] ^ mw_side_bit(mw_edge_side(back));
    return mw_edge(mw_edge_cell(back), (guint)__builtin_ctz(sides));
}

/* Lists the ring through the side and returns its length, or 0 if it is too long. */
static guint list_ring(const MwMaze *tour, MwEdge edge, MwCell ring[LONGEST_PINCH])
{
    for (guint length = 0; length < LONGEST_PINCH;) {
        ring[length++] = mw_edge_cell(edge);
        edge = onward(tour, edge);
        if (mw_edge_cell(edge) == ring[0])
            return length;
    }
    return 0;
}

static gboolean leads_off(const MwGrid *grid, Block block, const MwCell *ring, guint length)
{
    const MwCell other = mw_grid_neighbour(grid, block.corner, block.across);
    for (guint i = 0; i < length; i++) {
        if (ring[i] == other)
            return FALSE;
    }
    return TRUE;
}

static gboolean rejoin(const Winder *winder, Block pinch, int gain)
{
    MwCell ring[LONGEST_PINCH];
    const guint length = list_ring(winder->tour, mw_edge(pinch.corner, pinch.across), ring);
    for (guint attempt = 0; attempt < length; attempt++) {
        const Block joint = random_block(winder, ring[mw_random_below(winder->random, length)]);
        if (!can_turn(winder, joint) || !leads_off(winder->tour->grid, joint, ring, length))
            continue;
        if (gain + turn(winder->tour, joint) >= 0 || mw_random_percent(winder->random, SLACK))
            return TRUE;
        turn(winder->tour, joint);
    }
    return FALSE;
}

/* Returns the side that leads to the cell at `index` from the one before it, wrapping round at
 * 0. */
static MwEdge step_to(const MwGrid *grid, const MwCellList *cells, guint index)
{
    return mw_route_side_between(grid, cells->at[(index ? index : cells->len) - 1],
                                 cells->at[index]);
}

gboolean mw_wind_route(MwGrid *grid, MwCellList *cells, MwRandom *random,
                       const MwProgress *progress, GError **error)
{
    g_autoptr(MwMaze) tour = mw_maze_new(grid, error);
    if (!tour)
        return FALSE;
    for (guint i = 0; i < cells->len; i++)
        mw_maze_set_open(tour, step_to(grid, cells, i), TRUE);
    const Winder winder = {tour, cells->at[0], random};
    const guint64 tries = (guint64)TRIES_A_CELL * cells->len;
    for (guint64 i = 0; i < tries; i++) {
        if (i % MW_PROGRESS_STRIDE == 0 && !mw_progress_report(progress, i, tries, error))
            return FALSE;
        const Block pinch = random_block(&winder, cells->at[i % cells->len]);
        if (can_turn(&winder, pinch) && !rejoin(&winder, pinch, turn(tour, pinch)))
            turn(tour, pinch);
    }
    MwEdge edge = step_to(grid, cells, 0);
    for (guint i = 0; i < cells->len; i++) {
        edge = onward(tour, edge);
        cells->at[i] = mw_edge_cell(edge);
    }
    return TRUE;
}
