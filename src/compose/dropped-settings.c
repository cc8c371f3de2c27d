#include "dropped-settings.h"

/* Two changes do not count: the size, which is always visible, and endpoints that a route has
 * replaced. */
static gboolean is_dropped(const MwSetting *setting, const MwRecipe *before, const MwRecipe *after)
{
    if (setting->type == &mw_size_type || (setting->type == &mw_place_type && after->route))
        return FALSE;
    if (!mw_setting_is_set(setting, before) || mw_setting_same(setting, before, after))
        return FALSE;
    return setting->type == &mw_choice_type || !mw_setting_is_set(setting, after);
}

/* Returns the loss that already has a name for this setting, or 0. */
static MwLosses find_named_loss(const MwSetting *setting)
{
    static const struct {
        const char *setting;
        MwLosses loss;
    } named[] = {{"route", MW_LOST_ROUTE},
                 {"entry", MW_LOST_ENDPOINTS},
                 {"exit", MW_LOST_ENDPOINTS},
                 {"symmetry", MW_LOST_SYMMETRY},
                 {"task", MW_TASK_KINDS}};
    for (guint i = 0; i < G_N_ELEMENTS(named); i++) {
        if (g_str_equal(setting->name, named[i].setting))
            return named[i].loss;
    }
    return 0;
}

char *mw_describe_dropped(MwLosses losses, const MwRecipe *before, const MwRecipe *after,
                          const char *const *chosen)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    MW_FOR_EACH_SETTING (setting, &mw_recipe_schema) {
        if (g_strv_contains(chosen, setting->name) || !is_dropped(setting, before, after))
            continue;
        if (find_named_loss(setting))
            losses |= find_named_loss(setting);
        else
            g_strv_builder_add(names, mw_setting_display_name(setting));
    }
    g_auto(GStrv) more = g_strv_builder_end(names);
    return mw_losses_describe_with(losses, (gconstpointer)more);
}
