/* Edits a smooth outline with the brush or by cropping, and cuts the grid to the new outline. */
#pragma once

#include "design.h"
#include "geometry/polyline.h"

/* Whether a brush leaves a smooth edge in this maze. Otherwise it paints whole cells. */
gboolean mw_design_paints_smoothly(const MwDesign *design);
double mw_brush_radius(const MwGrid *grid);

/* Returns the design's grid with a stroke of the brush added to its outline, or taken from it. */
MwGrid *mw_paint_outline(const MwDesign *design, const GArray *stroke, gboolean removes,
                         const MwProgress *progress, GError **error);
/* Returns it at another size, with its outline cropped to that. The grid must have a mesh. */
MwGrid *mw_crop_outline(const MwDesign *design, MwSize size, const MwProgress *progress,
                        GError **error);
