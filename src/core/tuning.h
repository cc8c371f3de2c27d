/* Brings a perfect maze to a level of difficulty, by swapping walls so that it stays perfect. */
#pragma once

#include "maze.h"
#include "progress.h"
#include "random.h"

typedef enum {
    MW_LEVEL_ANY,
    MW_LEVEL_EASY,
    MW_LEVEL_MEDIUM,
    MW_LEVEL_HARD,
    MW_LEVEL_EXPERT,
} MwLevel;

const MwChoice *mw_level_choice(guint index);

/* How far the maze is from the level; 0 is spot on. Negative on failure. */
double mw_level_miss(const MwMaze *maze, MwLevel level, GError **error);

/* How many fresh mazes of this many cells are worth trying; more if the best cannot be tuned. */
guint mw_level_candidates(guint32 cells, gboolean untunable);

/* The search is bounded in steps, not in time, so a seed always gives the same maze. */
gboolean mw_tune(MwMaze *maze, MwLevel level, MwRandom *random, const MwProgress *progress,
                 GError **error);
