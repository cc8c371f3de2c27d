/* Measures how good a puzzle a maze is: how its solution tours the floor, and how its wrong ways
 * share the rest. All shares are of the cells that the entry reaches. */
#pragma once

#include "maze/maze.h"

typedef struct {
    guint32 cells;  /* that the entry reaches */
    guint32 length; /* of the solution; 0 if there is none */
    guint32 forks;  /* the wrong ways that leave it before the exit, and cannot be seen to end */
    double effort;  /* see difficulty-score.h */
    double reach;   /* the share that is near the solution */
    double largest_wrong_way;
    /* The shares that a solver wastes who always tries the way nearest to the goal first: from the
     * entry to the exit, and from the exit to the entry. */
    double forward_waste, backward_waste;
} MwJourney;

/* What the measuring needs to know of an outline, so that it is found once for many mazes. */
typedef struct {
    MwPoint *centers; /* for each cell */
    double near;      /* an eighth of the width of the floor, and a cell and a half at least */
} MwJourneyMeter;

gboolean mw_journey_meter_init(MwJourneyMeter *meter, const MwMaze *maze, GError **error);
void mw_journey_meter_clear(MwJourneyMeter *meter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwJourneyMeter, mw_journey_meter_clear)

/* The maze must have the meter's grid, and an entry. */
gboolean mw_journey_measure(MwJourney *journey, const MwJourneyMeter *meter, const MwMaze *maze,
                            GError **error);
