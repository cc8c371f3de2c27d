/* Adds a recipe's task, such as a word to spell or sums to solve, to its maze as clues in the
 * cells. */
#pragma once

#include "progress.h"
#include "recipe.h"

#define MW_MAX_TASK_CELLS 10000U

typedef enum {
    MW_TASK_KEEPS_WALLS,
    MW_TASK_MOVES_WALLS, /* no more than it must */
} MwTaskLiberty;

/* What a task asks of the solution of its maze. */
typedef struct {
    guint32 least_length; /* in cells */
    guint forks;          /* the ideal number, or 0 to leave it to the level */
    guint most_forks;     /* G_MAXUINT if there is no limit */
} MwTaskNeeds;

/* `cells` is the number of floor cells. A recipe without a task needs nothing. */
MwTaskNeeds mw_task_needs(const MwRecipe *recipe, guint32 cells);

/* Returns 0 if the task can be laid without moving walls, and more the further the maze is from
 * that. The maze must be perfect, and have both endpoints. */
guint mw_task_count_faults(const MwMaze *maze, const MwRecipe *recipe);

/* Fails if no maze with this outline could hold the task. */
gboolean mw_task_check(const MwTask *task, const MwMaze *maze, GError **error);

/* Replaces the clues and the answer, or removes them if the recipe has no task. On failure the old
 * clues stay, but their answer is removed. */
gboolean mw_task_lay(MwMaze *maze, const MwRecipe *recipe, MwTaskLiberty liberty,
                     const MwProgress *progress, GError **error);

/* Returns the extent in cells of a maze that suits the task and the level, or 0 without a task. */
MwPoint mw_task_usual_extent(const MwRecipe *recipe);
