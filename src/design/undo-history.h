/* Unlimited undo and redo for a design or a book. A step holds only what it changed. */
#pragma once

#include "design.h"
#include "maze/edit.h"

typedef struct MwHistory MwHistory;

MwHistory *mw_history_new(void);
void mw_history_free(MwHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwHistory, mw_history_free)

typedef struct {
    MwEdit *edit;    /* a diff of the maze, or NULL */
    MwDesign *other; /* the settings on the other side of the step, or NULL; with a maze if that is
                        replaced */
    /* Steps in a row with the same topic, such as the letters of a title, are one. May be NULL. */
    const char *topic;
    /* For a document that is no design: all of it on the other side of the step, instead of the
     * first two. */
    gpointer snapshot;
    GDestroyNotify free_snapshot;
} MwChange;

/* Applies the change to the design, or takes it back; either way it then holds the other state.
 * Fails only where a maze that another thread holds cannot be copied. */
gboolean mw_change_flip(MwChange *change, MwDesign *design, GError **error);

/* Takes over a change that has been applied, and forgets what could be redone. Returns whether
 * it became a part of the step before it. */
gboolean mw_history_push(MwHistory *history, MwChange change);

/* Returns the design from before the present run of steps with this topic, if that has a maze of
 * its own; or NULL. */
const MwDesign *mw_history_origin(const MwHistory *history, const char *topic);

/* The step to flip, or NULL if there is none. mw_history_move() then passes it. */
MwChange *mw_history_peek(const MwHistory *history, gboolean forward);
void mw_history_move(MwHistory *history, gboolean forward);

/* A number that is the same exactly when the design is in the same state. It also ends the
 * present topic, so that the state can be returned to. */
guint64 mw_history_mark(MwHistory *history);
guint64 mw_history_state(const MwHistory *history);
