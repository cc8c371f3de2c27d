/* Keeps a copy of unsaved work aside, and finds the copies that a crash has left.
 *
 * Each window holds a lock on a file beside its copy. The system drops the lock however the process
 * ends, so a copy whose lock is free belongs to nobody. */
#pragma once

#include "document/saveable.h"

typedef struct MwAutosave MwAutosave;

MwAutosave *mw_autosave_new(MwSaveable *document);
/* Removes the copy: call it only once the work is saved or given up. */
void mw_autosave_free(MwAutosave *autosave);
/* The name under which the work is offered back. */
void mw_autosave_set_name(MwAutosave *autosave, const char *name);

typedef struct {
    char *path; /* of the copy */
    char *name;
    int lock;
} MwOrphan;

/* The copies that belong to nobody, as MwOrphan. They are ours until they are freed. */
GPtrArray *mw_autosave_claim_orphans(void);
/* Leaves the copy for another time. */
void mw_orphan_free(MwOrphan *orphan);
void mw_orphan_discard(const MwOrphan *orphan);
/* Goes on with the orphan's copy as its own, so that there is no moment without one. */
void mw_autosave_adopt(MwAutosave *autosave, MwOrphan *orphan);
