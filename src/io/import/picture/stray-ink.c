/* The final check of a reading. It looks at the picture's own colours, because the thresholded ink
 * hides faint walls and cannot tell a wall from a coloured mark. */
#include "geometry/polyline.h"
#include "sampling.h"

#define MOST_STEPS 64
/* The strength of a line is in percent of the floor's brightness. */
#define NO_LINE 2
#define FAINTEST_LINE 9
#define CLEAR_LINE 40
/* A line away from the grid lines is more likely a drawn solution, so it has only this weight. */
#define OFF_PLACE 0.25
#define ODD_TINT 80

typedef struct {
    MwPosition at;
    /* Beside a solid cell, a wall is `inked` but not `walled`, since it is no separate line. */
    gboolean upright, inked, walled;
    gboolean may_be_marked; /* a coloured line here is a mark, and is ignored */
    int strength;
    int ruled; /* the strength of a line that runs all through its row or column */
} Line;

/* Scans from the middle of one cell to the next, and returns the strength of the strongest line
 * crossed. A line must be darker than both of its sides, so the edge of a shadow does not count. */
static int cross(const MwSampling *sampling, Line line, double aside)
{
    const MwGridLines *axis = line.upright ? &sampling->across : &sampling->down;
    const int steps =
        axis->wall > 0 ? (int)MIN(ceil(axis->pitch / MAX(axis->wall, 2)), MOST_STEPS) : 1;
    const double in_place = steps * (0.32 + (0.68 * axis->wall + 2) / axis->pitch);
    const MwPoint step = {line.upright, !line.upright};
    const MwPoint middle = {line.at.column + aside * step.y, line.at.row + aside * step.x};
    MwLevels levels[2 * MOST_STEPS + 1];
    MwLevels before[2 * MOST_STEPS + 1];
    MwLevels after = {0};
    double deepest = 0;
    for (int i = 0; i <= 2 * steps; i++) {
        before[i] = levels[i] =
            mw_sampling_levels(sampling, mw_point_advance(middle, step, 1.0 * i / steps - 1));
        for (int k = 0; k < 3 && i > 0; k++)
            before[i].of[k] = MAX(before[i].of[k], before[i - 1].of[k]);
    }
    for (int i = 2 * steps; i > 0; i--) {
        int dips[3];
        for (int k = 0; k < 3; k++) {
            after.of[k] = MAX(after.of[k], levels[i].of[k]);
            dips[k] = MIN(before[i].of[k], after.of[k]) - levels[i].of[k];
        }
        const int most = MAX(dips[0], MAX(dips[1], dips[2]));
        const int least = MIN(dips[0], MIN(dips[1], dips[2]));
        /* JPEG leaves a fringe of colour round a mark, so in a passage colour counts less. */
        const int dip = line.inked ? most : MAX(least, most / 2);
        if (!line.may_be_marked || 5 * least > 3 * most)
            deepest = MAX(deepest, ABS(i - steps) <= in_place ? dip : OFF_PLACE * least);
    }
    return (int)(100 * deepest / MAX(MAX(after.of[0], after.of[1]), MAX(after.of[2], 100)));
}

/* Returns the strength of the line at a wall's place, from up to four scans across it. For a wall
 * the strongest scan counts, and for a passage the weakest. */
static int measure_line(const MwSampling *sampling, Line line)
{
    static const double shares[] = {-0.3, 0.3, 0.13, -0.13};
    const MwGridLines *along = line.upright ? &sampling->down : &sampling->across;
    const double length = along->wall > 0 ? 2 - 2 * along->wall / along->pitch : 1;
    int strength = line.walled ? 0 : 100;
    for (guint i = 0; i < 4 && (line.walled ? strength < CLEAR_LINE : strength > NO_LINE); i++) {
        const int crossed = cross(sampling, line, shares[i] * length);
        strength = line.walled ? MAX(strength, crossed) : MIN(strength, crossed);
    }
    return strength;
}

static gboolean is_inner(int index, guint count)
{
    return index > 0 && (guint)index + 1 < count;
}

/* Appends the faint walls and the inked passages of one column or row to `lines`, and returns the
 * number of clean passages. A wall beside a solid cell merges with it, so it is not expected to
 * show as a line. */
static int measure_lines(const MwSampling *sampling, gboolean upright, int index, GArray *lines)
{
    const MwBoard *board = &sampling->board;
    const gboolean tiles = sampling->across.wall == 0;
    const gboolean border = !is_inner(index, upright ? board->columns : board->rows);
    const guint first = lines->len;
    int weakest = 100;
    int passages = 0;
    int clean = 0;
    for (int i = !tiles; i < (int)(upright ? board->rows : board->columns); i += 2 - tiles) {
        const MwPosition at = {upright ? index : i, upright ? i : index};
        const gboolean wall = mw_board_row(board, (guint)at.row)[at.column] == MW_TILE_WALL;
        const guint beside = mw_sampling_walls_around(sampling, at) &
                             (upright ? MW_LEFT_AND_RIGHT : MW_ABOVE_AND_BELOW);
        const gboolean by_solid = mw_count_sides(beside) > (guint)border;
        Line line = {at, upright, wall, wall && !by_solid, tiles || border};
        if (tiles ? wall || by_solid : line.walled && border)
            continue;
        line.strength = measure_line(sampling, line);
        weakest = wall ? weakest : MIN(weakest, line.strength);
        passages += !wall;
        if (line.walled ? line.strength < CLEAR_LINE : line.strength > NO_LINE)
            g_array_append_val(lines, line);
        else
            clean += !line.walled;
    }
    const Line margin = {{upright ? index : -1, upright ? -1 : index}, upright};
    for (guint i = first; i < lines->len; i++)
        g_array_index(lines, Line, i).ruled =
            passages > 2 ? weakest : measure_line(sampling, margin);
    return clean;
}

/* Adds a doubt for each wall that shows no line, and each passage that shows one. Lines as faint as
 * those of graph paper or ruled paper are ignored. */
static void check_lines(const MwSampling *sampling, gboolean upright)
{
    const MwGridLines *axis = upright ? &sampling->across : &sampling->down;
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    int clean = 0;
    for (guint i = 0; i < mw_grid_lines_bands(axis); i += axis->wall == 0 ? 1 : 2)
        clean += measure_lines(sampling, upright, (int)i, lines);
    const Line *all = (const void *)lines->data;
    int grid = 0; /* the median strength in the passages, which is that of any graph paper */
    for (int stronger = 1; stronger > 0; grid += stronger > 0) {
        stronger = -clean;
        for (guint i = 0; i < lines->len; i++)
            stronger += all[i].walled ? 0 : all[i].strength > grid ? 1 : -1;
    }
    for (guint i = 0; i < lines->len; i++) {
        if (all[i].walled ? all[i].strength < grid + FAINTEST_LINE
                          : all[i].strength > 2 * MAX(grid, all[i].ruled) + FAINTEST_LINE)
            g_array_append_val(sampling->doubts, all[i].at);
    }
}

/* Adds a doubt for wall tiles, or parts of the border, whose colour differs from the rest. If there
 * are only a few, they may be marks on the floor. */
static void check_tints(const MwSampling *sampling)
{
    const MwBoard *board = &sampling->board;
    const gboolean tiles = sampling->across.wall == 0;
    MwPoint twice = {0, 0}; /* the mean tint, doubled, as thin lines are paler than their ink */
    for (guint pass = 0, walls = 0; pass < 2; pass++) {
        for (guint i = 0; i < mw_board_area(board); i++) {
            const int x = (int)(i % board->columns);
            const int y = (int)(i / board->columns);
            const gboolean inner = is_inner(x, board->columns) && is_inner(y, board->rows);
            if (board->at[i] != MW_TILE_WALL || (!tiles && (inner || x % 2 == y % 2)))
                continue;
            const MwLevels levels = mw_sampling_levels(sampling, (MwPoint){x, y});
            const MwPoint tint = {levels.of[0] - levels.of[1], levels.of[2] - levels.of[1]};
            if (pass == 0)
                twice = mw_point_between(twice, mw_point_advance(tint, tint, 1), 1.0 / ++walls);
            else if (mw_segment_distance((MwPoint){0, 0}, twice, tint) > ODD_TINT)
                g_array_append_vals(sampling->doubts, &(MwPosition){x, y}, 1);
        }
    }
    if (sampling->doubts->len > (tiles ? board->columns + board->rows : MW_ENDS))
        g_array_set_size(sampling->doubts, 0);
}

void mw_sampling_find_stray_ink(const MwSampling *sampling)
{
    const int right = (int)sampling->board.columns - 1;
    const int foot = (int)sampling->board.rows - 1;
    const MwPosition past[] = {{0, -1}, {right, -1}, {0, foot + 1},  {right, foot + 1},
                               {-1, 0}, {-1, foot},  {right + 1, 0}, {right + 1, foot}};
    check_tints(sampling);
    check_lines(sampling, TRUE);
    check_lines(sampling, FALSE);
    /* If two parallel sides of the border continue past the corners, only a part of the maze was
     * read. */
    for (guint i = 0; i < G_N_ELEMENTS(past); i += 2) {
        if (cross(sampling, (Line){past[i], i < 4, .inked = TRUE}, 0) > CLEAR_LINE &&
            cross(sampling, (Line){past[i + 1], i < 4, .inked = TRUE}, 0) > CLEAR_LINE)
            g_array_append_vals(sampling->doubts, &past[i], 2);
    }
}
