/* Reads an upright maze at its rulings, and checks the reading against all of its ink. */
#pragma once

#include "import/glyph-board.h"
#include "ruling.h"

typedef struct {
    MwRuling across, down;
    MwBoard board; /* of MwTile */
    GArray
        *doubts; /* the MwPosition of each wall, cell or tile that the reading does not explain */
    guint cut_sides; /* a bit for each side at which the picture ends inside the maze */
} MwSampling;

/* The rulings must be set. */
gboolean mw_sampling_read(MwSampling *sampling, const MwInkPlane *upright,
                          const MwProgress *progress, GError **error);
void mw_sampling_clear(MwSampling *sampling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSampling, mw_sampling_clear)

/* Whether the board is like a maze at all, and not like its negative or a drawing of something
 * else. */
gboolean mw_sampling_is_plausible(const MwSampling *sampling);

/* Returns how far the middle of a frame round tiles is from the edge, or 0 without one. */
static inline double mw_sampling_frame(const MwSampling *sampling)
{
    return sampling->across.wall == 0 ? sampling->across.start : 0;
}

/* Returns the area of a tile of the board in the upright plane. */
MwRect mw_sampling_box(const MwSampling *sampling, MwPosition at);
