/* The project's own random numbers (SplitMix64), so that a seed gives the same numbers everywhere.
 */
#pragma once

#include "progress.h"

typedef struct {
    guint64 state;
} MwRandom;

static inline guint64 mw_random_next(MwRandom *random)
{
    guint64 mixed = random->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
}

/* Maps the low 32 bits of `bits` to 0 .. bound - 1. */
static inline guint32 mw_random_scale(guint64 bits, guint32 bound)
{
    return (guint32)(((bits & G_MAXUINT32) * bound) >> 32);
}

static inline guint32 mw_random_below(MwRandom *random, guint32 bound)
{
    return mw_random_scale(mw_random_next(random), bound);
}

static inline gboolean mw_random_percent(MwRandom *random, guint percent)
{
    return mw_random_below(random, 100) < percent;
}

/* The streams of one seed are independent of each other. */
MwRandom mw_random_new(guint64 seed, guint stream);
/* Fails only when it is cancelled. */
gboolean mw_random_shuffle(MwRandom *random, guint32 *values, guint32 count,
                           const MwProgress *progress, GError **error);
