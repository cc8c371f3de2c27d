/* The pieces that a pattern cuts an outline into, which are merged until each can be a cell. */
#pragma once

#include "obstacles.h"
#include "subdivision.h"

/* All that is outside is one piece. */
#define MW_OUTSIDE_PIECE 0U

/* In a pattern with spokes, a cut piece with a smaller margin is a sliver, since few doors would
 * fit it. This is a share of the clearance. */
#define MW_MARGIN_BETWEEN_SPOKES 0.06

typedef enum {
    MW_PIECE_GONE, /* outside, or merged into another */
    MW_PIECE_CELL,
    MW_PIECE_CORE, /* cells of the lattice that stay whole, as one of their frontiers bounds them */
} MwPieceKind;

typedef struct {
    MwPoint center;
    double margin; /* at the centre */
    double area;
    double depth;  /* of the centre below the outline, in a pattern of bands */
    guint32 start; /* one of its halves */
    MwCell label;  /* its cell in the lattice, if it has one */
    MwPieceKind kind;
    guint8 plain;      /* it is a whole convex cell of the pattern */
    guint8 unmeasured; /* `center` is only where its centre should be sought */
    guint8 changed;    /* its doors are still to be found */
    guint8 winding;    /* the way to one of its doors may turn */
} MwPiece;

typedef struct {
    const MwPattern *pattern;
    const MwRegionIndex *outline;
    const GPtrArray *rings; /* of the outline */
    MwSubdivision subdivision;
    MwPiece *at;
    guint32 count, capacity;
    double clearance;         /* of the grid's cells */
    GArray *runs, *fences[2]; /* scratch */
} MwPieces;

/* A stretch of a piece's boundary that has one neighbour all along. */
typedef struct {
    guint32 first, count; /* of its halves */
    guint32 index;        /* of its first part in the piece's fence */
    guint32 beyond;       /* a piece */
    double length;
} MwRun;

/* Cuts, and merges every sliver into the neighbour that it shares most with. */
gboolean mw_pieces_init(MwPieces *pieces, const MwProgress *progress, GError **error);
void mw_pieces_clear(MwPieces *pieces);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwPieces, mw_pieces_clear)

/* Returns the half at which the piece's runs and fence start. */
guint32 mw_pieces_find_first_half(const MwPieces *pieces, guint32 piece);
/* Returns the piece's MwRuns, which last until the next call. */
const GArray *mw_pieces_list_runs(const MwPieces *pieces, guint32 piece);
void mw_pieces_list_obstacles(const MwPieces *pieces, guint32 piece, GArray *fence);
/* Returns how far a way must keep from the outline. */
double mw_pieces_keep_from_border(const MwPieces *pieces);

/* Merges the piece that a half is in into the piece beyond it. Any other stretch that the two share
 * stays as a wall, so that no piece ever closes around a hole. */
void mw_pieces_merge(const MwPieces *pieces, guint32 half);
/* Whether it is a cell that no whole cell of the core depends on. */
gboolean mw_pieces_may_merge(const MwPieces *pieces, guint32 piece);
/* Where a wall comes so near to the outline that it pinches off a part of a changed piece, this
 * merges the pieces on both sides of that wall. Returns FALSE if a wall that must stay does so. */
gboolean mw_pieces_open_pinches(const MwPieces *pieces);
/* Makes room for one more piece, and for the wall and the two corners that split it off. */
gboolean mw_pieces_make_room_for_split(MwPieces *pieces, GError **error);
/* Finds the centre of a piece that has been merged into. */
void mw_pieces_measure(const MwPieces *pieces, guint32 piece);

#define MW_FOR_EACH_RUN(run, pieces, piece)                                     \
    for (const MwRun *(run) = (void *)mw_pieces_list_runs(pieces, piece)->data; \
         (run) < (const MwRun *)(void *)(pieces)->runs->data + (pieces)->runs->len; (run)++)

#define MW_FOR_EACH_HALF_OF_RUN(half, halves, run)                      \
    for (guint32(half) = (run)->first, left_ = (run)->count; left_ > 0; \
         (half) = (halves)[half].next, left_--)
