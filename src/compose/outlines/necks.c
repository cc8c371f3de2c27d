/* The boundary is sampled, and for each sample the largest disc inside the outline that touches it
 * is found. That disc touches the boundary at a second point, and the two points divide the ring in
 * two. The sample is in a neck if both parts have larger discs. A neck is widened by adding a tube
 * along the centres of its discs. */
#include "necks.h"

#define SAMPLE_STEP 0.1
/* A concave corner gets several samples, with normals this many radians apart. */
#define FAN_STEP 0.35
/* A neck that is narrower by less than this share of the radius is noise. */
#define SLACK_SHARE 0.033
/* A neck is widened either to a full passage or to this fraction of one, which is just enough to
 * keep its two walls apart on paper. */
#define SLENDER_SHARE 0.52
#define MOST_ROUNDS 4U
#define NONE G_MAXUINT

typedef struct {
    MwPoint point, inward;
    double radius;
    guint contact;    /* the sample at which its disc touches again */
    guint first, end; /* the samples of its ring */

} Sample;

typedef struct {
    GArray *samples;
    MwSpotLists squares; /* of the samples */
    double radius, slack;
} Survey;

static Sample *sample_at(const Survey *survey, guint index)
{
    return &g_array_index(survey->samples, Sample, index);
}

static MwSpot square_of(const Survey *survey, MwPoint point)
{
    return (MwSpot){(gint32)floor(point.x / (2 * survey->radius)),
                    (gint32)floor(point.y / (2 * survey->radius))};
}

static void add_sample(Survey *survey, MwPoint point, MwPoint heading)
{
    const Sample sample = {point, {-heading.y, heading.x}, survey->radius, NONE};
    mw_spot_lists_add(&survey->squares, square_of(survey, point));
    g_array_append_val(survey->samples, sample);
}

static void sample_ring(Survey *survey, const GArray *ring)
{
    const guint first = survey->samples->len;
    for (guint i = 0; i < ring->len; i++) {
        const MwPoint from = mw_ring_point(ring, i);
        const MwPoint to = mw_ring_point(ring, i + 1);
        const MwPoint before = mw_point_direction(mw_ring_point(ring, i + ring->len - 1), from);
        const MwPoint heading = mw_point_direction(from, to);
        const guint fan = mw_point_cross(before, heading) < 0
                              ? 2 * (guint)(mw_point_distance(before, heading) / FAN_STEP) + 1
                              : 0;
        for (guint k = 0; k < fan; k++)
            add_sample(survey, from,
                       mw_point_with_length(mw_point_between(before, heading, (k + 0.5) / fan), 1));
        const guint steps = (guint)ceil(mw_point_distance(from, to) / SAMPLE_STEP);
        for (guint step = 0; step < steps; step++)
            add_sample(survey, mw_point_between(from, to, (step + 0.5) / steps), heading);
    }
    for (guint i = first; i < survey->samples->len; i++) {
        sample_at(survey, i)->first = first;
        sample_at(survey, i)->end = survey->samples->len;
    }
}

static void shrink_disc(const Survey *survey, Sample *sample)
{
    const MwSpot own = square_of(survey, sample->point);
    for (int i = 0; i < 9; i++) {
        const MwSpot square = {own.x - 1 + i % 3, own.y - 1 + i / 3};
        for (guint other = mw_spot_lists_first(&survey->squares, square); other != MW_NO_SPOT;
             other = mw_spot_lists_next(&survey->squares, other)) {
            const MwPoint offset = mw_point_minus(sample_at(survey, other)->point, sample->point);
            const double depth = mw_point_dot(offset, sample->inward);
            if (depth > 0.003 && mw_point_dot(offset, offset) < 2 * depth * sample->radius) {
                sample->radius = mw_point_dot(offset, offset) / (2 * depth);
                sample->contact = other;
            }
        }
    }
}

/* Returns the radius of the largest disc from one sample on to another. Those right beside the two
 * are passed over, as they measure the same place. */
static double largest_between(const Survey *survey, guint from, guint to)
{
    const Sample *start = sample_at(survey, from);
    double largest = 0;
    for (guint i = from; i != to && largest < survey->radius;
         i = i + 1 < start->end ? i + 1 : start->first) {
        const MwPoint point = sample_at(survey, i)->point;
        if (MIN(mw_point_distance(point, start->point),
                mw_point_distance(point, sample_at(survey, to)->point)) > 1.6 * SAMPLE_STEP)
            largest = MAX(largest, sample_at(survey, i)->radius);
    }
    return largest;
}

/* Whether the sample's disc touches the boundary on nearly opposite sides, unlike one in a
 * corner. */
static gboolean is_narrow(const Survey *survey, guint index)
{
    const Sample *sample = sample_at(survey, index);
    return sample->contact != NONE &&
           mw_point_distance(sample->point, sample_at(survey, sample->contact)->point) >
               1.8 * sample->radius;
}

/* Whether the sample starts a long stretch of constant width. All of such a stretch counts as a
 * neck; otherwise tiny variations in width would decide which parts are widened. */
static gboolean is_in_even_stretch(const Survey *survey, guint index)
{
    const Sample *sample = sample_at(survey, index);
    for (guint i = index; i < sample->end && is_narrow(survey, i) &&
                          fabs(sample_at(survey, i)->radius - sample->radius) < 2 * survey->slack;
         i++) {
        if (mw_point_distance(sample_at(survey, i)->point, sample->point) > 2.5 * survey->radius)
            return TRUE;
    }
    return FALSE;
}

/* Returns the radius that the sample's disc should have, or 0 if it is in no neck. */
static double wanted_radius(const Survey *survey, guint index)
{
    const Sample *sample = sample_at(survey, index);

    const double wanted = sample_at(survey, sample->contact)->first != sample->first
                              ? survey->radius
                              : fmin(largest_between(survey, index, sample->contact),
                                     largest_between(survey, sample->contact, index));
    const double slender = SLENDER_SHARE * survey->radius;
    const double level =
        MAX(wanted, sample->radius) > slender + 2 * survey->slack ? survey->radius : slender;
    if (level <= sample->radius + survey->slack)
        return 0;
    if (wanted > sample->radius + survey->slack || is_in_even_stretch(survey, index))
        return level;
    return 0;
}

static MwPoint disc_center(const Sample *sample)
{
    return mw_point_advance(sample->point, sample->inward, sample->radius);
}

/* If the narrow stretch that starts at a sample has a neck, this adds a tube along its middle.
 * Returns the sample after it. */
static guint add_tube(const Survey *survey, guint first, GPtrArray *tubes)
{
    g_autoptr(GPtrArray) lines = mw_polylines_new();
    GArray *middle = mw_polyline_new();
    double radius = 0;
    guint i = first;
    g_ptr_array_add(lines, middle);
    for (; i < sample_at(survey, first)->end && is_narrow(survey, i); i++) {
        const MwPoint center = disc_center(sample_at(survey, i));
        const double step =
            i > first ? mw_point_distance(center, mw_ring_point(middle, middle->len - 1)) : 0;
        if (step > survey->radius)
            break;
        if (i == first || step > SAMPLE_STEP / 2)
            mw_polyline_add(middle, center);
        radius = radius < survey->radius ? fmax(radius, wanted_radius(survey, i)) : radius;
    }
    mw_polyline_steady(middle, FALSE, 2);
    if (radius > 0)
        g_ptr_array_add(tubes, mw_region_new_around(lines, radius + survey->slack / 2, TRUE));
    return i;
}

static gboolean widen_once(MwRegion **outline, double radius)
{
    g_autoptr(GPtrArray) rings = mw_region_rings(*outline);
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(Sample));

    g_autoptr(GPtrArray) tubes = g_ptr_array_new_with_free_func((GDestroyNotify)mw_region_free);
    Survey survey = {samples, mw_spot_lists_new(0), radius, SLACK_SHARE * radius};
    for (guint i = 0; i < rings->len; i++)
        sample_ring(&survey, rings->pdata[i]);
    for (guint i = 0; i < samples->len; i++)
        shrink_disc(&survey, sample_at(&survey, i));
    for (guint i = 0; i < samples->len;)
        i = is_narrow(&survey, i) ? add_tube(&survey, i, tubes) : i + 1;
    mw_spot_lists_clear(&survey.squares);
    if (tubes->len == 0)
        return FALSE;
    g_autoptr(MwRegion) added = mw_region_new_union(tubes);
    mw_region_replace(outline, mw_region_unite(*outline, added));
    return TRUE;
}

/* Widening a neck can turn the stretch next to it into a neck, so this takes more than one pass. */
void mw_widen_necks(MwRegion **outline, double radius)
{
    guint round = 1;
    while (widen_once(outline, radius) && round < MOST_ROUNDS)
        round++;
}
