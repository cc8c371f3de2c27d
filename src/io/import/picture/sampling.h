/* Reads an upright maze at its rulings, and checks the reading against all of its ink. */
#pragma once

#include "grid-lines.h"
#include "import/text/glyph-board.h"
#include "quad.h"

typedef struct {
    cairo_surface_t *picture;
    const MwInkPlane *upright; /* what the perspective shows of the picture */
    MwPerspective view;
    gboolean light; /* the walls are lighter than the floor */
    MwGridLines across, down;
    MwBoard board;   /* of MwTile */
    GArray *doubts;  /* the MwPosition of each place that the reading does not explain */
    guint cut_sides; /* a bit for each side at which the picture ends inside the maze */
} MwSampling;

/* The members before the board must be set. */
gboolean mw_sampling_read(MwSampling *sampling, const MwProgress *progress, GError **error);
void mw_sampling_clear(MwSampling *sampling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSampling, mw_sampling_clear)

/* Adds a doubt wherever a reading that has none yet does not explain the picture. */
void mw_sampling_find_stray_ink(const MwSampling *sampling);

/* Whether the board is like a maze, and not like its negative or a drawing of something else. */
gboolean mw_sampling_is_plausible(const MwSampling *sampling);

/* The endpoints are two gaps, or else two red or green marks. Green or an arrow shows the entry. */
MwMaze *mw_make_maze_with_ends(const MwSampling *sampling, GError **error);

/* Returns how far the middle of a frame round tiles is from the edge, or 0 without one. */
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

/* Looks at a place on the board. All is floor outside the picture. */
MwLevels mw_sampling_levels(const MwSampling *sampling, MwPoint at);

#define MW_LEFT_AND_RIGHT (1U << MW_WEST | 1U << MW_EAST)
#define MW_ABOVE_AND_BELOW (1U << MW_NORTH | 1U << MW_SOUTH)
/* Returns a bit for each side of a tile that has a wall, or the outside, next to it. */
guint mw_sampling_walls_around(const MwSampling *sampling, MwPosition at);
