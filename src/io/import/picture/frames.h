/* Finds where in a picture a maze may be, among its large figures of ink. */
#pragma once

#include "quad.h"

/* Returns an MwQuad, the largest first, for each set of figures that has four walled sides. With
 * `any_form` it is for each figure that is as rich in lines as a maze. */
GArray *mw_find_frames(const MwInkPlane *ink, gboolean any_form, const MwProgress *progress,
                       GError **error);

/* Returns how much of a side of the quad has ink within this many pixels. */
double mw_walled_share(const MwInkPlane *ink, const MwQuad *quad, guint side, int depth);
