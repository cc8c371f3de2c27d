/* The project's own random numbers (SplitMix64), so that a seed gives one maze everywhere. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 state;
} MwRandom;

/* Each use of a seed draws from its own stream, so that moving the exit leaves the walls alone. */
typedef enum {
    MW_STREAM_WALLS,
    MW_STREAM_ENDPOINTS,
    MW_STREAM_CROSSINGS,
    MW_STREAM_LOOPS,
    MW_STREAM_PICTURE,
    MW_STREAM_TUNING,
    MW_STREAM_SERIES,
} MwStream;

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

MwRandom mw_random_new(guint64 seed, MwStream stream);
void mw_random_shuffle(MwRandom *random, guint32 *values, guint32 count);

/* A number stands for itself; any other text is hashed. */
guint64 mw_seed_from_text(const char *text);

/* A fresh seed that is short enough to note down. */
char *mw_seed_draw(void);
