/* The one way to read a user's file, within the limit on its size. */
#pragma once

#include "errors.h"

#define MW_MAX_INPUT_BYTES ((gsize)1 << 30)

/* "-" is standard input. The error names the file. */
GBytes *mw_input_read(const char *path, GError **error);

/* Starts the error's message with the name of the file that it is about. */
void mw_prefix_path(GError **error, const char *path);
