/* mazewright-cli export and repair, which differ in one step. */
#include "commands.h"

#include "options.h"
#include "repair.h"

static gboolean convert(char **arguments, gboolean repair, const MwProgress *progress,
                        GError **error)
{
    g_autoptr(MwOptions) options = mw_options_new(arguments[0], "FILE");
    if (!mw_options_parse(options, MW_OPTIONS_READ | MW_OPTIONS_WRITE, arguments, 1, 1, error))
        return FALSE;
    g_autoptr(GArray) destinations = mw_options_destinations(options, error);
    g_autoptr(MwDesign) design = destinations ? mw_options_read(options, 0, error) : NULL;
    if (!design || !mw_options_apply_to_design(options, design, error) ||
        (repair && !mw_repair(design->maze, NULL, 0, progress, error)) ||
        !mw_options_convert(options, design, error) ||
        !mw_write_design(design, destinations, progress, error))
        return FALSE;
    mw_report_missing_glyphs(design, destinations);
    return TRUE;
}

gboolean mw_command_export(char **arguments, const MwProgress *progress, GError **error)
{
    return convert(arguments, FALSE, progress, error);
}

gboolean mw_command_repair(char **arguments, const MwProgress *progress, GError **error)
{
    return convert(arguments, TRUE, progress, error);
}
