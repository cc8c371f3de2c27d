/* What the fuzzers run on each input. A broken promise aborts. Each says whether it was read. */
#pragma once

#include <glib.h>

gboolean fuzz_text(const guint8 *data, gsize size);
/* The first byte is the width of a grey picture, and the others are its pixels. */
gboolean fuzz_picture(const guint8 *data, gsize size);
/* Mends the checksum first, so that changes reach what lies behind it. */
gboolean fuzz_mzw(const guint8 *data, gsize size);
