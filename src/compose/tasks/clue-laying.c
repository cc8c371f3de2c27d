/* Places clues so that they lead along the solution, while their layout gives nothing away.
 *
 * The maze's spanning tree is divided into paths, called ways: the solution, and from each fork a
 * wrong way that always follows the largest subtree. A station is a cell on a way, usually a fork,
 * which holds the question if the task asks one. Its clue is in the next free cell. The solution
 * has a station at each fork, and more in between. A wrong way starts with a decoy, which is a
 * wrong clue. Its stations are then at the same distances from the entry as those of the solution,
 * but moved to a fork where one is near. So counting cells and clues does not tell the ways
 * apart. */
#include "clue-laying.h"

#include "layer/false-ends.h"
#include "maze/seed.h"

/* Unless the task limits the number of clues, stations on the solution are at most this many cells
 * apart. */
#define WIDEST_GAP 5
#define WIDEST_GAP_OF_QUESTIONS 7
/* A narrower gap has no space for a question and its answer. */
#define NARROWEST_GAP_TO_ASK 4
/* The index of the cell before a way's first, which is the fork that it branches off at. */
#define BEFORE_WAY MW_BEFORE_ENTRY

/* A way that is still to be laid. */
typedef struct {
    MwCell first;
    int depth;         /* the distance of `first` from the entry */
    guint step;        /* the number of clues before it */
    const char *decoy; /* may be NULL */
} Branch;

typedef struct {
    MwCell cell;
    gboolean forks; /* a tempting way branches off here */
    gboolean is_station;
    gboolean has_text;
    /* the solution has a station at this depth, and this way has not matched it yet */
    gboolean is_due;
} Stop;

typedef struct {
    Branch branch;
    GArray *stops; /* of Stop */
    int length;
    gboolean is_solution;
    gboolean starts_with_clue; /* it has a station at BEFORE_WAY */
    guint stations;
} Way;

typedef struct {
    const MwForks *forks;
    const MwClueTexts *texts;
    const MwTaskType *type;
    guint64 seed;
    Way solution;
    int usual_gap;    /* between the stations of the solution */
    int last_station; /* of the solution */
    guint step_limit; /* no way counts further */
    GArray *branches; /* of Branch */
    GArray *items;
    GStringChunk *strings;
    GPtrArray *right_clues; /* those on the solution */
} Laying;

static Stop *stop_at(const Way *way, int index)
{
    return &g_array_index(way->stops, Stop, index);
}

/* Lists the tempting ways from a cell, other than the one to `onward`. */
static guint list_side_ways(const Laying *laying, MwCell cell, MwCell onward,
                            MwCell sides[MW_MAX_SIDES])
{
    const MwBranches *branches = &laying->forks->branches;
    const guint count = mw_branches_list_ways(branches, cell, sides);
    guint kept = 0;
    for (guint i = 0; i < count; i++) {
        if (sides[i] != onward && mw_branches_is_tempting(branches, sides[i]))
            sides[kept++] = sides[i];
    }
    return kept;
}

static MwCell find_onward_cell(const MwBranches *branches, MwCell cell)
{
    if (mw_branches_on_path(branches, cell)) {
        const guint32 next = branches->anchors[cell] + 1;
        return next < branches->path->len ? branches->path->at[next] : MW_NO_CELL;
    }
    MwCell ways[MW_MAX_SIDES];
    MwCell largest = MW_NO_CELL;
    for (guint i = 0, count = mw_branches_list_ways(branches, cell, ways); i < count; i++) {
        if (!largest || branches->sizes[ways[i]] > branches->sizes[largest])
            largest = ways[i];
    }
    return largest;
}

static Way trace_way(const Laying *laying, Branch branch)
{
    const MwBranches *branches = &laying->forks->branches;
    Way way = {.branch = branch,
               .stops = g_array_new(FALSE, FALSE, sizeof(Stop)),
               .is_solution = mw_branches_on_path(branches, branch.first)};
    for (MwCell cell = branch.first; cell; way.length++) {
        MwCell sides[MW_MAX_SIDES];
        const MwCell onward = find_onward_cell(branches, cell);
        const Stop stop = {.cell = cell, .forks = list_side_ways(laying, cell, onward, sides) > 0};
        g_array_append_val(way.stops, stop);
        cell = onward;
    }
    return way;
}

/* Returns the index at which the clue of a station stands, or the way's length. */
static int find_clue_index(const Laying *laying, const Way *way, int station)
{
    int index = station + 1;
    while (index < way->length && laying->forks->blocked[stop_at(way, index)->cell])
        index++;
    return index;
}

static gboolean can_be_station(const Laying *laying, const Way *way, int index)
{
    if (index < BEFORE_WAY || index >= way->length)
        return FALSE;
    const int clue = find_clue_index(laying, way, index);
    if (clue == way->length || stop_at(way, clue)->has_text)
        return FALSE;
    return !laying->type->asks || (index >= 0 && !stop_at(way, index)->has_text &&
                                   !laying->forks->blocked[stop_at(way, index)->cell]);
}

static void add_station(const Laying *laying, Way *way, int index)
{
    stop_at(way, find_clue_index(laying, way, index))->has_text = TRUE;
    way->stations++;
    if (index == BEFORE_WAY) {
        way->starts_with_clue = TRUE;
        return;
    }
    stop_at(way, index)->is_station = TRUE;
    stop_at(way, index)->has_text |= laying->type->asks;
}

/* Adds a station as near to the index as can be, and at most `reach` cells from it. */
static gboolean add_station_near(const Laying *laying, Way *way, int index, int reach)
{
    for (int i = 0; i <= 2 * reach; i++) {
        const int near = i % 2 ? index + (i + 1) / 2 : index - i / 2;
        if (can_be_station(laying, way, near)) {
            add_station(laying, way, near);
            return TRUE;
        }
    }
    return FALSE;
}

/* Returns the length of the longest stretch of the solution that has no station but could hold one,
 * and sets `middle` to its middle. */
static int find_widest_gap(const Laying *laying, int *middle)
{
    const Way *way = &laying->solution;
    int widest = 0;
    gboolean has_room = FALSE;
    for (int start = BEFORE_WAY - !way->starts_with_clue, end = start + 1; end < way->length;
         end++) {
        if (end < way->length - 1 && (end < 0 || !stop_at(way, end)->is_station)) {
            has_room = has_room || can_be_station(laying, way, end);
            continue;
        }
        if (has_room && end - start > widest) {
            widest = end - start;
            *middle = start + widest / 2;
        }
        start = end;
        has_room = FALSE;
    }
    return widest;
}

static gboolean wants_station(const Laying *laying, int widest_gap)
{
    const guint stations = laying->solution.stations;
    if (stations == 0 || laying->type->spells)
        return widest_gap > 0;
    if (laying->type->asks && stations < laying->texts->entries->len)
        return widest_gap >= NARROWEST_GAP_TO_ASK;
    /* A question in a corridor offers no choice, so beyond one of those for each fork, add them
     * only in long gaps. */
    if (laying->type->asks && stations >= 2 * laying->forks->places->len)
        return widest_gap > WIDEST_GAP_OF_QUESTIONS;
    return widest_gap > WIDEST_GAP;
}

static void choose_solution_stations(Laying *laying)
{
    const GArray *places = laying->forks->places;
    Way *way = &laying->solution;
    for (guint i = 0; i < places->len; i++)
        add_station(laying, way, g_array_index(places, int, i));
    while (way->stations < laying->texts->most_clues) {
        int middle = 0;
        const int width = find_widest_gap(laying, &middle);
        if (!wants_station(laying, width))
            break;
        add_station_near(laying, way, middle, width);
    }
    laying->usual_gap = MAX((int)lround((double)way->length / way->stations), 1);
    laying->step_limit = MAX(way->stations, laying->texts->most_clues);
    laying->last_station = way->length - 1;
    while (laying->last_station >= 0 && !stop_at(way, laying->last_station)->is_station)
        laying->last_station--;
}

/* Past the last station of the solution, the stations go on at its usual pace. */
static gboolean is_station_depth(const Laying *laying, int depth)
{
    if (depth > laying->last_station)
        return (depth - laying->last_station) % laying->usual_gap == 0;
    return stop_at(&laying->solution, depth)->is_station;
}

/* Lets a fork take the place of the nearest station that is due, if that is within half the usual
 * gap. */
static gboolean take_due_station(const Laying *laying, const Way *way, int fork)
{
    for (int i = 0; i <= laying->usual_gap; i++) {
        const int near = i % 2 ? fork + (i + 1) / 2 : fork - i / 2;
        if (near >= 0 && near < way->length && stop_at(way, near)->is_due) {
            stop_at(way, near)->is_due = FALSE;
            return TRUE;
        }
    }
    return FALSE;
}

static void choose_wrong_stations(const Laying *laying, Way *way)
{
    if (way->branch.decoy && find_clue_index(laying, way, BEFORE_WAY) < way->length)
        add_station(laying, way, BEFORE_WAY);
    for (int i = 0; i < way->length; i++)
        stop_at(way, i)->is_due = is_station_depth(laying, way->branch.depth + i);
    /* The solution has no more letters than the word, so a wrong way must not have more either. */
    for (int i = 0; i < way->length; i++) {
        if (stop_at(way, i)->forks && can_be_station(laying, way, i) &&
            (take_due_station(laying, way, i) || !laying->type->spells))
            add_station(laying, way, i);
    }
    for (int i = 0; i < way->length; i++) {
        if (stop_at(way, i)->is_due)
            add_station_near(laying, way, i, 1);
    }
    /* A short way with no clue after its decoy would be recognisably wrong, so give it one. */
    if (way->starts_with_clue && way->stations == 1)
        add_station_near(laying, way, way->length - 1, way->length);
}

static char *add_item(Laying *laying, MwItemKind kind, MwCell cell, const char *text)
{
    char *kept = g_string_chunk_insert(laying->strings, text);
    const MwItem item = {kind, cell ? mw_edge(cell, MW_NO_SIDE) : MW_NO_EDGE, kept};
    g_array_append_val(laying->items, item);
    return kept;
}

static void add_branches(Laying *laying, Branch model, const MwCell *firsts, guint count,
                         const MwClueSet *set)
{
    for (guint i = 0; i < count; i++) {
        model.first = firsts[i];
        model.decoy = set ? g_string_chunk_insert(laying->strings, set->clues->pdata[i + 1]) : NULL;
        g_array_append_val(laying->branches, model);
    }
}

/* Returns which step of the task a station shows. In a sequence, a way that is longer than the
 * solution repeats the later half of the steps. Questions have no order: the solution's forks get
 * the first ones, so that most are real choices, and a wrong way gets random ones. */
static guint choose_step(const Laying *laying, const Way *way, int index, guint step,
                         MwRandom *random)
{
    const guint limit = laying->step_limit;
    const guint repeated = MAX(limit - limit / 2, 1);
    if (!laying->type->asks)
        return step < limit ? step : limit - repeated + (step - limit) % repeated;
    if (!way->is_solution)
        return (guint)mw_random_next(random);
    const GArray *places = laying->forks->places;
    guint forks_before = 0;
    while (forks_before < places->len && g_array_index(places, int, forks_before) < index)
        forks_before++;
    return stop_at(way, index)->forks ? forks_before : places->len + step - forks_before;
}

/* The texts depend on the seed and the station's cell, so an edit elsewhere seldom changes them. */
static void write_station(Laying *laying, const Way *way, int index, guint step,
                          const MwCell *sides, guint count)
{
    const MwCell cell = index == BEFORE_WAY ? MW_NO_CELL : stop_at(way, index)->cell;
    MwRandom random = mw_random_new(laying->seed + cell, MW_STREAM_TASK);
    g_auto(MwClueSet) set = mw_clue_set_new(
        laying->texts, choose_step(laying, way, index, step, &random), count + 1, &random);
    const gboolean misleads = laying->type->hides_answers && !way->is_solution && count == 0 &&
                              mw_random_percent(&random, 50);
    const MwCell clue_cell = stop_at(way, find_clue_index(laying, way, index))->cell;
    char *clue = add_item(laying, MW_ITEM_CLUE, clue_cell, set.clues->pdata[misleads]);
    if (way->is_solution)
        g_ptr_array_add(laying->right_clues, clue);
    if (set.question)
        add_item(laying, MW_ITEM_QUESTION, cell, set.question);
    add_branches(laying, (Branch){.depth = way->branch.depth + index + 1, .step = step + 1}, sides,
                 count, &set);
}

static guint list_false_ends(const Laying *laying, MwItemKind kind, MwCell cells[MW_MAX_ENDS])
{
    guint count = 0;
    MW_FOR_EACH_ITEM (item, laying->forks->branches.maze->layer, MW_KIND(kind)) {
        if (count < MW_MAX_ENDS)
            cells[count++] = mw_edge_cell(item->place);
    }
    return count;
}

/* Writes the texts of a way, and adds the ways that branch off it. */
static void write_way(Laying *laying, const Way *way)
{
    MwCell sides[MAX(MW_MAX_SIDES, MW_MAX_ENDS)];
    guint step = way->branch.step;
    if (way->starts_with_clue && way->is_solution)
        write_station(laying, way, BEFORE_WAY, step++, sides,
                      list_false_ends(laying, MW_ITEM_FALSE_ENTRY, sides));
    else if (way->starts_with_clue)
        add_item(laying, MW_ITEM_CLUE, stop_at(way, find_clue_index(laying, way, BEFORE_WAY))->cell,
                 way->branch.decoy);
    for (int i = 0; i < way->length; i++) {
        const MwCell onward = i + 1 < way->length ? stop_at(way, i + 1)->cell : MW_NO_CELL;
        const guint count = list_side_ways(laying, stop_at(way, i)->cell, onward, sides);
        if (stop_at(way, i)->is_station)
            write_station(laying, way, i, step++, sides, count);
        else
            add_branches(laying, (Branch){.depth = way->branch.depth + i + 1, .step = step}, sides,
                         count, NULL);
    }
}

/* Behind a false exit, the clues go on from halfway along the solution. */
static void add_false_exits(Laying *laying)
{
    MwCell cells[MW_MAX_ENDS];
    const Branch halfway = {.depth = laying->solution.length / 2,
                            .step = laying->solution.stations / 2};
    add_branches(laying, halfway, cells, list_false_ends(laying, MW_ITEM_FALSE_EXIT, cells), NULL);
}

void mw_clues_lay(const MwForks *forks, const MwClueTexts *texts, guint64 seed, MwLayer **layer)
{
    g_autoptr(GArray) branches = g_array_new(FALSE, FALSE, sizeof(Branch));
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(MwItem));
    g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
    g_autoptr(GPtrArray) right_clues = g_ptr_array_new();
    Laying laying = {.forks = forks,
                     .texts = texts,
                     .type = mw_task_type(texts->task->kind),
                     .seed = seed,
                     .branches = branches,
                     .items = items,
                     .strings = strings,
                     .right_clues = right_clues};
    laying.solution = trace_way(&laying, (Branch){.first = forks->branches.path->at[0]});
    choose_solution_stations(&laying);
    write_way(&laying, &laying.solution);
    add_false_exits(&laying);
    for (guint i = 0; i < branches->len; i++) {
        Way way = trace_way(&laying, g_array_index(branches, Branch, i));
        choose_wrong_stations(&laying, &way);
        write_way(&laying, &way);
        g_array_unref(way.stops);
    }
    g_array_unref(laying.solution.stops);
    g_autofree char *answer = laying.type->find_answer(texts->task, right_clues);
    add_item(&laying, MW_ITEM_ANSWER, MW_NO_CELL, answer);
    mw_layer_remove_kinds(layer, MW_TASK_KINDS);
    mw_layer_add(layer, (void *)items->data, items->len);
}
