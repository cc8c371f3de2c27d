/* libFuzzer's way in. The build names the target. */
#include "targets.h"

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_text
#endif

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    FUZZ_TARGET(data, size);
    return 0;
}
