#include "control.h"

#include "tasks/numbers.h"
#include "tasks/questions.h"

const MwControlType *mw_control_type_for(const MwSetting *setting, const char *name)
{
    static const struct {
        const char *name;
        const MwValueType *value;
        const MwControlType *control;
    } controls[] = {
        {"flag", &mw_flag_type, &mw_flag_control},
        {"number", &mw_number_type, &mw_number_control},
        {"size", &mw_size_type, &mw_size_control},
        {"text", &mw_text_type, &mw_text_control},
        {"length", &mw_length_type, &mw_length_control},
        {"color", &mw_color_type, &mw_color_control},
        {"image", &mw_image_type, &mw_image_control},
        {"list", &mw_operations_type, &mw_list_control},
        {"questions", &mw_questions_type, &mw_questions_control},
        {"slider", NULL, &mw_slider_control},
        {"seed", NULL, &mw_seed_control},
        {"prose", NULL, &mw_prose_control},
        {"font", NULL, &mw_font_control},
        {"clearing", NULL, &mw_clearing_control},
        {"pictures", NULL, &mw_picture_control},
        {"fill", NULL, &mw_fill_control},
        {"range", NULL, &mw_range_control},
        {"size-range", NULL, &mw_size_range_control},
    };
    for (guint i = 0; i < G_N_ELEMENTS(controls); i++) {
        if (name ? g_str_equal(name, controls[i].name) : setting->type == controls[i].value)
            return controls[i].control;
    }
    return &mw_choice_control;
}

gboolean mw_control_update_offered(MwControl *control)
{
    const MwForm *form = control->form;
    g_autoptr(GArray) offered = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; control->setting->choices(i); i++) {
        if (!form->offers || form->offers(form->data, control->setting->name, i))
            g_array_append_val(offered, i);
    }
    if (control->offered && offered->len == control->offered->len &&
        memcmp(offered->data, control->offered->data, offered->len * sizeof(guint)) == 0)
        return FALSE;
    g_clear_pointer(&control->offered, g_array_unref);
    control->offered = g_steal_pointer(&offered);
    return TRUE;
}
