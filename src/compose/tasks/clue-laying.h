/* Puts the clues of a task into a maze whose forks have no faults. */
#pragma once

#include "forks.h"
#include "tasks/clue-texts.h"

/* Replaces the clues, the questions and the answer in the layer. */
void mw_clues_lay(const MwForks *forks, const MwClueTexts *texts, guint64 seed, MwLayer **layer);
