/* The plane as an outline and a pattern divide it: each segment is two halves, which run clockwise
 * around the faces on either side. Half h has the twin h ^ 1. */
#pragma once

#include "pattern.h"

#define MW_NO_HALF G_MAXUINT32

typedef struct {
    MwSpot from;
    guint32 next, previous; /* MW_NO_HALF once it is removed */
    guint32 piece;
    MwCell beyond;    /* the lattice's cell behind it, where that is not the twin's piece */
    guint8 side, via; /* as in MwMeshCorner */
} MwHalf;

typedef struct {
    MwHalf *halves;
    guint32 count, capacity;
} MwSubdivision;

/* Segments that end in the open are left out. */
gboolean mw_subdivide(MwSubdivision *subdivision, const GPtrArray *rings, const MwPattern *pattern,
                      GError **error);

/* Removes a segment, and those that are then left ending in the open. Returns a half of the face
 * that it was in, or MW_NO_HALF if nothing is left of that. */
guint32 mw_subdivision_remove(const MwSubdivision *subdivision, guint32 half);

/* Each of these two needs the capacity for two more halves. This one returns the half that starts
 * at a spot along `half`, and divides the segment there if need be. */
guint32 mw_subdivision_add_corner(MwSubdivision *subdivision, guint32 half, MwSpot at);
/* Divides a face by a segment between the starts of two of its halves. */
void mw_subdivision_connect(MwSubdivision *subdivision, guint32 first, guint32 second);

static inline MwPoint mw_half_start(const MwHalf *halves, guint32 half)
{
    return mw_spot_point(halves[half].from);
}

static inline MwPoint mw_half_end(const MwHalf *halves, guint32 half)
{
    return mw_spot_point(halves[half ^ 1].from);
}

/* Goes once around the face that `start` is in. */
#define MW_FOR_EACH_HALF(half, halves, start)                                         \
    for (guint32 first_##half = (start), (half) = first_##half; (half) != MW_NO_HALF; \
         (half) = (halves)[half].next == first_##half ? MW_NO_HALF : (halves)[half].next)
