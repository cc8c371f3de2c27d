/* Keeps the analysis of a document up to date: at once for a small maze, else in the background.
 * It signals "updated" when the analysis goes stale, and when a fresh one is there.
 * Property: "document". */
#pragma once

#include "analysis/analysis.h"
#include "document.h"
#include "maze/solution-path.h"

#define MW_TYPE_LIVE_ANALYSIS (mw_live_analysis_get_type())
G_DECLARE_FINAL_TYPE(MwLiveAnalysis, mw_live_analysis, MW, LIVE_ANALYSIS, GObject)

void mw_live_analysis_set_wants_heat(MwLiveAnalysis *self, gboolean wanted);

/* Returns the analysis of the maze as it stands, or NULL while that is being measured. */
const MwAnalysis *mw_live_analysis_get_current(MwLiveAnalysis *self);
gboolean mw_live_analysis_is_current(MwLiveAnalysis *self);
/* Returns why the analysis has failed, or NULL. */
const char *mw_live_analysis_get_failure(MwLiveAnalysis *self);

/* Returns the latest analysis on the present grid, or NULL. It may predate the last hand edit. */
const MwAnalysis *mw_live_analysis_get_result(MwLiveAnalysis *self);
const MwSolutionPath *mw_live_analysis_get_solution(MwLiveAnalysis *self);

/* Whether the maze is known to have endpoints with no way between them. */
gboolean mw_live_analysis_is_unsolvable(MwLiveAnalysis *self);
