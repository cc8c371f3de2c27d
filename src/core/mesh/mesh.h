/* A mesh holds the polygons of the cells that do not have the regular shape of a lattice.
 *
 * A lattice that is clipped to an outline is still a lattice: its cells keep their columns and
 * rows, only neighbours in the lattice are joined, and only the cells near the outline are in the
 * mesh. On a free-form grid every cell is in the mesh. Row r then holds the cells whose centres
 * have a y from r to r + 1, from left to right.
 *
 * A cell's sides are its doors (boundaries wide enough for a passage) and the stretch of the
 * outline where it could have an entry or exit. Any other boundary between two cells is a fixed
 * wall. A side that a cell lacks leads to MW_NO_CELL. Which cells are inside the outline belongs to
 * the grid, and is the same in all its mazes. */
#pragma once

#include "geometry/polyline.h"
#include "geometry/spot.h"
#include "grid/grid.h"

/* Bits in `flags`. The lower bits mark the sides of the lattice cell that the clipped cell
 * lacks. */
#define MW_MESH_OUTSIDE 0x40U
#define MW_MESH_HAS_FORM 0x80U

/* How far the border's ink may reach into the maze, as a share of the grid's clearance. */
#define MW_BORDER_REACH 0.13

/* A corner of a cell, and the segment from there to the next one clockwise. */
typedef struct {
    MwSpot at;
    MwCell beyond; /* MW_NO_CELL on the outline */
    guint8 side;   /* or MW_NO_SIDE */
    guint8 via;    /* if not 0, a path crosses the segment at this percentage of its length */
} MwMeshCorner;

typedef struct {
    MwCell cell;
    MwSpot center;
    guint32 first, count; /* of its corners */
    /* In a long, bent cell the path from the centre to a side has bends. This many of those follow
     * the corners in the same array, each marked with its side. */
    guint32 turns;
    MwEdge across[MW_MAX_SIDES];
} MwMeshCell;

/* A point of the outline, and the segment from there to the next. */
typedef struct {
    MwSpot at;
    MwEdge gap; /* the side that the segment belongs to, or MW_NO_EDGE */
    gboolean on_bridge;
} MwBorderPoint;

/* What the user should be told about how an image was turned into an outline. */
typedef enum {
    MW_FIGURE_UNFRAMED = 1 << 0,
    MW_FIGURE_GAPS_CLOSED = 1 << 1,
    MW_FIGURE_OPEN = 1 << 2,      /* the lines of a drawing enclose little of it */
    MW_FIGURE_RECTANGLE = 1 << 3, /* nothing else was found */
} MwFigureRemark;
typedef guint MwFigureRemarks;

/* What is known about an outline apart from its polygons. */
typedef struct {
    GPtrArray *bridges; /* rings around the bridges that were added to join its islands */
    gboolean lettered;  /* it is a text, whose letters are tinted */
    gboolean painted;   /* it has been changed by hand */
    /* The top left, top right and bottom left corners of its image. They are equal without one. */
    MwSpot image[3];
    MwFigureRemarks remarks; /* shown to the user when the maze is made, and not saved */
    /* The bounds of the first and the last letter, if the solution passes through all letters in
     * turn (see letter-chain.h). Otherwise they are empty. */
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
/* Replaces the grid's type by one that takes its geometry from the mesh. The grid must already have
 * its mesh and its rows. */
void mw_mesh_take_over(MwGrid *grid);

/* Returns a cell's polygon, or NULL if the cell has the lattice's regular shape or is outside. */
const MwMeshCell *mw_mesh_find(const MwMesh *mesh, MwCell cell);

/* The index wraps round, and must be less than twice the number of corners. */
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
/* Returns the side whose wall is nearest to a point in the cell, which must be in the mesh. Returns
 * MW_NO_EDGE if the point is on a fixed wall. */
MwEdge mw_mesh_pick_side(const MwMesh *mesh, MwCell cell, MwPoint point);
gboolean mw_mesh_has_gap(const MwMesh *mesh, MwEdge edge);
/* Returns the distance from a cell's centre to its nearest wall, or HUGE_VAL if the cell is not in
 * the mesh. */
double mw_mesh_room_at_center(const MwGrid *grid, MwCell cell);

/* Whether the cell is a connector: one without area, which only links two lattice cells across a
 * diagonal neck (see cutting/sides.h). */
static inline gboolean mw_mesh_is_connector(const MwGrid *grid, MwCell cell)
{
    return grid->mesh && mw_mesh_room_at_center(grid, cell) < 0.01;
}

/* If the side leads into a connector, returns the connector's other side. Otherwise returns
 * MW_NO_EDGE. */
MwEdge mw_mesh_leave_connector(const MwGrid *grid, MwEdge edge);

/* Returns the rings of the outline. */
GPtrArray *mw_mesh_outline(const MwMesh *mesh);
/* Whether the outline of a grid with a mesh is just its bounds. */
gboolean mw_mesh_fills_bounds(const MwGrid *grid);

/* Returns how sharply the outline bends near a gap, from 0 for straight to 2 for a U-turn. */
double mw_mesh_roughness(const MwMesh *mesh, guint index_in_outer_ring);
