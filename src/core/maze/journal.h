/* The journal in which a maze's setters record the old state of cells during an edit. */
#pragma once

#include "layer/layer.h"

typedef struct {
    MwCell cell;
    guint8 state;
    guint8 locks;
} MwCellChange;

/* Holds the other state: the old one while the edit is applied, and the new one while it is undone.
 * See edit.h. */
typedef struct {
    GArray *changes; /* of MwCellChange */
    MwEdge ends[2];
    MwLayer *layer;
    gboolean applied;
} MwEdit;
