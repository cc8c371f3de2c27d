/* A breadth-first search through the passages: the tree that solving and measuring stand on. */
#pragma once

#include "maze.h"
#include "progress.h"

#define MW_SURVEY_REACHED 0x80U

typedef struct {
    /* For each cell: 0, MW_SOLID, or MW_SURVEY_REACHED with the side that leads back to the root
     * (MW_NO_SIDE in a root). */
    guint8 *from;
    MwCell *order; /* the cells reached, nearest to their root first */
    guint32 count;
} MwSurvey;

/* Makes an empty survey, or empties one that was made for the same grid. */
gboolean mw_survey_reset(MwSurvey *survey, const MwMaze *maze, GError **error);
void mw_survey_clear(MwSurvey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSurvey, mw_survey_clear)

/* Adds the region around a cell that is not reached yet. It may stop early once `goal` is. */
gboolean mw_survey_explore(MwSurvey *survey, const MwMaze *maze, MwCell root, MwCell goal,
                           const MwProgress *progress, GError **error);

/* The cells from the root to `cell`, as an array of MwCell; empty if it was not reached. */
GArray *mw_survey_way_to(const MwSurvey *survey, const MwMaze *maze, MwCell cell);

/* The shortest way from entry to exit; empty if there is none. */
GArray *mw_solve(const MwMaze *maze, const MwProgress *progress, GError **error);

static inline gboolean mw_survey_has(const MwSurvey *survey, MwCell cell)
{
    return survey->from[cell] >> 7;
}

/* The side that leads toward the root. */
static inline MwEdge mw_survey_way_back(const MwSurvey *survey, MwCell cell)
{
    return mw_edge(cell, survey->from[cell] & 7U);
}

/* MW_NO_CELL for a root. */
static inline MwCell mw_survey_parent(const MwSurvey *survey, const MwMaze *maze, MwCell cell)
{
    const MwEdge back = mw_survey_way_back(survey, cell);
    return mw_edge_side(back) == MW_NO_SIDE ? MW_NO_CELL : mw_maze_beyond(maze, back);
}
