/* The wrong ways get their clues by the same rule as the solution: each fork has one on each way,
 * in the first free cell, and the longest way goes on with the right ones. So the only thing that
 * tells a wrong way is its first clue. */
#include "clue-laying.h"

#include "errors.h"
#include "seed.h"

/* Where their number is free, no two clues on the solution are more cells apart. */
#define WIDEST_GAP 6

/* What a solver brings to a cell. */
typedef struct {
    MwClueChoice next;
    guint walked;  /* since the last clue */
    gboolean due;  /* a fork is waiting for its clue */
    gboolean bare; /* the way is too short to need any */
} Arrival;

typedef struct {
    const MwForks *forks;
    const MwClueTexts *texts;
    guint64 seed;
    guint8 *stations; /* for each index on the path: whether it has a clue */
    guint usual_gap;
    Arrival *arrivals;
    GArray *items;
    GPtrArray *strings;
    guint total; /* of the results on the solution */
} Laying;

/* Returns the free index nearest to the middle of the widest gap that has one, and gives its width.
 */
static int find_widest_gap(const Laying *laying, int *widest)
{
    const int length = (int)laying->forks->branches.path->len;
    int best = -1;
    *widest = 0;
    for (int start = -1, end = 0; end <= length; end++) {
        if (end < length && !laying->stations[end])
            continue;
        int nearest = -1;
        for (int at = mw_forks_next_free(laying->forks, start); end - start > *widest && at < end;
             at = mw_forks_next_free(laying->forks, at))
            nearest = nearest < 0 || ABS(2 * at - start - end) < ABS(2 * nearest - start - end)
                          ? at
                          : nearest;
        if (nearest >= 0) {
            best = nearest;
            *widest = end - start;
        }
        start = end;
    }
    return best;
}

static guint choose_stations(Laying *laying)
{
    const MwForks *forks = laying->forks;
    guint count = forks->places->len;
    for (guint i = 0; i < count; i++)
        laying->stations[mw_forks_next_free(forks, g_array_index(forks->places, int, i))] = TRUE;
    for (; forks->kind != MW_TASK_SUMS; count++) {
        int width = 0;
        const int index = find_widest_gap(laying, &width);
        if (index < 0 || (forks->kind == MW_TASK_SPELL ? count == forks->letters
                                                       : count > 0 && width <= WIDEST_GAP))
            break;
        laying->stations[index] = TRUE;
    }
    laying->usual_gap = forks->branches.path->len / MAX(count, 1);
    return count;
}

/* Takes the text over. */
static void add_item(Laying *laying, MwItemKind kind, MwCell cell, char *text)
{
    const MwItem item = {kind, cell ? mw_edge(cell, MW_NO_SIDE) : MW_NO_EDGE, text};
    g_ptr_array_add(laying->strings, text);
    g_array_append_val(laying->items, item);
}

static guint32 chance_at(const Laying *laying, MwCell cell)
{
    MwRandom random = mw_random_new(laying->seed + cell, MW_STREAM_TASK);
    return (guint32)mw_random_next(&random);
}

static gboolean takes_clue(const Laying *laying, MwCell cell, Arrival arrival)
{
    const MwForks *forks = laying->forks;
    if (mw_branches_on_path(&forks->branches, cell))
        return laying->stations[forks->branches.anchors[cell]];
    return !forks->blocked[cell] && !arrival.bare &&
           (arrival.due || (forks->kind != MW_TASK_SUMS && arrival.walked > laying->usual_gap));
}

/* Returns MW_NO_CELL where the solution has ended, and every way is wrong. */
static MwCell find_main_way(const MwBranches *branches, MwCell cell, const MwCell *ways,
                            guint count)
{
    MwCell longest = MW_NO_CELL;
    for (guint i = 0; i < count; i++) {
        if (mw_branches_on_path(branches, ways[i]))
            return ways[i];
        longest =
            !longest || branches->sizes[ways[i]] > branches->sizes[longest] ? ways[i] : longest;
    }
    return mw_branches_on_path(branches, cell) ? MW_NO_CELL : longest;
}

/* Off the solution, a fork goes without clues if they would stand closer than those on it. */
static gboolean marks_fork(const Laying *laying, MwCell cell, Arrival arrival, gboolean has_clue)
{
    const MwForks *forks = laying->forks;
    if (mw_branches_on_path(&forks->branches, cell))
        return TRUE;
    if (forks->kind == MW_TASK_SUMS)
        return !has_clue && !forks->blocked[cell];
    return !arrival.due &&
           (forks->kind != MW_TASK_SPELL || arrival.walked >= laying->usual_gap / 2);
}

static void pass_on(Laying *laying, MwCell cell, Arrival arrival, gboolean has_clue)
{
    const MwBranches *branches = &laying->forks->branches;
    MwCell ways[MW_MAX_SIDES];
    const guint count = mw_branches_list_ways(branches, cell, ways);
    const MwCell main_way = find_main_way(branches, cell, ways, count);
    guint wrong_ways = 0;
    for (guint i = 0; i < count; i++)
        wrong_ways += ways[i] != main_way && mw_branches_is_tempting(branches, ways[i]);
    const gboolean marked = wrong_ways > 0 && marks_fork(laying, cell, arrival, has_clue);
    if (marked)
        arrival = (Arrival){{arrival.next.step, chance_at(laying, cell)}, arrival.walked, TRUE};
    if (marked && main_way && laying->forks->kind == MW_TASK_SUMS)
        add_item(laying, MW_ITEM_CLUE, cell, mw_clue_sum(laying->texts, arrival.next.chance));
    arrival.walked++;
    for (guint i = 0; i < count; i++) {
        Arrival *onward = &laying->arrivals[ways[i]];
        *onward = arrival;
        onward->bare |= ways[i] != main_way && !mw_branches_is_tempting(branches, ways[i]);
        if (marked && ways[i] != main_way && !onward->bare)
            onward->next.wrong = wrong_ways--;
    }
}

static void visit(Laying *laying, MwCell cell)
{
    Arrival arrival = laying->arrivals[cell];
    const gboolean has_clue = takes_clue(laying, cell, arrival);
    if (has_clue) {
        add_item(laying, MW_ITEM_CLUE, cell, mw_clue_text(laying->texts, arrival.next));
        if (laying->forks->kind == MW_TASK_SUMS &&
            mw_branches_on_path(&laying->forks->branches, cell))
            laying->total += mw_clue_result(laying->texts, arrival.next.chance);
        arrival = (Arrival){{arrival.next.step + 1}};
    }
    pass_on(laying, cell, arrival, has_clue);
}

/* A false entry starts with a wrong clue. Behind a false exit, they go on from halfway. */
static void start_false_parts(Laying *laying, guint count)
{
    guint wrong = 0;
    MW_FOR_EACH_ITEM (item, laying->forks->branches.maze->layer, MW_FALSE_END_KINDS) {
        laying->arrivals[mw_edge_cell(item->place)] =
            item->kind == MW_ITEM_FALSE_ENTRY
                ? (Arrival){{0, chance_at(laying, MW_NO_CELL), ++wrong}, 0, TRUE}
                : (Arrival){{count / 2}, laying->usual_gap / 2};
    }
}

static char *write_answer(const Laying *laying, guint count)
{
    const MwTask *task = laying->texts->task;
    if (task->kind == MW_TASK_SPELL)
        return g_strdup(task->word);
    return g_strdup_printf("%u", task->kind == MW_TASK_SUMS
                                     ? laying->total
                                     : count * (task->kind == MW_TASK_COUNT_BY ? task->step : 1));
}

gboolean mw_clues_lay(const MwForks *forks, const MwClueTexts *texts, guint64 seed, MwLayer **layer,
                      GError **error)
{
    const MwBranches *branches = &forks->branches;
    g_autofree Arrival *arrivals = mw_new(Arrival, branches->maze->grid->slots, error);
    if (!arrivals)
        return FALSE;
    g_autofree guint8 *stations = g_new0(guint8, branches->path->len);
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(MwItem));
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    Laying laying = {forks, texts, seed, stations, 0, arrivals, items, strings};
    const guint count = choose_stations(&laying);
    start_false_parts(&laying, count);
    for (guint32 i = 0; i < branches->tree.count; i++)
        visit(&laying, branches->tree.order[i]);
    add_item(&laying, MW_ITEM_ANSWER, MW_NO_CELL, write_answer(&laying, count));
    mw_layer_remove_kinds(layer, MW_TASK_KINDS);
    mw_layer_add(layer, (void *)items->data, items->len);
    return TRUE;
}
