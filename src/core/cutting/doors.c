#include "doors.h"

#define SEARCH_STEP 0.07
#define MIDDLE 50U

gboolean mw_run_is_door(const MwPieces *pieces, const MwRun *run)
{
    MW_FOR_EACH_HALF_OF_RUN (half, pieces->subdivision.halves, run) {
        if (pieces->subdivision.halves[half].via)
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    guint32 half;
    guint percent;
} Place;

static MwPoint point_at(const MwHalf *halves, Place place)
{
    return mw_point_between(mw_half_start(halves, place.half), mw_half_end(halves, place.half),
                            place.percent / 100.0);
}

static Place place_along(const MwHalf *halves, const MwRun *run, double distance)
{
    Place place = {run->first, MIDDLE};
    MW_FOR_EACH_HALF_OF_RUN (half, halves, run) {
        const double length =
            mw_point_distance(mw_half_start(halves, half), mw_half_end(halves, half));
        if (distance >= 0)
            place = (Place){half, (guint)CLAMP(100 * distance / length + 0.5, 1, 99)};
        distance -= length;
    }
    return place;
}

/* Returns the distance along the run at which it is nearest to the point. */
static double find_nearest(const MwHalf *halves, const MwRun *run, MwPoint point)
{
    double least = HUGE_VAL;
    double nearest = 0;
    double passed = 0;
    MW_FOR_EACH_HALF_OF_RUN (half, halves, run) {
        const MwPoint from = mw_half_start(halves, half);
        const MwPoint to = mw_half_end(halves, half);
        const double distance = mw_segment_distance(from, to, point);
        if (distance < least)
            nearest = passed + mw_segment_nearest(from, to, point) * mw_point_distance(from, to);
        least = MIN(least, distance);
        passed += mw_point_distance(from, to);
    }
    return nearest;
}

/* Lists the obstacles of the pieces on both sides of a run, with the run itself marked as open. */
static void list_obstacles_at_door(const MwPieces *pieces, guint32 piece, const MwRun *run)
{
    GArray *const *obstacle_lists = pieces->obstacle_lists;
    mw_pieces_list_obstacles(pieces, piece, obstacle_lists[0]);
    mw_pieces_list_obstacles(pieces, run->beyond, obstacle_lists[1]);
    for (guint32 i = run->index; i < run->index + run->count; i++) {
        MwObstacle *own = &g_array_index(obstacle_lists[0], MwObstacle, i);
        own->open = TRUE;
        for (guint k = 0; k < obstacle_lists[1]->len; k++) {
            MwObstacle *other = &g_array_index(obstacle_lists[1], MwObstacle, k);
            other->open |= other->from.x == own->to.x && other->from.y == own->to.y &&
                           other->to.x == own->from.x && other->to.y == own->from.y;
        }
    }
}

static double margin_through(const MwPieces *pieces, const MwPoint centers[2], Place place)
{
    const MwPoint door = point_at(pieces->subdivision.halves, place);
    const double own = mw_obstacles_way_margin(pieces->obstacle_lists[0], centers[0], door);
    return own < 0
               ? own
               : fmin(own, mw_obstacles_way_margin(pieces->obstacle_lists[1], centers[1], door));
}

/* Finds where a path can cross the run, starting with the place that makes it straightest. The
 * result's half-edge is MW_NO_HALF if there is none. */
static Place find_place(const MwPieces *pieces, guint32 piece, const MwRun *run)
{
    const MwHalf *halves = pieces->subdivision.halves;
    const double keep = pieces->pattern->keep;
    const MwPoint centers[] = {pieces->at[piece].center, pieces->at[run->beyond].center};
    if (pieces->at[piece].plain && pieces->at[run->beyond].plain)
        return place_along(halves, run, run->length / 2);
    list_obstacles_at_door(pieces, piece, run);
    const double inset = MIN(run->length / 2, 1.5 * keep);
    const double straightest =
        find_nearest(halves, run, mw_point_between(centers[0], centers[1], 0.5));
    Place best = place_along(halves, run, CLAMP(straightest, inset, run->length - inset));
    double most = margin_through(pieces, centers, best);
    const guint steps = most >= 0 ? 0 : (guint)((run->length - 2 * keep) / SEARCH_STEP) + 1;
    for (guint step = 0; step < steps; step++) {
        const Place place =
            place_along(halves, run, keep + (step + 0.5) * (run->length - 2 * keep) / steps);
        const double margin = margin_through(pieces, centers, place);
        best = margin > most ? place : best;
        most = MAX(most, margin);
    }
    return most >= 0 ? best : (Place){MW_NO_HALF};
}

static gboolean have_door(const MwPieces *pieces, guint32 piece, guint32 other)
{
    const MwHalf *halves = pieces->subdivision.halves;
    MW_FOR_EACH_HALF (half, halves, pieces->at[piece].start) {
        if (halves[half].via && halves[half ^ 1].piece == other)
            return TRUE;
    }
    return FALSE;
}

static void mark_door(MwHalf *halves, Place place)
{
    if (place.half == MW_NO_HALF)
        return;
    halves[place.half].via = (guint8)place.percent;
    halves[place.half ^ 1].via = (guint8)(100 - place.percent);
}

static void try_door(const MwPieces *pieces, guint32 piece, const MwRun *run)
{
    MwHalf *halves = pieces->subdivision.halves;
    const MwPiece *other = &pieces->at[run->beyond];
    Place place = {MW_NO_HALF};
    if (other->kind == MW_PIECE_CORE)
        place = place_along(halves, run, run->length / 2);
    else if (other->kind == MW_PIECE_CELL && (run->beyond > piece || !other->changed) &&
             run->length >= 2 * pieces->pattern->keep && !have_door(pieces, piece, run->beyond))
        place = find_place(pieces, piece, run);
    mark_door(halves, place);
}

static gboolean needs_doors(const MwPiece *piece)
{
    return piece->kind == MW_PIECE_CELL && piece->changed;
}

gboolean mw_doors_find(const MwPieces *pieces, const MwProgress *progress, GError **error)
{
    MwHalf *halves = pieces->subdivision.halves;
    for (guint32 i = 1; i < pieces->count; i++) {
        if (!needs_doors(&pieces->at[i]))
            continue;
        mw_pieces_measure(pieces, i);
        MW_FOR_EACH_HALF (half, halves, pieces->at[i].start)
            halves[half].via = halves[half ^ 1].via = 0;
    }
    for (guint32 i = 1; i < pieces->count; i++) {
        if (!mw_progress_step(progress, i, error))
            return FALSE;
        if (!needs_doors(&pieces->at[i]))
            continue;
        MW_FOR_EACH_RUN (run, pieces, i)
            try_door(pieces, i, run);
    }
    for (guint32 i = 1; i < pieces->count; i++)
        pieces->at[i].changed = FALSE;
    return TRUE;
}

static gboolean has_winding_way(const GArray *obstacles, MwPoint center, MwPoint door)
{
    g_autoptr(GArray) turns = mw_obstacles_find_way(obstacles, center, door, MW_MAX_TURNS);
    return turns != NULL;
}

/* Like find_place(), but the path may bend. Only the widest place of the run is tried. */
static Place find_winding_place(const MwPieces *pieces, guint32 piece, const MwRun *run)
{
    const MwHalf *halves = pieces->subdivision.halves;
    const guint steps = (guint)(2 * run->length / SEARCH_STEP) + 1;
    Place best = {MW_NO_HALF};
    double most = 0;
    list_obstacles_at_door(pieces, piece, run);
    for (guint step = 0; step < steps; step++) {
        const Place place = place_along(halves, run, (step + 0.5) * run->length / steps);
        const MwPoint door = point_at(halves, place);
        const double margin = fmin(mw_obstacles_way_margin(pieces->obstacle_lists[0], door, door),
                                   mw_obstacles_way_margin(pieces->obstacle_lists[1], door, door));
        best = margin > most + 1e-9 ? place : best;
        most = MAX(most, margin);
    }
    return best.half != MW_NO_HALF &&
                   has_winding_way(pieces->obstacle_lists[0], pieces->at[piece].center,
                                   point_at(halves, best)) &&
                   has_winding_way(pieces->obstacle_lists[1], pieces->at[run->beyond].center,
                                   point_at(halves, best))
               ? best
               : (Place){MW_NO_HALF};
}

gboolean mw_doors_find_winding(const MwPieces *pieces, MwSetLink *sets)
{
    gboolean any = FALSE;
    for (guint32 i = 1; i < pieces->count; i++) {
        if (pieces->at[i].kind != MW_PIECE_CELL || pieces->at[i].plain)
            continue;
        MW_FOR_EACH_RUN (run, pieces, i) {
            if (pieces->at[run->beyond].kind != MW_PIECE_CELL ||
                mw_sets_together(sets, i, run->beyond) || have_door(pieces, i, run->beyond))
                continue;
            mark_door(pieces->subdivision.halves, find_winding_place(pieces, i, run));
            if (!mw_run_is_door(pieces, run))
                continue;
            mw_sets_join(sets, i, run->beyond);
            any = pieces->at[i].winding = pieces->at[run->beyond].winding = TRUE;
        }
    }
    return any;
}

GArray *mw_door_turns(const MwPieces *pieces, guint32 piece, const MwRun *run)
{
    const MwHalf *halves = pieces->subdivision.halves;
    GArray *turns = NULL;
    MW_FOR_EACH_HALF_OF_RUN (half, halves, run) {
        if (!halves[half].via || turns)
            continue;
        list_obstacles_at_door(pieces, piece, run);
        turns =
            mw_obstacles_find_way(pieces->obstacle_lists[0], pieces->at[piece].center,
                                  point_at(halves, (Place){half, halves[half].via}), MW_MAX_TURNS);
    }
    return turns ? turns : mw_polyline_new();
}
