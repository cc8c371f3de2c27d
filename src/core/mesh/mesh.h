/* A mesh: the geometry of a grid whose cells have forms of their own.
 *
 * A lattice that is cut to an outline stays a lattice: its cells keep their columns and rows, doors
 * join only neighbours in the lattice, and only the cells near the outline are in the mesh. On a
 * free-form grid every cell is; row r holds the cells whose centres lie from r to r + 1 down, from
 * left to right.
 *
 * Only a door, or a stretch of the outline that can be a gap, is a side. Any other stretch between
 * two cells is a fixed wall. A side that a cell lacks leads to MW_NO_CELL. Which cells are inside
 * is part of such a grid, and is the same in all its mazes. */
#pragma once

#include "geometry/polyline.h"
#include "geometry/spot.h"
#include "grid/grid.h"

/* In `flags`, beside a bit for each side of the lattice that the cell lacks. */
#define MW_MESH_OUTSIDE 0x40U
#define MW_MESH_HAS_FORM 0x80U

/* How far the border's ink may reach into the maze, as a share of the grid's clearance. */
#define MW_BORDER_REACH 0.13

/* A corner of a cell, and the segment from there to the next one clockwise. */
typedef struct {
    MwSpot at;
    MwCell beyond; /* MW_NO_CELL on the outline */
    guint8 side;   /* or MW_NO_SIDE */
    guint8 via;    /* if not 0, a way through the side passes this many per cent along */
} MwMeshCorner;

typedef struct {
    MwCell cell;
    MwSpot center;
    guint32 first, count; /* of its corners */
    /* Where a long cell bends, the way from its centre to a side turns. These points follow its
     * corners, each with that side. */
    guint32 turns;
    MwEdge across[MW_MAX_SIDES];
} MwMeshCell;

/* A point of the outline, and the segment from there to the next. */
typedef struct {
    MwSpot at;
    MwEdge gap; /* the side that the segment belongs to, or MW_NO_EDGE */
    gboolean on_bridge;
} MwBorderPoint;

/* How the figure of an image differs from its ink, or from what the user will expect. */
typedef enum {
    MW_FIGURE_UNFRAMED = 1 << 0,
    MW_FIGURE_GAPS_CLOSED = 1 << 1,
    MW_FIGURE_OPEN = 1 << 2,      /* much of a drawing is only lines */
    MW_FIGURE_RECTANGLE = 1 << 3, /* nothing else was found */
} MwFigureRemark;
typedef guint MwFigureRemarks;

/* What is known of the outline beyond its curve. */
typedef struct {
    GPtrArray *bridges; /* rings around the parts that only join its islands */
    gboolean lettered;  /* it is a text, whose letters are tinted */
    gboolean painted;   /* it has been changed by hand */
    /* The top left, top right and bottom left corners of its image. They are equal without one. */
    MwSpot image[3];
    MwFigureRemarks remarks; /* to be told when it is made; they are not saved */
    /* The bounds of the first and the last letter of a chain; empty without one. */
    MwRect end_letters[2];
    gboolean ends_leftward;
} MwOutlineNotes;

struct MwMesh {
    MwGridType type;
    MwGrid *lattice; /* before it was cut; NULL for a free-form grid */
    guint8 *flags;   /* for each slot */
    GArray *cells;   /* of MwMeshCell, by rising index */
    GArray *corners;
    GPtrArray *border; /* rings of MwBorderPoint, the outer one first */
    MwOutlineNotes notes;
    MwRect bounds; /* of the outline */
    double reach;  /* no cell extends farther from its place in the rows */
};

/* The sides of a free-form cell that lead sideways or, on the contour grid, along its band. */
#define MW_FREE_FORM_ALONG (1U << 1 | 1U << 4)

static inline MwRect mw_free_form_bounds(MwSize size)
{
    return (MwRect){0, 0, size.columns, mw_size_rows(size)};
}

static inline guint mw_free_form_row(MwSpot center, guint rows)
{
    return (guint)CLAMP(center.y / (int)MW_SPOTS_A_UNIT, 0, (int)rows - 1);
}

/* Returns the lattice that a grid was cut from, or else the grid itself. */
static inline const MwGrid *mw_grid_uncut(const MwGrid *grid)
{
    return grid->mesh && grid->mesh->lattice ? grid->mesh->lattice : grid;
}

void mw_mesh_free(gpointer data);
/* Gives the grid, which has its mesh and rows, a type that answers from the mesh. */
void mw_mesh_take_over(MwGrid *grid);

/* Returns NULL for a cell that has the lattice's own form, or is outside. */
const MwMeshCell *mw_mesh_find(const MwMesh *mesh, MwCell cell);

/* The index goes round once. */
static inline const MwMeshCorner *mw_mesh_corner(const MwMesh *mesh, const MwMeshCell *cell,
                                                 guint32 index)
{
    return &g_array_index(mesh->corners, MwMeshCorner,
                          cell->first + (index < cell->count ? index : index - cell->count));
}

static inline const MwMeshCorner *mw_mesh_turn(const MwMesh *mesh, const MwMeshCell *cell,
                                               guint32 index)
{
    return &g_array_index(mesh->corners, MwMeshCorner, cell->first + cell->count + index);
}

/* Returns the index of the corner at which the side starts, and gives its number of segments. */
guint32 mw_mesh_find_side(const MwMesh *mesh, const MwMeshCell *cell, guint side, guint32 *length);
/* Returns the side whose wall is nearest to a point in the cell, which must have a form of its own.
 * Returns MW_NO_EDGE if the point is on a fixed wall. */
MwEdge mw_mesh_pick_side(const MwMesh *mesh, MwCell cell, MwPoint point);
gboolean mw_mesh_has_gap(const MwMesh *mesh, MwEdge edge);
/* Returns how far its centre is from its walls, or HUGE_VAL for a cell without a form of its own.
 */
double mw_mesh_room_at_center(const MwGrid *grid, MwCell cell);

/* Whether the cell has no area, and only carries the lattice through a slanting neck. */
static inline gboolean mw_mesh_is_connector(const MwGrid *grid, MwCell cell)
{
    return grid->mesh && mw_mesh_room_at_center(grid, cell) < 0.01;
}

/* If the side leads into a stone, this returns the stone's other side, and else MW_NO_EDGE. */
MwEdge mw_mesh_leave_connector(const MwGrid *grid, MwEdge edge);

/* Returns the rings of the outline. */
GPtrArray *mw_mesh_outline(const MwMesh *mesh);
/* Whether the outline of a grid with a mesh is just its bounds. */
gboolean mw_mesh_fills_bounds(const MwGrid *grid);

/* Returns how sharply the outline turns near a gap on it: 0 not at all, and 2 right round. */
double mw_mesh_roughness(const MwMesh *mesh, guint index_in_outer_ring);
