/* Places the clues of a task in a maze. The maze's forks must have no faults (see forks.h). */
#pragma once

#include "forks.h"
#include "tasks/clue-texts.h"

/* Replaces the clues, the questions and the answer in the layer. */
void mw_clues_lay(const MwForks *forks, const MwClueTexts *texts, guint64 seed, MwLayer **layer);
