/* The image that an outline was traced from, as it lies under the maze. */
#pragma once

#include "design.h"
#include "image/image.h"

/* Returns it turned as the maze is, faded and cut to the outline, and gives its place. Returns NULL
 * if the design shows none. */
cairo_surface_t *mw_outline_art_new(const MwDesign *design, MwRect *box);
