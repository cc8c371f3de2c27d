/* Tells the user where the result is not quite what was asked for. */
#pragma once

#include "batch.h"

/* The destinations, an array of MwDestination, decide whether the fonts of this machine matter. */
void mw_mention_font_problem(const MwDesign *design, const GArray *destinations);
/* For a maze that has just been generated. Any thread may call this. */
void mw_mention_warning(const MwDesign *design, const MwProgress *progress);

void mw_mention_remark(const char *remark);
