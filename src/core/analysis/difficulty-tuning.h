/* Brings a perfect maze to a level of difficulty, by swapping walls so that it stays perfect. */
#pragma once

#include "maze.h"
#include "progress.h"
#include "random.h"

typedef enum {
    MW_DIFFICULTY_ANY,
    MW_DIFFICULTY_EASY,
    MW_DIFFICULTY_MEDIUM,
    MW_DIFFICULTY_HARD,
    MW_DIFFICULTY_EXPERT,
} MwDifficulty;

const MwChoice *mw_difficulty_choice(guint index);

/* How far the maze is from the level; 0 is spot on. Negative on failure. */
double mw_difficulty_miss(const MwMaze *maze, MwDifficulty difficulty, GError **error);

/* How many fresh mazes of this many cells are worth trying; more if the best cannot be tuned. */
guint mw_difficulty_candidates(guint32 cells, gboolean untunable);

/* The search is bounded in steps, not in time, so a seed always gives the same maze. */
gboolean mw_difficulty_tune(MwMaze *maze, MwDifficulty difficulty, MwRandom *random,
                            const MwProgress *progress, GError **error);
