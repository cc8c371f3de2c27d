/* An edit: a small reversible diff of a maze, which the maze's setters fill in. */
#pragma once

#include "maze.h"

/* Starts recording. The maze refers to the edit until mw_edit_end(). */
void mw_edit_begin(MwMaze *maze);
/* NULL if nothing changed. */
MwEdit *mw_edit_end(MwMaze *maze);
void mw_edit_free(MwEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwEdit, mw_edit_free)

/* Undoes the edit; called again, redoes it. */
void mw_edit_flip(MwEdit *edit, MwMaze *maze);

/* Merges the edit that came just before into this one. Both must be undone at the time. */
void mw_edit_prepend(MwEdit *edit, const MwEdit *earlier);

gboolean mw_edit_moves_end(const MwEdit *edit, const MwMaze *maze, MwEnd end);

/* These return the number of cell changes so far, and the area of the changes from index `since`
 * on. */
guint mw_edit_length(const MwEdit *edit);
MwRect mw_edit_area(const MwEdit *edit, const MwGrid *grid, guint since);

/* Returns an edit that turns `before` into `after` when it is flipped. Returns NULL if a diff
 * cannot express the change, or would be too large. */
MwEdit *mw_edit_between(const MwMaze *before, const MwMaze *after);
