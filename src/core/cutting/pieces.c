#include "pieces.h"

#include "mesh/mesh.h"

#define UNSEEN G_MAXUINT32
/* This is half the width of an inner wall in the classic look, as a share of the clearance. */
#define WALL_REACH 0.06
/* The most memory that sorting, joining or drafting the pieces takes for its lists. */
#define BYTES_A_PIECE 100U

double mw_pieces_keep_from_border(const MwPieces *pieces)
{
    return pieces->pattern->keep + (MW_BORDER_REACH - WALL_REACH) * pieces->clearance;
}

static gboolean have_same_neighbour(const MwPieces *pieces, guint32 a, guint32 b)
{
    const MwHalf *halves = pieces->subdivision.halves;
    const guint32 beyond = halves[a ^ 1].piece;
    /* Two separate runs to the same neighbour may touch at a corner, so also check that the
     * half-edges follow each other on the neighbour's side. */
    return beyond == halves[b ^ 1].piece &&
           (pieces->at[beyond].kind == MW_PIECE_CORE ? halves[a].beyond == halves[b].beyond
                                                     : halves[b ^ 1].next == (a ^ 1));
}

guint32 mw_pieces_find_first_half(const MwPieces *pieces, guint32 piece)
{
    const MwHalf *halves = pieces->subdivision.halves;
    MW_FOR_EACH_HALF (half, halves, pieces->at[piece].start) {
        if (!have_same_neighbour(pieces, halves[half].previous, half))
            return half;
    }
    return pieces->at[piece].start;
}

const GArray *mw_pieces_list_runs(const MwPieces *pieces, guint32 piece)
{
    const MwHalf *halves = pieces->subdivision.halves;
    GArray *runs = g_array_set_size(pieces->runs, 0);
    guint32 index = 0;
    MW_FOR_EACH_HALF (half, halves, mw_pieces_find_first_half(pieces, piece)) {
        const MwRun fresh = {half, 0, index++, halves[half ^ 1].piece, 0};
        if (runs->len == 0 || !have_same_neighbour(pieces, halves[half].previous, half))
            g_array_append_val(runs, fresh);
        MwRun *run = &g_array_index(runs, MwRun, runs->len - 1);
        run->count++;
        run->length += mw_point_distance(mw_half_start(halves, half), mw_half_end(halves, half));
    }
    return runs;
}

void mw_pieces_list_obstacles(const MwPieces *pieces, guint32 piece, GArray *obstacles)
{
    const MwHalf *halves = pieces->subdivision.halves;
    g_array_set_size(obstacles, 0);
    MW_FOR_EACH_HALF (half, halves, mw_pieces_find_first_half(pieces, piece)) {
        const MwObstacle part = {mw_half_start(halves, half), mw_half_end(halves, half),
                                 halves[half ^ 1].piece == MW_OUTSIDE_PIECE
                                     ? mw_pieces_keep_from_border(pieces)
                                     : pieces->pattern->keep};
        g_array_append_val(obstacles, part);
    }
}

void mw_pieces_measure(const MwPieces *pieces, guint32 piece)
{
    MwPiece *own = &pieces->at[piece];
    if (!own->unmeasured)
        return;
    mw_pieces_list_obstacles(pieces, piece, pieces->obstacle_lists[0]);
    own->center = mw_spot_point(mw_spot_near(
        mw_obstacles_find_center(pieces->obstacle_lists[0], own->center, &own->margin)));
    own->depth = pieces->pattern->tangled ? mw_region_index_depth(pieces->outline, own->center) : 0;
    own->unmeasured = FALSE;
}

void mw_pieces_merge(const MwPieces *pieces, guint32 half)
{
    MwHalf *halves = pieces->subdivision.halves;
    const guint32 survivor = halves[half ^ 1].piece;
    MwPiece *from = &pieces->at[halves[half].piece];
    MwPiece *to = &pieces->at[survivor];
    MW_FOR_EACH_HALF (each, halves, half)
        halves[each].piece = survivor;
    to->start = mw_subdivision_remove(&pieces->subdivision, half);
    if (from->label && (!to->label || from->area > to->area)) {
        to->label = from->label;
        to->center = from->center;
    }
    to->area += from->area;
    to->plain = FALSE;
    to->unmeasured = to->changed = TRUE;
    from->kind = MW_PIECE_GONE;
}

gboolean mw_pieces_may_merge(const MwPieces *pieces, guint32 piece)
{
    const MwHalf *halves = pieces->subdivision.halves;
    if (pieces->at[piece].kind != MW_PIECE_CELL)
        return FALSE;
    MW_FOR_EACH_HALF (half, halves, pieces->at[piece].start) {
        if (pieces->at[halves[half ^ 1].piece].kind == MW_PIECE_CORE)
            return FALSE;
    }
    return TRUE;
}

static guint32 find_pinching_half(const MwPieces *pieces, guint32 piece)
{
    const MwHalf *halves = pieces->subdivision.halves;
    GArray *obstacles = pieces->obstacle_lists[0];
    mw_pieces_list_obstacles(pieces, piece, obstacles);
    guint32 half = mw_pieces_find_first_half(pieces, piece);
    for (guint i = 0; i < obstacles->len; i++, half = halves[half].next)
        g_array_index(obstacles, MwObstacle, i).open =
            mw_pieces_may_merge(pieces, halves[half ^ 1].piece);
    const guint index = mw_obstacles_find_pinch(obstacles);
    for (guint i = 0; i < index && index != G_MAXUINT; i++)
        half = halves[half].next;
    return index != G_MAXUINT ? half : MW_NO_HALF;
}

gboolean mw_pieces_open_pinches(const MwPieces *pieces)
{
    for (guint32 i = 1; i < pieces->count; i++) {
        if (!pieces->at[i].changed || pieces->at[i].plain || !mw_pieces_may_merge(pieces, i))
            continue;
        for (guint32 half; (half = find_pinching_half(pieces, i)) != MW_NO_HALF;) {
            if (pieces->subdivision.halves[half ^ 1].piece == i)
                return FALSE;
            mw_pieces_merge(pieces, half ^ 1);
        }
    }
    return TRUE;
}

/* Returns a point inside a face, halfway across from the middle of its longest segment. */
static MwPoint find_inner_point(const MwHalf *halves, guint32 start)
{
    guint32 longest = start;
    double most = 0;
    MW_FOR_EACH_HALF (half, halves, start) {
        const double length =
            mw_point_distance(mw_half_start(halves, half), mw_half_end(halves, half));
        longest = length > most ? half : longest;
        most = MAX(most, length);
    }
    const MwPoint along =
        mw_point_direction(mw_half_start(halves, longest), mw_half_end(halves, longest));
    const MwPoint middle = mw_point_advance(mw_half_start(halves, longest), along, most / 2);
    const MwPoint inward = {-along.y, along.x};
    double reach = 1;
    MW_FOR_EACH_HALF (half, halves, start) {
        if (half >> 1 != longest >> 1)
            reach = fmin(reach, mw_ray_reach(middle, inward, mw_half_start(halves, half),
                                             mw_half_end(halves, half)));
    }
    return mw_point_advance(middle, inward, reach / 2);
}

/* Sets the area, and puts the centre at the centroid. */
static void weigh(MwPiece *piece, const MwHalf *halves)
{
    const MwPoint origin = mw_half_start(halves, piece->start);
    MwPoint sum = {0, 0};
    MW_FOR_EACH_HALF (half, halves, piece->start) {
        const MwPoint a = mw_point_minus(mw_half_start(halves, half), origin);
        const MwPoint b = mw_point_minus(mw_half_end(halves, half), origin);
        sum = mw_point_advance(sum, mw_point_advance(a, b, 1), mw_point_cross(a, b) / 6);
        piece->area += mw_point_cross(a, b) / 2;
    }
    piece->center = mw_point_advance(origin, sum, piece->area > 0 ? 1 / piece->area : 0);
}

static void add_face(MwPieces *pieces, guint32 start)
{
    MwHalf *halves = pieces->subdivision.halves;
    const MwGrid *lattice = pieces->pattern->lattice;
    MwPiece piece = {.start = start, .kind = MW_PIECE_CORE};
    if (!halves[start ^ 1].beyond) {
        weigh(&piece, halves);
        const MwPoint inner = piece.area > 0 ? find_inner_point(halves, start) : piece.center;
        const gboolean inside = piece.area > 0 && mw_region_index_covers(pieces->outline, inner);
        piece.kind = inside ? MW_PIECE_CELL : MW_PIECE_GONE;
        piece.label = inside && lattice ? mw_grid_cell_at(lattice, inner) : MW_NO_CELL;
        piece.center = piece.label ? mw_grid_center(lattice, piece.label) : piece.center;
        piece.changed = TRUE;
    }
    const guint32 index = piece.kind == MW_PIECE_GONE ? MW_OUTSIDE_PIECE : pieces->count++;
    if (index != MW_OUTSIDE_PIECE)
        pieces->at[index] = piece;
    MW_FOR_EACH_HALF (half, halves, start)
        halves[half].piece = index;
}

static gboolean touches_outline(const MwPieces *pieces, guint32 piece)
{
    const MwHalf *halves = pieces->subdivision.halves;
    MW_FOR_EACH_HALF (half, halves, pieces->at[piece].start) {
        if (halves[half ^ 1].piece == MW_OUTSIDE_PIECE)
            return TRUE;
    }
    return FALSE;
}

static int by_rising_area(gconstpointer first, gconstpointer second, gpointer data)
{
    const MwPiece *a = (const MwPiece *)data + *(const guint32 *)first;
    const MwPiece *b = (const MwPiece *)data + *(const guint32 *)second;
    return mw_compare(a->area, b->area);
}

/* Returns the pieces that are not whole convex cells, smallest first. If the outline divides a cell
 * of the lattice into several pieces, only the largest keeps that cell as its label. */
static GArray *list_cut_pieces(const MwPieces *pieces)
{
    GArray *cut = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint32 i = 1; i < pieces->count; i++) {
        MwPiece *piece = &pieces->at[i];
        if (piece->kind != MW_PIECE_CELL)
            continue;
        piece->unmeasured = pieces->pattern->tangled || touches_outline(pieces, i) ||
                            (pieces->pattern->lattice && !piece->label);
        piece->plain = !piece->unmeasured;
        if (!piece->plain)
            g_array_append_val(cut, i);
    }
    g_array_sort_with_data(cut, by_rising_area, pieces->at);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint i = cut->len; i-- > 0;) {
        MwPiece *piece = &pieces->at[g_array_index(cut, guint32, i)];
        if (!g_hash_table_add(taken, GUINT_TO_POINTER(piece->label)))
            piece->label = MW_NO_CELL;
    }
    return cut;
}

static gboolean is_sliver(const MwPieces *pieces, guint32 index)
{
    const MwPiece *piece = &pieces->at[index];
    const double keep = pieces->pattern->keep;
    if ((pieces->pattern->lattice && !piece->label) || piece->area < 4.5 * keep * keep)
        return TRUE;
    mw_pieces_measure(pieces, index);
    const double between_spokes =
        pieces->pattern->spokes->len > 0 ? MW_MARGIN_BETWEEN_SPOKES * pieces->clearance : 0;
    return piece->margin < MAX(pieces->pattern->slack, between_spokes);
}

static gboolean ends_on_outline(const MwHalf *halves, const MwRun *run)
{
    guint32 last = run->first;
    MW_FOR_EACH_HALF_OF_RUN (half, halves, run)
        last = half;
    return halves[halves[run->first].previous ^ 1].piece == MW_OUTSIDE_PIECE ||
           halves[halves[last].next ^ 1].piece == MW_OUTSIDE_PIECE;
}

/* Merges a sliver into the neighbour with the longest shared boundary. With spokes, the neighbour
 * farther from the outline is preferred, so that the spokes are not merged away. */
static void merge_into_neighbour(const MwPieces *pieces, guint32 index)
{
    MwRun best = {MW_NO_HALF};
    double most = 0;
    MW_FOR_EACH_RUN (run, pieces, index) {
        const gboolean behind =
            pieces->pattern->spokes->len > 0 && !ends_on_outline(pieces->subdivision.halves, run);
        const double merit = behind ? 2 * run->length : run->length;
        if (run->beyond != index && pieces->at[run->beyond].kind == MW_PIECE_CELL &&
            merit > most + 1e-6) {
            best = *run;
            most = merit;
        }
    }
    if (best.first != MW_NO_HALF)
        mw_pieces_merge(pieces, best.first);
    else if (pieces->at[index].area < 0.01 ||
             (pieces->pattern->lattice && !pieces->at[index].label))
        pieces->at[index].kind = MW_PIECE_GONE;
}

gboolean mw_pieces_init(MwPieces *pieces, const MwProgress *progress, GError **error)
{
    pieces->runs = g_array_new(FALSE, FALSE, sizeof(MwRun));
    for (guint i = 0; i < G_N_ELEMENTS(pieces->obstacle_lists); i++)
        pieces->obstacle_lists[i] = mw_obstacles_new();
    if (!mw_subdivide(&pieces->subdivision, pieces->rings, pieces->pattern, error))
        return FALSE;
    MwHalf *halves = pieces->subdivision.halves;
    pieces->capacity = pieces->subdivision.count / 2 + 1;
    pieces->at = mw_new(MwPiece, pieces->capacity, error);
    pieces->count = 1;
    for (guint32 half = 0; half < pieces->subdivision.count; half++)
        halves[half].piece = UNSEEN;
    for (guint32 half = 0; pieces->at && half < pieces->subdivision.count; half++) {
        if (!mw_progress_step(progress, half, error))
            return FALSE;
        if (halves[half].next != MW_NO_HALF && halves[half].piece == UNSEEN)
            add_face(pieces, half);
    }
    g_autoptr(GArray) cut = pieces->at && mw_check_memory(pieces->count, BYTES_A_PIECE, error)
                                ? list_cut_pieces(pieces)
                                : NULL;
    for (guint i = 0; cut && i < cut->len; i++) {
        if (!mw_progress_step(progress, i, error))
            return FALSE;
        if (is_sliver(pieces, g_array_index(cut, guint32, i)))
            merge_into_neighbour(pieces, g_array_index(cut, guint32, i));
    }
    return cut != NULL;
}

/* Returns the array, grown to hold `needed` elements. If memory is short it returns NULL, and the
 * old array stays valid. */
static gpointer with_capacity(gpointer array, gsize size, guint32 *capacity, guint32 needed,
                              GError **error)
{
    if (needed <= *capacity)
        return array;
    const guint32 ample = needed + 1024;
    gpointer grown = g_try_realloc_n(array, ample, size);
    if (grown)
        *capacity = ample;
    else
        g_set_error_literal(error, MW_ERROR, MW_ERROR_LIMIT,
                            _("Not enough memory for the outline"));
    return grown;
}

gboolean mw_pieces_reserve_for_split(MwPieces *pieces, GError **error)
{
    MwSubdivision *subdivision = &pieces->subdivision;
    MwHalf *halves = with_capacity(subdivision->halves, sizeof *halves, &subdivision->capacity,
                                   subdivision->count + 6, error);
    if (!halves)
        return FALSE;
    subdivision->halves = halves;
    MwPiece *at =
        with_capacity(pieces->at, sizeof *at, &pieces->capacity, pieces->count + 1, error);
    pieces->at = at ? at : pieces->at;
    return at != NULL;
}

void mw_pieces_clear(MwPieces *pieces)
{
    g_clear_pointer(&pieces->subdivision.halves, g_free);
    g_clear_pointer(&pieces->at, g_free);
    g_clear_pointer(&pieces->runs, g_array_unref);
    for (guint i = 0; i < G_N_ELEMENTS(pieces->obstacle_lists); i++)
        g_clear_pointer(&pieces->obstacle_lists[i], g_array_unref);
}
