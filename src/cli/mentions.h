/* Tells the user where the result is not quite what was asked for. */
#pragma once

#include "batch.h"

/* Warns of a problem with a font, if any MwDestination is drawn with the fonts of this machine. */
void mw_mention_font_problem(const MwDesign *design, const GArray *destinations);
/* Warns if a maze that has just been generated falls short of its recipe. Any thread may call
 * this. */
void mw_mention_warning(const MwDesign *design, const MwProgress *progress);

void mw_mention_remark(const char *remark);
