/* Writes one design, or a numbered series of them, to a list of destinations. */
#pragma once

#include "destinations.h"
#include "transaction.h"

typedef struct {
    guint count;
    guint threads; /* 0 for one thread on each core */
    /* Returns a new design for this index. It may be called on any thread. */
    MwDesign *(*design_at)(guint index, gconstpointer data, const MwProgress *progress,
                           GError **error);
    gconstpointer data;
    gboolean unnumbered;   /* "{n}" in a name is just text */
    const GArray *sources; /* of MwSource: files that must not be replaced; may be NULL */
    /* shows a remark to the user, from any thread; may be NULL */
    void (*mention)(const char *remark);
} MwBatch;

/* Checks that no two destinations are the same file, and then writes them. No existing file is
 * replaced until all have been written. */
gboolean mw_batch_write(MwBatch batch, const GArray *destinations, const MwProgress *progress,
                        GError **error);
/* Like mw_batch_write(), but leaves the commit to the caller's transaction. */
gboolean mw_batch_add_to(MwBatch batch, const GArray *destinations, MwTransaction *transaction,
                         const MwProgress *progress, GError **error);
gboolean mw_write_design(const MwDesign *design, const GArray *destinations,
                         void (*mention)(const char *remark), const MwProgress *progress,
                         GError **error);
