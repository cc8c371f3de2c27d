/* The planar subdivision that an outline and a pattern form, as a half-edge structure. Each segment
 * is two half-edges ("halves"), which run clockwise round the faces on its two sides. The twin of
 * half-edge h is h ^ 1. */
#pragma once

#include "pattern.h"

#define MW_NO_HALF G_MAXUINT32

typedef struct {
    MwSpot from;
    guint32 next, previous; /* MW_NO_HALF once it is removed */
    guint32 piece;
    MwCell beyond;    /* the lattice cell on the other side, if the twin's piece does not tell */
    guint8 side, via; /* as in MwMeshCorner */
} MwHalf;

typedef struct {
    MwHalf *halves;
    guint32 count, capacity;
} MwSubdivision;

/* Builds the subdivision. Dangling segments, which have a free end, are left out. */
gboolean mw_subdivide(MwSubdivision *subdivision, const GPtrArray *rings, const MwPattern *pattern,
                      GError **error);

/* Removes a segment, and any that are left dangling. Returns a half-edge of the resulting face, or
 * MW_NO_HALF if none is left. */
guint32 mw_subdivision_remove(const MwSubdivision *subdivision, guint32 half);

/* Returns the half-edge that starts at a point along `half`, and splits the segment there if need
 * be. There must be capacity for two more half-edges. */
guint32 mw_subdivision_add_corner(MwSubdivision *subdivision, guint32 half, MwSpot at);
/* Divides a face by a segment between the starts of two of its half-edges. There must be capacity
 * for two more half-edges. */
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
