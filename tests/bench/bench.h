/* The benchmark's parts. Each prints Markdown tables. */
#pragma once

#include <glib.h>

/* Whether the case with this name was asked for. */
gboolean bench_wants(const char *name);

/* Prints a table's head before its next row, so that an empty table leaves no trace. */
void bench_table(const char *title, const char *columns);
void bench_row(const char *format, ...) G_GNUC_PRINTF(1, 2);

void bench_command_line(void);
void bench_peer(const char *daedalus);
void bench_window(const char *self);

/* For bench_window(), in a process of its own: ends at the first frame of the editor, or of a bare
 * libadwaita window. */
int bench_first_frame(gboolean bare);
