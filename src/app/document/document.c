#include "document.h"

#include "export.h"
#include "maze/edit.h"
#include "recipe-change.h"
#include "tasks/tasks.h"
#include "templates.h"
#include "undo-history.h"

struct _MwDocument {
    GObject parent_instance;
    MwDesign *design;
    MwHistory *history;
    guint64 saved;
    guint shown; /* how much of the open edit the views know of */
    MwWorker *worker;
    gboolean amending;      /* the last work started belongs to the hand edit before it */
    MwRecipeChange *wanted; /* the recipe that is being made, or has failed */
    char *problem;
    MwUnderlay *underlay;
    MwChangeReport loss; /* of the last step, if that replaced any work */
};

static void saveable_init(MwSaveableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(MwDocument, mw_document, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(MW_TYPE_SAVEABLE, saveable_init))

enum {
    EDITED,
    ENDPOINTS_MOVED,
    EDIT_ENDED,
    REPLACED,
    LOADED,
    NOTICE_WITHDRAWN,
    SIGNALS,
};

static guint signals[SIGNALS];

void mw_document_notify(MwDocument *self, const char *message)
{
    g_signal_emit_by_name(self, "notice", message);
}

void mw_document_withdraw_notice(MwDocument *self)
{
    g_signal_emit(self, signals[NOTICE_WITHDRAWN], 0);
}

static void forget_wanted(MwDocument *self)
{
    g_clear_pointer(&self->wanted, mw_recipe_change_free);
    g_clear_pointer(&self->problem, g_free);
}

static void announce(MwDocument *self, gboolean replaced)
{
    if (replaced)
        g_signal_emit(self, signals[REPLACED], 0);
    g_signal_emit_by_name(self, "changed");
}

static void record(MwDocument *self, MwChange change)
{
    if (!mw_history_push(self->history, change))
        mw_change_report_clear(&self->loss);
}

void mw_document_load(MwDocument *self, MwDesign *design)
{
    mw_document_end_edit(self);
    mw_worker_cancel(self->worker);
    forget_wanted(self);
    g_clear_pointer(&self->underlay, mw_underlay_unref);
    /* Views keep the address of the design. */
    const MwDesign old = *self->design;
    *self->design = *design;
    *design = old;
    mw_design_free(design);
    mw_change_report_clear(&self->loss);
    mw_history_free(self->history);
    self->history = mw_history_new();
    self->saved = mw_history_state(self->history);
    announce(self, TRUE);
    mw_document_withdraw_notice(self);
    g_signal_emit(self, signals[LOADED], 0);
}

void mw_document_set_underlay(MwDocument *self, MwUnderlay *underlay)
{
    g_clear_pointer(&self->underlay, mw_underlay_unref);
    self->underlay = underlay ? mw_underlay_ref(underlay) : NULL;
    announce(self, TRUE);
}

const MwUnderlay *mw_document_get_underlay(MwDocument *self)
{
    return self->underlay;
}

const MwDesign *mw_document_get_design(MwDocument *self)
{
    return self->design;
}

MwMaze *mw_document_edit(MwDocument *self)
{
    g_autoptr(GError) error = NULL;
    if (!mw_worker_is_busy(self->worker))
        mw_design_begin_editing(self->design);
    if (mw_worker_is_busy(self->worker) || !mw_maze_make_writable(&self->design->maze, &error)) {
        mw_document_notify(self,
                           error ? error->message : _("Wait for the maze, or stop the work on it"));
        return NULL;
    }
    if (!self->design->maze->journal) {
        mw_edit_begin(self->design->maze);
        self->shown = 0;
    }
    return self->design->maze;
}

gboolean mw_document_has_edited(MwDocument *self)
{
    const MwEdit *journal = self->design->maze->journal;
    return journal && mw_edit_length(journal) > 0;
}

void mw_document_show_edit(MwDocument *self)
{
    const MwMaze *maze = self->design->maze;
    if (!maze->journal || mw_edit_length(maze->journal) == self->shown)
        return;
    const MwRect area = mw_edit_area(maze->journal, maze->grid, self->shown);
    self->shown = mw_edit_length(maze->journal);
    g_signal_emit(self, signals[EDITED], 0, &area);
}

void mw_document_end_edit(MwDocument *self)
{
    MwMaze *maze = self->design->maze;
    if (!maze->journal)
        return;
    mw_document_show_edit(self);

    if (maze->layer && mw_maze_make_writable(&self->design->maze, NULL))
        mw_task_lay(self->design->maze, &self->design->recipe, MW_TASK_KEEPS_WALLS, NULL, NULL);
    maze = self->design->maze;
    MwChange change = {.edit = mw_edit_end(maze)};
    g_signal_emit(self, signals[EDIT_ENDED], 0);
    if (!change.edit)
        return;
    forget_wanted(self);
    const gboolean had_route = self->design->recipe.route != NULL;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (!mw_edit_moves_end(change.edit, maze, end))
            continue;
        change.other = change.other ? change.other : mw_design_copy_settings(self->design);
        mw_recipe_change_note_end(&self->design->recipe, maze, end);
    }
    if (change.other || change.edit->layer != maze->layer)
        g_signal_emit(self, signals[ENDPOINTS_MOVED], 0);
    record(self, change);
    if (had_route && !self->design->recipe.route)
        self->loss.lost = mw_losses_describe(MW_LOST_ROUTE);
    announce(self, FALSE);
}

/* Tells the views of an edit that has just been applied or undone. */
static void announce_edit(MwDocument *self, const MwEdit *edit)
{
    const MwRect area = mw_edit_area(edit, self->design->maze->grid, 0);
    if (mw_edit_length(edit) > 0)
        g_signal_emit(self, signals[EDITED], 0, &area);
    else
        g_signal_emit(self, signals[ENDPOINTS_MOVED], 0);
}

static gboolean flip(MwDocument *self, MwChange *change)
{
    g_autoptr(GError) error = NULL;
    if (mw_change_flip(change, self->design, &error))
        return TRUE;
    mw_document_notify(self, error->message);
    return FALSE;
}

/* The look and the page may have changed meanwhile, so only the maze and recipe are taken. */
static void take_result(MwDocument *self, MwMazeJob *job)
{
    MwChange *amended = job->command.amends ? mw_history_peek(self->history, FALSE) : NULL;
    if (amended && amended->edit && flip(self, amended)) {
        mw_history_move(self->history, FALSE);
        if (job->edit)
            mw_edit_prepend(job->edit, amended->edit);
    }
    MwDesign *next = mw_design_copy_settings(self->design);
    const MwRecipe replaced = next->recipe;
    next->recipe = job->design->recipe;
    job->design->recipe = replaced;
    if (!job->edit)
        mw_design_move_maze(next, job->design);
    MwChange change = {.edit = g_steal_pointer(&job->edit),
                       .other = next,
                       .topic = job->recipe_change ? job->recipe_change->topic : NULL};
    if (flip(self, &change)) {
        record(self, change);
        if (job->report.replaced_work) {
            mw_change_report_clear(&self->loss);
            self->loss = (MwChangeReport){.replaced_work = TRUE,
                                          .pattern = g_steal_pointer(&job->report.pattern)};
        }
        g_free(self->loss.lost);
        self->loss.lost = g_steal_pointer(&job->report.lost);
        if (change.edit)
            announce_edit(self, change.edit);
        announce(self, !change.edit);
    } else {
        job->edit = change.edit;
        mw_design_free(next);
    }
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwDocument *self = owner;
    MwMazeJob *job = data;
    if (error && job->recipe_change) {
        self->problem = g_strdup(error->message);
    } else if (error) {
        mw_document_notify(self, error->message);
    } else {
        forget_wanted(self);
        take_result(self, job);
        if (job->report.warning)
            mw_document_notify(self, job->report.warning);
        return;
    }
    announce(self, FALSE);
}

static void start_job(MwDocument *self, MwMazeCommand command, MwRecipeChange *recipe_change)
{
    static const MwWork work = {mw_maze_job_run, finish_job, mw_maze_job_free};
    MwMazeJob *job = g_new(MwMazeJob, 1);
    *job = (MwMazeJob){
        .command = command, .recipe_change = recipe_change, .design = mw_design_copy(self->design)};
    self->amending = command.amends;
    if (!command.amends)
        mw_document_withdraw_notice(self);
    mw_worker_start(self->worker, &work, job, command.label);
    announce(self, FALSE);
}

void mw_document_run_command(MwDocument *self, MwMazeCommand command)
{
    mw_document_end_edit(self);
    forget_wanted(self);
    if (!command.reshape && !command.designs)
        mw_design_begin_editing(self->design);
    start_job(self, command, NULL);
}

MwWorker *mw_document_get_worker(MwDocument *self)
{
    return self->worker;
}

static gboolean set_recipe(MwDocument *self, const MwSetting *setting, const char *text,
                           GError **error)
{
    g_autoptr(MwRecipeChange) wanted = self->wanted ? mw_recipe_change_copy(self->wanted)
                                                    : mw_recipe_change_new(&self->design->recipe);
    if (!mw_recipe_change_set(wanted, setting, text, error))
        return FALSE;
    forget_wanted(self);
    self->wanted = mw_recipe_change_copy(wanted);
    const MwDesign *origin = mw_history_origin(self->history, wanted->topic);
    wanted->origin = origin ? mw_design_copy(origin) : NULL;
    start_job(self, (MwMazeCommand){.label = _("Generating…")}, g_steal_pointer(&wanted));
    return TRUE;
}

static gboolean refill_page(MwDocument *self, GError **error)
{
    const MwSetting *size = mw_schema_find(&mw_recipe_schema, "size");
    g_autofree char *text = mw_setting_format(size, mw_document_get_wanted(self));
    return set_recipe(self, size, text, error);
}

gboolean mw_document_set(MwDocument *self, const char *name, const char *text, GError **error)
{
    mw_document_end_edit(self);
    const MwSetting *setting = mw_design_find_setting(name);
    if (mw_schema_find(&mw_recipe_schema, name))
        return set_recipe(self, setting, text, error);
    MwChange change = {.other = mw_design_copy_settings(self->design), .topic = setting->name};
    if (!mw_design_set(change.other, name, text, error)) {
        mw_design_free(change.other);
        return FALSE;
    }

    flip(self, &change);
    record(self, change);
    announce(self, FALSE);
    /* A maze that is to fill its page follows the page. */
    return !setting->remakes || !mw_recipe_fills_page(mw_document_get_wanted(self)) ||
           refill_page(self, error);
}

gboolean mw_document_set_apart(MwDocument *self, const char *name, const char *text, GError **error)
{
    mw_history_mark(self->history);
    return mw_document_set(self, name, text, error);
}

const MwRecipe *mw_document_get_wanted(MwDocument *self)
{
    return self->wanted ? &self->wanted->recipe : &self->design->recipe;
}

char *mw_document_get(MwDocument *self, const char *name)
{
    const MwSetting *setting = mw_schema_find(&mw_recipe_schema, name);
    if (!setting)
        return mw_design_get(self->design, name);
    /* The size is shown as it came out, not as "auto". */
    const MwSize size = mw_grid_size(self->design->maze->grid);
    if (setting->type == &mw_size_type && (!self->wanted || self->wanted->recipe.size.columns == 0))
        return setting->type->format(setting, &size);
    return mw_setting_format(setting, mw_document_get_wanted(self));
}

const char *mw_document_get_problem(MwDocument *self)
{
    return self->problem;
}

char *mw_document_describe_loss(MwDocument *self)
{
    if (self->loss.lost)
        return g_strdup(self->loss.lost);
    return self->loss.replaced_work ? g_strdup(_("The new maze has replaced your edits")) : NULL;
}

gboolean mw_document_can_keep_edits(MwDocument *self)
{
    return self->loss.pattern && mw_grid_equal(self->loss.pattern->grid, self->design->maze->grid);
}

void mw_document_keep_edits(MwDocument *self)
{
    mw_document_end_edit(self);
    if (!mw_document_can_keep_edits(self))
        return;
    MwRecipeChange *change = mw_recipe_change_new(&self->design->recipe);
    change->remakes = MW_REMAKES_WALLS;
    change->pattern = mw_maze_ref(self->loss.pattern);
    forget_wanted(self);
    start_job(self, (MwMazeCommand){.label = _("Generating…")}, change);
}

gboolean mw_document_can_step(MwDocument *self, gboolean forward)
{
    return mw_history_peek(self->history, forward) ||
           (!forward && (self->wanted || mw_worker_is_busy(self->worker)));
}

static void on_given_up(MwDocument *self)
{
    forget_wanted(self);
    announce(self, FALSE);
}

void mw_document_step(MwDocument *self, gboolean forward)
{
    const gboolean only_begun = self->design->maze->journal && !mw_document_has_edited(self);
    mw_document_end_edit(self);
    mw_document_withdraw_notice(self);
    /* If a change is still in progress, undo cancels it and goes no further. */
    const gboolean pending =
        only_begun || self->wanted || (mw_worker_is_busy(self->worker) && !self->amending);
    mw_worker_cancel(self->worker);
    forget_wanted(self);
    MwChange *change = pending && !forward ? NULL : mw_history_peek(self->history, forward);
    if (!change || !flip(self, change)) {
        announce(self, FALSE);
        return;
    }
    mw_history_move(self->history, forward);
    mw_change_report_clear(&self->loss);
    if (change->edit)
        announce_edit(self, change->edit);
    announce(self, change->other && change->other->maze);
}

gboolean mw_document_is_modified(MwDocument *self)
{
    return mw_history_state(self->history) != self->saved;
}

static guint64 mark(MwSaveable *self)
{
    mw_document_end_edit(MW_DOCUMENT(self));
    return mw_history_mark(MW_DOCUMENT(self)->history);
}

static void set_saved(MwSaveable *self, guint64 state)
{
    MW_DOCUMENT(self)->saved = state;
    announce(MW_DOCUMENT(self), FALSE);
}

static gboolean is_modified(MwSaveable *self)
{
    return mw_document_is_modified(MW_DOCUMENT(self));
}

static gboolean can_step(MwSaveable *self, gboolean forward)
{
    return mw_document_can_step(MW_DOCUMENT(self), forward);
}

static void step(MwSaveable *self, gboolean forward)
{
    mw_document_step(MW_DOCUMENT(self), forward);
}

static const char *suggest_name(MwSaveable *self)
{
    const MwDesign *design = MW_DOCUMENT(self)->design;
    return design->page.title ? design->page.title : design->recipe.shape_text;
}

static gpointer take_snapshot(MwSaveable *self)
{
    return mw_design_copy(MW_DOCUMENT(self)->design);
}

static gboolean write_snapshot(gpointer snapshot, const char *path, const MwProgress *progress,
                               GError **error)
{
    MwDesign *design = snapshot;
    /* While the maze is shared, the next edit has to copy it on the main thread, so copy it here
     * instead. If memory is short, saving goes ahead with the shared one. */
    MwMaze *own = mw_maze_copy(design->maze, NULL);
    if (own)
        mw_design_take_maze(design, own);
    return mw_export_design(design, (MwExportOptions){.format = MW_FORMAT_MZW}, path, progress,
                            error);
}

static void saveable_init(MwSaveableInterface *iface)
{
    *iface = (MwSaveableInterface){
        .parent = iface->parent,
        .extension = ".mzw",
        .untitled = N_("Untitled Maze"),
        .save_title = N_("Save Maze"),
        .unsaved_warning = N_("This maze has changes that will be lost unless you save them."),
        .mark = mark,
        .set_saved = set_saved,
        .is_modified = is_modified,
        .can_step = can_step,
        .step = step,
        .suggest_name = suggest_name,
        .take_snapshot = take_snapshot,
        .write_snapshot = write_snapshot,
        .free_snapshot = (GDestroyNotify)mw_design_free,
    };
}

static void finalize(GObject *object)
{
    MwDocument *self = MW_DOCUMENT(object);
    mw_worker_release(self->worker);
    g_clear_pointer(&self->underlay, mw_underlay_unref);
    forget_wanted(self);
    g_clear_pointer(&self->design->maze->journal, mw_edit_free);
    mw_design_free(self->design);
    mw_change_report_clear(&self->loss);
    mw_history_free(self->history);
    G_OBJECT_CLASS(mw_document_parent_class)->finalize(object);
}

static guint add_signal(const char *name, GType parameter)
{
    return g_signal_new(name, MW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        parameter != G_TYPE_NONE, parameter);
}

static void mw_document_class_init(MwDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[EDITED] = add_signal("edited", G_TYPE_POINTER);
    signals[ENDPOINTS_MOVED] = add_signal("endpoints-moved", G_TYPE_NONE);
    signals[EDIT_ENDED] = add_signal("edit-ended", G_TYPE_NONE);
    signals[REPLACED] = add_signal("replaced", G_TYPE_NONE);
    signals[LOADED] = add_signal("loaded", G_TYPE_NONE);
    signals[NOTICE_WITHDRAWN] = add_signal("notice-withdrawn", G_TYPE_NONE);
}

static void mw_document_init(MwDocument *self)
{
    self->design = mw_example_new(mw_template(MW_TEMPLATE_CLASSIC)->settings, NULL);
    self->history = mw_history_new();
    self->worker = mw_worker_new(self);
    g_signal_connect_swapped(self->worker, "given-up", G_CALLBACK(on_given_up), self);
}
