#include "wall-stroke.h"

#include "repair/keep-perfect.h"

/* Many quick searches add up, so after this long the next goes to the worker, and the main loop can
 * run. */
#define TURN_MICROSECONDS 8000

struct MwWallStroke {
    MwDocument *document;
    gboolean opens, keep_perfect, ended;
    guint32 budget;
    GHashTable *passed; /* the sides of the stroke, which balancing must not undo */
    MwSymmetry symmetry;
    GHashTable *followers; /* those of them that were added as symmetric images */
    MwEdge last_balance;
    GQueue waiting;
    MwWorker *worker;
    gint64 spent; /* time spent searching since the main loop last had a turn */
};

typedef struct {
    MwMaze *maze;
    MwBalanceQuery query;
    MwEdge balance;
} Job;

static void apply(MwWallStroke *stroke, MwEdge edge, MwEdge balance)
{
    MwMaze *maze = mw_document_edit(stroke->document);
    if (!maze)
        return;
    stroke->last_balance = balance;
    mw_maze_set_open(maze, edge, stroke->opens);
    if (balance != MW_NO_EDGE)
        mw_maze_set_open(maze, balance, !stroke->opens);
}

/* To keep the symmetry, the image of a side is best balanced by the image of that side's
 * balance. */
static MwEdge find_favourite(const MwWallStroke *stroke, MwEdge edge)
{
    MwEdge sides[MW_MAX_IMAGES];
    return stroke->last_balance &&
                   g_hash_table_contains(stroke->followers, GUINT_TO_POINTER(edge)) &&
                   mw_symmetry_list_sides(&stroke->symmetry, mw_document_get_maze(stroke->document),
                                          stroke->last_balance, sides) > 1
               ? sides[1]
               : MW_NO_EDGE;
}

static void job_free(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->maze, mw_maze_unref);
    g_hash_table_unref(job->query.spared);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    Job *job = data;
    g_autoptr(MwMaze) maze = g_steal_pointer(&job->maze);
    return mw_find_balance(maze, job->query, &job->balance, progress, error) != MW_BALANCE_FAILED;
}

static void finish_job(gpointer owner, gpointer data, const GError *error);

static void search_in_background(MwWallStroke *stroke, MwEdge edge)
{
    static const MwWork work = {run_job, finish_job, job_free};
    /* With the edit open, an undo meanwhile takes back this stroke and not the step before it. */
    if (!mw_document_edit(stroke->document))
        return;
    Job *job = g_new(Job, 1);
    *job = (Job){mw_maze_ref(mw_document_get_design(stroke->document)->maze),
                 {edge, g_hash_table_new(NULL, NULL), G_MAXUINT32, find_favourite(stroke, edge)},
                 MW_NO_EDGE};
    GHashTableIter sides;
    g_hash_table_iter_init(&sides, stroke->passed);
    for (gpointer side; g_hash_table_iter_next(&sides, &side, NULL);)
        g_hash_table_add(job->query.spared, side);
    stroke->spent = 0;
    mw_worker_start(stroke->worker, &work, job, NULL);
}

static MwBalance search_briefly(MwWallStroke *stroke, MwEdge edge, MwEdge *balance, GError **error)
{
    const MwMaze *maze = mw_document_get_maze(stroke->document);
    if (maze->grid->cell_count > stroke->budget && stroke->spent > TURN_MICROSECONDS)
        return MW_BALANCE_UNFINISHED;
    const gint64 start = g_get_monotonic_time();
    const MwBalance outcome = mw_find_balance(
        maze, (MwBalanceQuery){edge, stroke->passed, stroke->budget, find_favourite(stroke, edge)},
        balance, NULL, error);
    stroke->spent += g_get_monotonic_time() - start;
    return outcome;
}

static void take(MwWallStroke *stroke, MwEdge edge)
{
    const MwMaze *maze = mw_document_get_maze(stroke->document);
    g_autoptr(GError) error = NULL;
    MwEdge balance = MW_NO_EDGE;
    if (mw_maze_is_open(maze, edge) == stroke->opens || mw_maze_touches_crossing(maze, edge))
        return;
    if (stroke->keep_perfect && !mw_maze_is_border(maze, edge) &&
        search_briefly(stroke, edge, &balance, &error) == MW_BALANCE_UNFINISHED) {
        search_in_background(stroke, edge);
        return;
    }
    apply(stroke, edge, balance);
    if (error) {
        mw_document_show_edit(stroke->document);
        mw_document_notify(stroke->document, error->message);
    }
}

static void proceed(MwWallStroke *stroke)
{
    while (!mw_wall_stroke_is_busy(stroke) && stroke->waiting.length > 0)
        take(stroke, GPOINTER_TO_UINT(g_queue_pop_head(&stroke->waiting)));
    if (stroke->ended && !mw_wall_stroke_is_busy(stroke))
        mw_document_end_edit(stroke->document);
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwWallStroke *stroke = owner;
    const Job *job = data;
    apply(stroke, job->query.toggled, job->balance);
    proceed(stroke);
    mw_document_show_edit(stroke->document);
    if (error)
        mw_document_notify(stroke->document, error->message);
}

/* Something else, such as undo, has ended the edit, so the running search is obsolete. */
static void on_edit_ended(MwWallStroke *stroke)
{
    mw_worker_cancel(stroke->worker);
    g_queue_clear(&stroke->waiting);
}

MwWallStroke *mw_wall_stroke_new(MwDocument *document, gboolean opens, gboolean keep_perfect,
                                 guint32 budget)
{
    MwWallStroke *stroke = g_new(MwWallStroke, 1);
    *stroke = (MwWallStroke){document,
                             opens,
                             keep_perfect,
                             FALSE,
                             budget,
                             g_hash_table_new(NULL, NULL),
                             mw_symmetry_of(mw_document_get_maze(document),
                                            mw_document_get_design(document)->recipe.symmetry),
                             g_hash_table_new(NULL, NULL),
                             MW_NO_EDGE,
                             G_QUEUE_INIT,
                             mw_worker_new(stroke),
                             0};
    g_signal_connect_swapped(document, "edit-ended", G_CALLBACK(on_edit_ended), stroke);
    return stroke;
}

void mw_wall_stroke_free(MwWallStroke *stroke)
{
    g_signal_handlers_disconnect_by_data(stroke->document, stroke);
    mw_worker_release(stroke->worker);
    g_queue_clear(&stroke->waiting);
    g_hash_table_unref(stroke->passed);
    g_hash_table_unref(stroke->followers);
    g_free(stroke);
}

void mw_wall_stroke_add(MwWallStroke *stroke, MwEdge edge)
{
    MwEdge sides[MW_MAX_IMAGES];
    if (edge == MW_NO_EDGE || g_hash_table_contains(stroke->passed, GUINT_TO_POINTER(edge)))
        return;
    for (guint i = 0, count = mw_symmetry_list_sides(
                          &stroke->symmetry, mw_document_get_maze(stroke->document), edge, sides);
         i < count; i++) {
        g_hash_table_add(stroke->passed, GUINT_TO_POINTER(sides[i]));
        if (i > 0)
            g_hash_table_add(stroke->followers, GUINT_TO_POINTER(sides[i]));
        g_queue_push_tail(&stroke->waiting, GUINT_TO_POINTER(sides[i]));
    }
    proceed(stroke);
}

void mw_wall_stroke_end(MwWallStroke *stroke)
{
    stroke->ended = TRUE;
    proceed(stroke);
}

gboolean mw_wall_stroke_is_busy(const MwWallStroke *stroke)
{
    return mw_worker_is_busy(stroke->worker);
}

MwEdge mw_wall_stroke_foresee(const MwMaze *maze, MwEdge edge, guint32 budget)
{
    MwEdge balance = MW_NO_EDGE;
    if (!mw_maze_is_border(maze, edge))
        mw_find_balance(maze, (MwBalanceQuery){edge, NULL, budget}, &balance, NULL, NULL);
    return balance;
}
