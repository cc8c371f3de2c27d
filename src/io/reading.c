#include "reading.h"

#include "input.h"
#include "mzw.h"

void mw_reading_free(MwReading *reading)
{
    g_clear_pointer(&reading->design, mw_design_free);
    g_free(reading->notice);
    g_free(reading);
}

MwReading *mw_read_bytes(GBytes *bytes, int wall_digit G_GNUC_UNUSED, GError **error)
{
    g_autoptr(MwReading) reading = g_new0(MwReading, 1);
    reading->design = mw_mzw_read(bytes, error);
    return reading->design ? g_steal_pointer(&reading) : NULL;
}

MwReading *mw_read_path(const char *path, int wall_digit, GError **error)
{
    g_autoptr(GBytes) bytes = mw_input_read(path, error);
    if (!bytes)
        return NULL;
    MwReading *reading = mw_read_bytes(bytes, wall_digit, error);
    if (!reading)
        mw_prefix_path(error, path);
    return reading;
}
