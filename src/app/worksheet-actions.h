/* The actions that open a set of worksheets with the settings of the window's maze. */
#pragma once

#include "window-actions.h"

/* The parts must live as long as their window. */
void mw_window_add_worksheet_actions(MwWindowParts *parts);
