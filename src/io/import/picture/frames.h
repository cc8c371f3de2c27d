/* Finds where in a picture a maze may be. A figure is a connected component of ink, and a frame is
 * a quadrilateral round one or more of the largest figures. */
#pragma once

#include "quad.h"

/* Returns an array of MwQuad, largest first, with one for each set of figures whose four sides are
 * mostly ink. With `any_form`, it has one for each figure with as many lines as a maze, whatever
 * its shape. */
GArray *mw_find_frames(const MwInkPlane *ink, gboolean any_form, const MwProgress *progress,
                       GError **error);

/* Returns the fraction of a side of the quad that has ink within `depth` pixels inside it. */
double mw_walled_share(const MwInkPlane *ink, const MwQuad *quad, guint side, int depth);
