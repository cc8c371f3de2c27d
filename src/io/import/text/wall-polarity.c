/* Decides which of a board's two values is the wall, by trying both readings. */
#include "readers.h"
#include "repair/disjoint-sets.h"

/* A board with a shorter side than this fits a lattice, or has a border, by mere chance. */
#define TELLING_SIDE 5U
/* On a board this large, a corridor that runs all the way round is very unlikely, so such a ring is
 * a border. */
#define LARGE_SIDE 15U

/* One row of connected-component labelling: labels the runs of floor, and unites them with the
 * labels of the row above. */
static void label_row(const guint8 *tiles, guint columns, MwCell *labels, MwSetLink *sets,
                      MwCell *last_label, guint *regions)
{
    MwCell label = 0;
    MwCell joined = 0;
    for (guint column = 0; column < columns; column++) {
        if (tiles[column] == MW_TILE_WALL) {
            label = joined = labels[column] = 0;
            continue;
        }
        const MwCell above = labels[column];
        if (!label) {
            label = above ? above : ++*last_label;
            *regions += !above;
        } else if (above && above != joined) {
            *regions -= (guint)mw_sets_join(sets, label, above);
        }
        joined = above;
        labels[column] = label;
    }
}

gboolean mw_board_reach(const MwBoard *board, MwReach *reach, GError **error)
{
    g_autofree MwSetLink *sets = mw_new(MwSetLink, mw_board_area(board) / 2 + 2, error);
    g_autofree MwCell *labels = sets ? mw_new(MwCell, board->columns, error) : NULL;
    if (!labels)
        return FALSE;
    const MwPosition ends[] = {mw_board_find(board, MW_TILE_ENTRY),
                               mw_board_find(board, MW_TILE_EXIT)};
    MwCell end_labels[MW_ENDS] = {0};
    MwCell last_label = 0;
    *reach = (MwReach){0};
    for (guint row = 0; row < board->rows; row++) {
        label_row(mw_board_row(board, row), board->columns, labels, sets, &last_label,
                  &reach->regions);
        for (MwEnd end = 0; end < MW_ENDS; end++) {
            if (ends[end].row == (int)row)
                end_labels[end] = labels[ends[end].column];
        }
    }
    reach->joined = end_labels[MW_ENTRY] && end_labels[MW_EXIT] &&
                    mw_sets_together(sets, end_labels[MW_ENTRY], end_labels[MW_EXIT]);
    return TRUE;
}

typedef struct {
    MwLattice lattice;
    guint gaps;
    gboolean walled; /* it has a border, with no more gaps than a maze needs */
    MwReach reach;
} Reading;

/* Returns which of the two readings passes a test, or -1 if both or neither do. */
static int only(gboolean first, gboolean second)
{
    return first == second ? -1 : second;
}

/* Whether the board has too little floor for a maze. An open field with a few obstacles looks like
 * that with wall and floor swapped, and then seems to have a border. */
static gboolean is_mostly_wall(const MwBoard *board)
{
    gsize count = 0;
    for (gsize i = 0; i < mw_board_area(board); i++)
        count += board->at[i] == MW_TILE_WALL;
    const gsize inside = (gsize)(board->columns - 2) * (board->rows - 2);
    return 3 * (mw_board_area(board) - count) < inside;
}

/* Returns the better reading, or -1. The tests, in order, are a path from entry to exit, connected
 * floor, and a border. `telling` says that the board is too large to have a border by chance. */
static int decide(const MwBoard boards[2], const Reading readings[2], gboolean telling)
{
    const int walled = only(readings[0].walled, readings[1].walled);
    const int joined = only(readings[0].reach.joined, readings[1].reach.joined);
    if (joined >= 0)
        return telling && walled == !joined ? -1 : joined;
    const int connected = only(readings[0].reach.regions == 1, readings[1].reach.regions == 1);
    if (connected >= 0 && (walled != !connected || readings[walled].gaps > 0))
        return connected;
    if (walled < 0)
        return -1;
    /* The walls of a perfect maze with one gap are themselves a perfect maze without a border. */
    if (readings[walled].lattice != MW_LATTICE_NONE)
        return readings[walled].gaps == 1 && readings[!walled].lattice != MW_LATTICE_NONE &&
                       MIN(boards->columns, boards->rows) < LARGE_SIDE
                   ? -1
                   : walled;
    const gboolean rivalled =
        readings[!walled].lattice != MW_LATTICE_NONE && readings[!walled].reach.joined;
    return !telling || connected >= 0 || rivalled || is_mostly_wall(&boards[walled]) ? -1 : walled;
}

static gboolean has_marks(const MwBoard *board)
{
    return mw_board_line_of(board, MW_TILE_ENTRY, 0) || mw_board_line_of(board, MW_TILE_EXIT, 0) ||
           mw_board_line_of(board, MW_TILE_SOLUTION, 0);
}

gboolean mw_board_compare_readings(const MwBoard boards[2], int *better, GError **error)
{
    const guint side = MIN(boards->columns, boards->rows);
    Reading readings[2];
    for (guint i = 0; i < 2; i++) {
        const guint gaps = mw_board_count_gaps(&boards[i]);
        readings[i] = (Reading){mw_board_lattice(&boards[i]), gaps, side > 2 && gaps <= 2};
    }
    /* Swapping wall and floor turns a bordered lattice into a borderless one, so the markers
     * decide: only in the right reading do they stand on cells. */
    *better = only(readings[0].lattice != MW_LATTICE_NONE, readings[1].lattice != MW_LATTICE_NONE);
    if (*better >= 0 && side >= TELLING_SIDE && !readings[!*better].walled && has_marks(boards))
        return TRUE;
    if (!mw_board_reach(&boards[0], &readings[0].reach, error) ||
        !mw_board_reach(&boards[1], &readings[1].reach, error))
        return FALSE;
    *better = decide(boards, readings, side >= TELLING_SIDE);
    return TRUE;
}
