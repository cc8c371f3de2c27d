#include "setting-samples.h"

#include "fixture.h"

/* These are the settings for which the plain value of their type would make no sense. */
static const char *const own_values[][2] = {{"route", "2,5 8,5"},
                                            {"shape", "heart"},
                                            {"picture", "heart"},
                                            {"picture-text", "I"},
                                            {"shape-text", "O"},
                                            {"font", "Serif"},
                                            {"shape-font", "Serif"},
                                            {"algorithm", "prim"},
                                            {"age", "5"},
                                            {"entry", "left"},
                                            {"exit", "center"},
                                            {"symmetry", "mirror"},
                                            {"size", "12x12"},
                                            {"loops", "40"},
                                            {"page", "a5"},
                                            {"wall-width", "20%"},
                                            {"width", "120mm"},
                                            {"kerf", "0.2mm"},
                                            {"walls", "blocks"},
                                            {"room", "4"},
                                            {"entries", "2"},
                                            {"exits", "2"},
                                            {"questions", "1+1\t2\t3"}};

static char *value_for(const MwSetting *setting)
{
    for (guint i = 0; i < G_N_ELEMENTS(own_values); i++) {
        if (g_str_equal(setting->name, own_values[i][0]))
            return g_strdup(own_values[i][1]);
    }
    if (setting->type == &mw_flag_type)
        return g_strdup(g_str_equal(setting->initial, "true") ? "false" : "true");
    if (setting->type == &mw_number_type)
        return g_strdup_printf("%u",
                               MIN((guint)strtoul(setting->initial, NULL, 10) + 3, setting->most));
    if (setting->type == &mw_image_type)
        return fixture_logo();
    if (setting->type == &mw_length_type)
        return g_strdup("8mm");
    if (setting->type == &mw_color_type)
        return g_strdup("#336699");
    if (!setting->choices)
        return g_strdup("Abc");
    return g_strdup(
        setting->choices(g_str_equal(setting->choices(1)->name, setting->initial) ? 0 : 1)->name);
}

static void add_samples(GArray *samples, const MwSetting *setting, gboolean of_recipe)
{
    if (setting->choices != mw_grid_choice && setting->choices != mw_task_choice) {
        g_array_append_vals(samples, &(Sample){setting, value_for(setting), of_recipe}, 1);
        return;
    }
    for (guint i = 1; setting->choices(i); i++)
        g_array_append_vals(samples, &(Sample){setting, g_strdup(setting->choices(i)->name), TRUE},
                            1);
}

static void sample_clear(gpointer sample)
{
    g_free(((Sample *)sample)->value);
}

GArray *samples_list(void)
{
    g_autoptr(MwDesign) design = mw_design_new();
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    g_array_set_clear_func(samples, sample_clear);
    for (guint part = 0; part < MW_DESIGN_PARTS; part++) {
        const MwSchema *schema = mw_design_part(design, part).schema;
        MW_FOR_EACH_SETTING (setting, schema)
            add_samples(samples, setting, schema == &mw_recipe_schema);
    }
    return samples;
}

char *sample_describe(const Sample *sample)
{
    return g_strdup_printf("%s=%.12s", sample->setting->name, sample->value);
}
