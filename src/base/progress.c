#include "progress.h"

gboolean mw_progress_report(const MwProgress *progress, guint64 done, guint64 total, GError **error)
{
    if (!progress)
        return TRUE;
    if (progress->report && total > 0)
        progress->report((double)MIN(done, total) / (double)total, progress->data);
    if (progress->stop && *progress->stop) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Stopped"));
        return FALSE;
    }
    return !g_cancellable_set_error_if_cancelled(progress->cancellable, error);
}

MwProgress mw_progress_quiet(const MwProgress *progress)
{
    return progress ? (MwProgress){.cancellable = progress->cancellable, .stop = progress->stop}
                    : (MwProgress){0};
}
