/* A grid: an immutable tiling that knows only neighbours and geometry.
 *
 * Cells are indices into flat arrays. Around the real cells lie padding cells, so that every
 * neighbour of a real cell has an index, and no loop tests for the edge. Sides are numbered
 * clockwise, and side s runs from corner s to the next corner. Lengths are in cell pitches.
 *
 * Every grid without a mesh keeps this order of indices, on which other modules rely:
 * - The cells of a row have consecutive indices, and each row comes after the one before it.
 * - Of the neighbours of any set's last cell, the one with the highest index lies outside all
 *   that the set encloses.
 * - The cells that share a corner with a run of n cells lie in its own row and the two beside it.
 *   In each of these rows they form at most two runs, of 2n + 8 cells in all, and their indices
 *   are within mw_grid_index_reach() of the run's. */
#pragma once

#include "choice.h"
#include "geometry/geometry.h"

#define MW_MAX_CELLS 100000000U
#define MW_MAX_SIDE_LENGTH 20000U
#define MW_MAX_SIDES 6U
/* The limit for a free-form grid, whose cells take far more memory than those of a lattice. */
#define MW_MAX_FREE_FORM_CELLS 2000000U
#define MW_NO_SIDE 7U
/* The most bends in a path from a cell's centre to one of its sides, and the most points in a path
 * from centre to centre. */
#define MW_MAX_TURNS 24U
#define MW_MAX_WAY_POINTS (2 * MW_MAX_TURNS + 2)

typedef guint32 MwCell;
typedef guint32 MwEdge; /* a half-edge: one side of one cell */

/* Index 0 is padding on every grid. */
#define MW_NO_CELL 0U
#define MW_NO_EDGE 0U

/* Forces inlining. Hot loops are written once for all grids, and rely on it to be specialised. */
#define MW_HOT static inline __attribute__((always_inline))

#define MW_FOR_EACH_SIDE(side, mask)                                        \
    for (guint rest_##side = (mask), (side) = 0;                            \
         rest_##side && ((side) = (guint)__builtin_ctz(rest_##side), TRUE); \
         rest_##side &= rest_##side - 1)

typedef enum {
    MW_GRID_SQUARE,
    MW_GRID_TILE,
    MW_GRID_HEX,
    MW_GRID_TRIANGLE,
    MW_GRID_CIRCLE,
    MW_GRID_WEAVE,
    MW_GRID_ORGANIC,
    MW_GRID_CONTOUR,
    MW_GRID_KINDS,
} MwGridKind;

/* The sides of a square cell. */
enum {
    MW_NORTH,
    MW_EAST,
    MW_SOUTH,
    MW_WEST,
};

/* `rows` is 0 if the user gave one number, which is the side of a square or the rings of a
 * circle. */
typedef struct {
    guint columns, rows;
} MwSize;

static inline guint mw_size_rows(MwSize size)
{
    return size.rows ? size.rows : size.columns;
}

/* On a circle the row is the ring, from the centre, and columns run clockwise from the top. */
typedef struct {
    int column, row;
} MwPosition;

typedef struct {
    MwCell first;
    guint32 length;
} MwRow;

typedef struct MwGrid MwGrid;
typedef struct MwMesh MwMesh;
typedef struct MwMeshDraft MwMeshDraft;
typedef void (*MwSpanFunc)(MwCell first, MwCell end, gpointer data);

/* What is needed to step between cells. It is small enough for a hot loop to hold by value. */
typedef struct {
    guint sides;
    guint32 alternates; /* 1 if cells with odd indices are upside down, as triangles are; else 0 */
    guint32 offsets[2][MW_MAX_SIDES];
    guint8 back[MW_MAX_SIDES];
    /* set if the offsets do not apply, and the type's `across` gives the neighbours */
    const MwGrid *irregular;
} MwLinks;

/* The cells whose centres are less than `reach` from `middle`, along each axis if `square`. */
typedef struct {
    MwPoint middle;
    double reach;
    gboolean square;
} MwRoomShape;

typedef gboolean (*MwArcTest)(MwPoint from, MwPoint to);

/* The virtual table of a kind of grid. Other code should ask this, and not test which kind it
 * has. */
typedef struct MwGridType {
    MwChoice choice;
    double clearance;    /* the diameter of a disc that fits into every cell */
    double door_width;   /* the narrowest opening between two cells; at most the clearance */
    MwPoint cell_extent; /* the space that one more column or row takes */
    guint8 horizontal_sides;
    gboolean square_cells;  /* in rows and columns, with the sides MW_NORTH to MW_WEST */
    gboolean is_disc;       /* the cells fill the disc within the bounds, not the rectangle */
    gboolean is_stepped;    /* its cells are never clipped to an outline */
    gboolean is_free_form;  /* it is no lattice, and always has a mesh */
    gboolean curved_walls;  /* each wall is drawn as one curve from junction to junction */
    gboolean runs_along;    /* passages favour the horizontal sides, unless a bias is asked for */
    gboolean acute_corners; /* its corners are so sharp that mitred walls would end in spikes */
    gboolean slanted_rim;   /* the square ends of slanted outer walls stick out of the bounds */

    /* Sets the links, the bounds, the rows and the number of slots. */
    gboolean (*lay_out)(MwGrid *grid, GError **error);
    /* Returns the size that users write for a grid of this many columns and rows. */
    MwSize (*written_size)(guint columns, guint rows);
    /* Returns the smallest size that covers a rectangle. */
    MwSize (*size_covering)(const struct MwGridType *type, MwPoint extent);
    MwPosition (*locate)(const MwGrid *grid, MwCell cell);
    MwPoint (*center)(const MwGrid *grid, MwCell cell);
    MwPoint (*corner)(const MwGrid *grid, MwCell cell, guint corner);
    MwPosition (*position_at)(const MwGrid *grid, MwPoint point);
    /* Calls `func`, in ascending order, for runs of real cells that together include all those in
     * `area`. */
    void (*spans)(const MwGrid *grid, MwRect area, MwSpanFunc func, gpointer data);
    /* Returns the bounding box of the cells whose byte has none of the bits in `mask`. */
    MwRect (*bounds_without)(const MwGrid *grid, const guint8 *bytes, guint8 mask);
    /* Returns the shape of a central room that is `across` cells wide, near a point. */
    MwRoomShape (*room)(const MwGrid *grid, MwPoint near, guint across);
    /* Returns the length of the straightest run between two points. */
    double (*run_length)(MwPoint from, MwPoint to);

    /* The remaining members are NULL on a lattice of regular polygons. */
    MwSize (*settle_size)(MwSize size);
    /* Returns the size that gives a lattice about as many cells. */
    MwSize (*lattice_size)(MwSize size);
    MwEdge (*across)(const MwGrid *grid, MwCell cell, guint side);
    guint (*side_count)(const MwGrid *grid, MwCell cell);
    void (*inset)(const MwGrid *grid, MwEdge edge, double depth, MwPoint ends[2]);
    /* Whether the line between two points of the grid is an arc about the origin. */
    MwArcTest is_arc;
    void (*side_ends)(const MwGrid *grid, MwEdge edge, MwPoint ends[2]);
    MwPoint (*side_middle)(const MwGrid *grid, MwEdge edge);
    /* Finds the cell that contains a point. It is set where `position_at` is only approximate. */
    MwCell (*cell_at)(const MwGrid *grid, MwPoint point);
    /* Grows `bounds`, which already hold the ends of a side, to hold its curve too. */
    MwRect (*include_bulge)(MwRect bounds, const MwPoint ends[2]);
    /* Gives the points at which a way through this side bends, and returns their number. */
    guint (*bends)(const MwGrid *grid, MwEdge edge, MwPoint *points);
} MwGridType;

struct MwGrid {
    MwGridKind kind;
    const MwGridType *type;
    MwSize size;         /* the size from which mw_grid_new() makes this grid again */
    guint columns, rows; /* where rows differ in length, `columns` is that of the longest */
    guint32 cell_count;
    guint32 slots; /* cells and padding: the length of a per-cell array */
    guint32 stride;
    MwRow *row;
    MwLinks links;
    MwRect bounds;
    gpointer tables; /* private data of the type */
    MwMesh *mesh;    /* the polygons of irregular cells, or NULL; see mesh/mesh.h */
    GDestroyNotify free_mesh;
    guint32 digest; /* a hash of the mesh; 0 without one */
};

const MwChoice *mw_grid_choice(guint index);
const MwGridType *mw_grid_type(MwGridKind kind);

gboolean mw_grid_check_size(MwGridKind kind, MwSize size, GError **error);
/* Refuses a size past the limits before any memory is taken. */
MwGrid *mw_grid_new(MwGridKind kind, MwSize size, GError **error);
MwGrid *mw_grid_ref(MwGrid *grid);
void mw_grid_unref(MwGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwGrid, mw_grid_unref)

/* The size that makes this grid again. */
MwSize mw_grid_size(const MwGrid *grid);
gboolean mw_grid_equal(const MwGrid *a, const MwGrid *b);

/* MW_NO_CELL outside the grid. */
MwCell mw_grid_cell(const MwGrid *grid, MwPosition position);
MwCell mw_grid_cell_at(const MwGrid *grid, MwPoint point);
/* Like mw_grid_cell_at() but quicker. On a mesh it may be off by a cell. */
MwCell mw_grid_cell_near(const MwGrid *grid, MwPoint point);
gboolean mw_grid_contains(const MwGrid *grid, MwCell cell);

typedef gboolean (*MwCellTest)(MwCell cell, gconstpointer data);

/* Returns the cell that passes the test and has its centre nearest to the point, within reach; or
 * MW_NO_CELL. Of equally near cells it takes the first. */
MwCell mw_grid_find_nearest(const MwGrid *grid, MwPoint point, double reach, MwCellTest test,
                            gconstpointer data);

/* Returns the bounds, grown to hold the side or the cell. */
MwRect mw_grid_include_side(const MwGrid *grid, MwRect bounds, MwEdge edge);
MwRect mw_grid_include_cell(const MwGrid *grid, MwRect bounds, MwCell cell);
/* Gives the points, after the cell's centre, by which a way passes through this side, and returns
 * their number, which is at most MW_MAX_WAY_POINTS. */
guint mw_grid_points_through(const MwGrid *grid, MwEdge edge, MwPoint *points);

MwPoint mw_grid_side_middle(const MwGrid *grid, MwEdge edge);
MwPoint mw_grid_side_normal(const MwGrid *grid, MwEdge edge); /* out of the cell */
void mw_grid_side_ends(const MwGrid *grid, MwEdge edge, MwPoint ends[2]);
/* Gives the ends of the side when the cell is shrunk by `depth` all round. */
void mw_grid_side_inset(const MwGrid *grid, MwEdge edge, double depth, MwPoint ends[2]);
MwEdge mw_grid_nearest_side(const MwGrid *grid, MwCell cell, MwPoint point);
/* Of the sides in the mask, the one that leads most nearly that way; MW_NO_EDGE if none does. */
MwEdge mw_grid_side_toward(const MwGrid *grid, MwCell cell, guint sides, MwPoint direction);

MW_HOT MwEdge mw_edge(MwCell cell, guint side)
{
    return cell << 3 | side;
}

MW_HOT MwCell mw_edge_cell(MwEdge edge)
{
    return edge >> 3;
}

MW_HOT guint mw_edge_side(MwEdge edge)
{
    return edge & 7;
}

MW_HOT guint8 mw_side_bit(guint side)
{
    return (guint8)(1U << side);
}

/* A side that the cell lacks leads to MW_NO_CELL. */
MW_HOT MwCell mw_links_neighbour(const MwLinks *links, MwCell cell, guint side)
{
    if (G_UNLIKELY(links->irregular))
        return mw_edge_cell(links->irregular->type->across(links->irregular, cell, side));
    return cell + links->offsets[cell & links->alternates][side];
}

/* Returns the number that the same side has in the neighbour. */
MW_HOT guint mw_links_back(const MwLinks *links, MwCell cell, guint side)
{
    if (G_UNLIKELY(links->irregular))
        return mw_edge_side(links->irregular->type->across(links->irregular, cell, side));
    return links->back[side];
}

MW_HOT MwEdge mw_links_twin(const MwLinks *links, MwEdge edge)
{
    const MwCell cell = mw_edge_cell(edge);
    const guint side = mw_edge_side(edge);
    if (G_UNLIKELY(links->irregular))
        return links->irregular->type->across(links->irregular, cell, side);
    return mw_edge(mw_links_neighbour(links, cell, side), links->back[side]);
}

MW_HOT guint mw_links_side_count(const MwLinks *links, MwCell cell)
{
    if (G_UNLIKELY(links->irregular))
        return links->irregular->type->side_count(links->irregular, cell);
    return links->sides;
}

/* The next side of the same cell, clockwise. */
MW_HOT MwEdge mw_links_next(const MwLinks *links, MwEdge edge)
{
    const MwCell cell = mw_edge_cell(edge);
    return mw_edge_side(edge) + 1 < mw_links_side_count(links, cell) ? edge + 1 : mw_edge(cell, 0);
}

MW_HOT MwEdge mw_links_previous(const MwLinks *links, MwEdge edge)
{
    return mw_edge_side(edge) ? edge - 1
                              : edge + mw_links_side_count(links, mw_edge_cell(edge)) - 1;
}

/* The sides whose neighbours have none of `bits` set in `bytes`. */
MW_HOT guint mw_links_sides_without(const MwLinks *links, const guint8 *bytes, MwCell cell,
                                    guint bits)
{
    guint mask = 0;
    for (guint side = 0; side < links->sides; side++)
        mask |= (guint)((bytes[mw_links_neighbour(links, cell, side)] & bits) == 0) << side;
    return mask;
}

/* Runs `statement` in a way that lets the compiler specialise it for a square lattice: the first
 * branch assigns the values that it has just tested, which makes them constants. The functions that
 * it calls must be MW_HOT, and `links` must be a local copy. */
#define MW_WITH_FOLDED_LINKS(links, statement)                                 \
    do {                                                                       \
        if ((links).sides == 4 && !(links).irregular && !(links).alternates) { \
            (links).sides = 4;                                                 \
            (links).irregular = NULL;                                          \
            (links).alternates = 0;                                            \
            statement;                                                         \
        } else {                                                               \
            statement;                                                         \
        }                                                                      \
    } while (0)

static inline MwCell mw_grid_neighbour(const MwGrid *grid, MwCell cell, guint side)
{
    return mw_links_neighbour(&grid->links, cell, side);
}

static inline MwEdge mw_grid_twin(const MwGrid *grid, MwEdge edge)
{
    return mw_links_twin(&grid->links, edge);
}

static inline guint mw_grid_all_sides(const MwGrid *grid, MwCell cell)
{
    return (1U << mw_links_side_count(&grid->links, cell)) - 1;
}

static inline MwPosition mw_grid_locate(const MwGrid *grid, MwCell cell)
{
    return grid->type->locate(grid, cell);
}

static inline MwPoint mw_grid_center(const MwGrid *grid, MwCell cell)
{
    return grid->type->center(grid, cell);
}

/* Returns where the side starts, on a grid without a mesh. */
static inline MwPoint mw_grid_corner(const MwGrid *grid, MwEdge edge)
{
    return grid->type->corner(grid, mw_edge_cell(edge), mw_edge_side(edge));
}

static inline guint32 mw_grid_index_reach(const MwGrid *grid)
{
    return 2 * (grid->columns + 32);
}

static inline gboolean mw_grid_has_square_cells(const MwGrid *grid)
{
    return grid->type->square_cells;
}

static inline guint mw_count_sides(guint mask)
{
    /* The constant is a table, as portable builds have no population count instruction. */
    const guint64 counts = 0x4332322132212110U;
    return (guint)((counts >> 4 * (mask & 15) & 15) + (counts >> 4 * (mask >> 4 & 3) & 15));
}
