/* The symmetry of a maze: a map from each side to the sides that are to be like it. */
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
    guint order;     /* the number of like parts; 1 or 0 without symmetry */
    MwMotion motion; /* from each part to the next */
    MwPoint middle;
} MwSymmetry;

/* The error says why no maze on this grid has the symmetry. */
gboolean mw_symmetry_check(MwSymmetryKind kind, MwGridKind grid, GError **error);

/* Returns it about the middle of the maze's outline, or none where the grid lacks it. */
MwSymmetry mw_symmetry_of(const MwMaze *maze, MwSymmetryKind kind);

/* Takes out of a whole lattice the cells at the ends of its rows that have no counterpart. */
gboolean mw_symmetry_trim(MwMaze *maze, MwSymmetryKind kind, GError **error);

/* Returns the cell of the lattice that is next after this one, floor or not, or MW_NO_CELL. */
MwCell mw_symmetry_next_cell(const MwSymmetry *symmetry, const MwGrid *grid, MwCell cell);

/* Sets in `marks` the cells that are like those which are set. */
void mw_symmetry_spread(const MwSymmetry *symmetry, const MwGrid *grid, guint8 *marks);

/* Lists the side and then, once each, the others that are like it, and returns their number. Only a
 * side between two floor cells has any, and only as far as the outline goes. */
guint mw_symmetry_list_sides(const MwSymmetry *symmetry, const MwMaze *maze, MwEdge edge,
                             MwEdge sides[MW_MAX_IMAGES]);
