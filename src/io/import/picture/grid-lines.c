#include "grid-lines.h"

#include "grid/grid.h"

/* The least mean cosine of the edges' phases at which a grid fits. The mean is 1 if all edges are
 * on the grid lines, and near 0 for a wrong pitch. */
#define LEAST_AGREEMENT 0.6
/* A cell is at least this many times as wide as its wall. */
#define LEAST_PITCH 1.3
/* A figure with fewer tiles a side could be a letter. */
#define FEWEST_TILES 5U

void mw_edge_counts_init(MwEdgeCounts *edges, const MwInkPlane *upright, gboolean vertical)
{
    const int length = vertical ? upright->height : upright->width;
    const gsize back = vertical ? (gsize)upright->width : 1;
    *edges =
        (MwEdgeCounts){length, g_new0(guint, (gsize)length + 1), g_new0(guint, (gsize)length + 1)};
    for (int y = vertical; y < upright->height; y++) {
        const guint8 *row = mw_ink_row(upright, y);
        for (int x = !vertical; x < upright->width; x++) {
            const gboolean inked = row[x] > upright->threshold;
            if (inked != (*(row + x - back) > upright->threshold))
                (inked ? edges->into : edges->out_of)[vertical ? y : x]++;
        }
    }
}

void mw_edge_counts_clear(MwEdgeCounts *edges)
{
    g_free(edges->into);
    g_free(edges->out_of);
}

/* Returns the middle of the first strong edge, from the start or from the end. */
static double find_first_edge(const guint *counts, int length, gboolean from_end)
{
    guint strongest = 1;
    double sum = 0;
    double weight = 0;
    for (int i = 0; i <= length; i++)
        strongest = MAX(strongest, counts[i]);
    for (int i = 0;
         i <= length && (weight == 0 || 8 * counts[from_end ? length - i : i] > strongest); i++) {
        const int at = from_end ? length - i : i;
        if (weight > 0 || 5 * counts[at] > strongest) {
            sum += (double)counts[at] * at;
            weight += counts[at];
        }
        if (counts[at] == strongest)
            break;
    }
    return weight > 0 ? sum / weight : 0;
}

/* Scores how well the edges line up with a grid; a positive score is a fit. Each edge adds the
 * cosine of its phase, less LEAST_AGREEMENT. The phase is advanced by a rotation and not with
 * cos(), since thousands of pitches may be tried. */
static double agreement(const guint *counts, double from, double to, double origin, double pitch)
{
    const double step = 2 * G_PI / pitch;
    const MwPoint turn = {cos(step), sin(step)};
    MwPoint phase = {cos(step * (ceil(from) - origin)), sin(step * (ceil(from) - origin))};
    double sum = 0;
    for (int at = (int)ceil(from); at <= to; at++) {
        sum += counts[at] * (phase.x - LEAST_AGREEMENT);
        phase = (MwPoint){phase.x * turn.x - phase.y * turn.y, phase.x * turn.y + phase.y * turn.x};
    }
    return sum;
}

/* Returns the usual thickness of the inner walls: the first strong peak in the correlation of the
 * edges that enter ink with those that leave it. */
static double find_wall_width(const MwEdgeCounts *edges, double from, double to)
{
    double best = 0;
    double width = 0;
    double matches[3] = {0};
    for (int shift = 1; shift < (to - from) / 2; shift++) {
        matches[0] = matches[1];
        matches[1] = matches[2];
        matches[2] = 0;
        for (int at = (int)from + 1; at + shift < to; at++)
            matches[2] += (double)edges->into[at] * edges->out_of[at + shift];
        /* Later peaks span a wall plus whole cells. Take one only if it is so much stronger that
         * the first was noise. */
        if (matches[1] > 3 * best && matches[1] >= matches[2]) {
            width = shift - 1 + (matches[2] - matches[0]) / (matches[0] + matches[1] + matches[2]);
            best = matches[1];
        }
    }
    return width;
}

MwGridLines mw_grid_lines_fit(const MwEdgeCounts *edges, MwGridLineKind kind, guint count)
{
    const gboolean cells = kind == MW_AS_CELLS;
    const double first =
        kind == MW_AS_TILES ? 0 : find_first_edge(edges->out_of, edges->length, FALSE);
    const double last =
        cells ? find_first_edge(edges->into, edges->length, TRUE) : edges->length - first / 2;
    const double inner = cells ? find_wall_width(edges, first, last) : 0;
    const double wall = !cells || inner > 0 ? inner : MAX(first, 1);
    const double start = cells ? first - wall : first / 2;
    const double least_pitch = cells ? MAX(1.9, LEAST_PITCH * wall) : MAX(1, 2.5 * first);
    const guint fewest = count ? count : cells ? 2 : FEWEST_TILES;
    for (guint tried = fewest; tried <= MW_MAX_SIDE_LENGTH && (last - start) / tried >= least_pitch;
         tried++) {
        const double pitch = (last - start) / tried;
        const double from = start + (pitch + wall) / 2;
        const double to = last - (pitch - wall) / 2;
        if (count || agreement(edges->into, from, to, start, pitch) >
                         -agreement(edges->out_of, from, to, start + wall, pitch))
            return (MwGridLines){tried, start, pitch, wall};
    }
    return (MwGridLines){0};
}
