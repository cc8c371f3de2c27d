#include "own-values.h"

#include "image/image.h"

char *plain_image(guint32 color)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 8, 8);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_set_source_rgb(cr, (color >> 16 & 255) / 255.0, (color >> 8 & 255) / 255.0,
                         (color & 255) / 255.0);
    cairo_paint(cr);
    return mw_image_encode(surface);
}

guint32 color_of_image(const char *stored)
{
    g_autoptr(cairo_surface_t) surface = mw_image_decode(stored, NULL);
    guint32 pixel = 0;
    memcpy(&pixel, cairo_image_surface_get_data(surface), sizeof pixel);
    return pixel & 0xffffff;
}

static guint millimetres_for(const MwSetting *setting)
{
    return g_str_equal(setting->name, "width") ? 110 : g_str_equal(setting->name, "kerf") ? 0 : 7;
}

/* Returns an array of texts, of which some suit each type of setting. */
static GPtrArray *list_trials(const MwSetting *setting, guint turn)
{
    static const char *const others[] = {"true",  "false", "2,5 8,5",    "hex,circle",
                                         "9..11", "11x12", "easy..hard", "heart,star"};
    GPtrArray *trials = g_ptr_array_new_with_free_func(g_free);
    guint choices = 0;
    while (setting->choices && setting->choices(choices))
        choices++;
    for (guint i = 0; i < choices; i++)
        g_ptr_array_add(trials, g_strdup(setting->choices((turn + i) % choices)->name));
    if (setting->type == &mw_image_type)
        g_ptr_array_add(trials, plain_image(turn * 0x010305));
    for (guint i = 0; setting->type == &mw_number_type && i < 2; i++)
        g_ptr_array_add(
            trials,
            g_strdup_printf("%u", setting->least +
                                      (turn + i) % MIN(setting->most - setting->least + 1, 9)));
    g_ptr_array_add(trials, g_strdup_printf("Text %u", turn));
    g_ptr_array_add(trials, g_strdup_printf("#%06x", turn * 0x030501 & 0xffffff));
    g_ptr_array_add(trials, g_strdup_printf("%u%%", 12 + turn % 10));
    g_ptr_array_add(trials, g_strdup_printf("%u.%02umm", millimetres_for(setting), turn % 100));
    for (guint i = 0; i < G_N_ELEMENTS(others); i++)
        g_ptr_array_add(trials, g_strdup(others[i]));
    return trials;
}

char *own_value(const MwSetting *setting, guint turn)
{
    const MwSchema alone = {"Trial", setting->offset + 64, setting, 1};
    g_autoptr(GPtrArray) trials = list_trials(setting, turn);
    g_autofree gpointer values = g_malloc0(alone.size);
    guint i = 0;
    for (; i < trials->len; i++) {
        if (mw_setting_parse(setting, values, trials->pdata[i], NULL) &&
            mw_setting_is_set(setting, values))
            break;
    }
    mw_settings_clear(&alone, values);
    if (i == trials->len)
        g_error("No trial value suits “%s”", setting->name);
    return g_ptr_array_steal_index(trials, i);
}
