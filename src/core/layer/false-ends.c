#include "false-ends.h"

#include "errors.h"
#include "maze/boundary.h"
#include "maze/endpoints.h"

#include <glib/gi18n.h>

static double sort_key(const MwGrid *grid, MwEdge place, gboolean across)
{
    const MwPoint center = mw_grid_center(grid, mw_edge_cell(place));
    return across ? center.x + 1e-4 * center.y : center.y + 1e-4 * center.x;
}

static void sort_places(const MwGrid *grid, MwEndList *list)
{
    MwRect bounds = MW_EMPTY_RECT;
    for (guint i = 0; i < list->count; i++)
        bounds = mw_rect_include(bounds, mw_grid_center(grid, mw_edge_cell(list->places[i])));
    const gboolean across = mw_rect_width(bounds) >= 0.7 * mw_rect_height(bounds);
    for (guint i = 1; i < list->count; i++) {
        const MwEdge place = list->places[i];
        guint k = i;
        for (; k > 0 && sort_key(grid, list->places[k - 1], across) > sort_key(grid, place, across);
             k--)
            list->places[k] = list->places[k - 1];
        list->places[k] = place;
    }
}

MwEndList mw_list_ends(const MwMaze *maze, MwEnd end)
{
    const guint entries = mw_layer_count(maze->layer, MW_KIND(MW_ITEM_FALSE_ENTRY));
    MwEndList list = {maze->ends[end] != MW_NO_EDGE, {maze->ends[end]}};
    MW_FOR_EACH_ITEM (item, maze->layer, MW_KIND(mw_false_end_kind(end)))
        list.places[list.count++] = item->place;
    if (mw_end_is_secret(maze, end))
        list.first_letter = (char)('A' + (end == MW_EXIT && entries ? entries + 1 : 0));
    sort_places(maze->grid, &list);
    return list;
}

typedef struct {
    const MwMaze *maze;
    MwBoundary boundary;
    GArray *taken; /* of MwEdge */
} Spreader;

static guint index_of(const Spreader *spreader, MwEdge gap)
{
    guint index = 0;
    while (index < spreader->boundary.edges->len &&
           g_array_index(spreader->boundary.edges, MwEdge, index) != gap)
        index++;
    return index;
}

/* Returns the boundary index of the middle of the top, bottom, left or right of the outline,
 * whichever `gap` faces. */
static guint find_middle(const Spreader *spreader, MwEdge gap)
{
    const MwPoint out = mw_grid_side_normal(spreader->maze->grid, gap);
    const MwPlaceKind upright = out.y < 0 ? MW_PLACE_TOP : MW_PLACE_BOTTOM;
    const MwPlaceKind sideways = out.x < 0 ? MW_PLACE_LEFT : MW_PLACE_RIGHT;
    const MwPlace places[] = {{fabs(out.y) > 0.45 ? upright : sideways}, {MW_PLACE_NONE}};
    MwEdge ends[MW_ENDS] = {gap};
    mw_endpoints_choose(spreader->maze, places, MW_TILES_FLOOR, 0, ends, NULL, NULL);
    return index_of(spreader, ends[MW_ENTRY]);
}

static double cost_of(const Spreader *spreader, guint index)
{
    const MwMaze *maze = spreader->maze;
    const MwEdge gap = g_array_index(spreader->boundary.edges, MwEdge, index);
    const MwCell cell = mw_edge_cell(gap);
    if (maze->locks && maze->locks[cell])
        return HUGE_VAL;
    for (guint i = 0; i < spreader->taken->len; i++) {
        const MwCell other = mw_edge_cell(g_array_index(spreader->taken, MwEdge, i));
        if (mw_point_distance(mw_grid_center(maze->grid, cell), mw_grid_center(maze->grid, other)) <
            1.5)
            return HUGE_VAL;
    }
    const GArray *roughness = spreader->boundary.roughness;
    return 4 * (2 - mw_room_outside(maze, gap, 0.45, 2)) +
           (roughness ? 6 * g_array_index(roughness, double, index) : 0);
}

/* Returns the best gap near an index into the boundary. The index wraps around. */
static MwEdge take_gap_near(const Spreader *spreader, double place, double reach)
{
    const int count = (int)spreader->boundary.edges->len;
    MwEdge best = MW_NO_EDGE;
    double least = HUGE_VAL;
    for (int at = (int)floor(place - reach); at <= (int)ceil(place + reach); at++) {
        const guint index = (guint)((at % count + count) % count);
        const double cost =
            fabs(at - place) < least ? fabs(at - place) + cost_of(spreader, index) : HUGE_VAL;
        if (cost < least - 1e-6) {
            least = cost;
            best = g_array_index(spreader->boundary.edges, MwEdge, index);
        }
    }
    g_array_append_val(spreader->taken, best);
    return best;
}

static GArray *list_taken(const MwMaze *maze, MwEnd end, gboolean fixed)
{
    GArray *taken = g_array_new(FALSE, FALSE, sizeof(MwEdge));
    g_array_append_vals(taken, mw_list_ends(maze, !end).places, mw_list_ends(maze, !end).count);
    if (fixed)
        g_array_append_val(taken, maze->ends[end]);
    return taken;
}

/* Of `count` evenly spaced slots that start at `first`, returns the one nearest to `place`.
 * `around` is the length of the boundary. */
static guint find_slot(double first, double step, guint count, double place, double around)
{
    const double offset = remainder(place - first - step * (count - 1) / 2, around);
    return (guint)CLAMP(round(offset / step + (count - 1) / 2.0), 0, count - 1);
}

gboolean mw_false_ends_spread(MwMaze *maze, MwEnd end, guint count, gboolean fixed,
                              gboolean roaming, MwRandom *random, GError **error)
{
    g_auto(MwBoundary) boundary = mw_boundary_trace(maze);
    g_autoptr(GArray) taken = list_taken(maze, end, fixed);
    const Spreader spreader = {maze, boundary, taken};
    const double around = boundary.edges->len;
    const double own = index_of(&spreader, maze->ends[end]);
    if (own >= around)
        return mw_fail(error, MW_ERROR_USAGE,
                       _("Several entries or exits must be on the border, not inside"));
    const gboolean all_round = mw_edge_side(maze->ends[!end]) == MW_NO_SIDE;
    const double share =
        CLAMP(0.085 * count, 0.25, 0.42) + (roaming ? mw_random_below(random, 25) / 100.0 : 0);
    const double step = around * (all_round ? 1 : share) / count;
    const double middle = find_middle(&spreader, maze->ends[end]);
    const double first = all_round ? (fixed ? own : middle) : middle - step * (count - 1) / 2;
    const guint true_slot =
        fixed ? find_slot(first, step, count, own, around) : mw_random_below(random, count);
    for (guint slot = 0; slot < count; slot++) {
        if (fixed && slot == true_slot)
            continue;
        const double stray = roaming ? step * (mw_random_below(random, 61) / 100.0 - 0.3) : 0;
        const MwEdge gap = take_gap_near(&spreader, first + slot * step + stray, step);
        if (gap == MW_NO_EDGE)
            return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                           _("The maze has no room for so many entries or exits; make it larger, "
                             "or take fewer"));
        if (slot == true_slot)
            maze->ends[end] = gap;
        else
            mw_layer_add(&maze->layer, &(MwItem){mw_false_end_kind(end), gap}, 1);
    }
    return TRUE;
}

static void set_gap(MwMaze *maze, MwEdge place, gboolean open)
{
    if (mw_edge_side(place) != MW_NO_SIDE && mw_maze_is_floor(maze, mw_edge_cell(place)) &&
        mw_side_can_be_gap(maze, place))
        mw_maze_set_open(maze, place, open);
}

void mw_false_ends_open(MwMaze *maze)
{
    MW_FOR_EACH_ITEM (item, maze->layer, MW_FALSE_END_KINDS)
        set_gap(maze, item->place, TRUE);
}

void mw_false_end_move(MwMaze *maze, const MwItem *item, MwEdge place)
{
    const MwItem moved = {item->kind, place};
    set_gap(maze, item->place, FALSE);
    set_gap(maze, place, TRUE);
    mw_layer_remove(&maze->layer, item);
    mw_layer_add(&maze->layer, &moved, 1);
}

void mw_false_ends_remove_all(MwMaze *maze)
{
    MW_FOR_EACH_ITEM (item, maze->layer, MW_FALSE_END_KINDS)
        set_gap(maze, item->place, FALSE);
    mw_layer_remove_kinds(&maze->layer, MW_FALSE_END_KINDS);
}
