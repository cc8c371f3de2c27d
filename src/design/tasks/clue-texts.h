/* Writes the texts of a task's clues: the right clue for each step of the solution, and plausible
 * wrong clues (decoys) for the wrong ways. */
#pragma once

#include "task-setup.h"

/* The task must outlive the texts, and must not be MW_TASK_NONE. `age` is as in a recipe. */
MwClueTexts mw_clue_texts_new(const MwTask *task, guint age, guint64 seed);
void mw_clue_texts_clear(MwClueTexts *texts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwClueTexts, mw_clue_texts_clear)

/* Returns the clues for a place where `ways` passages lead on. `step` is the number of right clues
 * before it. */
MwClueSet mw_clue_set_new(const MwClueTexts *texts, guint step, guint ways, MwRandom *random);
void mw_clue_set_clear(MwClueSet *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwClueSet, mw_clue_set_clear)

/* Returns a text as large as the largest likely clue, for choosing a cell size; or NULL without a
 * task. */
char *mw_clue_sample(const MwTask *task);

/* Returns the font size in mm that a child of this age reads with ease, or 0 if the age needs no
 * large print. */
double mw_clue_type_size(const MwTask *task, guint age);
