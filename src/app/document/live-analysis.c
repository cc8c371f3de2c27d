#include "live-analysis.h"

#include "maze/scene.h"
#include "object-property.h"

/* Up to this many cells, measuring takes a small part of a frame. */
#define MEASURED_AT_ONCE 40000U
/* Measuring waits this long, so that a run of clicks is measured once. */
#define DELAY_MS 120

typedef struct {
    MwMaze *maze;
    MwAnalysisParts parts;
    gboolean shaded;

    MwAnalysis *analysis;
    MwSolutionPath *solution;
} Job;

struct _MwLiveAnalysis {
    GObject parent_instance;
    MwDocument *document;
    MwWorker *worker;
    guint delay;
    gboolean wants_heat, shaded, current;
    Job result;
    char *failure;
};

G_DEFINE_FINAL_TYPE(MwLiveAnalysis, mw_live_analysis, G_TYPE_OBJECT)

static guint updated_signal;

static void job_clear(Job *job)
{
    g_clear_pointer(&job->maze, mw_maze_unref);
    g_clear_pointer(&job->analysis, mw_analysis_free);
    g_clear_pointer(&job->solution, mw_solution_path_unref);
}

static void job_free(gpointer job)
{
    job_clear(job);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    Job *job = data;
    /* While the maze is shared, the next edit has to copy it on the main thread, so copy it
     * here. */
    g_autoptr(MwMaze) maze = mw_maze_copy(job->maze, error);
    g_clear_pointer(&job->maze, mw_maze_unref);
    job->analysis = maze ? mw_analyse(maze, job->parts, progress, error) : NULL;

    job->solution = job->analysis ? mw_solution_path_new(maze->grid, job->analysis->solution,
                                                         job->shaded, error)
                                  : NULL;
    return job->solution != NULL;
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwLiveAnalysis *self = owner;
    Job *job = data;
    job_clear(&self->result);
    if (!error) {
        self->result = *job;
        *job = (Job){0};
    }
    self->current = !error;
    self->failure = error ? g_strdup(error->message) : NULL;
    g_signal_emit(self, updated_signal, 0);
}

static Job *job_new(MwLiveAnalysis *self)
{
    Job *job = g_new(Job, 1);
    *job = (Job){.maze = mw_maze_ref(mw_document_get_design(self->document)->maze),
                 .parts = MW_ANALYSE_FAULTS | (self->wants_heat ? MW_ANALYSE_HEAT : 0),
                 .shaded = self->shaded};
    return job;
}

static gboolean start_job(gpointer data)
{
    static const MwWork work = {run_job, finish_job, job_free};
    MwLiveAnalysis *self = data;
    self->delay = 0;
    mw_worker_start(self->worker, &work, job_new(self), NULL);
    return G_SOURCE_REMOVE;
}

static void measure(MwLiveAnalysis *self)
{
    mw_worker_cancel(self->worker);
    g_clear_handle_id(&self->delay, g_source_remove);
    g_clear_pointer(&self->failure, g_free);
    self->current = FALSE;
    self->shaded = mw_design_shades_solution(mw_document_get_design(self->document));
    if (mw_document_get_maze(self->document)->grid->cell_count > MEASURED_AT_ONCE) {
        self->delay = g_timeout_add(DELAY_MS, start_job, self);
        g_signal_emit(self, updated_signal, 0);
        return;
    }
    g_autoptr(GError) error = NULL;
    Job *job = job_new(self);
    run_job(job, NULL, &error);
    finish_job(self, job, error);
    job_free(job);
}

static void on_replaced(MwLiveAnalysis *self)
{
    job_clear(&self->result);
    measure(self);
}

static void on_changed(MwLiveAnalysis *self)
{
    if (self->shaded != mw_design_shades_solution(mw_document_get_design(self->document)))
        measure(self);
}

static void constructed(GObject *object)
{
    MwLiveAnalysis *self = MW_LIVE_ANALYSIS(object);
    G_OBJECT_CLASS(mw_live_analysis_parent_class)->constructed(object);
    g_signal_connect_object(self->document, "edited", G_CALLBACK(measure), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "endpoints-moved", G_CALLBACK(measure), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "replaced", G_CALLBACK(on_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    measure(self);
}

void mw_live_analysis_set_wants_heat(MwLiveAnalysis *self, gboolean wanted)
{
    self->wants_heat = wanted;
    if (wanted)
        measure(self);
}

gboolean mw_live_analysis_is_current(MwLiveAnalysis *self)
{
    return self->current;
}

const char *mw_live_analysis_get_failure(MwLiveAnalysis *self)
{
    return self->failure;
}

const MwAnalysis *mw_live_analysis_get_result(MwLiveAnalysis *self)
{
    return self->result.analysis;
}

const MwSolutionPath *mw_live_analysis_get_solution(MwLiveAnalysis *self)
{
    return self->result.solution;
}

const MwAnalysis *mw_live_analysis_get_current(MwLiveAnalysis *self)
{
    return mw_live_analysis_is_current(self) ? mw_live_analysis_get_result(self) : NULL;
}

gboolean mw_live_analysis_is_unsolvable(MwLiveAnalysis *self)
{
    const MwMaze *maze = mw_document_get_maze(self->document);
    return self->current && self->result.analysis->solution->len == 0 &&
           maze->ends[MW_ENTRY] != MW_NO_EDGE && maze->ends[MW_EXIT] != MW_NO_EDGE;
}

static void finalize(GObject *object)
{
    MwLiveAnalysis *self = MW_LIVE_ANALYSIS(object);
    mw_worker_release(self->worker);
    g_clear_handle_id(&self->delay, g_source_remove);
    job_clear(&self->result);
    g_free(self->failure);

    G_OBJECT_CLASS(mw_live_analysis_parent_class)->finalize(object);
}

static void mw_live_analysis_class_init(MwLiveAnalysisClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    MW_OBJECT_PROPERTY(class, MwLiveAnalysis, document, MW_TYPE_DOCUMENT);
    G_OBJECT_CLASS(class)->finalize = finalize;
    updated_signal = g_signal_new("updated", MW_TYPE_LIVE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void mw_live_analysis_init(MwLiveAnalysis *self)
{
    self->worker = mw_worker_new(self);
}
