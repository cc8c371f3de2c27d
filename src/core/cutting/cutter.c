#include "cutter.h"

#include "doors.h"
#include "drafting.h"
#include "grid/grid-table.h"
#include "splitting.h"
#include "spokes.h"

/* The most rounds of merging. Each one enlarges some cells, and more would leave large open
 * areas. */
#define MOST_ROUNDS 7U
/* A component with a smaller area is only a tip of the outline, and may become a dead end. */
#define SMALLEST_BODY 3.0
#define SMALLEST_HALL 8.0
#define MOST_SPLITTING_ROUNDS 8U
/* Spokes need a second cut. With more pieces than this, that is slow on a free-form grid and the
 * improvement at the rim is hard to see. */
#define MOST_PIECES_FOR_SPOKES 5000U

/* A connected component: the pieces that can be reached from each other through doors. */
typedef struct {
    double area;
    MwRun way_out; /* its longest boundary with another component */
} Part;

static void find_way_out(Part *part, const MwPieces *pieces, const MwSides *sides, guint32 piece)
{
    if (!mw_pieces_may_merge(pieces, piece))
        return;
    MW_FOR_EACH_RUN (run, pieces, piece) {
        if (run->length > part->way_out.length + 1e-6 && mw_pieces_may_merge(pieces, run->beyond) &&
            !mw_sets_together(sides->sets, piece, run->beyond))
            part->way_out = *run;
    }
}

/* Merges the two pieces at a component's way out. If both sides are large, the new centre goes
 * halfway between the old ones, so that it can reach the doors on both sides of the neck. */
static void merge_across(const MwPieces *pieces, const Part *part)
{
    const MwHalf *halves = pieces->subdivision.halves;
    const guint32 half = part->way_out.first;
    const guint32 own = halves[half].piece;
    const guint32 other = halves[half ^ 1].piece;
    if (halves[half].next == MW_NO_HALF || pieces->at[own].changed || pieces->at[other].changed)
        return;
    const MwPoint home = mw_point_between(pieces->at[other].center, pieces->at[own].center,
                                          part->area < SMALLEST_BODY ? 0 : 0.5);
    mw_pieces_merge(pieces, half);
    pieces->at[other].center = home;
}

/* Merges a piece of each component but the largest into a neighbouring component. Returns TRUE if
 * there was only one component, and so nothing to merge. */
static gboolean join_parts(const MwPieces *pieces, const MwSides *sides)
{
    g_autofree Part *parts = g_new0(Part, pieces->count);
    guint32 largest = MW_OUTSIDE_PIECE;
    for (guint32 i = 1; i < pieces->count; i++) {
        const guint32 root = mw_sets_find(sides->sets, i);
        if (pieces->at[i].kind == MW_PIECE_CELL)
            parts[root].area += pieces->at[i].area;
        largest = parts[root].area > parts[largest].area ? root : largest;
    }
    gboolean joined = largest != MW_OUTSIDE_PIECE;
    for (guint32 i = 1; i < pieces->count; i++) {
        const guint32 root = mw_sets_find(sides->sets, i);
        if (pieces->at[i].kind == MW_PIECE_CELL && root != largest) {
            find_way_out(&parts[root], pieces, sides, i);
            joined = FALSE;
        }
    }
    for (guint32 root = 1; !joined && root < pieces->count; root++) {
        if (parts[root].way_out.count > 0)
            merge_across(pieces, &parts[root]);
    }
    return joined;
}

/* Whether more than half of the area is in very large cells ("halls"), which leaves no real
 * maze. */
static gboolean has_halls(const MwPieces *pieces)
{
    double all = 0;
    double in_halls = 0;
    for (guint32 i = 1; i < pieces->count; i++) {
        const MwPiece *piece = &pieces->at[i];
        all += piece->kind == MW_PIECE_CELL ? piece->area : 0;
        in_halls += piece->kind == MW_PIECE_CELL && piece->area > SMALLEST_HALL ? piece->area : 0;
    }
    return in_halls > all / 2;
}

static gboolean refuse_as_too_fine(GError **error)
{
    return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("The outline is too fine for a maze of this size; make the maze larger"));
}

static gboolean connect(const MwPieces *pieces, MwSides *sides, const MwProgress *progress,
                        GError **error)
{
    for (guint round = 0; round < MOST_ROUNDS && mw_pieces_open_pinches(pieces); round++) {
        if (!mw_doors_find(pieces, progress, error))
            return FALSE;
        mw_sides_clear(sides);
        mw_sides_init(sides, pieces);
        if (mw_doors_find_winding(pieces, sides->sets)) {
            mw_sides_clear(sides);
            mw_sides_init(sides, pieces);
        }
        if (!join_parts(pieces, sides))
            continue;
        if (has_halls(pieces))
            break;
        return TRUE;
    }
    return refuse_as_too_fine(error);
}

static gboolean cut(MwPieces *pieces, MwSides *sides, const MwProgress *progress, GError **error)
{
    mw_pieces_clear(pieces);
    return mw_pieces_init(pieces, progress, error) && connect(pieces, sides, progress, error);
}

/* Gets rid of cells that are too large. Spokes look like the rest of the pattern, so they are tried
 * first, except in bands, whose rungs do the same job. Splitting takes several rounds, because
 * reconnecting the pieces may merge two halves again. */
static gboolean limit_cells(MwPieces *pieces, MwSides *sides, const MwProgress *progress,
                            GError **error)
{
    const MwPattern *pattern = pieces->pattern;
    if (mw_pieces_count_oversized(pieces) == 0)
        return TRUE;
    if ((pattern->lattice || (!pattern->tangled && pieces->count <= MOST_PIECES_FOR_SPOKES)) &&
        !mw_pattern_add_spokes(pattern, pieces->rings,
                               pattern->keep + mw_pieces_keep_from_border(pieces) +
                                   2 * MW_MARGIN_BETWEEN_SPOKES * pieces->clearance,
                               error))
        return FALSE;
    if (pattern->spokes->len > 0 && !cut(pieces, sides, progress, error))
        return FALSE;
    for (guint round = 0; mw_pieces_count_oversized(pieces) > 0; round++) {
        if (round == MOST_SPLITTING_ROUNDS)
            return refuse_as_too_fine(error);
        if (!mw_pieces_split_oversized(pieces, round, error) ||
            !connect(pieces, sides, progress, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean has_cells(const MwPieces *pieces, guint wanted)
{
    const MwPattern *pattern = pieces->pattern;
    guint count = 0;
    if (wanted > MW_MAX_CELLS)
        return FALSE;
    for (guint32 i = 1; i < pieces->count && count < wanted; i++)
        count += pieces->at[i].kind == MW_PIECE_CELL;
    for (MwCell cell = 0; pattern->lattice && cell < pattern->lattice->slots && count < wanted;
         cell++)
        count += !(pattern->bytes[cell] & MW_MESH_OUTSIDE);
    return count == wanted;
}

static gboolean lay_pattern(MwPattern *pattern, MwCutOrder order, const GPtrArray *rings,
                            const MwRegionIndex *outline, const MwProgress *progress,
                            GError **error)
{
    if (order.kind == MW_GRID_ORGANIC)
        return mw_pattern_of_voronoi_cells(pattern, mw_free_form_bounds(order.size), order.spacing,
                                           progress, error);
    if (order.kind == MW_GRID_CONTOUR)
        return mw_pattern_of_bands(pattern, order.outline, progress, error);
    g_autoptr(MwGrid) lattice = mw_lattice_new(order.kind, order.size, error);
    return lattice && mw_pattern_of_lattice(pattern, lattice, rings, outline, error);
}

static gboolean draft_mesh(MwMeshDraft *draft, MwPattern *pattern, MwCutOrder order,
                           const MwProgress *progress, GError **error)
{
    g_autoptr(GPtrArray) rings = mw_region_rings(order.outline);
    g_autoptr(MwRegionIndex) outline = mw_region_index_new(order.outline);
    g_auto(MwPieces) pieces = {.pattern = pattern,
                               .outline = outline,
                               .rings = rings,
                               .clearance = mw_grid_type(order.kind)->clearance};
    g_auto(MwSides) sides = {0};
    if (!lay_pattern(pattern, order, rings, outline, progress, error) ||
        !cut(&pieces, &sides, progress, error))
        return FALSE;
    if (has_cells(&pieces, order.fewest_cells) && !limit_cells(&pieces, &sides, progress, error))
        return FALSE;
    mw_draft_pieces(draft, &pieces, &sides, mw_size_rows(order.size));
    return mw_progress_report(progress, 0, 0, error);
}

MwGrid *mw_cut_grid(MwCutOrder order, const MwProgress *progress, GError **error)
{
    g_return_val_if_fail(order.kind < MW_GRID_KINDS, NULL);
    g_autoptr(MwRegion) whole =
        order.outline ? NULL : mw_region_new_rect(mw_free_form_bounds(order.size));
    g_auto(MwPattern) pattern = {0};
    g_auto(MwMeshDraft) draft = mw_mesh_draft_new();
    order.outline = order.outline ? order.outline : whole;
    if (order.notes)
        mw_mesh_draft_set_notes(&draft, order.notes);
    g_autoptr(GError) cause = NULL;
    if (!mw_regions_check(error) || !mw_grid_check_size(order.kind, order.size, error))
        return NULL;
    const gboolean drafted = draft_mesh(&draft, &pattern, order, progress, &cause);
    /* If GEOS failed, report that: any later error is only its consequence. */
    if (!mw_regions_check(error))
        return NULL;
    if (!drafted) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    return pattern.lattice ? mw_grid_new_cut(pattern.lattice, pattern.bytes, &draft, error)
                           : mw_grid_new_free_form(order.kind, order.size, &draft, error);
}
