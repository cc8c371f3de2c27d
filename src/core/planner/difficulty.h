/* The levels of difficulty, and what a maze of each level aims at. */
#pragma once

#include "analysis/journey.h"
#include "choice.h"
#include "fork-placing.h"

typedef enum {
    MW_DIFFICULTY_ANY,
    MW_DIFFICULTY_EASY,
    MW_DIFFICULTY_MEDIUM,
    MW_DIFFICULTY_HARD,
    MW_DIFFICULTY_EXPERT,
} MwDifficulty;

const MwChoice *mw_difficulty_choice(guint index);

/* A level is a difficulty as a number, which may lie between two of them, as those of ages do. */
typedef double MwLevel;

/* The measures are those of MwJourney. A length, a number of forks or an effort of 0 is left free.
 */
typedef struct {
    double length, forks, effort;
    double least_reach;
    double most_in_one_wrong_way;
    double most_forward_waste;
    double least_waste; /* in each direction */
    MwLure lure;
} MwAims;

MwAims mw_aims_of_level(MwLevel level, MwGridKind grid, guint32 cells);
/* A tile maze is not planned but picked from candidates, which do not reach as far. */
MwAims mw_aims_for_tiles(MwLevel level, guint32 cells, gboolean has_loops);
/* Changes the length and the forks, and the effort with them. */
void mw_aims_adjust(MwAims *aims, double length, double forks, guint32 cells);

/* Returns how far a maze is from the aims. Up to MW_CLOSE_ENOUGH, it meets them. */
double mw_aims_miss(const MwAims *aims, const MwJourney *journey);
#define MW_CLOSE_ENOUGH 0.045
