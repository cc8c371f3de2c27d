/* Standard error and signals: one-line messages, a progress figure, and Ctrl+C. */
#pragma once

#include "progress.h"

/* Returns the progress reporter. It prints if standard error is a terminal, and cancels the work
 * after a signal such as SIGINT. */
const MwProgress *mw_terminal_progress(void);

/* Prints one line to standard error, after the name of the program. */
void mw_terminal_say(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Queues a note. Each distinct note is printed once at the end, if the command has succeeded. Any
 * thread may call this. */
void mw_terminal_mention(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Erases the progress figure, and prints the queued notes on success. If a signal asked to stop, it
 * ends the process by that signal. */
void mw_terminal_finish(gboolean succeeded);
