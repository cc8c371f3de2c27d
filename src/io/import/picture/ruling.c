#include "ruling.h"

#include "grid.h"

/* The mean cosine of the edges' phases: 1 if all are on the ruling, and near 0 for a wrong one. */
#define LEAST_AGREEMENT 0.6
/* A cell is at least this many times as wide as its wall. */
#define LEAST_PITCH 1.3
/* Fewer could be a letter. */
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

typedef struct {
    double cosine, weight;
} Phases;

/* The phase is turned on from pixel to pixel, as thousands of pitches may be tried. */
static Phases sum_phases(const guint *counts, double from, double to, double origin, double pitch)
{
    const double step = 2 * G_PI / pitch;
    const MwPoint turn = {cos(step), sin(step)};
    MwPoint phase = {cos(step * (ceil(from) - origin)), sin(step * (ceil(from) - origin))};
    Phases sum = {0, 1e-9};
    for (int at = (int)ceil(from); at <= to; at++) {
        sum = (Phases){sum.cosine + counts[at] * phase.x, sum.weight + counts[at]};
        phase = (MwPoint){phase.x * turn.x - phase.y * turn.y, phase.x * turn.y + phase.y * turn.x};
    }
    return sum;
}

/* Returns the usual distance from an edge into the ink to the next out of it, between the borders.
 */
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
        if (matches[1] > best && matches[1] >= matches[2]) {
            /* A later peak is a wall and some cells away, unless this one was only noise. */
            width =
                matches[1] > 3 * best
                    ? shift - 1 + (matches[2] - matches[0]) / (matches[0] + matches[1] + matches[2])
                    : width;
            best = matches[1] > 3 * best ? matches[1] : best;
        }
    }
    return width;
}

MwRuling mw_rule_cells(const MwEdgeCounts *edges, guint count)
{
    const double first = find_first_edge(edges->out_of, edges->length, FALSE);
    const double last = find_first_edge(edges->into, edges->length, TRUE);
    const double inner = find_wall_width(edges, first, last);
    const double wall = inner > 0 ? inner : MAX(first, 1);
    for (guint cells = count ? count : 2; cells <= (count ? count : MW_MAX_SIDE_LENGTH); cells++) {
        const MwRuling ruling = {cells, first - wall, (last - first + wall) / cells, wall};
        if (ruling.pitch < LEAST_PITCH * wall || ruling.pitch < 1.9)
            break;
        const double margin = (ruling.pitch - wall) / 2;
        const Phases into =
            sum_phases(edges->into, first + margin, last - margin, ruling.start, ruling.pitch);
        const Phases out_of =
            sum_phases(edges->out_of, first + margin, last - margin, first, ruling.pitch);
        if (count ||
            (into.cosine + out_of.cosine) / (into.weight + out_of.weight) >= LEAST_AGREEMENT)
            return ruling;
    }
    return (MwRuling){0};
}

MwRuling mw_rule_tiles(const MwEdgeCounts *edges, gboolean framed, guint count)
{
    const double frame = framed ? find_first_edge(edges->out_of, edges->length, FALSE) : 0;
    const double inside = edges->length - frame;
    for (guint tiles = count ? count : FEWEST_TILES; tiles <= (count ? count : MW_MAX_SIDE_LENGTH);
         tiles++) {
        const MwRuling ruling = {tiles, frame / 2, inside / tiles, 0};
        if (ruling.pitch < MAX(1, 2.5 * frame))
            break;
        const double margin = (frame + ruling.pitch) / 2;
        const Phases into =
            sum_phases(edges->into, margin, edges->length - margin, ruling.start, ruling.pitch);
        const Phases out_of =
            sum_phases(edges->out_of, margin, edges->length - margin, ruling.start, ruling.pitch);
        if (count ||
            (into.cosine + out_of.cosine) / (into.weight + out_of.weight) >= LEAST_AGREEMENT)
            return ruling;
    }
    return (MwRuling){0};
}
