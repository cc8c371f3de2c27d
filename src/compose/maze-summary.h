/* A maze's state in one line of plain words. */
#pragma once

#include "analysis/analysis.h"
#include "design.h"

/* Such as "Perfect maze · solution 184 cells · 52 dead ends · difficulty 37". */
char *mw_summarise(const MwDesign *design, const MwAnalysis *analysis);
