#include "sides.h"

#include "constraints/route.h"
#include "doors.h"
#include "mesh/mesh.h"

#define MOST_SEARCHED_CONNECTORS 5000U
#define ALL_SIDES ((1U << MW_MAX_SIDES) - 1)

gboolean mw_sides_use_cell(const MwSides *sides, const MwPieces *pieces, MwCell cell)
{
    return !(pieces->pattern->bytes[cell] & MW_MESH_OUTSIDE) ||
           g_hash_table_contains(sides->holders, GUINT_TO_POINTER(cell));
}

guint mw_sides_find_spare(const MwSides *sides, guint32 piece, guint wanted)
{
    const guint spare = ALL_SIDES & ~(guint)sides->used[piece];
    return spare ? (guint)__builtin_ctz(spare & wanted ? spare & wanted : spare) : MW_NO_SIDE;
}

static void set_sides(const MwSides *sides, const MwPieces *pieces, const MwRun *run, guint own,
                      guint other)
{
    MwHalf *halves = pieces->subdivision.halves;
    MW_FOR_EACH_HALF_OF_RUN (half, halves, run) {
        halves[half].side = (guint8)own;
        halves[half ^ 1].side = (guint8)other;
    }
    sides->used[halves[run->first].piece] |= mw_side_bit(own);
    sides->used[run->beyond] |= mw_side_bit(other);
    mw_sets_join(sides->sets, halves[run->first].piece, run->beyond);
}

static gboolean leads_along(const MwPieces *pieces, guint32 piece, guint32 other)
{
    const MwPoint a = pieces->at[piece].center;
    const MwPoint b = pieces->at[other].center;
    if (!pieces->pattern->tangled)
        return fabs(a.x - b.x) > 1.7 * fabs(a.y - b.y);
    /* The outermost band does not count, or many solutions would simply follow the outline. */
    return pieces->at[piece].depth > 1 &&
           fabs(pieces->at[piece].depth - pieces->at[other].depth) < 0.4;
}

static void number_free_form_door(const MwSides *sides, const MwPieces *pieces, guint32 piece,
                                  const MwRun *run)
{
    const guint wanted =
        leads_along(pieces, piece, run->beyond) ? MW_FREE_FORM_ALONG : ~MW_FREE_FORM_ALONG;
    const guint own = mw_sides_find_spare(sides, piece, wanted);
    const guint other = mw_sides_find_spare(sides, run->beyond, wanted);
    if (own != MW_NO_SIDE && other != MW_NO_SIDE)
        set_sides(sides, pieces, run, own, other);
}

static guint side_toward(const MwPieces *pieces, MwCell from, MwCell to)
{
    const MwEdge edge = mw_route_side_between(pieces->pattern->lattice, from, to);
    return edge ? mw_edge_side(edge) : MW_NO_SIDE;
}

/* Gives a door its side numbers. Returns FALSE if its cells are not neighbours in the lattice. */
static gboolean number_lattice_door(const MwSides *sides, const MwPieces *pieces, guint32 piece,
                                    const MwRun *run)
{
    const MwCell own = pieces->at[piece].label;
    const MwCell other = pieces->at[run->beyond].kind == MW_PIECE_CORE
                             ? pieces->subdivision.halves[run->first].beyond
                             : pieces->at[run->beyond].label;
    if (side_toward(pieces, own, other) == MW_NO_SIDE)
        return FALSE;
    set_sides(sides, pieces, run, side_toward(pieces, own, other), side_toward(pieces, other, own));
    return TRUE;
}

/* Searches breadth first through unused cells of the lattice, and records each one's predecessor in
 * `parents`. Returns a cell next to the goal, or MW_NO_CELL. */
static MwCell find_connectors(GHashTable *parents, const MwSides *sides, const MwPieces *pieces,
                              MwCell start, MwCell goal)
{
    const MwGrid *lattice = pieces->pattern->lattice;
    g_autoptr(GArray) queue = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(MwCell)), start);
    for (guint i = 0; i < MIN(queue->len, MOST_SEARCHED_CONNECTORS); i++) {
        const MwCell cell = g_array_index(queue, MwCell, i);
        MW_FOR_EACH_SIDE (side, mw_grid_all_sides(lattice, cell)) {
            const MwCell next = mw_grid_neighbour(lattice, cell, side);
            if (next == goal)
                return cell;
            if (!mw_grid_contains(lattice, next) || mw_sides_use_cell(sides, pieces, next) ||
                g_hash_table_contains(parents, GUINT_TO_POINTER(next)))
                continue;
            g_hash_table_insert(parents, GUINT_TO_POINTER(next), GUINT_TO_POINTER(cell));
            g_array_append_val(queue, next);
        }
    }
    return MW_NO_CELL;
}

static void lay_connectors(const MwSides *sides, const MwPieces *pieces, const MwRun *run)
{
    MwHalf *halves = pieces->subdivision.halves;
    const MwCell start = pieces->at[halves[run->first].piece].label;
    const MwCell goal = pieces->at[run->beyond].label;
    g_autoptr(GHashTable) parents = g_hash_table_new(NULL, NULL);
    const MwCell last = find_connectors(parents, sides, pieces, start, goal);
    if (last == MW_NO_CELL)
        return;
    MwCell after = goal;
    for (MwCell cell = last; cell != start;) {
        const MwConnector connector = {
            cell, GPOINTER_TO_UINT(g_hash_table_lookup(parents, GUINT_TO_POINTER(cell))), after,
            *run};
        g_array_append_val(sides->connectors, connector);
        g_hash_table_insert(sides->holders, GUINT_TO_POINTER(cell), NULL);
        after = cell;
        cell = connector.before;
    }
    set_sides(sides, pieces, run, side_toward(pieces, start, after),
              side_toward(pieces, goal, last));
    MW_FOR_EACH_HALF_OF_RUN (half, halves, run) {
        halves[half].beyond = after;
        halves[half ^ 1].beyond = last;
    }
}

/* An uncut core with holes has several frontier rings, each a piece of its own, and they must count
 * as connected. Stepping to the neighbour with the highest index always leads outward (see grid.h),
 * so it leads from this ring to a piece beyond the core, which is joined to it. */
static void join_core(const MwSides *sides, const MwPieces *pieces, guint32 core)
{
    const MwHalf *halves = pieces->subdivision.halves;
    const MwGrid *lattice = pieces->pattern->lattice;
    MwCell cell = MW_NO_CELL;
    MW_FOR_EACH_HALF (half, halves, pieces->at[core].start)
        cell = MAX(cell, halves[half ^ 1].beyond);
    while (!(pieces->pattern->bytes[cell] & MW_MESH_OUTSIDE)) {
        const MwCell from = cell;
        MW_FOR_EACH_SIDE (side, mw_grid_all_sides(lattice, from))
            cell = MAX(cell, mw_grid_neighbour(lattice, from, side));
    }
    const guint32 piece =
        GPOINTER_TO_UINT(g_hash_table_lookup(sides->holders, GUINT_TO_POINTER(cell)));
    if (piece != MW_OUTSIDE_PIECE)
        mw_sets_join(sides->sets, core, piece);
}

static void forget_sides(const MwSides *sides, const MwPieces *pieces, guint32 piece)
{
    MwHalf *halves = pieces->subdivision.halves;
    if (pieces->at[piece].label)
        g_hash_table_insert(sides->holders, GUINT_TO_POINTER(pieces->at[piece].label),
                            GUINT_TO_POINTER(piece));
    MW_FOR_EACH_HALF (half, halves, pieces->at[piece].start) {
        halves[half].side = MW_NO_SIDE;
        if (halves[half].beyond && pieces->at[halves[half ^ 1].piece].kind != MW_PIECE_CORE)
            halves[half].beyond = MW_NO_CELL;
    }
}

static void number_doors(const MwSides *sides, const MwPieces *pieces, guint32 piece,
                         GArray *aslant)
{
    MW_FOR_EACH_RUN (run, pieces, piece) {
        if ((run->beyond < piece && pieces->at[run->beyond].kind != MW_PIECE_CORE) ||
            !mw_run_is_door(pieces, run))
            continue;
        if (!pieces->pattern->lattice)
            number_free_form_door(sides, pieces, piece, run);
        else if (!number_lattice_door(sides, pieces, piece, run))
            g_array_append_vals(aslant, run, 1);
    }
}

void mw_sides_init(MwSides *sides, const MwPieces *pieces)
{
    g_autoptr(GArray) aslant = g_array_new(FALSE, FALSE, sizeof(MwRun));
    *sides =
        (MwSides){g_new0(MwSetLink, pieces->count), g_new0(guint8, pieces->count),
                  g_array_new(FALSE, FALSE, sizeof(MwConnector)), g_hash_table_new(NULL, NULL)};
    for (guint32 i = 1; i < pieces->count; i++) {
        if (pieces->at[i].kind == MW_PIECE_CELL)
            forget_sides(sides, pieces, i);
    }
    for (guint32 i = 1; i < pieces->count; i++) {
        if (pieces->at[i].kind == MW_PIECE_CELL)
            number_doors(sides, pieces, i, aslant);
        else if (pieces->at[i].kind == MW_PIECE_CORE)
            join_core(sides, pieces, i);
    }
    for (guint i = 0; i < aslant->len; i++) {
        const MwRun *run = &g_array_index(aslant, MwRun, i);
        if (!mw_sets_together(sides->sets, pieces->subdivision.halves[run->first].piece,
                              run->beyond))
            lay_connectors(sides, pieces, run);
    }
}

void mw_sides_clear(MwSides *sides)
{
    g_clear_pointer(&sides->sets, g_free);
    g_clear_pointer(&sides->used, g_free);
    g_clear_pointer(&sides->connectors, g_array_unref);
    g_clear_pointer(&sides->holders, g_hash_table_unref);
}
