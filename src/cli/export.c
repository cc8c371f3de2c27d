/* mazewright-cli export and repair, which differ in one step. */
#include "commands.h"

#include "design-options.h"
#include "mending.h"
#include "mentions.h"
#include "output-options.h"
#include "unused-options.h"

static gboolean check_use(const MwOptions *options, const MwReading *reading,
                          const GArray *destinations, GError **error)
{
    g_autoptr(GArray) contexts = mw_setting_contexts_new();
    MwSettingContext context = mw_setting_context_of(reading->design);
    context.imported = reading->imported;
    mw_setting_contexts_add(contexts, context, destinations);
    return mw_options_check_use(options, contexts, error);
}

static gboolean convert(char **arguments, gboolean repair, const MwProgress *progress,
                        GError **error)
{
    g_autoptr(MwOptions) options = mw_options_new(arguments[0], "FILE");
    mw_options_offer_writing(options);
    mw_options_offer_conversion(options);
    mw_options_offer_reading(options);
    if (!mw_options_parse(options, arguments, 1, 1, error))
        return FALSE;
    g_autoptr(GArray) destinations = mw_options_destinations(options, error);
    g_autoptr(MwReading) reading =
        destinations ? mw_options_read(options, 0, progress, error) : NULL;
    MwDesign *design = reading ? reading->design : NULL;
    if (!design || !mw_options_apply_to_design(options, design, error) ||
        (repair && !mw_design_repair(design, progress, error)) ||
        !mw_options_convert(options, design, error) ||
        !check_use(options, reading, destinations, error))
        return FALSE;
    mw_mention_font_problem(design, destinations);
    g_autoptr(GArray) sources = mw_options_sources(options, reading->format);
    return mw_destinations_check(destinations, 0, sources, error) &&
           mw_write_design(design, destinations, mw_mention_remark, progress, error);
}

gboolean mw_command_export(char **arguments, const MwProgress *progress, GError **error)
{
    return convert(arguments, FALSE, progress, error);
}

gboolean mw_command_repair(char **arguments, const MwProgress *progress, GError **error)
{
    return convert(arguments, TRUE, progress, error);
}
