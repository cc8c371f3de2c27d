#include "drafting.h"

#include "constraints/route.h"
#include "doors.h"
#include "gaps.h"

typedef struct {
    MwMeshDraft *draft;
    const MwPieces *pieces;
    const MwSides *sides;
    MwPosition *positions; /* for each piece */
    GArray *corners;
    const MwInlets *inlets;
} Drafter;

typedef struct {
    MwSpot place; /* its centre's x, and its row */
    guint32 piece;
} Ranked;

static int by_place(gconstpointer a, gconstpointer b)
{
    return mw_spot_compare(((const Ranked *)a)->place, ((const Ranked *)b)->place);
}

/* Returns the pieces that are cells, in the order of their positions, which it sets. */
static GArray *assign_positions(const Drafter *drafter, guint rows)
{
    const MwPieces *pieces = drafter->pieces;
    const MwGrid *lattice = pieces->pattern->lattice;
    GArray *ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));
    drafter->positions[MW_OUTSIDE_PIECE] = MW_OUTSIDE;
    for (guint32 i = 1; i < pieces->count; i++) {
        const MwSpot center = mw_spot_near(pieces->at[i].center);
        const Ranked each = {{center.x, (gint32)mw_free_form_row(center, rows)}, i};
        if (pieces->at[i].kind == MW_PIECE_CELL)
            g_array_append_val(ranked, each);
    }
    g_array_sort(ranked, by_place);
    MwPosition last = MW_OUTSIDE;
    for (guint i = 0; i < ranked->len; i++) {
        const Ranked *each = &g_array_index(ranked, Ranked, i);
        last = (MwPosition){each->place.y == last.row ? last.column + 1 : 0, each->place.y};
        drafter->positions[each->piece] =
            lattice ? mw_grid_locate(lattice, pieces->at[each->piece].label) : last;
    }
    return ranked;
}

/* Whether the mesh must store the piece's polygon. An uncut cell among uncut cells needs none. */
static gboolean needs_form(const MwPieces *pieces, guint32 piece)
{
    const MwHalf *halves = pieces->subdivision.halves;
    if (!pieces->pattern->lattice || !pieces->at[piece].plain)
        return TRUE;
    MW_FOR_EACH_HALF (half, halves, pieces->at[piece].start) {
        const MwPiece *beyond = &pieces->at[halves[half ^ 1].piece];
        if (halves[half].side == MW_NO_SIDE || (beyond->kind != MW_PIECE_CORE && !beyond->plain))
            return TRUE;
    }
    return FALSE;
}

/* Chooses the side number of a gap. On a lattice, that is the side without a neighbour that points
 * most nearly in the direction `out`. */
static guint choose_gap_side(const Drafter *drafter, guint32 piece, MwPoint out)
{
    const MwGrid *lattice = drafter->pieces->pattern->lattice;
    const MwCell cell = drafter->pieces->at[piece].label;
    if (!lattice)
        return mw_sides_find_spare(drafter->sides, piece, 0);
    guint best = MW_NO_SIDE;
    double most = -HUGE_VAL;
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(lattice, cell)) {
        const double agreement =
            mw_point_dot(out, mw_grid_side_normal(lattice, mw_edge(cell, side)));
        if (agreement > most + 1e-6 && !mw_sides_use_cell(drafter->sides, drafter->pieces,
                                                          mw_grid_neighbour(lattice, cell, side))) {
            most = agreement;
            best = side;
        }
    }
    return best;
}

static void draft_turns(const Drafter *drafter, guint32 piece)
{
    const MwPieces *pieces = drafter->pieces;
    MW_FOR_EACH_RUN (run, pieces, piece) {
        const guint side = pieces->subdivision.halves[run->first].side;
        if (side == MW_NO_SIDE || pieces->at[run->beyond].kind != MW_PIECE_CELL)
            continue;
        g_autoptr(GArray) turns = mw_door_turns(pieces, piece, run);
        for (guint i = 0; i < turns->len; i++)
            mw_mesh_draft_add_turn(drafter->draft, mw_spot_near(mw_ring_point(turns, i)), side);
    }
}

static void draft_cell(const Drafter *drafter, guint32 piece)
{
    const MwPieces *pieces = drafter->pieces;
    const MwHalf *halves = pieces->subdivision.halves;
    GArray *corners = g_array_set_size(drafter->corners, 0);
    gboolean on_outline = FALSE;
    MW_FOR_EACH_HALF (half, halves, mw_pieces_find_first_half(pieces, piece)) {
        const MwHalf *own = &halves[half];
        const MwDraftCorner corner = {own->from,
                                      own->beyond
                                          ? mw_grid_locate(pieces->pattern->lattice, own->beyond)
                                          : drafter->positions[halves[half ^ 1].piece],
                                      own->side, own->side == MW_NO_SIDE ? 0 : own->via};
        g_array_append_val(corners, corner);
        on_outline |= corner.beyond.row < 0;
    }
    const MwPoint center = pieces->at[piece].center;
    const guint gap =
        on_outline
            ? choose_gap_side(drafter, piece, mw_mark_gap(pieces, drafter->inlets, corners, center))
            : 0;
    mw_mesh_draft_add_cell(drafter->draft, drafter->positions[piece], mw_spot_near(center));
    for (guint i = 0; i < corners->len; i++) {
        MwDraftCorner corner = g_array_index(corners, MwDraftCorner, i);
        corner.side = corner.side == MW_UNNUMBERED_GAP ? (guint8)gap : corner.side;
        mw_mesh_draft_add_corner(drafter->draft, corner);
    }
    if (pieces->at[piece].winding)
        draft_turns(drafter, piece);
}

static void draft_connector_side(const Drafter *drafter, MwCell connector, MwCell beyond,
                                 guint32 half)
{
    const MwGrid *lattice = drafter->pieces->pattern->lattice;
    const MwHalf *own = &drafter->pieces->subdivision.halves[half];
    mw_mesh_draft_add_corner(
        drafter->draft,
        (MwDraftCorner){own->from, mw_grid_locate(lattice, beyond),
                        (guint8)mw_edge_side(mw_route_side_between(lattice, connector, beyond)),
                        own->via});
}

/* A connector has no area: its polygon runs along the door and back again. */
static void draft_connector(const Drafter *drafter, const MwConnector *connector)
{
    const MwHalf *halves = drafter->pieces->subdivision.halves;
    MwPoint center = {0, 0};
    MwRun back = connector->run;
    MW_FOR_EACH_HALF_OF_RUN (half, halves, &connector->run) {
        if (halves[half].via)
            center = mw_point_between(mw_half_start(halves, half), mw_half_end(halves, half),
                                      halves[half].via / 100.0);
        back.first = half ^ 1;
    }
    mw_mesh_draft_add_cell(drafter->draft,
                           mw_grid_locate(drafter->pieces->pattern->lattice, connector->cell),
                           mw_spot_near(center));
    MW_FOR_EACH_HALF_OF_RUN (half, halves, &connector->run)
        draft_connector_side(drafter, connector->cell, connector->after, half);
    MW_FOR_EACH_HALF_OF_RUN (half, halves, &back)
        draft_connector_side(drafter, connector->cell, connector->before, half);
}

void mw_draft_pieces(MwMeshDraft *draft, const MwPieces *pieces, const MwSides *sides, guint rows)
{
    g_autofree MwPosition *positions = g_new0(MwPosition, pieces->count);
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(MwDraftCorner));
    g_auto(MwInlets) inlets = mw_inlets_find(pieces);
    const Drafter drafter = {draft, pieces, sides, positions, corners, &inlets};
    g_autoptr(GArray) ranked = assign_positions(&drafter, rows);
    for (guint i = 0; i < ranked->len; i++) {
        if (needs_form(pieces, g_array_index(ranked, Ranked, i).piece))
            draft_cell(&drafter, g_array_index(ranked, Ranked, i).piece);
    }
    for (guint i = 0; i < sides->connectors->len; i++)
        draft_connector(&drafter, &g_array_index(sides->connectors, MwConnector, i));
    GHashTableIter holders;
    g_hash_table_iter_init(&holders, sides->holders);
    for (gpointer cell; g_hash_table_iter_next(&holders, &cell, NULL);)
        pieces->pattern->bytes[GPOINTER_TO_UINT(cell)] = 0;
}
