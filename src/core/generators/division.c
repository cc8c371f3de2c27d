/* Recursive division: splits the area with a wall that has one door, and then both parts, until
 * only corridors are left.
 *
 * All walls stand at the start, so only the doors and the corridors are carved, and both are
 * straight runs of passages. A run is noted by flipping a bit at its two ends, and a final prefix
 * XOR fills all runs in. The splitting then has no branches that depend on chance, so the compiler
 * can vectorise it over a batch of areas. */
#include "carver.h"

#include <string.h>

#define BATCH 32U

/* The areas that are still to be split, as a structure of arrays. */
typedef struct {
    guint32 *corner;
    guint16 *width, *height;
} Stack;

/* A run is noted by flipping `bit` in the cells `from` and `to`. For an empty run they are the same
 * cell, and the flips cancel. */
typedef struct {
    guint32 from[BATCH], to[BATCH], bit[BATCH];
} Runs;

typedef struct {
    guint32 corner[BATCH];
    guint16 width[BATCH], height[BATCH];
    guint16 is_corridor[BATCH];
    Runs runs;
} Parts;

typedef struct {
    Parts near, far;
    Runs doors;
} Splits;

/* Maps 16 random bits to 0 .. bound - 1. The slight bias matters only for the few largest areas. */
MW_HOT guint16 below(guint16 chance, guint16 bound)
{
    return (guint16)((guint32)chance * bound >> 16);
}

MW_HOT void set_run(Runs *runs, guint i, guint32 from, guint16 down, guint16 length, guint16 stride)
{
    runs->from[i] = from;
    runs->to[i] = from + (guint32)length * (guint16)(1 + (stride - 1) * down);
    runs->bit[i] =
        (guint16)(mw_side_bit(MW_EAST) + (mw_side_bit(MW_SOUTH) - mw_side_bit(MW_EAST)) * down);
}

MW_HOT void set_part(Parts *parts, guint i, guint32 corner, guint16 width, guint16 height,
                     guint16 stride)
{
    const guint16 is_corridor = (width == 1) | (height == 1);
    parts->corner[i] = corner;
    parts->width[i] = width;
    parts->height[i] = height;
    parts->is_corridor[i] = is_corridor;
    set_run(&parts->runs, i, corner, height > 1, (guint16)((width + height - 2) * is_corridor),
            stride);
}

/* Splits a whole batch, whether or not all of it is in use. */
static void split(Stack areas, MwCarver *carver, Splits *restrict splits)
{
    const guint16 stride = (guint16)carver->maze->grid->stride;
    const guint16 sideways = (guint16)mw_carver_sideways_chance(carver);
    guint16 chances[3][BATCH];
    for (guint i = 0; i < BATCH; i++) {
        const guint64 bits = mw_random_next(&carver->random);
        for (guint j = 0; j < 3; j++)
            chances[j][i] = (guint16)(bits >> 16 * j);
    }
    for (guint i = 0; i < BATCH; i++) {
        const guint16 width = areas.width[i];
        const guint16 height = areas.height[i];
        /* Every place for a wall is equally likely, but for the bias. */
        const guint16 chance = chances[0][i] >> 8;
        const guint16 down = (guint32)(guint16)(width - 1) * (guint16)((256 - sideways) * chance) <
                             (guint32)(guint16)(height - 1) * (guint16)(sideways * (255 - chance));
        const guint16 swap = (guint16)((width ^ height) * down);
        const guint16 cut = (guint16)(1 + below(chances[1][i], (guint16)((width ^ swap) - 1)));
        const guint16 door = below(chances[2][i], height ^ swap);
        const guint16 step = (guint16)(1 + (stride - 1) * down);
        const guint32 beyond = areas.corner[i] + (guint32)cut * step;
        set_run(&splits->doors, i, beyond - step + (guint32)door * (guint16)(stride + 1 - step),
                down, 1, stride);
        set_part(&splits->near, i, areas.corner[i], down ? width : cut, down ? cut : height,
                 stride);
        set_part(&splits->far, i, beyond, (guint16)(width - cut * !down),
                 (guint16)(height - cut * down), stride);
    }
}

MW_HOT void note_run(guint8 *cells, const Runs *runs, guint i)
{
    const guint32 to = runs->to[i];
    const guint8 bit = (guint8)runs->bit[i];
    cells[runs->from[i]] ^= bit;
    cells[to] ^= bit;
}

/* Carves the part if it is a corridor, and else leaves it on the stack. Returns the new size. */
MW_HOT gsize settle(guint8 *cells, const Parts *parts, guint i, Stack stack, gsize size)
{
    stack.corner[size] = parts->corner[i];
    stack.width[size] = parts->width[i];
    stack.height[size] = parts->height[i];
    note_run(cells, &parts->runs, i);
    return size + 1 - parts->is_corridor[i];
}

/* Fills in the horizontal runs of up to eight cells at once. Returns the last cell's east bit. */
MW_HOT guint64 fill_horizontal_runs(guint8 *cells, gsize count, guint64 carried)
{
    const guint64 each_byte = 0x0101010101010101U;
    guint64 word = 0;
    memcpy(&word, cells, count);
    word = GUINT64_FROM_LE(word);
    guint64 east = (word & each_byte << MW_EAST) ^ carried;
    east ^= east << 8;
    east ^= east << 16;
    east ^= east << 32;
    word = GUINT64_TO_LE((word & each_byte << MW_SOUTH) | east |
                         (east << 8 | carried) << (MW_WEST - MW_EAST));
    memcpy(cells, &word, count);
    return east >> 56;
}

static void fill_runs(guint8 *restrict cells, const guint8 *restrict above, guint columns)
{
    guint64 carried = 0;
    for (guint first = 0; first + 8 <= columns; first += 8)
        carried = fill_horizontal_runs(cells + first, 8, carried);
    fill_horizontal_runs(cells + (columns - columns % 8), columns % 8, carried);
    for (guint column = 0; column < columns; column++) {
        const guint8 from_above = above[column] & mw_side_bit(MW_SOUTH);
        cells[column] ^= (guint8)(from_above | from_above >> (MW_SOUTH - MW_NORTH));
    }
}

static gboolean divide(MwCarver *carver, Stack stack)
{
    const MwGrid *grid = carver->maze->grid;
    guint8 *cells = carver->cells;
    Splits splits;
    set_part(&splits.near, 0, grid->row[0].first, (guint16)grid->columns, (guint16)grid->rows,
             (guint16)grid->stride);
    for (gsize size = settle(cells, &splits.near, 0, stack, 0); size > 0;) {
        const guint count = (guint)MIN(size, BATCH);
        size -= count;
        split((Stack){stack.corner + size, stack.width + size, stack.height + size}, carver,
              &splits);
        for (guint i = 0; i < count; i++) {
            note_run(cells, &splits.doors, i);
            size =
                settle(cells, &splits.near, i, stack, settle(cells, &splits.far, i, stack, size));
        }
        /* There is about one split to two cells. */
        carver->steps += 2 * BATCH;
        if (carver->steps % MW_PROGRESS_STRIDE == 0 && !mw_carver_report(carver, carver->steps))
            return FALSE;
    }
    return TRUE;
}

gboolean mw_carve_division(MwCarver carver)
{
    const MwGrid *grid = carver.maze->grid;
    /* The stack is ordered by depth of recursion, with fewer than three batches at each depth. */
    const gsize capacity = (gsize)3 * BATCH * (grid->columns + grid->rows);
    g_autofree guint32 *corners = mw_new(guint32, capacity, carver.error);
    g_autofree guint16 *extents = corners ? mw_new(guint16, 2 * capacity, carver.error) : NULL;
    if (!extents || !divide(&carver, (Stack){corners, extents, extents + capacity}))
        return FALSE;
    for (guint row = 0; row < grid->rows; row++) {
        guint8 *cells = carver.cells + grid->row[row].first;
        fill_runs(cells, cells - grid->stride, grid->columns);
    }
    return TRUE;
}
