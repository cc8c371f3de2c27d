/* Splits the area with a wall that has one door, then splits both parts, down to corridors.
 *
 * As every wall stands at the start, only doors and corridors are carved, and both are straight
 * runs of passages. A run is noted by flipping a bit at its two ends, and one last pass fills all
 * of them in. That leaves the splitting without a branch that depends on chance. */
#include "carver.h"

/* Areas are split this many at a time, so that the processor can overlap them. */
#define BATCH 16U

typedef struct {
    MwCell corner;
    guint16 width, height;
} Area;

typedef struct {
    guint8 *cells;
    guint32 stride;
    guint32 sideways;
} Ground;

/* `down` is 0 or 1. A length of 0 cancels itself. */
MW_HOT void note_run(Ground ground, MwCell start, guint32 down, guint32 length)
{
    const guint8 bit = mw_side_bit(MW_EAST + down);
    ground.cells[start] ^= bit;
    ground.cells[start + length * (1 + (ground.stride - 1) * down)] ^= bit;
}

/* Carves the area if it is a corridor, and else leaves it on the stack. */
MW_HOT Area *settle(Ground ground, Area area, Area *top)
{
    const guint32 splits = (area.width > 1) & (area.height > 1);
    note_run(ground, area.corner, area.height > 1, (area.width + area.height - 2U) & (splits - 1));
    *top = area;
    return top + splits;
}

typedef struct {
    Area parts[2];
    MwCell door;
    guint32 down;
} Split;

/* The longer way is the likelier to be cut. */
MW_HOT Split split(Ground ground, Area area, MwRandom *random)
{
    const guint64 bits = mw_random_next(random);
    const guint32 tall = area.height * ground.sideways;
    const guint32 wide = area.width * (256 - ground.sideways);
    const guint32 down = (bits >> 48) * (tall + wide) >> 16 < tall;
    const guint32 swap = (area.width ^ area.height) & -down;
    const guint32 cut = 1 + mw_random_scale(bits << 8, (area.width ^ swap) - 1);
    const guint32 door = mw_random_scale(bits >> 16, area.height ^ swap);
    const guint32 step = 1 + (ground.stride - 1) * down;

    const Area far = {area.corner + cut * step, (guint16)(area.width - (cut & (down - 1))),
                      (guint16)(area.height - (cut & -down))};
    const Area near = {area.corner, (guint16)(area.width - (far.width & (down - 1))),
                       (guint16)(area.height - (far.height & -down))};
    return (Split){
        {far, near}, area.corner + (cut - 1) * step + door * (ground.stride + 1 - step), down};
}

static void fill_runs(guint8 *restrict cells, const guint8 *restrict above, guint columns)
{
    guint8 east = 0;
    for (guint column = 0; column < columns; column++) {
        const guint8 west = (guint8)(east << (MW_WEST - MW_EAST));
        east ^= cells[column] & mw_side_bit(MW_EAST);
        cells[column] = (cells[column] & mw_side_bit(MW_SOUTH)) | east | west;
    }
    for (guint column = 0; column < columns; column++) {
        const guint8 from_above = above[column] & mw_side_bit(MW_SOUTH);
        cells[column] ^= (guint8)(from_above | from_above >> (MW_SOUTH - MW_NORTH));
    }
}

gboolean mw_carve_division(MwCarver carver)
{
    const MwGrid *grid = carver.maze->grid;
    const Ground ground = {carver.cells, grid->stride, mw_carver_sideways_chance(&carver)};
    /* The stack is in order of depth, with fewer than three batches at each. */
    g_autofree Area *stack =
        mw_new(Area, (gsize)3 * BATCH * (grid->columns + grid->rows), carver.error);
    if (!stack)
        return FALSE;
    Area *top = settle(
        ground, (Area){grid->row[0].first, (guint16)grid->columns, (guint16)grid->rows}, stack);
    while (top > stack) {
        const gsize count = MIN((gsize)(top - stack), BATCH);
        Split splits[BATCH];
        top -= count;
        for (gsize i = 0; i < count; i++)
            splits[i] = split(ground, top[i], &carver.random);
        for (gsize i = 0; i < count; i++)
            note_run(ground, splits[i].door, splits[i].down, 1);
        for (gsize i = 0; i < count; i++)
            top = settle(ground, splits[i].parts[1], settle(ground, splits[i].parts[0], top));
        /* There is about one split to two cells. */
        carver.steps += 2 * BATCH;
        if (carver.steps % MW_PROGRESS_STRIDE == 0 && !mw_carver_report(&carver, carver.steps))
            return FALSE;
    }
    for (guint row = 0; row < grid->rows; row++)
        fill_runs(ground.cells + grid->row[row].first,
                  ground.cells + grid->row[row].first - grid->stride, grid->columns);
    return TRUE;
}
