/* Finds what was changed by hand in a maze, so that a new maze does not replace it unnoticed. */
#pragma once

#include "design.h"

typedef struct {
    gboolean walls; /* walls, passages or tiles that are not locked */

    /* The maze with those walls and passages locked, as a pattern for a new one that keeps them.
     * It is NULL on the tile grid, and where so much differs that no new maze would be left. */
    MwMaze *locked;
} MwHandEdits;

gboolean mw_hand_edits_find(MwHandEdits *edits, const MwDesign *design, const MwProgress *progress,
                            GError **error);
void mw_hand_edits_clear(MwHandEdits *edits);
