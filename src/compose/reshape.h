/* Turns, resizes or converts a design's maze, with its recipe and its drawn route. */
#pragma once

#include "design.h"
#include "transform.h"

gboolean mw_design_turn(MwDesign *design, MwTurn turn, const MwProgress *progress, GError **error);
/* A route runs on to an endpoint that moves outward, and ends where it is cropped. */
gboolean mw_design_resize(MwDesign *design, MwSize size, const MwProgress *progress,
                          GError **error);
/* Paints a stroke of MwPoints into a true outline, or out of it. See mw_maze_carry_over(). */
gboolean mw_design_paint(MwDesign *design, const GArray *stroke, gboolean removes, gboolean perfect,
                         const MwProgress *progress, GError **error);
gboolean mw_design_to_tiles(MwDesign *design, GError **error);
