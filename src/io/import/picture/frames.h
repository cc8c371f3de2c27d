/* Finds where in a picture a maze may be: the large figures of ink that have four walled sides. */
#pragma once

#include "quad.h"

/* Returns an array of MwQuad, the largest first. */
GArray *mw_find_frames(const MwInkPlane *ink, const MwProgress *progress, GError **error);
