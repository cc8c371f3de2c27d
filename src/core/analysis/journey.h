/* Measures how good a puzzle a maze is: how its solution tours the floor, and how its wrong ways
 * share the rest. All shares are of the cells that the entry reaches. */
#pragma once

#include "maze/maze.h"

typedef struct {
    guint32 cells;  /* that the entry reaches */
    guint32 length; /* of the solution; 0 if there is none */
    guint32 forks;  /* the branches before the exit that are larger than MW_GLANCE */
    double effort;  /* see difficulty-score.h */
    double reach;   /* the share of cells that lie near the solution, even behind a wall */
    double largest_wrong_way;
    /* The share of cells that a greedy solver wastes, who always tries the way nearest to the goal
     * first. Forward is from the entry to the exit, and backward the reverse. */
    double forward_waste, backward_waste;
} MwJourney;

/* Geometry that is computed once, and shared by the measurements of many mazes with one outline. */
typedef struct {
    MwPoint *centers; /* for each cell */
    /* the distance that counts as near: an eighth of the floor's width, but at least 1.5 cells */
    double near;
} MwJourneyMeter;

gboolean mw_journey_meter_init(MwJourneyMeter *meter, const MwMaze *maze, GError **error);
void mw_journey_meter_clear(MwJourneyMeter *meter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwJourneyMeter, mw_journey_meter_clear)

/* The maze must have the meter's grid, and an entry. */
gboolean mw_journey_measure(MwJourney *journey, const MwJourneyMeter *meter, const MwMaze *maze,
                            GError **error);
