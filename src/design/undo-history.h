/* Unlimited undo and redo for a design or a book. A step holds only what it changed. */
#pragma once

#include "design.h"
#include "maze/edit.h"

typedef struct MwHistory MwHistory;

MwHistory *mw_history_new(void);
void mw_history_free(MwHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwHistory, mw_history_free)

typedef struct {
    MwEdit *edit; /* a diff of the maze, or NULL */
    /* The settings that undo or redo swaps in, or NULL. It has a maze only if the step replaces the
     * maze. */
    MwDesign *other;
    /* Consecutive steps with the same topic, such as typing the letters of a title, are merged into
     * one. May be NULL. */
    const char *topic;
    /* For a document that is not a design, such as a book: the whole document that undo or redo
     * swaps in. It is used instead of `edit` and `other`. */
    gpointer snapshot;
    GDestroyNotify free_snapshot;
} MwChange;

/* Undoes or redoes the change by swapping its content with the design's, so a second call reverses
 * the first. It fails only if a maze that another thread shares cannot be copied. */
gboolean mw_change_flip(MwChange *change, MwDesign *design, GError **error);

/* Records a change that has been applied, takes ownership of it, and clears the redo steps. Returns
 * whether it was merged into the previous step. */
gboolean mw_history_push(MwHistory *history, MwChange change);

/* If the latest step has this topic and replaced the maze, returns the design from before that
 * step; or else NULL. */
const MwDesign *mw_history_origin(const MwHistory *history, const char *topic);

/* Returns the next step to redo (`forward`) or to undo, or NULL. Call mw_history_move() once it has
 * been applied. */
MwChange *mw_history_peek(const MwHistory *history, gboolean forward);
void mw_history_move(MwHistory *history, gboolean forward);

/* Returns a number that identifies the present state, such as the one that was saved. It also stops
 * further changes from merging into the last step, so that undo can return to this state. */
guint64 mw_history_mark(MwHistory *history);
guint64 mw_history_state(const MwHistory *history);
