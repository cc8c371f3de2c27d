/* Writes one design, or a numbered series of them, to a list of destinations. */
#pragma once

#include "destinations.h"
#include "transaction.h"

typedef struct {
    guint count;
    guint threads; /* 0 for one a core */
    /* On any thread. */
    MwDesign *(*design_at)(guint index, gconstpointer data, const MwProgress *progress,
                           GError **error);
    gconstpointer data;
    gboolean unnumbered;   /* "{n}" in a name is just text */
    const GArray *sources; /* of MwSource: files that must not be replaced; may be NULL */
    void (*mention)(const char *remark); /* on any thread; may be NULL */
} MwBatch;

/* It first checks the destinations against each other. No file is touched until all are written. */
gboolean mw_batch_write(MwBatch batch, const GArray *destinations, const MwProgress *progress,
                        GError **error);
/* The same, for files that are to be committed with others. */
gboolean mw_batch_add_to(MwBatch batch, const GArray *destinations, MwTransaction *transaction,
                         const MwProgress *progress, GError **error);
gboolean mw_write_design(const MwDesign *design, const GArray *destinations,
                         void (*mention)(const char *remark), const MwProgress *progress,
                         GError **error);
