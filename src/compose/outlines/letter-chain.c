#include "letter-chain.h"

#include "bridges.h"

/* An island that is lower than this share of the tallest is a dot, an accent or a hyphen. */
#define LOWEST_LETTER 0.4
/* Letters in two lines get a straight bridge if they have this many cells of width in common. */
#define LEAST_OVERLAP 1.5

typedef struct {
    const MwRegion *island;
    MwRect bounds;
    guint line;
} Letter;

static int by_middle(gconstpointer first, gconstpointer second)
{
    const double a = mw_rect_center(((const Letter *)first)->bounds).y;
    const double b = mw_rect_center(((const Letter *)second)->bounds).y;
    return mw_compare(a, b);
}

static int by_place_in_chain(gconstpointer first, gconstpointer second)
{
    const Letter *a = first;
    const Letter *b = second;
    const double ahead = mw_rect_center(a->bounds).x - mw_rect_center(b->bounds).x;
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return (a->line % 2 ? -1 : 1) * mw_compare(ahead, 0);
}

static GArray *list_letters(const MwRegion *outline)
{
    GArray *letters = g_array_new(FALSE, FALSE, sizeof(Letter));
    double tallest = 0;
    for (guint i = 0; i < mw_region_count_parts(outline); i++)
        tallest = fmax(tallest, mw_rect_height(mw_region_bounds(mw_region_part(outline, i))));
    for (guint i = 0; i < mw_region_count_parts(outline); i++) {
        const Letter letter = {mw_region_part(outline, i),
                               mw_region_bounds(mw_region_part(outline, i))};
        if (mw_rect_height(letter.bounds) >= LOWEST_LETTER * tallest)
            g_array_append_val(letters, letter);
    }
    g_array_sort(letters, by_middle);
    Letter *all = (void *)letters->data;
    for (guint i = 1; i < letters->len; i++)
        all[i].line =
            all[i - 1].line + (mw_rect_center(all[i].bounds).y > all[i - 1].bounds.bottom);
    g_array_sort(letters, by_place_in_chain);
    return letters;
}

static double reach_of(const GArray *ring, MwPoint from, MwPoint way)
{
    double reach = HUGE_VAL;
    for (guint i = 0; i < ring->len; i++)
        reach = fmin(reach,
                     mw_ray_reach(from, way, mw_ring_point(ring, i), mw_ring_point(ring, i + 1)));
    return reach;
}

/* Finds the best point at which a bridge along a row or column of cells can meet a letter: one that
 * keeps it short and meets the edge at a right angle. Returns FALSE if there is none. */
static gboolean find_landing(const Letter *letter, MwPoint way, MwPoint *landing)
{
    g_autoptr(GPtrArray) rings = mw_region_rings(letter->island);
    const MwRect box = mw_rect_grow(letter->bounds, 1);
    const gboolean upright = way.x == 0;
    const MwPoint side = {upright, !upright};
    double least = HUGE_VAL;
    for (int lane = (int)floor(upright ? box.left : box.top);
         lane < (upright ? box.right : box.bottom); lane++) {
        const MwPoint from = upright ? (MwPoint){lane + 0.5, way.y > 0 ? box.top : box.bottom}
                                     : (MwPoint){way.x > 0 ? box.left : box.right, lane + 0.5};
        const double a =
            reach_of(rings->pdata[0], mw_point_advance(from, side, -MW_BRIDGE_HALF_WIDTH / 2), way);
        const double b =
            reach_of(rings->pdata[0], mw_point_advance(from, side, MW_BRIDGE_HALF_WIDTH / 2), way);
        const double cost = MAX(a, b) + 4 * fabs(a - b);
        if (cost < least - 1e-6) {
            least = cost;
            *landing = mw_point_advance(from, way, MAX(a, b));
        }
    }
    return least < HUGE_VAL;
}

/* Joins the ends of two lines that differ in length by a bridge with a corner: up or down from the
 * longer line, and then along the shorter one. Returns NULL where a plain bridge will do. */
static MwRegion *build_corner(const Letter *upper, const Letter *lower)
{
    const double outward = upper->line % 2 ? -1 : 1;
    const gboolean upper_is_longer =
        outward * (mw_rect_center(upper->bounds).x - mw_rect_center(lower->bounds).x) > 0;
    MwPoint ends[2] = {{0, 0}, {0, 0}};
    if (upper->line == lower->line ||
        mw_rect_width(mw_rect_intersect(upper->bounds, lower->bounds)) >= LEAST_OVERLAP ||
        !find_landing(upper_is_longer ? upper : lower, (MwPoint){0, upper_is_longer ? -1 : 1},
                      &ends[0]) ||
        !find_landing(upper_is_longer ? lower : upper, (MwPoint){-outward, 0}, &ends[1]))
        return NULL;
    g_autoptr(GPtrArray) lines = mw_polylines_new();
    g_ptr_array_add(lines,
                    g_array_append_vals(mw_polyline_new(),
                                        (MwPoint[]){ends[0], {ends[0].x, ends[1].y}, ends[1]}, 3));
    return mw_region_new_around(lines, MW_BRIDGE_HALF_WIDTH, FALSE);
}

/* Returns a region that joins the two, and may include them. */
static MwRegion *link_letters(const Letter *from, const Letter *to)
{
    MwRegion *link = build_corner(from, to);
    if (link)
        return link;
    link = mw_region_unite(from->island, to->island);
    mw_region_free(mw_bridge_islands(&link));
    return link;
}

/* Rounds a rectangle as saving it would, so that a reopened maze chooses the same endpoints. */
static MwRect in_whole_spots(MwRect rect)
{
    const MwPoint first = mw_spot_point(mw_spot_near((MwPoint){rect.left, rect.top}));
    const MwPoint last = mw_spot_point(mw_spot_near((MwPoint){rect.right, rect.bottom}));
    return (MwRect){first.x, first.y, last.x, last.y};
}

void mw_chain_letters(MwRegion **outline, guint lines, MwOutlineNotes *notes)
{
    g_autoptr(GArray) letters = list_letters(*outline);
    const Letter *all = (void *)letters->data;
    if (letters->len < 2 || all[letters->len - 1].line + 1 != lines)
        return;
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func((GDestroyNotify)mw_region_free);
    for (guint i = 1; i < letters->len; i++)
        g_ptr_array_add(links, link_letters(&all[i - 1], &all[i]));
    g_autoptr(MwRegion) chain = mw_region_new_union(links);
    g_autoptr(MwRegion) spans = mw_region_subtract(chain, *outline);
    g_autoptr(GPtrArray) rings = mw_region_rings(spans);
    for (guint i = 0; i < rings->len; i++) {
        /* Rounding leaves slivers along the letters. */
        if (mw_ring_area(rings->pdata[i]) > 0.05)
            g_ptr_array_add(notes->bridges, g_array_ref(rings->pdata[i]));
    }
    notes->end_letters[0] = in_whole_spots(all[0].bounds);
    notes->end_letters[1] = in_whole_spots(all[letters->len - 1].bounds);
    notes->ends_leftward = lines % 2 == 0;
    mw_region_replace(outline, mw_region_unite(*outline, chain));
}
