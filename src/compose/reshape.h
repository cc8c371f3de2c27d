/* Operations that move the cells of a design's maze. They update its recipe, layer and drawn route
 * to match, and report in `losses` what could not be kept. */
#pragma once

#include "carrying/losses.h"
#include "design.h"
#include "progress.h"
#include "transform/turn-motions.h"

gboolean mw_design_turn(MwDesign *design, MwTurn turn, MwLosses *losses, const MwProgress *progress,
                        GError **error);
/* A drawn route is extended to an endpoint that moves outward, and ends where it is cropped. */
gboolean mw_design_resize(MwDesign *design, MwSize size, MwLosses *losses,
                          const MwProgress *progress, GError **error);
/* Adds a brush stroke of MwPoints to a smooth outline, or removes it, together with its images
 * under the symmetry. With `perfect` the result is perfect; otherwise loops are kept. */
gboolean mw_design_paint(MwDesign *design, const GArray *stroke, gboolean removes, gboolean perfect,
                         MwLosses *losses, const MwProgress *progress, GError **error);
gboolean mw_design_to_tiles(MwDesign *design, MwLosses *losses, GError **error);
