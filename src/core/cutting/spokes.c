#include "spokes.h"

/* A spoke crosses the outline by this much, so that rounding cannot leave it short. */
#define OVERSHOOT 0.02
#define SHORTEST_SPOKE 0.02
/* A wall that leaves a corner within about 30 degrees of its spoke serves as the spoke. */
#define ALONG_SPOKE 0.86
/* The most memory that it takes to list a wall in its squares. */
#define BYTES_A_WALL 500U

/* A spatial hash: each segment is listed in every square from which it may be within reach. */
typedef struct {
    double reach;
    MwSpotLists squares;
    GArray *segments; /* the segment of each item in `squares` */
} Nearby;

static Nearby nearby_new(double reach)
{
    return (Nearby){reach, mw_spot_lists_new(0), g_array_new(FALSE, FALSE, sizeof(MwSegment))};
}

static void nearby_clear(Nearby *nearby)
{
    mw_spot_lists_clear(&nearby->squares);
    g_array_unref(nearby->segments);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Nearby, nearby_clear)

static MwSpot square_of(const Nearby *nearby, MwPoint point)
{
    return (MwSpot){(gint32)floor(point.x / nearby->reach), (gint32)floor(point.y / nearby->reach)};
}

static void nearby_add(Nearby *nearby, MwPoint from, MwPoint to)
{
    const MwSegment segment = {mw_spot_near(from), mw_spot_near(to)};
    const guint steps = (guint)ceil(mw_point_distance(from, to) / (4 * nearby->reach));
    for (guint step = 0; step < steps; step++) {
        const MwRect area =
            mw_rect_grow(mw_rect_between(mw_point_between(from, to, (double)step / steps),
                                         mw_point_between(from, to, (step + 1.0) / steps)),
                         nearby->reach);
        const MwSpot first = square_of(nearby, (MwPoint){area.left, area.top});
        const MwSpot last = square_of(nearby, (MwPoint){area.right, area.bottom});
        for (gint32 y = first.y; y <= last.y; y++) {
            for (gint32 x = first.x; x <= last.x; x++) {
                mw_spot_lists_add(&nearby->squares, (MwSpot){x, y});
                g_array_append_val(nearby->segments, segment);
            }
        }
    }
}

static guint32 nearby_first(const Nearby *nearby, MwSpot spot)
{
    return mw_spot_lists_first(&nearby->squares, square_of(nearby, mw_spot_point(spot)));
}

/* Gives the nearest point of the outline, if the corner is inside and within reach of that. The
 * inside is to the right of the outline. */
static gboolean find_foot(const Nearby *outline, MwSpot corner, MwPoint *foot)
{
    const MwPoint point = mw_spot_point(corner);
    double least = outline->reach;
    gboolean inside = FALSE;
    for (guint32 i = nearby_first(outline, corner); i != MW_NO_SPOT;
         i = mw_spot_lists_next(&outline->squares, i)) {
        const MwPoint from = mw_spot_point(g_array_index(outline->segments, MwSegment, i).from);
        const MwPoint to = mw_spot_point(g_array_index(outline->segments, MwSegment, i).to);
        const MwPoint nearest = mw_point_between(from, to, mw_segment_nearest(from, to, point));
        if (mw_point_distance(point, nearest) >= least - 1e-9)
            continue;
        least = mw_point_distance(point, nearest);
        *foot = nearest;
        inside = mw_point_cross(mw_point_minus(to, from), mw_point_minus(point, from)) > 0;
    }
    return inside && least > SHORTEST_SPOKE;
}

/* Whether a corner gets a spoke. At least three walls must meet there, and the spoke must not meet
 * another wall or spoke. */
static gboolean takes_spoke(const Nearby *walls, MwSpot corner, MwPoint foot)
{
    const MwPoint point = mw_spot_point(corner);
    const MwPoint way = mw_point_minus(foot, point);
    guint meeting = 0;
    for (guint32 i = nearby_first(walls, corner); i != MW_NO_SPOT;
         i = mw_spot_lists_next(&walls->squares, i)) {
        const MwSegment wall = g_array_index(walls->segments, MwSegment, i);
        const gboolean starts = mw_spot_equal(wall.from, corner);
        const gboolean meets = starts || mw_spot_equal(wall.to, corner);
        const MwPoint along =
            mw_point_direction(point, mw_spot_point(starts ? wall.to : wall.from));
        if (meets ? mw_point_dot(way, along) > ALONG_SPOKE * mw_point_length(way)
                  : mw_segments_distance(point, foot, mw_spot_point(wall.from),
                                         mw_spot_point(wall.to)) < 0.003)
            return FALSE;
        meeting += meets != FALSE;
    }
    return meeting >= 3;
}

gboolean mw_pattern_add_spokes(const MwPattern *pattern, const GPtrArray *rings, double reach,
                               GError **error)
{
    if (!mw_check_memory(pattern->segments->len, BYTES_A_WALL, error))
        return FALSE;
    g_auto(Nearby) outline = nearby_new(reach);
    g_auto(Nearby) walls = nearby_new(reach);
    g_auto(MwSpotIndex) corners = mw_spot_index_new(0);
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        for (guint k = 0; k < ring->len; k++)
            nearby_add(&outline, mw_ring_point(ring, k), mw_ring_point(ring, k + 1));
    }
    for (guint i = 0; i < pattern->segments->len; i++) {
        const MwSegment wall = g_array_index(pattern->segments, MwSegment, i);
        if (nearby_first(&outline, wall.from) == MW_NO_SPOT &&
            nearby_first(&outline, wall.to) == MW_NO_SPOT)
            continue;
        nearby_add(&walls, mw_spot_point(wall.from), mw_spot_point(wall.to));
        mw_spot_index_add(&corners, wall.from);
        mw_spot_index_add(&corners, wall.to);
    }
    for (guint i = 0; i < corners.spots->len; i++) {
        const MwSpot corner = g_array_index(corners.spots, MwSpot, i);
        MwPoint foot = {0, 0};
        if (!find_foot(&outline, corner, &foot) || !takes_spoke(&walls, corner, foot))
            continue;
        const MwPoint out = mw_point_direction(mw_spot_point(corner), foot);
        const MwSegment spoke = {corner, mw_spot_near(mw_point_advance(foot, out, OVERSHOOT))};
        g_array_append_val(pattern->spokes, spoke);
        nearby_add(&walls, mw_spot_point(spoke.from), mw_spot_point(spoke.to));
    }
    return TRUE;
}
