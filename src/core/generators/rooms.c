/* A level of rectangular rooms. The plan is split recursively into one plot for each room, so that
 * the number asked for is always met. Corridors fill the rest, doors join them to the rooms, and
 * dead ends are trimmed. */
#include "level.h"

#include "repair/completion.h"

/* If no number of rooms is given, they and the corridors beside them cover this fraction of the
 * plan. */
#define USUAL_COVER 0.5

/* A rectangle in cells of the plan, with x at index 0 and y at 1. It includes a spare column and
 * row for a corridor. */
typedef struct {
    guint start[2], length[2];
    guint rooms;
} Plot;

typedef struct {
    MwCarver carver;
    MwMaze *level;
    guint smallest, largest; /* in cells */
    GArray *rooms;           /* of Plot */
} Builder;

static guint random_between(Builder *builder, guint least, guint most)
{
    return least + mw_random_below(&builder->carver.random, most - least + 1);
}

static guint capacity(const Builder *builder, Plot plot)
{
    return (plot.length[0] / (builder->smallest + 1)) * (plot.length[1] / (builder->smallest + 1));
}

static void split_at(Plot plot, guint axis, guint at, Plot halves[2])
{
    halves[0] = halves[1] = plot;
    halves[0].length[axis] = at;
    halves[1].start[axis] += at;
    halves[1].length[axis] -= at;
}

/* Splits the plot across its longer axis. The rooms are shared by area, as far as each half can
 * hold them. */
static void split_plot(Builder *builder, Plot plot, Plot halves[2])
{
    const guint unit = builder->smallest + 1;
    const guint axis = plot.length[1] > plot.length[0];
    const guint length = plot.length[axis];
    const guint wanted = random_between(builder, length * 2 / 5, length * 3 / 5);
    const guint at = CLAMP(wanted, unit, length - unit);
    split_at(plot, axis, at, halves);
    if (capacity(builder, halves[0]) + capacity(builder, halves[1]) < plot.rooms)
        split_at(plot, axis, at - at % unit, halves);
    const guint share = (guint)lround((double)plot.rooms * halves[0].length[axis] / length);
    halves[1].rooms =
        MIN(plot.rooms - MIN(share, capacity(builder, halves[0])), capacity(builder, halves[1]));
    halves[0].rooms = plot.rooms - halves[1].rooms;
}

static MwCell cell_in(const Builder *builder, Plot room, guint across, guint down)
{
    return builder->carver.maze->grid->row[room.start[1] + down].first + room.start[0] + across;
}

static void add_room(Builder *builder, Plot plot)
{
    Plot room = plot;
    for (guint axis = 0; axis < 2; axis++) {
        room.length[axis] = random_between(builder, builder->smallest,
                                           MIN(builder->largest, plot.length[axis] - 1));
        room.start[axis] += random_between(builder, 0, plot.length[axis] - 1 - room.length[axis]);
    }
    g_array_append_val(builder->rooms, room);
    for (guint down = 0; down < room.length[1]; down++) {
        for (guint across = 0; across < room.length[0]; across++) {
            const MwCell cell = cell_in(builder, room, across, down);
            if (across > 0)
                mw_carver_open(&builder->carver, cell, MW_WEST);
            if (down > 0)
                mw_carver_open(&builder->carver, cell, MW_NORTH);
            if (across > 0 && down > 0)
                builder->level->cells[mw_level_tile_of(builder->level, builder->carver.maze, cell) -
                                      builder->level->grid->stride - 1] = 0;
        }
    }
}

static gboolean count_rooms(const Builder *builder, Plot *whole)
{
    const MwRoomPlan *wish = builder->carver.rooms;
    const double usual_side = (builder->smallest + builder->largest) / 2.0 + 1;
    const guint usual =
        (guint)ceil(USUAL_COVER * whole->length[0] * whole->length[1] / (usual_side * usual_side));
    const guint most = capacity(builder, *whole);
    if (builder->smallest > builder->largest)
        return mw_fail(
            builder->carver.error, MW_ERROR_USAGE,
            _("The sides of a room are odd numbers of tiles, and there is none from %u to %u"),
            wish->smallest, wish->largest);
    whole->rooms = wish->count ? wish->count : MIN(usual, most);
    return whole->rooms <= most || mw_fail(builder->carver.error, MW_ERROR_IMPOSSIBLE,
                                           _("The most rooms that this size holds is %u; make it "
                                             "larger, or the smallest room smaller"),
                                           most);
}

static gboolean place_rooms(Builder *builder)
{
    const MwGrid *grid = builder->carver.maze->grid;
    Plot whole = {{0, 0}, {grid->columns + 1, grid->rows + 1}};
    if (!count_rooms(builder, &whole))
        return FALSE;
    g_autoptr(GArray) waiting = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(Plot)), whole);
    while (waiting->len > 0) {
        const Plot plot = g_array_index(waiting, Plot, waiting->len - 1);
        g_array_set_size(waiting, waiting->len - 1);
        if (!mw_carver_step(&builder->carver))
            return FALSE;
        if (plot.rooms == 1)
            add_room(builder, plot);
        if (plot.rooms <= 1)
            continue;
        Plot halves[2];
        split_plot(builder, plot, halves);
        g_array_append_vals(waiting, halves, 2);
    }
    return TRUE;
}

static gboolean carve_corridors(MwCarver *carver, MwCell *stack)
{
    MW_FOR_EACH_FLOOR_CELL (start, carver->maze) {
        stack[0] = start;
        for (guint32 depth = !carver->cells[start]; depth > 0; depth--) {
            depth = mw_carver_walk(carver, stack[depth - 1], stack, depth);
            if (!mw_carver_step(carver))
                return FALSE;
        }
        if (!mw_carver_step(carver))
            return FALSE;
    }
    return TRUE;
}

/* A room gets doors in two of its sides, so that ways lead through it. */
static void add_doors(Builder *builder, Plot room)
{
    const guint first = random_between(builder, 0, 3);
    for (guint turn = 0, doors = 0; turn < 4 && doors < 2; turn++) {
        const guint side = (first + 2 * turn + turn / 2) % 4;
        const guint along = random_between(builder, 0, room.length[side % 2] - 1);
        const MwCell cell =
            side % 2 ? cell_in(builder, room, side == MW_EAST ? room.length[0] - 1 : 0, along)
                     : cell_in(builder, room, along, side == MW_SOUTH ? room.length[1] - 1 : 0);
        if (mw_maze_is_border(builder->carver.maze, mw_edge(cell, side)))
            continue;
        mw_carver_open(&builder->carver, cell, side);
        doors++;
    }
}

/* Removes all dead ends, tips first, and then restores the cells that were removed last until the
 * wanted share is left. */
static void trim_dead_ends(const Builder *builder, MwEdge *taken)
{
    MwMaze *plan = builder->carver.maze;
    const MwCell entry = mw_level_end_cell(builder->level, plan, MW_ENTRY);
    const MwCell exit = mw_level_end_cell(builder->level, plan, MW_EXIT);
    guint32 count = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, plan) {
        if (mw_count_sides(plan->cells[cell]) == 1 && cell != entry && cell != exit)
            taken[count++] = mw_edge(cell, 0);
    }
    for (guint32 i = 0; i < count; i++) {
        const MwCell cell = mw_edge_cell(taken[i]);
        taken[i] = mw_edge(cell, (guint)__builtin_ctz(plan->cells[cell]));
        const MwCell next = mw_maze_beyond(plan, taken[i]);
        mw_maze_set_solid(plan, cell, TRUE);
        if (mw_count_sides(plan->cells[next]) == 1 && next != entry && next != exit)
            taken[count++] = mw_edge(next, 0);
    }
    for (guint32 i = count; i-- > (guint64)count * builder->carver.rooms->trim / 100;) {
        mw_maze_set_solid(plan, mw_edge_cell(taken[i]), FALSE);
        mw_maze_set_open(plan, taken[i], TRUE);
    }
}

gboolean mw_carve_rooms(MwCarver carver)
{
    g_autoptr(GArray) rooms = g_array_new(FALSE, FALSE, sizeof(Plot));
    Builder builder = {carver, carver.maze, carver.rooms->smallest / 2 + 1,
                       (carver.rooms->largest + 1) / 2, rooms};
    g_autoptr(MwMaze) plan = mw_level_begin(&builder.carver);
    g_autofree guint32 *list =
        plan ? mw_new(guint32, plan->grid->cell_count + 1, carver.error) : NULL;
    if (!list || !place_rooms(&builder) || !carve_corridors(&builder.carver, list))
        return FALSE;
    for (guint i = 0; i < rooms->len; i++)
        add_doors(&builder, g_array_index(rooms, Plot, i));
    if (!mw_complete(plan, (MwPreference){.keeps_loops = TRUE}, &builder.carver.random,
                     carver.progress, carver.error))
        return FALSE;
    trim_dead_ends(&builder, list);
    mw_level_finish(builder.level, plan);
    return TRUE;
}
