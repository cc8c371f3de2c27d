/* Finds what was changed by hand in a maze, so that a new maze does not replace it unnoticed. */
#pragma once

#include "design.h"

typedef struct {
    gboolean walls; /* whether any unlocked wall, passage or tile was edited */

    /* A copy of the maze with the edited sides locked, from which a new maze can be made that keeps
     * them. It is NULL for tiles, and if so much differs that nothing would be left to generate. */
    MwMaze *locked;
} MwHandEdits;

gboolean mw_hand_edits_find(MwHandEdits *edits, const MwDesign *design, const MwProgress *progress,
                            GError **error);
void mw_hand_edits_clear(MwHandEdits *edits);
