/* Lays the task of a recipe into its maze. */
#pragma once

#include "progress.h"
#include "recipe.h"

#define MW_MAX_TASK_CELLS 10000U

typedef enum {
    MW_TASK_KEEPS_WALLS,
    MW_TASK_MOVES_WALLS,  /* no more than it must */
    MW_TASK_SHAPES_WALLS, /* until the maze suits it well */
} MwTaskLiberty;

/* Refuses a task that no maze of this outline can have. */
gboolean mw_task_check(const MwTask *task, const MwMaze *maze, GError **error);

/* Replaces the clues and the answer; without a task it removes them. Where the task cannot be laid,
 * the old clues stay without their answer, and the error says why. */
gboolean mw_task_lay(MwMaze *maze, const MwRecipe *recipe, MwTaskLiberty liberty,
                     const MwProgress *progress, GError **error);

/* Returns the width in cells of a maze that suits the task, or 0 without one. */
double mw_task_usual_extent(const MwTask *task);
