/* What the rooms algorithm is asked for. */
#pragma once

#include <glib.h>

typedef struct {
    guint count;             /* 0 for as many as suit the size */
    guint smallest, largest; /* of a side, in tiles */
    guint trim;              /* the per cent of the dead ends' length that is taken away */
} MwRoomPlan;
