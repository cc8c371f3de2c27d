/* Standard error and signals: one-line messages, a progress figure, and Ctrl+C. */
#pragma once

#include "progress.h"

/* Shows progress if standard error is a terminal, and is cancelled by a signal to stop. */
const MwProgress *mw_terminal_progress(void);

/* One line, after the program's name. */
void mw_terminal_say(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Keeps a line for the end, where it is told once if the command has succeeded. Any thread may
 * call this. */
void mw_terminal_mention(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Wipes the progress figure. If a signal asked to stop, ends the process by that signal. */
void mw_terminal_finish(gboolean succeeded);
