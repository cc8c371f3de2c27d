#include "unused-options.h"

#include "batch.h"
#include "terminal.h"

GArray *mw_setting_contexts_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(MwSettingContext));
}

void mw_setting_contexts_add(GArray *contexts, MwSettingContext maze, const GArray *destinations)
{
    for (guint i = 0; i < destinations->len; i++) {
        const MwExportOptions export = g_array_index(destinations, MwDestination, i).options;
        maze.format = mw_format_traits(export.format);
        maze.solution = export.solution;
        g_array_append_val(contexts, maze);
    }
}

/* Whether the value switches its option off, as "none" or "0" does. Such an option needs no warning
 * where it does not apply. */
static gboolean asks_for_nothing(const MwSetting *setting, const char *given)
{
    static const char *const words[] = {"none", "auto", "any", "false", "0", NULL};
    const gboolean is_free_text = setting->type->is_string && !setting->check;
    g_autofree char *word = g_strstrip(g_ascii_strdown(given, -1));
    return !*given || (!is_free_text && g_strv_contains(words, word));
}

static MwCondition find_unmet(const MwSettingContext *context, const MwSetting *setting,
                              const char *given)
{
    guint choice = 0;
    return setting->choices && mw_choice_find(setting->choices, given, &choice, NULL)
               ? mw_setting_context_find_unmet_for(context, setting, choice)
               : mw_setting_context_find_unmet(context, setting);
}

static gboolean check_option(const MwSetting *setting, const char *given, const GArray *contexts,
                             GError **error)
{
    gboolean used = FALSE;
    MwCondition gravest = MW_ALWAYS;
    for (guint i = 0; i < contexts->len; i++) {
        const MwCondition unmet =
            find_unmet(&g_array_index(contexts, MwSettingContext, i), setting, given);
        used = used || !unmet;
        if (!gravest || mw_condition_severity(unmet) > mw_condition_severity(gravest))
            gravest = unmet;
    }
    const MwUnmet severity = mw_condition_severity(gravest);
    if (used && severity == MW_UNMET_IMPOSSIBLE)
        mw_terminal_mention(_("--%s has no effect on some mazes: %s"), setting->name,
                            mw_condition_reason(gravest));
    if (used)
        return TRUE;
    g_autofree char *message =
        g_strdup_printf(_("--%s has no effect: %s"), setting->name, mw_condition_reason(gravest));
    if (severity != MW_UNMET_MENTIONED)
        return mw_fail(error, MW_ERROR_USAGE, "%s", message);
    mw_terminal_mention("%s", message);
    return TRUE;
}

gboolean mw_options_check_use(const MwOptions *options, const GArray *contexts, GError **error)
{
    for (guint i = 0; i < options->schemas->len; i++) {
        const MwSchema *schema = options->schemas->pdata[i];
        MW_FOR_EACH_SETTING (setting, schema) {
            const char *given = mw_options_text(options, setting);
            if (given && !asks_for_nothing(setting, given) &&
                !check_option(setting, given, contexts, error))
                return FALSE;
        }
    }
    return TRUE;
}
