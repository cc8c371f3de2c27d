/* Keeps the analysis of a document up to date: at once for a small maze, else in the background.
 * It signals "updated" when the analysis goes stale, and when a fresh one is there. */
#pragma once

#include "analysis.h"
#include "document.h"
#include "way.h"

#define MW_TYPE_GAUGE (mw_gauge_get_type())
G_DECLARE_FINAL_TYPE(MwGauge, mw_gauge, MW, GAUGE, GObject)

MwGauge *mw_gauge_new(MwDocument *document);
void mw_gauge_set_wants_heat(MwGauge *self, gboolean wanted);

/* Whether the analysis is that of the maze as it stands. */
gboolean mw_gauge_is_current(MwGauge *self);
/* Why there is none, or NULL. */
const char *mw_gauge_get_failure(MwGauge *self);

/* The latest of the present grid, or NULL. It may be from before the last hand edit. */
const MwAnalysis *mw_gauge_get_analysis(MwGauge *self);
const MwWay *mw_gauge_get_solution(MwGauge *self);
