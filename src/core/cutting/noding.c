/* This is snap rounding: every end and every crossing is rounded to integer coordinates (a spot),
 * and each segment is bent through all such points that it passes within half a unit of. GEOS can
 * do it too, but in version 3.11 it takes quadratic time on a regular pattern. */
#include "noding.h"

/* The width, in spots, of the squares of the spatial hash that finds nearby segments. */
#define SQUARE 700
#define LONGEST_SEGMENT 1.6
/* The most memory that it takes to find a segment by its squares and its ends. */
#define BYTES_A_SEGMENT 280U

/* A segment is to be split at this spot. */
typedef struct {
    guint32 segment;
    MwSpot at;
    gint64 along;
} Split;

typedef struct {
    GArray *segments, *splits;
    GArray *entries; /* for each item in `squares`, its segment */
    MwSpotLists squares;
    MwSpotIndex nodes;
    GError **lack; /* set if there is no memory for the splits */
} Noder;

static MwSpot square_of(gint32 x, gint32 y)
{
    return (MwSpot){(x + (1 << 30)) / SQUARE, (y + (1 << 30)) / SQUARE};
}

static void add_entry(Noder *noder, MwSpot square)
{
    mw_spot_lists_add(&noder->squares, square);
    g_array_append_val(noder->entries, noder->segments->len);
}

static void add_short(Noder *noder, MwSpot from, MwSpot to)
{
    const MwSpot first = square_of(MIN(from.x, to.x), MIN(from.y, to.y));
    const MwSpot last = square_of(MAX(from.x, to.x), MAX(from.y, to.y));
    const MwSegment segment = {from, to};
    for (gint32 y = first.y; y <= last.y; y++) {
        for (gint32 x = first.x; x <= last.x; x++)
            add_entry(noder, (MwSpot){x, y});
    }
    mw_spot_index_add(&noder->nodes, from);
    mw_spot_index_add(&noder->nodes, to);
    g_array_append_val(noder->segments, segment);
}

static void add_segment(Noder *noder, MwSegment segment)
{
    const MwPoint ends[] = {mw_spot_point(segment.from), mw_spot_point(segment.to)};
    const guint steps = (guint)ceil(mw_point_distance(ends[0], ends[1]) / LONGEST_SEGMENT);
    MwSpot from = segment.from;
    for (guint step = 1; step <= steps; step++) {
        const MwSpot to = mw_spot_near(mw_point_between(ends[0], ends[1], (double)step / steps));
        add_short(noder, from, to);
        from = to;
    }
}

/* Returns twice the signed area of the triangle, which is positive to the right of the segment. */
static gint64 offset_from(MwSegment segment, MwSpot spot)
{
    return (gint64)(segment.to.x - segment.from.x) * (spot.y - segment.from.y) -
           (gint64)(segment.to.y - segment.from.y) * (spot.x - segment.from.x);
}

static void add_split(const Noder *noder, guint32 index, MwSpot at)
{
    const MwSegment segment = g_array_index(noder->segments, MwSegment, index);
    const Split split = {index, at,
                         (gint64)(segment.to.x - segment.from.x) * (at.x - segment.from.x) +
                             (gint64)(segment.to.y - segment.from.y) * (at.y - segment.from.y)};
    mw_array_try_append(noder->splits, &split, sizeof split, noder->lack);
}

static void try_crossing(Noder *noder, guint32 first, guint32 second)
{
    const MwSegment a = g_array_index(noder->segments, MwSegment, first);
    const MwSegment b = g_array_index(noder->segments, MwSegment, second);
    const gint64 offsets[] = {offset_from(b, a.from), offset_from(b, a.to)};
    if (offsets[0] * offsets[1] >= 0 || offset_from(a, b.from) * offset_from(a, b.to) >= 0)
        return;
    const MwSpot at =
        mw_spot_near(mw_point_between(mw_spot_point(a.from), mw_spot_point(a.to),
                                      (double)offsets[0] / (double)(offsets[0] - offsets[1])));
    mw_spot_index_add(&noder->nodes, at);
    add_split(noder, first, at);
    add_split(noder, second, at);
}

static void find_crossings(Noder *noder)
{
    const guint32 *entries = (void *)noder->entries->data;
    for (guint32 i = 0; i < noder->entries->len; i++) {
        for (guint32 other = mw_spot_lists_next(&noder->squares, i); other != MW_NO_SPOT;
             other = mw_spot_lists_next(&noder->squares, other))
            try_crossing(noder, entries[i], entries[other]);
    }
}

static gboolean passes(MwSegment segment, MwSpot spot)
{
    return spot.x >= MIN(segment.from.x, segment.to.x) &&
           spot.x <= MAX(segment.from.x, segment.to.x) &&
           spot.y >= MIN(segment.from.y, segment.to.y) &&
           spot.y <= MAX(segment.from.y, segment.to.y) &&
           2 * ABS(offset_from(segment, spot)) <
               ABS(segment.to.x - segment.from.x) + ABS(segment.to.y - segment.from.y);
}

/* Splits every segment that passes the node. That includes segments that end there. */
static void snap_to_node(const Noder *noder, MwSpot node)
{
    const guint32 *entries = (void *)noder->entries->data;
    for (guint32 i = mw_spot_lists_first(&noder->squares, square_of(node.x, node.y));
         i != MW_NO_SPOT; i = mw_spot_lists_next(&noder->squares, i)) {
        if (passes(g_array_index(noder->segments, MwSegment, entries[i]), node))
            add_split(noder, entries[i], node);
    }
}

static int by_place(gconstpointer first, gconstpointer second)
{
    const Split *a = first;
    const Split *b = second;
    if (a->segment != b->segment)
        return a->segment < b->segment ? -1 : 1;
    if (a->along != b->along)
        return a->along < b->along ? -1 : 1;
    return mw_spot_compare(a->at, b->at);
}

static int by_ends(gconstpointer first, gconstpointer second)
{
    const MwSegment *a = first;
    const MwSegment *b = second;
    const int order = mw_spot_compare(a->from, b->from);
    return order ? order : mw_spot_compare(a->to, b->to);
}

static GArray *list_pieces(GArray *splits)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(MwSegment));
    g_array_sort(splits, by_place);
    for (guint i = 1; i < splits->len; i++) {
        const Split *pair = &g_array_index(splits, Split, i - 1);
        const int order = mw_spot_compare(pair[0].at, pair[1].at);
        const MwSegment piece = {pair[order > 0].at, pair[order <= 0].at};
        if (pair[0].segment == pair[1].segment && order != 0)
            g_array_append_val(pieces, piece);
    }
    g_array_sort(pieces, by_ends);
    MwSegment *all = (void *)pieces->data;
    guint kept = 0;
    for (guint i = 0; i < pieces->len; i++) {
        if (kept == 0 || by_ends(&all[kept - 1], &all[i]) != 0)
            all[kept++] = all[i];
    }
    return g_array_set_size(pieces, kept);
}

GArray *mw_split_at_crossings(const GArray *segments, GError **error)
{
    if (!mw_check_memory(segments->len, BYTES_A_SEGMENT, error))
        return NULL;
    GError *lack = NULL;
    g_autoptr(GArray) short_ones = g_array_new(FALSE, FALSE, sizeof(MwSegment));
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GArray) splits = g_array_new(FALSE, FALSE, sizeof(Split));

    Noder noder = {.segments = short_ones,
                   .splits = splits,
                   .entries = entries,
                   .squares = mw_spot_lists_new(segments->len),
                   .nodes = mw_spot_index_new(2 * segments->len),
                   .lack = &lack};
    for (guint i = 0; i < segments->len; i++)
        add_segment(&noder, g_array_index(segments, MwSegment, i));
    find_crossings(&noder);
    for (guint i = 0; i < noder.nodes.spots->len; i++)
        snap_to_node(&noder, g_array_index(noder.nodes.spots, MwSpot, i));
    mw_spot_lists_clear(&noder.squares);
    mw_spot_index_clear(&noder.nodes);
    if (lack) {
        g_propagate_error(error, lack);
        return NULL;
    }
    /* Sorting the splits takes a copy of them. */
    return mw_check_memory(splits->len, sizeof(Split), error) ? list_pieces(splits) : NULL;
}
