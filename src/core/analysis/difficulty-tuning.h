/* Brings a maze to a level of difficulty by swapping walls. It stays in one piece, and keeps the
 * number of its loops and about that of its dead ends. */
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

typedef struct {
    MwDifficulty difficulty;
    guint loops;       /* the per cent of dead ends that were opened */
    gboolean farthest; /* an endpoint lies as far from the other as can be */
    /* Puts endpoints that depend on the walls in their places again. May be NULL. */
    gboolean (*move_ends)(MwMaze *maze, gconstpointer data, GError **error);
    gconstpointer data;
    const guint8 *avoided; /* the cells that the solution must keep off; may be NULL */
} MwTuning;

/* Returns how far the maze is from the level; 0 is spot on. It is negative on failure. */
double mw_difficulty_miss(const MwMaze *maze, MwTuning tuning, GError **error);
/* Whether a maze with this score, and so many cells in reach, belongs to the level. Of two mazes
 * that belong to neighbouring levels, the harder one scores at least a tenth more. */
gboolean mw_difficulty_is_met(const MwMaze *maze, guint32 cells, MwTuning tuning, double score);
/* How many fresh mazes of this many cells are worth trying; more if the best cannot be tuned. */
guint mw_difficulty_candidates(guint32 cells, gboolean untunable);

/* The search is bounded in steps, not in time, so a seed always gives the same maze. */
gboolean mw_difficulty_tune(MwMaze *maze, MwTuning tuning, MwRandom *random,
                            const MwProgress *progress, GError **error);
