#include "random.h"

MwRandom mw_random_new(guint64 seed, guint stream)
{
    MwRandom mixer = {seed};
    mixer.state = mw_random_next(&mixer) ^ (guint64)stream;
    return (MwRandom){mw_random_next(&mixer)};
}

gboolean mw_random_shuffle(MwRandom *random, guint32 *values, guint32 count,
                           const MwProgress *progress, GError **error)
{
    MwRandom local = *random;
    for (guint32 i = count; i > 1; i--) {
        if (!mw_progress_step(progress, count - i, error))
            return FALSE;
        const guint32 other = mw_random_below(&local, i);
        const guint32 value = values[other];
        values[other] = values[i - 1];
        values[i - 1] = value;
    }
    *random = local;
    return TRUE;
}
