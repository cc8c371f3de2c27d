/* Tells the user where the result is not quite what was asked for. */
#pragma once

#include "batch.h"

/* Mentions the texts that no font can draw, if a PDF or PNG is among the MwDestination. */
void mw_mention_font_problems(const MwDesign *design, const GArray *destinations);
