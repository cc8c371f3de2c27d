#include "options.h"

#include "setting-rules.h"
#include "tasks/question-file.h"

#include <stdlib.h>

/* GOptionEntry stores its callback in a data pointer, to which ISO C cannot cast a function. */
static gpointer as_data(GOptionArgFunc function)
{
    const union {
        GOptionArgFunc function;
        gpointer data;
    } callback = {function};
    return callback.data;
}

/* GOption's own --help would leave out the groups. */
static gboolean show_help(const char *option G_GNUC_UNUSED, const char *value G_GNUC_UNUSED,
                          gpointer data, GError **error G_GNUC_UNUSED)
{
    const MwOptions *options = data;
    char *help = g_option_context_get_help(options->context, FALSE, NULL);
    g_print("%s", help);
    g_free(help);
    exit(EXIT_SUCCESS);
}

MwOptions *mw_options_new(const char *command, const char *parameters)
{
    MwOptions *options = g_new0(MwOptions, 1);
    g_autofree char *name = g_strconcat("mazewright-cli ", command, NULL);
    g_set_prgname(name);
    options->context = g_option_context_new(parameters);
    options->groups = g_hash_table_new(g_str_hash, g_str_equal);
    options->offered = g_hash_table_new(g_str_hash, g_str_equal);
    options->given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    options->schemas = g_ptr_array_new();
    options->strings = g_string_chunk_new(256);
    const GOptionEntry entries[] = {
        {"help", 'h', G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, as_data(show_help),
         _("Show these options"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->files, NULL, NULL},
        {0}};
    g_option_context_set_help_enabled(options->context, FALSE);
    g_option_context_set_main_group(options->context,
                                    g_option_group_new("", "", "", options, NULL));
    g_option_context_add_main_entries(options->context, entries, NULL);
    return options;
}

void mw_options_free(MwOptions *options)
{
    g_option_context_free(options->context);
    g_hash_table_unref(options->groups);
    g_hash_table_unref(options->offered);
    g_hash_table_unref(options->given);
    g_ptr_array_unref(options->schemas);
    g_string_chunk_free(options->strings);
    g_strfreev(options->files);
    g_strfreev(options->outputs);
    g_strfreev(options->answers);
    g_free(options->list);
    g_free(options->cover);
    g_strfreev(options->avoided);
    g_free(options);
}

static GOptionGroup *group_for(MwOptions *options, const char *topic)
{
    GOptionGroup *group = topic ? g_hash_table_lookup(options->groups, topic)
                                : g_option_context_get_main_group(options->context);
    if (group)
        return group;
    g_autofree char *heading = g_strconcat(_(topic), ":", NULL);
    group = g_option_group_new(topic, heading, "", options, NULL);
    g_option_context_add_group(options->context, group);
    g_hash_table_insert(options->groups, g_string_chunk_insert(options->strings, topic), group);
    return group;
}

static char *negate(const char *name)
{
    return g_str_has_prefix(name, "no-") ? g_strdup(name + 3) : g_strconcat("no-", name, NULL);
}

static gboolean collect(const char *option, const char *value, gpointer data,
                        GError **error G_GNUC_UNUSED)
{
    MwOptions *options = data;
    const char *name = option + strlen("--");
    if (g_hash_table_contains(options->offered, name))
        g_hash_table_replace(options->given, g_strdup(name), g_strdup(value ? value : "true"));
    else
        g_hash_table_replace(options->given, negate(name), g_strdup("false"));
    return TRUE;
}

static void add_entry(MwOptions *options, const char *name, int flags, const MwSetting *setting)
{
    g_autofree char *names = setting->choices ? mw_choice_join_names(setting->choices) : NULL;
    g_autofree char *blurb = g_strconcat(_(setting->blurb), names ? " (" : NULL, names, ")", NULL);
    const GOptionEntry entries[] = {{name, 0, flags, G_OPTION_ARG_CALLBACK, as_data(collect),
                                     g_string_chunk_insert(options->strings, blurb),
                                     setting->type->placeholder},
                                    {0}};
    g_option_group_add_entries(group_for(options, setting->topic), entries);
}

void mw_options_offer(MwOptions *options, const MwSchema *schema)
{
    g_ptr_array_add(options->schemas, (gpointer)(guintptr)schema);
    MW_FOR_EACH_SETTING (setting, schema) {
        if (g_hash_table_contains(options->offered, setting->name))
            continue;
        g_hash_table_insert(options->offered,
                            g_string_chunk_insert(options->strings, setting->name),
                            (gpointer)(guintptr)setting);
        /* A value is taken as bytes, so that UTF-8 works under any locale. */
        add_entry(options, setting->name,
                  setting->type == &mw_flag_type ? G_OPTION_FLAG_NO_ARG : G_OPTION_FLAG_FILENAME,
                  setting);
        if (setting->type == &mw_flag_type) {
            g_autofree char *opposite = negate(setting->name);
            add_entry(options, g_string_chunk_insert(options->strings, opposite),
                      G_OPTION_FLAG_NO_ARG | G_OPTION_FLAG_HIDDEN, setting);
        }
    }
}

void mw_options_offer_outputs(MwOptions *options)
{
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME_ARRAY, &options->outputs,
         _("Where to write; may be repeated; - is standard output"), "FILE"},
        {"answer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->answers,
         _("Also write the maze with its solution here"), "FILE"},
        {0}};
    g_option_group_add_entries(group_for(options, MW_TOPIC_OUTPUT), entries);
}

void mw_options_offer_file(MwOptions *options, const char *name, const char *topic,
                           const char *blurb, gpointer field, gboolean repeated)
{
    const GOptionEntry entries[] = {{name, 0, 0,
                                     repeated ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_FILENAME,
                                     field, blurb, "FILE"},
                                    {0}};
    g_option_group_add_entries(group_for(options, topic), entries);
}

gboolean mw_options_parse(MwOptions *options, char **arguments, guint fewest, guint most,
                          GError **error)
{
    g_auto(GStrv) rest = g_strdupv(arguments);
    if (!g_option_context_parse_strv(options->context, &rest, error))
        return FALSE;
    const guint count = options->files ? g_strv_length(options->files) : 0;
    if (count < fewest)
        return mw_fail(error, MW_ERROR_USAGE, _("A file to read is needed; - is standard input"));
    if (count > most) {
        g_autofree char *extra = g_utf8_make_valid(options->files[most], -1);
        return mw_fail(error, MW_ERROR_USAGE, _("“%s” was not expected; see --help"), extra);
    }
    return TRUE;
}

gboolean mw_options_has(const MwOptions *options, const char *name)
{
    return g_hash_table_contains(options->given, name);
}

const char *mw_options_text(const MwOptions *options, const MwSetting *setting)
{
    return g_hash_table_lookup(options->offered, setting->name) == setting
               ? g_hash_table_lookup(options->given, setting->name)
               : NULL;
}

static gboolean apply_one(const MwSetting *setting, gpointer values, const char *given,
                          GError **error)
{
    if (setting->never_empty && !*given)
        return mw_fail(error, MW_ERROR_USAGE, _("--%s is empty"), setting->name);
    const gboolean is_file = mw_setting_is_file(setting) && *given;
    g_autofree char *content = is_file ? mw_setting_read_file(setting, given, error) : NULL;
    if ((!is_file || content) &&
        mw_setting_change(setting, values, content ? content : given, error))
        return TRUE;
    g_prefix_error(error, "--%s: ", setting->name);
    return FALSE;
}

gboolean mw_options_apply(const MwOptions *options, const MwSchema *schema, gpointer values,
                          GError **error)
{
    guint excluded = 0;
    MW_FOR_EACH_SETTING (setting, schema)
        excluded |= mw_options_text(options, setting) ? setting->excludes : 0U;
    MW_FOR_EACH_SETTING (setting, schema) {
        const char *given = mw_options_text(options, setting);
        if (setting->claims & excluded)
            mw_setting_reset(setting, values);
        if (given && !apply_one(setting, values, given, error))
            return FALSE;
    }
    return TRUE;
}
