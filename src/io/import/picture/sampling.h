/* Samples the straightened picture of a maze along its grid lines, which gives a board of tiles,
 * and checks that board against the picture. */
#pragma once

#include "grid-lines.h"
#include "import/text/glyph-board.h"
#include "quad.h"

typedef struct {
    cairo_surface_t *picture;
    const MwInkPlane *upright; /* the maze's ink, with the perspective undone */
    MwPerspective view;
    gboolean light; /* the walls are lighter than the floor */
    MwGridLines across, down;
    MwBoard board;   /* of MwTile */
    GArray *doubts;  /* the MwPosition of each place that the reading does not explain */
    guint cut_sides; /* a bit for each side at which the picture ends inside the maze */
} MwSampling;

/* Fills in `board` and `doubts`. The caller must have set the members before `board`. */
gboolean mw_sampling_read(MwSampling *sampling, const MwProgress *progress, GError **error);
void mw_sampling_clear(MwSampling *sampling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSampling, mw_sampling_clear)

/* Adds a doubt for each line or patch of colour that the board does not explain. The reading must
 * have no doubts yet. */
void mw_sampling_find_stray_ink(const MwSampling *sampling);

/* Whether the board is like a maze, and not like its negative or a drawing of something else. */
gboolean mw_sampling_is_plausible(const MwSampling *sampling);

/* Makes the maze. Its endpoints are the two gaps in the border, or else two red or green marks. A
 * green mark or an arrow tells which is the entry. */
MwMaze *mw_make_maze_with_ends(const MwSampling *sampling, GError **error);

/* For tiles with a thin frame round them, returns the distance in pixels from the edge to the
 * middle of the frame. Otherwise it returns 0. */
static inline double mw_sampling_frame(const MwSampling *sampling)
{
    return sampling->across.wall == 0 ? sampling->across.start : 0;
}

/* Returns where a place on the board, counted in tiles, is in the unit square. */
MwPoint mw_sampling_unit_point(const MwSampling *sampling, MwPoint at);

/* Blue, green and red, from 0 for the purest wall to 255 for the purest floor. */
typedef struct {
    guint8 of[3];
} MwLevels;

/* Returns the picture's colour at a place on the board. Anything outside the picture is floor. */
MwLevels mw_sampling_levels(const MwSampling *sampling, MwPoint at);

#define MW_LEFT_AND_RIGHT (1U << MW_WEST | 1U << MW_EAST)
#define MW_ABOVE_AND_BELOW (1U << MW_NORTH | 1U << MW_SOUTH)
/* Returns a bit for each side of a tile that has a wall, or the outside, next to it. */
guint mw_sampling_walls_around(const MwSampling *sampling, MwPosition at);
