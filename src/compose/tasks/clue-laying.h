/* Puts the clues of a task into a maze whose forks have no faults. */
#pragma once

#include "clue-texts.h"
#include "forks.h"

/* Adds them, with the answer, to the layer. A clue depends on the seed and on its own fork, so an
 * edit elsewhere leaves it alone. */
gboolean mw_clues_lay(const MwForks *forks, const MwClueTexts *texts, guint64 seed, MwLayer **layer,
                      GError **error);
