/* Pieces are the faces into which a pattern divides an outline. They are merged until each is large
 * enough to be a cell. */
#pragma once

#include "obstacles.h"
#include "subdivision.h"

/* Everything outside the outline counts as this one piece. */
#define MW_OUTSIDE_PIECE 0U

/* With spokes, a clipped piece counts as a sliver if its margin is less than this fraction of the
 * grid's clearance, because few doors would fit it. */
#define MW_MARGIN_BETWEEN_SPOKES 0.06

typedef enum {
    MW_PIECE_GONE, /* outside, or merged into another */
    MW_PIECE_CELL,
    MW_PIECE_CORE, /* uncut cells of the lattice, enclosed by one ring of the frontier */
} MwPieceKind;

typedef struct {
    MwPoint center;
    double margin; /* the spare distance from the centre to the walls; see obstacles.h */
    double area;
    double depth;  /* in a pattern of bands, the distance from the centre to the outline */
    guint32 start; /* one of its half-edges */
    MwCell label;  /* its cell in the lattice, if it has one */
    MwPieceKind kind;
    guint8 plain;      /* it is a whole convex cell of the pattern */
    guint8 unmeasured; /* `center` is only a starting point for the search for its centre */
    guint8 changed;    /* its doors are still to be found */
    guint8 winding;    /* the path from its centre to one of its doors may have bends */
} MwPiece;

typedef struct {
    const MwPattern *pattern;
    const MwRegionIndex *outline;
    const GPtrArray *rings; /* of the outline */
    MwSubdivision subdivision;
    MwPiece *at;
    guint32 count, capacity;
    double clearance;                 /* of the grid's cells */
    GArray *runs, *obstacle_lists[2]; /* scratch */
} MwPieces;

/* A run is a stretch of a piece's boundary that has the same neighbour all along. */
typedef struct {
    guint32 first, count; /* its first half-edge, and the number of half-edges */
    guint32 index;        /* the index of its first segment among the piece's obstacles */
    guint32 beyond;       /* the piece on the other side */
    double length;
} MwRun;

/* Divides the outline by the pattern, and merges each sliver into the neighbour with which it
 * shares the longest boundary. The caller sets `pattern`, `outline`, `rings` and `clearance`. */
gboolean mw_pieces_init(MwPieces *pieces, const MwProgress *progress, GError **error);
void mw_pieces_clear(MwPieces *pieces);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwPieces, mw_pieces_clear)

/* Returns the half-edge at which the piece's lists of runs and obstacles start. */
guint32 mw_pieces_find_first_half(const MwPieces *pieces, guint32 piece);
/* Returns the piece's MwRuns, which last until the next call. */
const GArray *mw_pieces_list_runs(const MwPieces *pieces, guint32 piece);
void mw_pieces_list_obstacles(const MwPieces *pieces, guint32 piece, GArray *obstacles);
/* Returns the least distance from a path to the outline, which is drawn thicker than a wall. */
double mw_pieces_keep_from_border(const MwPieces *pieces);

/* Merges the piece that a half-edge belongs to into the piece on its other side. Any other run
 * between the two stays as a wall, so that no piece ever encloses a hole. */
void mw_pieces_merge(const MwPieces *pieces, guint32 half);
/* Whether the piece is a cell that can be merged without changing the uncut core of the lattice. */
gboolean mw_pieces_may_merge(const MwPieces *pieces, guint32 piece);
/* Looks in the changed pieces for walls so close to the outline that no path gets past, and removes
 * each by merging the pieces on its two sides. Returns FALSE if such a wall cannot be removed. */
gboolean mw_pieces_open_pinches(const MwPieces *pieces);
/* Reserves memory for one more piece, and for the wall and the two corners that split it off. */
gboolean mw_pieces_reserve_for_split(MwPieces *pieces, GError **error);
/* Finds the new centre of a piece that has absorbed another. */
void mw_pieces_measure(const MwPieces *pieces, guint32 piece);

#define MW_FOR_EACH_RUN(run, pieces, piece)                                     \
    for (const MwRun *(run) = (void *)mw_pieces_list_runs(pieces, piece)->data; \
         (run) < (const MwRun *)(void *)(pieces)->runs->data + (pieces)->runs->len; (run)++)

#define MW_FOR_EACH_HALF_OF_RUN(half, halves, run)                      \
    for (guint32(half) = (run)->first, left_ = (run)->count; left_ > 0; \
         (half) = (halves)[half].next, left_--)
