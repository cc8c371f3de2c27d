/* Saves a recovery copy of unsaved work, and finds the copies that a crash has left.
 *
 * Each window holds a lock on a file beside its copy. The system releases the lock however the
 * process ends, so a copy whose lock is free is an orphan, and can be offered for recovery. */
#pragma once

#include "document/saveable.h"

typedef struct MwAutosave MwAutosave;

MwAutosave *mw_autosave_new(MwSaveable *document);
/* Removes the copy: call it only once the work is saved or given up. */
void mw_autosave_free(MwAutosave *autosave);
/* Sets the name under which the work is offered for recovery. */
void mw_autosave_set_name(MwAutosave *autosave, const char *name);

typedef struct {
    char *path; /* of the copy */
    char *name;
    int lock;
} MwOrphan;

/* Returns the orphaned copies, as MwOrphan. Each stays locked by this process until it is freed. */
GPtrArray *mw_autosave_claim_orphans(void);
/* Releases the lock but keeps the copy, so that it is offered again later. */
void mw_orphan_free(MwOrphan *orphan);
void mw_orphan_discard(const MwOrphan *orphan);
/* Takes over the orphan's copy as the window's own, so that the work is never without a copy. */
void mw_autosave_adopt(MwAutosave *autosave, MwOrphan *orphan);
