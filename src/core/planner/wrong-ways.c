/* The wrong ways grow in turns, a few nodes each, and those with more appeal grow faster. A wrong
 * way follows the passages that the algorithm carved for as long as it has any, and only then
 * breaks through a wall. So few walls change, and the maze keeps its texture. */
#include "wrong-ways.h"

#include "analysis/branches.h"
#include "errors.h"

/* The nodes that a wrong way without appeal takes in a turn. Each point of appeal doubles that. */
#define USUAL_SPEED 2.0

typedef struct {
    MwNode parent;
    guint32 way;   /* one more than the index of the wrong way that has it, or 0 */
    guint32 size;  /* its cells and all those behind it */
    guint32 depth; /* its steps from the solution */
    /* A node is in two stacks of its wrong way: of those that may have a passage to a free node,
     * and of those that may have a wall to one. These are the nodes below it. */
    MwNode below[2];
} Growth;

typedef struct {
    MwNode root;
    MwNode tops[2]; /* of the stacks for walls and for passages */
    guint speed;
    guint32 most_depth;
} Way;

typedef struct {
    MwForest *forest;
    Growth *growth;
    Way *ways;
    MwNode *order; /* the nodes in the order in which they were taken */
    guint32 taken;
} Grower;

static void push(const Grower *grower, MwNode node)
{
    Growth *growth = &grower->growth[node];
    Way *way = &grower->ways[growth->way - 1];
    for (guint stack = 0; stack < G_N_ELEMENTS(way->tops); stack++) {
        growth->below[stack] = way->tops[stack];
        way->tops[stack] = node;
    }
}

static void take(Grower *grower, guint32 index, MwNode parent, MwNode node, const MwArc *arc)
{
    const guint32 depth = parent == MW_NO_NODE ? 1 : grower->growth[parent].depth + 1;
    grower->growth[node] = (Growth){.parent = parent,
                                    .way = index + 1,
                                    .size = grower->forest->graph->nodes[node].cells,
                                    .depth = depth};
    grower->forest->entered_by[node] = arc;
    grower->order[grower->taken++] = node;
    if (depth < grower->ways[index].most_depth)
        push(grower, node);
}

/* Takes one more node through a passage, or else through a wall. Returns FALSE if there is none. */
static gboolean advance(Grower *grower, guint32 index, bool through_passage)
{
    MwNode *top = &grower->ways[index].tops[through_passage];
    for (; *top != MW_NO_NODE; *top = grower->growth[*top].below[through_passage]) {
        MW_FOR_EACH_ARC (arc, grower->forest->graph, *top) {
            if (arc->is_open == through_passage && !grower->growth[arc->to].way &&
                !grower->forest->places[arc->to]) {
                take(grower, index, *top, arc->to, arc);
                return TRUE;
            }
        }
    }
    return FALSE;
}

static gboolean take_turn(Grower *grower, guint32 index)
{
    for (guint step = 0; step < grower->ways[index].speed; step++) {
        if (!advance(grower, index, true) && !advance(grower, index, false))
            return FALSE;
    }
    return TRUE;
}

/* `growing` has room for the indices of all `count` wrong ways. */
static void grow_in_turns(Grower *grower, guint32 *growing, guint32 count)
{
    for (guint32 i = 0; i < count; i++)
        growing[i] = i;
    while (count > 0) {
        guint32 kept = 0;
        for (guint32 i = 0; i < count; i++) {
            if (take_turn(grower, growing[i]))
                growing[kept++] = growing[i];
        }
        count = kept;
    }
}

/* A solution without short dead ends would stand out in a maze that is full of them. A branch moves
 * only if it is too short to be a choice, and its wrong way stays long enough to be one. */
static void restore_stubs(const Grower *grower)
{
    const MwForest *forest = grower->forest;
    Growth *growth = grower->growth;
    for (guint32 i = grower->taken; i-- > 0;) {
        const Growth *node = &growth[grower->order[i]];
        if (node->parent != MW_NO_NODE)
            growth[node->parent].size += node->size;
    }
    for (guint32 place = 0; place < forest->solution->len; place++) {
        MW_FOR_EACH_ARC (arc, forest->graph, forest->solution->at[place]) {
            Growth *stub = &growth[arc->to];
            if (!arc->is_open || !stub->way || stub->parent == MW_NO_NODE ||
                stub->size > MW_GLANCE || forest->entered_by[arc->to]->is_open)
                continue;
            guint32 *left = &growth[grower->ways[stub->way - 1].root].size;
            if (*left <= MW_GLANCE + stub->size)
                continue;
            *left -= stub->size;
            stub->parent = MW_NO_NODE;
            forest->entered_by[arc->to] = arc;
        }
    }
}

static guint32 find_most_depth(const MwForest *forest, const MwRoot *root, MwGrowing growing)
{
    guint32 most = G_MAXUINT32;
    if (root->arc && growing.is_farthest[MW_ENTRY])
        most = root->place;
    if (root->arc && growing.is_farthest[MW_EXIT])
        most = MIN(most, forest->solution->len - 1 - root->place);
    return most;
}

/* The limits on depth may leave nodes free. Taking them breadth-first keeps them shallow. */
static void take_leftovers(Grower *grower)
{
    const MwForest *forest = grower->forest;
    for (guint32 i = 0;
         i < grower->taken && grower->taken + forest->solution->len < forest->graph->count; i++) {
        const MwNode node = grower->order[i];
        MW_FOR_EACH_ARC (arc, forest->graph, node) {
            if (!grower->growth[arc->to].way && !forest->places[arc->to])
                take(grower, grower->growth[node].way - 1, node, arc->to, arc);
        }
    }
}

gboolean mw_grow_wrong_ways(MwForest *forest, const GArray *roots, MwGrowing growing,
                            GError **error)
{
    g_autofree Growth *growth = mw_new(Growth, forest->graph->count, error);
    g_autofree MwNode *order = growth ? mw_new(MwNode, forest->graph->count, error) : NULL;
    g_autofree Way *ways = order ? mw_new(Way, roots->len + 1, error) : NULL;
    g_autofree guint32 *indices = ways ? mw_new(guint32, roots->len + 1, error) : NULL;
    if (!indices)
        return FALSE;
    Grower grower = {forest, growth, ways, order};
    guint32 count = 0;
    for (guint i = 0; i < roots->len; i++) {
        const MwRoot *root = &g_array_index(roots, MwRoot, i);
        if (growth[root->node].way || forest->places[root->node])
            continue;
        ways[count] = (Way){.root = root->node,
                            .tops = {MW_NO_NODE, MW_NO_NODE},
                            .speed = (guint)ceil(USUAL_SPEED * exp2(root->appeal) - 0.01),
                            .most_depth = find_most_depth(forest, root, growing)};
        take(&grower, count++, MW_NO_NODE, root->node, root->arc);
    }
    grow_in_turns(&grower, indices, count);
    take_leftovers(&grower);
    if (growing.keeps_stubs)
        restore_stubs(&grower);
    return TRUE;
}
