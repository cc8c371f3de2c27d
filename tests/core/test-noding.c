/* After noding, segments meet only at their ends, and still cover the lines that were given. */
#include "cutting/noding.h"
#include "geometry/polyline.h"

static GArray *node(const MwSegment *segments, guint count)
{
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(MwSegment));
    return mw_split_at_crossings(g_array_append_vals(given, segments, count), NULL);
}

#define SEGMENTS(...) \
    (const MwSegment[]){__VA_ARGS__}, sizeof((const MwSegment[]){__VA_ARGS__}) / sizeof(MwSegment)

static void assert_noded(const MwSegment *given, guint count, const MwSegment *wanted,
                         guint wanted_count)
{
    g_autoptr(GArray) noded = node(given, count);
    g_assert_cmpuint(noded->len, ==, wanted_count);
    for (guint i = 0; i < wanted_count; i++) {
        g_assert_true(mw_spot_equal(g_array_index(noded, MwSegment, i).from, wanted[i].from));
        g_assert_true(mw_spot_equal(g_array_index(noded, MwSegment, i).to, wanted[i].to));
    }
}

static void test_crossing(void)
{
    assert_noded(SEGMENTS({{0, 0}, {100, 100}}, {{0, 100}, {100, 0}}),
                 SEGMENTS({{0, 0}, {50, 50}}, {{100, 0}, {50, 50}}, {{50, 50}, {0, 100}},
                          {{50, 50}, {100, 100}}));
}

static void test_overlaps_and_repeats(void)
{
    assert_noded(SEGMENTS({{0, 0}, {60, 0}}, {{100, 0}, {40, 0}}, {{60, 0}, {0, 0}}),
                 SEGMENTS({{0, 0}, {40, 0}}, {{40, 0}, {60, 0}}, {{60, 0}, {100, 0}}));
}

/* The first segment passes 0.3 from the end of the second, and 1.4 from the end of the third. */
static void test_near_miss_is_snapped(void)
{
    assert_noded(SEGMENTS({{0, 0}, {100, 1}}, {{30, 0}, {30, -50}}, {{60, 2}, {60, 50}}),
                 SEGMENTS({{30, -50}, {30, 0}}, {{0, 0}, {30, 0}}, {{30, 0}, {100, 1}},
                          {{60, 2}, {60, 50}}));
}

static gint64 side_of(MwSegment line, MwSpot spot)
{
    return (gint64)(line.to.x - line.from.x) * (spot.y - line.from.y) -
           (gint64)(line.to.y - line.from.y) * (spot.x - line.from.x);
}

static gboolean straddles(MwSegment line, MwSegment other)
{
    return side_of(line, other.from) * side_of(line, other.to) < 0;
}

static double distance_to(const GArray *segments, MwPoint point)
{
    double least = HUGE_VAL;
    for (guint i = 0; i < segments->len; i++) {
        const MwSegment each = g_array_index(segments, MwSegment, i);
        least = fmin(least,
                     mw_segment_distance(mw_spot_point(each.from), mw_spot_point(each.to), point));
    }
    return least;
}

static void test_random_segments(void)
{
    for (guint32 seed = 0; seed < 10; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        /* The small range makes near misses common, and the large one makes long segments. */
        const gint32 range = seed % 2 ? 40 : 3000;
        MwSegment given[25];
        for (guint i = 0; i < G_N_ELEMENTS(given); i++) {
            given[i].from.x = g_rand_int_range(random, -range, 0);
            given[i].from.y = g_rand_int_range(random, -range, range);
            given[i].to.x = g_rand_int_range(random, 0, range);
            given[i].to.y = g_rand_int_range(random, -range, range);
        }
        g_autoptr(GArray) noded = node(given, G_N_ELEMENTS(given));
        const MwSegment *all = (void *)noded->data;
        for (guint i = 0; i < noded->len; i++) {
            for (guint k = 0; k < i; k++)
                g_assert_false(straddles(all[i], all[k]) && straddles(all[k], all[i]));
        }
        for (guint i = 0; i < G_N_ELEMENTS(given); i++) {
            for (guint step = 0; step <= 10; step++) {
                const MwPoint point = mw_point_between(mw_spot_point(given[i].from),
                                                       mw_spot_point(given[i].to), step / 10.0);
                g_assert_cmpfloat(distance_to(noded, point), <, 1.5 / MW_SPOTS_A_UNIT);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/noding/crossing", test_crossing);
    g_test_add_func("/noding/overlaps-and-repeats", test_overlaps_and_repeats);
    g_test_add_func("/noding/near-miss-is-snapped", test_near_miss_is_snapped);
    g_test_add_func("/noding/random-segments", test_random_segments);
    return g_test_run();
}
