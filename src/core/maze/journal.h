/* The record of a maze's cells as they were, which its setters keep during an edit. */
#pragma once

#include "layer/layer.h"

typedef struct {
    MwCell cell;
    guint8 state;
    guint8 locks;
} MwCellChange;

/* Holds whichever state the maze is not in. edit.h has the functions. */
typedef struct {
    GArray *changes; /* of MwCellChange */
    MwEdge ends[2];
    MwLayer *layer;
    gboolean applied;
} MwEdit;
