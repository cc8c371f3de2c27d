/* The open design, at first a fresh maze, with its history. Every change goes through here, and
 * views redraw from it.
 *
 * Signals:
 * - "edited" (const MwRect *): the cells in that area have changed.
 * - "endpoints-moved": the entry or the exit has moved, or the layer has changed.
 * - "edit-ended": a hand edit is over, whether or not it changed anything, and whoever ended it.
 * - "replaced": the maze has changed in any way, by something other than the tool in hand.
 * - "changed": a setting, the history or the modified state may have changed.
 * - "loaded": it holds another design altogether.
 * - "notice" (const char *): something to tell the user.
 * - "notice-withdrawn": the user has gone on, so that no longer applies. */
#pragma once

#include "maze-job.h"
#include "saveable.h"
#include "underlay.h"
#include "worker.h"

#define MW_TYPE_DOCUMENT (mw_document_get_type())
G_DECLARE_FINAL_TYPE(MwDocument, mw_document, MW, DOCUMENT, GObject)

/* Takes the design over, and forgets the history. */
void mw_document_load(MwDocument *self, MwDesign *design);

const MwDesign *mw_document_get_design(MwDocument *self);
static inline const MwMaze *mw_document_get_maze(MwDocument *self)
{
    return mw_document_get_design(self)->maze;
}

/* The underlay may be NULL. Loading a design drops it. */
void mw_document_set_underlay(MwDocument *self, MwUnderlay *underlay);
const MwUnderlay *mw_document_get_underlay(MwDocument *self);

void mw_document_notify(MwDocument *self, const char *message);
void mw_document_withdraw_notice(MwDocument *self);

/* Starts or continues a hand edit. Returns the maze, to be changed through its setters, or NULL
 * while the worker is busy. The pointer is valid until the main loop runs again. */
MwMaze *mw_document_edit(MwDocument *self);
/* Whether an edit is open, and has changed a cell. */
gboolean mw_document_has_edited(MwDocument *self);
/* Tells the views what has changed so far. */
void mw_document_show_edit(MwDocument *self);
/* Ends the hand edit, and records it as one undo step. */
void mw_document_end_edit(MwDocument *self);

void mw_document_run_command(MwDocument *self, MwMazeCommand command);
MwWorker *mw_document_get_worker(MwDocument *self);

/* Changes a setting by name; one of the recipe makes a new maze. Fails for a bad value. */
gboolean mw_document_set(MwDocument *self, const char *name, const char *text, GError **error);
/* The same, as an undo step of its own, even right after a change of the same setting. */
gboolean mw_document_set_apart(MwDocument *self, const char *name, const char *text,
                               GError **error);
char *mw_document_get(MwDocument *self, const char *name);
/* The recipe as the user has set it. Its maze may still be in the making, or may have failed. */
const MwRecipe *mw_document_get_wanted(MwDocument *self);
/* Why the wanted recipe gave no maze, or NULL. */
const char *mw_document_get_problem(MwDocument *self);

/* Returns a message that says which of the user's work the last step discarded, or NULL. */
char *mw_document_describe_loss(MwDocument *self);
gboolean mw_document_can_keep_edits(MwDocument *self);
/* Repeats the last step, this time with the hand edits that it discarded locked in place. */
void mw_document_keep_edits(MwDocument *self);

gboolean mw_document_can_step(MwDocument *self, gboolean forward);
/* Undo or redo. If a change is still being worked on, undo only cancels that. */
void mw_document_step(MwDocument *self, gboolean forward);

gboolean mw_document_is_modified(MwDocument *self);
