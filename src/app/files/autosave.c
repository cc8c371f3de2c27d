#include "autosave.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "worker.h"

#define DELAY_MS 1500
#define LOCK_SUFFIX ".lock"

struct MwAutosave {
    MwSaveable *document;
    MwWorker *worker;
    MwOrphan *copy; /* NULL while there is no unsaved work */
    char *name;
    guint timer;
    gboolean behind, warned;
};

static char *recovery_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "mazewright", "unsaved", NULL);
}

static MwOrphan *claim(const char *path, int flags)
{
    g_autofree char *lock_path = g_strconcat(path, LOCK_SUFFIX, NULL);
    const int lock = g_open(lock_path, O_RDWR | O_CLOEXEC | flags, 0600);
    if (lock < 0)
        return NULL;
    MwOrphan *orphan = g_new(MwOrphan, 1);
    *orphan = (MwOrphan){g_strdup(path), NULL, lock};
    if (flock(lock, LOCK_EX | LOCK_NB) != 0 ||
        !g_file_get_contents(lock_path, &orphan->name, NULL, NULL))
        g_clear_pointer(&orphan, mw_orphan_free);
    return orphan;
}

void mw_orphan_free(MwOrphan *orphan)
{
    close(orphan->lock);
    g_free(orphan->path);
    g_free(orphan->name);
    g_free(orphan);
}

void mw_orphan_discard(const MwOrphan *orphan)
{
    g_autofree char *lock_path = g_strconcat(orphan->path, LOCK_SUFFIX, NULL);
    g_unlink(orphan->path);
    g_unlink(lock_path);
}

GPtrArray *mw_autosave_claim_orphans(void)
{
    GPtrArray *orphans = g_ptr_array_new_with_free_func((GDestroyNotify)mw_orphan_free);
    g_autofree char *folder = recovery_folder();
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        if (!g_str_has_suffix(name, LOCK_SUFFIX))
            continue;
        g_autofree char *path =
            g_strdup_printf("%s/%.*s", folder, (int)(strlen(name) - strlen(LOCK_SUFFIX)), name);
        MwOrphan *orphan = claim(path, 0);
        if (orphan && g_file_test(path, G_FILE_TEST_EXISTS)) {
            g_ptr_array_add(orphans, orphan);
        } else if (orphan) {
            mw_orphan_discard(orphan);
            mw_orphan_free(orphan);
        }
    }
    return orphans;
}

static void drop_copy(MwAutosave *autosave)
{
    mw_worker_cancel(autosave->worker);
    g_clear_handle_id(&autosave->timer, g_source_remove);
    if (autosave->copy)
        mw_orphan_discard(autosave->copy);
    g_clear_pointer(&autosave->copy, mw_orphan_free);
}

static void warn(MwAutosave *autosave, const char *cause)
{
    g_autofree char *message =
        g_strdup_printf(_("Unsaved work cannot be kept safe from a crash: %s"), cause);
    if (!autosave->warned)
        g_signal_emit_by_name(autosave->document, "notice", message);
    autosave->warned = TRUE;
}

typedef struct {
    const MwSaveableInterface *kind;
    gpointer snapshot;
    char *path;
    gboolean wanted;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    /* The job may have written its copy just after the copy was discarded, so remove it again. */
    if (!job->wanted)
        g_unlink(job->path);
    job->kind->free_snapshot(job->snapshot);
    g_free(job->path);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    const Job *job = data;
    return job->kind->write_snapshot(job->snapshot, job->path, progress, error);
}

static void on_changed(MwAutosave *autosave);

static void finish_job(gpointer owner, gpointer job, const GError *error)
{
    MwAutosave *autosave = owner;
    ((Job *)job)->wanted = TRUE;
    if (error)
        warn(autosave, error->message);
    if (autosave->behind)
        on_changed(autosave);
}

static gboolean provide_copy(MwAutosave *autosave)
{
    g_autofree char *folder = recovery_folder();
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *path = g_strdup_printf("%s/%s%s", folder, id,
                                            MW_SAVEABLE_GET_IFACE(autosave->document)->extension);
    if (!autosave->copy && g_mkdir_with_parents(folder, 0700) == 0)
        autosave->copy = claim(path, O_CREAT);
    return autosave->copy && ftruncate(autosave->copy->lock, 0) == 0 &&
           pwrite(autosave->copy->lock, autosave->name, strlen(autosave->name), 0) >= 0;
}

static gboolean on_timer(gpointer data)
{
    static const MwWork work = {run_job, finish_job, job_free};
    MwAutosave *autosave = data;
    autosave->timer = 0;
    autosave->behind = FALSE;
    if (!provide_copy(autosave)) {
        warn(autosave, g_strerror(errno));
        return G_SOURCE_REMOVE;
    }
    const MwSaveableInterface *kind = MW_SAVEABLE_GET_IFACE(autosave->document);
    Job *job = g_new(Job, 1);
    *job =
        (Job){kind, kind->take_snapshot(autosave->document), g_strdup(autosave->copy->path), FALSE};
    mw_worker_start(autosave->worker, &work, job, NULL);
    return G_SOURCE_REMOVE;
}

/* Further changes do not restart the timer, so that continuous work is saved too. */
static void on_changed(MwAutosave *autosave)
{
    autosave->behind = MW_SAVEABLE_GET_IFACE(autosave->document)->is_modified(autosave->document);
    if (!autosave->behind)
        drop_copy(autosave);
    else if (!autosave->timer && !mw_worker_is_busy(autosave->worker))
        autosave->timer = g_timeout_add(DELAY_MS, on_timer, autosave);
}

MwAutosave *mw_autosave_new(MwSaveable *document)
{
    MwAutosave *autosave = g_new(MwAutosave, 1);
    *autosave =
        (MwAutosave){.document = document, .worker = mw_worker_new(autosave), .name = g_strdup("")};
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_changed), autosave);
    return autosave;
}

void mw_autosave_free(MwAutosave *autosave)
{
    g_signal_handlers_disconnect_by_data(autosave->document, autosave);
    drop_copy(autosave);
    mw_worker_release(autosave->worker);
    g_free(autosave->name);
    g_free(autosave);
}

void mw_autosave_set_name(MwAutosave *autosave, const char *name)
{
    g_free(autosave->name);
    autosave->name = g_strdup(name);
}

void mw_autosave_adopt(MwAutosave *autosave, MwOrphan *orphan)
{
    drop_copy(autosave);
    autosave->copy = orphan;
}
