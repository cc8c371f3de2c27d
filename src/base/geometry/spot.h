/* A spot is a point in fixed-point coordinates, in thousandths of a unit. Unlike floating-point
 * ones, spots can be compared for equality and saved exactly. */
#pragma once

#include "geometry.h"

#define MW_SPOTS_A_UNIT 1000.0

typedef struct {
    gint32 x, y;
} MwSpot;

typedef struct {
    MwSpot from, to;
} MwSegment;

static inline MwSpot mw_spot_near(MwPoint point)
{
    /* This is slightly more than a half, so that floating-point error cannot change how a value
     * exactly between two spots is rounded. */
    const double half = 0.500137;
    return (MwSpot){(gint32)floor(point.x * MW_SPOTS_A_UNIT + half),
                    (gint32)floor(point.y * MW_SPOTS_A_UNIT + half)};
}

static inline MwPoint mw_spot_point(MwSpot spot)
{
    return (MwPoint){spot.x / MW_SPOTS_A_UNIT, spot.y / MW_SPOTS_A_UNIT};
}

static inline gboolean mw_spot_equal(MwSpot a, MwSpot b)
{
    return a.x == b.x && a.y == b.y;
}

/* Sorts spots from top to bottom, and then from left to right. */
static inline int mw_spot_compare(MwSpot a, MwSpot b)
{
    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

/* A hash table that numbers spots from 0, in the order in which they are added. */
typedef struct {
    GArray *spots;
    guint32 *slots; /* one more than the number of a spot, or 0 */
    guint32 last_slot;
} MwSpotIndex;

#define MW_NO_SPOT G_MAXUINT32

MwSpotIndex mw_spot_index_new(guint32 expected);
void mw_spot_index_clear(MwSpotIndex *index);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSpotIndex, mw_spot_index_clear)

guint32 mw_spot_index_add(MwSpotIndex *index, MwSpot spot);
/* Returns MW_NO_SPOT for one that has not been added. */
guint32 mw_spot_index_find(const MwSpotIndex *index, MwSpot spot);

/* A hash table from spots to linked lists of numbered items. Each item is in one list. */
typedef struct {
    MwSpotIndex index;
    GArray *firsts; /* for each spot */
    GArray *nexts;  /* for each item */
} MwSpotLists;

MwSpotLists mw_spot_lists_new(guint32 expected);
void mw_spot_lists_clear(MwSpotLists *lists);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSpotLists, mw_spot_lists_clear)

/* Puts the next item, counting from 0, at the front of the spot's list. */
void mw_spot_lists_add(MwSpotLists *lists, MwSpot spot);
/* These return MW_NO_SPOT at the end of a list. */
guint32 mw_spot_lists_first(const MwSpotLists *lists, MwSpot spot);

static inline guint32 mw_spot_lists_next(const MwSpotLists *lists, guint32 item)
{
    return g_array_index(lists->nexts, guint32, item);
}
