/* The symmetry of a maze, which maps each cell and side to its images: the mirrored or rotated ones
 * that must match it. */
#pragma once

#include "geometry/motion.h"
#include "maze/maze.h"

typedef enum {
    MW_SYMMETRY_NONE,
    MW_SYMMETRY_MIRROR,
    MW_SYMMETRY_HALF_TURN,
    MW_SYMMETRY_QUARTER_TURN,
} MwSymmetryKind;

const MwChoice *mw_symmetry_choice(guint index);

#define MW_MAX_IMAGES 4U

typedef struct {
    guint order;     /* the number of symmetric parts; 0 or 1 without symmetry */
    MwMotion motion; /* from each part to the next */
    MwPoint middle;
} MwSymmetry;

/* The error says why no maze on this grid has the symmetry. */
gboolean mw_symmetry_check(MwSymmetryKind kind, MwGridKind grid, GError **error);

/* Returns the symmetry about the middle of the maze's outline. Its order is 0 if the grid has no
 * such symmetry. */
MwSymmetry mw_symmetry_of(const MwMaze *maze, MwSymmetryKind kind);

/* Makes solid those cells at the ends of a lattice's rows that have no symmetric image. */
gboolean mw_symmetry_trim(MwMaze *maze, MwSymmetryKind kind, GError **error);

/* Returns the cell's image in the next part, whether or not that is floor, or MW_NO_CELL. */
MwCell mw_symmetry_next_cell(const MwSymmetry *symmetry, const MwGrid *grid, MwCell cell);

/* Extends `marks` to the images of all marked cells. */
void mw_symmetry_spread(const MwSymmetry *symmetry, const MwGrid *grid, guint8 *marks);

/* Lists the side and then its distinct images, and returns their number. Only a side between two
 * floor cells has images, and those outside the outline are left out. */
guint mw_symmetry_list_sides(const MwSymmetry *symmetry, const MwMaze *maze, MwEdge edge,
                             MwEdge sides[MW_MAX_IMAGES]);
