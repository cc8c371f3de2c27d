/* A photograph as the tones that the walls of a maze reproduce. */
#pragma once

#include "gray-image.h"

typedef struct {
    MwGray gray; /* has no values without a photograph */
    MwRect bounds;
} MwTones;

/* The photograph covers the bounds, and its contrast is stretched to the full range. */
gboolean mw_tones_init(MwTones *tones, const char *stored, MwRect bounds, GError **error);
void mw_tones_clear(MwTones *tones);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwTones, mw_tones_clear)

/* Returns 0 for the lightest tone, up to 1 for the darkest. */
double mw_tone_at(const MwTones *tones, MwPoint point);
/* Returns how wide the cells of the organic grid are where the photograph has this tone. */
double mw_tone_cell_width(double tone);
