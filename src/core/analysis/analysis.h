/* Analyses a maze: its counts, solution and difficulty, and the places where it is not perfect. */
#pragma once

#include "maze/maze.h"
#include "progress.h"

typedef enum {
    MW_ANALYSE_MEASURES = 0,
    MW_ANALYSE_FAULTS = 1 << 0,
    MW_ANALYSE_HEAT = 1 << 1,
} MwAnalysisParts;

typedef enum {
    MW_FAULT_NONE,
    MW_FAULT_LOOP,
    MW_FAULT_CUT_OFF,
} MwFault;

typedef struct {
    guint32 cells;
    guint32 regions;
    guint32 loops;
    guint32 room_loops;  /* the loops that lie inside the central room, which are intended */
    guint32 false_parts; /* the regions that hold one false entry or exit, and no other endpoint */
    guint32 joined_ends; /* the false entries and exits that share a region with another endpoint */
    /* the cells that no entry or false end reaches; without an entry, those outside the first
     * region */
    guint32 unreachable;
    guint32 in_reach; /* the cells that the entry reaches */
    guint32 dead_ends;
    guint32 spare_gaps;   /* gaps in the border that belong to no endpoint */
    MwCellList *solution; /* empty if there is no way */
    double difficulty;    /* 0 if there is no way */

    guint8 *faults; /* an MwFault for each cell; NULL unless asked for and there are any */
    /* with MW_ANALYSE_FAULTS: a message on what is wrong with the locks, or NULL */
    char *lock_conflict;
    MwCell lock_conflict_cell;
    /* with MW_ANALYSE_HEAT: for each cell, 1 to 255 by its distance from the entry, or 0 if it is
     * unreachable */
    guint8 *heat;
} MwAnalysis;

MwAnalysis *mw_analyse(const MwMaze *maze, MwAnalysisParts parts, const MwProgress *progress,
                       GError **error);
void mw_analysis_free(MwAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwAnalysis, mw_analysis_free)

/* Whether the maze is connected, apart from the separate regions of its false entries and exits. */
static inline gboolean mw_analysis_is_whole(const MwAnalysis *analysis)
{
    return analysis->regions == 1 + analysis->false_parts && analysis->joined_ends == 0 &&
           (analysis->false_parts == 0 || analysis->solution->len > 0);
}

static inline gboolean mw_analysis_is_perfect(const MwAnalysis *analysis)
{
    return mw_analysis_is_whole(analysis) && analysis->loops == 0;
}
