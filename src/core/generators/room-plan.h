/* The settings of the rooms algorithm. */
#pragma once

#include <glib.h>

typedef struct {
    guint count;             /* 0 for as many as suit the size */
    guint smallest, largest; /* of a side, in tiles */
    guint trim;              /* the percentage of the dead ends' length to remove */
} MwRoomPlan;
