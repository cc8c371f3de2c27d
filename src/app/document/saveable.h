/* What saving, autosave and undo need of a document, be it a maze or a book. It also has the
 * signals "changed" and "notice" (const char *). */
#pragma once

#include "progress.h"

#define MW_TYPE_SAVEABLE (mw_saveable_get_type())
G_DECLARE_INTERFACE(MwSaveable, mw_saveable, MW, SAVEABLE, GObject)

#define MW_NEVER_SAVED G_MAXUINT64

struct _MwSaveableInterface {
    GTypeInterface parent;

    const char *extension;
    const char *untitled, *save_title, *unsaved_warning; /* untranslated */

    /* Ends any edit in progress, and returns a number that identifies this state in the history. */
    guint64 (*mark)(MwSaveable *self);
    void (*set_saved)(MwSaveable *self, guint64 mark);
    gboolean (*is_modified)(MwSaveable *self);
    gboolean (*can_step)(MwSaveable *self, gboolean forward);
    void (*step)(MwSaveable *self, gboolean forward);
    /* Returns a name for its file, or NULL. */
    const char *(*suggest_name)(MwSaveable *self);

    /* A snapshot is cheap, and is written on another thread. */
    gpointer (*take_snapshot)(MwSaveable *self);
    gboolean (*write_snapshot)(gpointer snapshot, const char *path, const MwProgress *progress,
                               GError **error);
    GDestroyNotify free_snapshot;
};
