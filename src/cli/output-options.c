#include "output-options.h"

#include "tasks/question-file.h"
#include <unistd.h>

void mw_options_offer_writing(MwOptions *options)
{
    mw_options_offer(options, &mw_look_schema);
    mw_options_offer(options, &mw_page_schema);
    mw_options_offer_outputs(options);
    mw_options_offer(options, &mw_export_schema);
}

gboolean mw_check_standard_output(MwFormat format, GError **error)
{
    return !mw_format_is_binary(format) || !isatty(STDOUT_FILENO) ||
           mw_fail(error, MW_ERROR_USAGE, _("This format cannot go to the terminal; give -o FILE"));
}

static gboolean add_destinations(GArray *destinations, const MwOptions *options, char *const *paths,
                                 MwExportOptions export, GError **error)
{
    const MwFormat given = export.format;
    for (; paths && *paths; paths++) {
        const gboolean standard = g_str_equal(*paths, "-") || g_str_equal(*paths, "/dev/stdout");
        export.format = given;
        if (!**paths)
            return mw_fail(error, MW_ERROR_USAGE, _("The name of the file to write is empty"));
        if (!standard && !mw_options_has(options, "format") &&
            !mw_format_for_path(*paths, &export.format, error))
            return FALSE;
        if (standard && !mw_check_standard_output(export.format, error))
            return FALSE;
        mw_destinations_add(destinations, standard ? "-" : *paths, export);
    }
    return TRUE;
}

GArray *mw_options_destinations(const MwOptions *options, GError **error)
{
    static char standard_output[] = "-";
    g_autoptr(GArray) destinations = mw_destinations_new();
    MwExportOptions export;
    mw_settings_init(&mw_export_schema, &export);
    if (!mw_options_apply(options, &mw_export_schema, &export, error) ||
        !add_destinations(destinations, options,
                          options->outputs ? options->outputs
                                           : (char *const[]){standard_output, NULL},
                          export, error))
        return NULL;
    export.solution = TRUE;
    return add_destinations(destinations, options, options->answers, export, error)
               ? g_steal_pointer(&destinations)
               : NULL;
}

GArray *mw_options_sources(const MwOptions *options, MwFormat own_format)
{
    GArray *sources = g_array_new(FALSE, FALSE, sizeof(MwSource));
    for (char **file = options->files; file && *file; file++)
        g_array_append_vals(sources, &(MwSource){*file, own_format}, 1);
    for (char **file = options->avoided; file && *file; file++)
        g_array_append_vals(sources, &(MwSource){*file, MW_FORMATS}, 1);
    if (options->list)
        g_array_append_vals(sources, &(MwSource){options->list, MW_FORMATS}, 1);
    for (guint i = 0; i < options->schemas->len; i++) {
        const MwSchema *schema = options->schemas->pdata[i];
        MW_FOR_EACH_SETTING (setting, schema) {
            const char *path = mw_options_text(options, setting);
            if (mw_setting_is_file(setting) && path && *path)
                g_array_append_vals(sources, &(MwSource){path, MW_FORMATS}, 1);
        }
    }
    return sources;
}
