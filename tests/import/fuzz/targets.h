/* What the fuzzers run on each input. A broken promise aborts. Each says whether it was read. */
#pragma once

#include <glib.h>

gboolean fuzz_text(const guint8 *data, gsize size);
/* The first byte is the width of a grey picture, and the others are its pixels. */
gboolean fuzz_picture(const guint8 *data, gsize size);
/* Mends the checksum first, so that changes reach what lies behind it. */
gboolean fuzz_mzw(const guint8 *data, gsize size);
/* The first byte is the version of a saved book, and the others are its content, which gets the
 * right checksum. */
gboolean fuzz_mzb(const guint8 *data, gsize size);
/* A table with a maze in each row, as a file holds it. */
gboolean fuzz_csv(const guint8 *data, gsize size);
