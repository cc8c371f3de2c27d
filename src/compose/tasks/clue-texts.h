/* What the clues of a task say: the right one at each step, and wrong ones that look as good. */
#pragma once

#include "task-setup.h"

typedef struct {
    const MwTask *task;
    GPtrArray *letters; /* those of a word, in their order */
    GPtrArray *decoys;  /* letters in lower case, or things; each once */
} MwClueTexts;

/* Which clue is wanted. The ways at one fork share the step and the chance. */
typedef struct {
    guint step; /* the number of clues before it */
    guint32 chance;
    guint wrong; /* 0 for the right one; the others differ from it and from each other */
} MwClueChoice;

/* The task must outlive the texts. */
MwClueTexts mw_clue_texts_new(const MwTask *task, guint64 seed);
void mw_clue_texts_clear(MwClueTexts *texts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwClueTexts, mw_clue_texts_clear)

char *mw_clue_text(const MwClueTexts *texts, MwClueChoice choice);

/* These give the sum at a fork, and its result. */
char *mw_clue_sum(const MwClueTexts *texts, guint32 chance);
guint mw_clue_result(const MwClueTexts *texts, guint32 chance);

/* Returns a clue that takes as much room as any of this task is likely to, or NULL without a task.
 */
char *mw_clue_sample(const MwTask *task);
