/* What the clues of a task say: the right one at each step, and wrong ones that look as good. */
#pragma once

#include "task-setup.h"

/* The task must outlive the texts, and must not be MW_TASK_NONE. `age` is as in a recipe. */
MwClueTexts mw_clue_texts_new(const MwTask *task, guint age, guint64 seed);
void mw_clue_texts_clear(MwClueTexts *texts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwClueTexts, mw_clue_texts_clear)

/* Returns the clues for a place from which `ways` lead on, after `step` right clues. */
MwClueSet mw_clue_set_new(const MwClueTexts *texts, guint step, guint ways, MwRandom *random);
void mw_clue_set_clear(MwClueSet *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwClueSet, mw_clue_set_clear)

/* Returns a clue that takes as much room as any of this task is likely to, or NULL without a task.
 */
char *mw_clue_sample(const MwTask *task);

/* Returns the size of type in mm that a child of this age reads with ease, or 0 for an older one.
 */
double mw_clue_type_size(const MwTask *task, guint age);
