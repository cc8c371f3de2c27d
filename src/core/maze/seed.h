/* Seeds as users write them, and the streams of random numbers that a maze draws from one. */
#pragma once

#include "random.h"

/* Each use of a seed draws from its own stream, so that moving the exit leaves the walls alone. */
enum {
    MW_STREAM_WALLS,
    MW_STREAM_ENDPOINTS,
    MW_STREAM_CROSSINGS,
    MW_STREAM_LOOPS,
    MW_STREAM_PICTURE,
    MW_STREAM_PLAN,
    MW_STREAM_SERIES,
    MW_STREAM_ROOM,
    MW_STREAM_FALSE_ENDS,
    MW_STREAM_TASK,
};

/* A number stands for itself; any other text is hashed. */
guint64 mw_seed_from_text(const char *text);
/* Returns a fresh seed that is short enough to note down. */
char *mw_seed_draw(void);
