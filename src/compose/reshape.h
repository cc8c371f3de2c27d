/* Turns, resizes or converts a design's maze, with its recipe, its layer and its drawn route. Each
 * gives what it could not keep. */
#pragma once

#include "carrying/losses.h"
#include "design.h"
#include "progress.h"
#include "transform/turn-motions.h"

gboolean mw_design_turn(MwDesign *design, MwTurn turn, MwLosses *losses, const MwProgress *progress,
                        GError **error);
/* A route runs on to an endpoint that moves outward, and ends where it is cropped. */
gboolean mw_design_resize(MwDesign *design, MwSize size, MwLosses *losses,
                          const MwProgress *progress, GError **error);
/* Paints a stroke of MwPoints into a true outline, or out of it. See mw_maze_carry_over(). */
gboolean mw_design_paint(MwDesign *design, const GArray *stroke, gboolean removes, gboolean perfect,
                         MwLosses *losses, const MwProgress *progress, GError **error);
gboolean mw_design_to_tiles(MwDesign *design, MwLosses *losses, GError **error);
