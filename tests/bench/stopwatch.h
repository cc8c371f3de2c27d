/* Times whole processes. */
#pragma once

#include <glib.h>

typedef struct {
    double milliseconds;
    double mebibytes; /* the peak of resident memory */
} Cost;

/* Runs a command, split as a shell would, once. It must succeed. Files named out* are removed
 * first, so that each run writes new ones. */
Cost run_once(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The median of as many runs as fit in about a second: 3 to 15, or 1 of a slow command. */
Cost run_often(const char *format, ...) G_GNUC_PRINTF(1, 2);

double median(double *values, guint count);
double file_megabytes(const char *path);
