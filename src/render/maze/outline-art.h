/* The image that an outline was traced from, as it lies under the maze. */
#pragma once

#include "design.h"
#include "image/image.h"

/* Returns the image oriented like the maze, faded and clipped to the outline, and sets `box` to its
 * place. Returns NULL if the design does not show it. */
cairo_surface_t *mw_outline_art_new(const MwDesign *design, MwRect *box);
