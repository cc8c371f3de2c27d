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

/* Makes one edit of two that follow each other. Neither may be applied. */
void mw_edit_prepend(MwEdit *edit, const MwEdit *earlier);

gboolean mw_edit_moves_end(const MwEdit *edit, const MwMaze *maze, MwEnd end);

/* The number of cell changes so far, and the area of those from number `since` on. */
guint mw_edit_length(const MwEdit *edit);
MwRect mw_edit_area(const MwEdit *edit, const MwGrid *grid, guint since);

/* The edit that, flipped, turns `before` into `after`. NULL where a diff cannot say that, or would
 * be no smaller than the maze. */
MwEdit *mw_edit_between(const MwMaze *before, const MwMaze *after);
