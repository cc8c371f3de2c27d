/* Everything that can be said of a maze as it stands: its measures, and where its faults are. */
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
    guint32 room_loops;  /* those of them that are a central room */
    guint32 false_parts; /* the regions that hold one false entry or exit, and no other endpoint */
    guint32 joined_ends; /* the false entries and exits that have no such region */
    guint32 unreachable; /* from the entry and those parts; without an entry, from the first cell */
    guint32 in_reach;    /* of the entry */
    guint32 dead_ends;
    guint32 spare_gaps;   /* in the border, that belong to no endpoint */
    MwCellList *solution; /* empty if there is no way */
    double difficulty;    /* 0 if there is no way */

    guint8 *faults;      /* an MwFault a cell, if asked for and there are any */
    char *lock_conflict; /* with the faults: what is wrong with the locks, or NULL */
    MwCell lock_conflict_cell;
    guint8 *heat; /* if asked for: 1 to 255 by distance from the entry, and 0 out of reach */
} MwAnalysis;

MwAnalysis *mw_analyse(const MwMaze *maze, MwAnalysisParts parts, const MwProgress *progress,
                       GError **error);
void mw_analysis_free(MwAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwAnalysis, mw_analysis_free)

/* Whether it is in one piece, but for the parts that are meant to be apart. */
static inline gboolean mw_analysis_is_whole(const MwAnalysis *analysis)
{
    return analysis->regions == 1 + analysis->false_parts && analysis->joined_ends == 0 &&
           (analysis->false_parts == 0 || analysis->solution->len > 0);
}

static inline gboolean mw_analysis_is_perfect(const MwAnalysis *analysis)
{
    return mw_analysis_is_whole(analysis) && analysis->loops == 0;
}
