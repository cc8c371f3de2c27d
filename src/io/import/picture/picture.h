/* Reads a maze of square cells or of tiles from a picture, which is an ARGB32 surface.
 *
 * The reader tries hypotheses until one explains the whole picture. For each kind of ink (dark,
 * coloured, light and so on), it evens out the lighting and thresholds the pixels (ink.h). It fits
 * quadrilaterals round the largest connected figures (frames.h), and undoes their perspective
 * (quad.h). The period of the ink's edges gives the grid lines (grid-lines.h), and sampling the ink
 * between those gives a board of wall and floor tiles (sampling.h). Each place that is neither
 * clearly wall nor clearly floor is a "doubt", and so is any line that the board does not account
 * for (stray-ink.c). The first plausible reading without doubts is taken, unless the picture shows
 * a second maze. docs/importing.md has the rules for users. */
#pragma once

#include "maze/maze.h"
#include "quad.h"

/* Where a maze is in the picture, measured to the outside of its border, and its size in cells or
 * tiles. */
typedef struct {
    MwQuad quad;
    MwSize size;
} MwPictureGuess;

typedef struct {
    MwMaze *maze; /* NULL if none fits */
    MwPictureGuess guess;
    /* `area` and `doubts` are in coordinates in which the quad is the unit square. */
    MwRect area;    /* of the maze's grid */
    GArray *doubts; /* the MwPoint of each place that the reading does not explain */
} MwPictureReading;

void mw_picture_reading_clear(MwPictureReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwPictureReading, mw_picture_reading_clear)

/* Searches the picture for a maze. `size.columns` is 0 unless the user has given the size. If no
 * reading is free of doubts, it fails with MW_ERROR_UNREADABLE, and `reading` holds the closest
 * one, if any. */
gboolean mw_import_picture(cairo_surface_t *picture, MwSize size, MwPictureReading *reading,
                           const MwProgress *progress, GError **error);

/* Reads the maze at the corners and size that the user has given, and returns the reading with the
 * fewest doubts. */
gboolean mw_import_picture_at(cairo_surface_t *picture, MwPictureGuess guess,
                              MwPictureReading *reading, const MwProgress *progress,
                              GError **error);
