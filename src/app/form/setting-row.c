#include "setting-row.h"

#include "control.h"
#include "tasks/numbers.h"
#include "tasks/questions.h"

struct _MwSettingRow {
    GtkListBoxRow parent_instance;
    GtkLabel *label;
    char *name, *control_name;
    const MwControlType *type;
    MwControl control;
};

G_DEFINE_FINAL_TYPE(MwSettingRow, mw_setting_row, GTK_TYPE_LIST_BOX_ROW)

enum {
    PROP_SETTING = 1,
    PROP_CONTROL,
};

/* Returns the control with this name or, if `name` is NULL, the default for the setting's type. */
static const MwControlType *find_control_type(const MwSetting *setting, const char *name)
{
    static const struct {
        const char *name;
        const MwValueType *value;
        const MwControlType *control;
    } controls[] = {
        {.name = "flag", .value = &mw_flag_type, .control = &mw_flag_control},
        {.name = "number", .value = &mw_number_type, .control = &mw_number_control},
        {.name = "size", .value = &mw_size_type, .control = &mw_size_control},
        {.name = "text", .value = &mw_text_type, .control = &mw_text_control},
        {.name = "length", .value = &mw_length_type, .control = &mw_length_control},
        {.name = "color", .value = &mw_color_type, .control = &mw_color_control},
        {.name = "image", .value = &mw_image_type, .control = &mw_image_control},
        {.name = "list", .value = &mw_operations_type, .control = &mw_list_control},
        {.name = "questions", .value = &mw_questions_type, .control = &mw_questions_control},
        {.name = "slider", .control = &mw_slider_control},
        {.name = "seed", .control = &mw_seed_control},
        {.name = "prose", .control = &mw_prose_control},
        {.name = "font", .control = &mw_font_control},
        {.name = "clearing", .control = &mw_clearing_control},
        {.name = "pictures", .control = &mw_picture_control},
        {.name = "fill", .control = &mw_fill_control},
        {.name = "range", .control = &mw_range_control},
        {.name = "size-range", .control = &mw_size_range_control},
    };
    for (guint i = 0; i < G_N_ELEMENTS(controls); i++) {
        if (name ? g_str_equal(name, controls[i].name) : setting->type == controls[i].value)
            return controls[i].control;
    }
    return &mw_choice_control;
}

static void show_value(MwSettingRow *self)
{
    MwControl *control = &self->control;
    g_autofree char *text = control->form->get(control->form->data, self->name);
    control->showing = TRUE;
    if (!self->type) {
        self->type = find_control_type(control->setting, self->control_name);
        self->type->build(control);
        gtk_widget_set_tooltip_text(GTK_WIDGET(self), _(control->setting->blurb));
    }
    self->type->show(control, text);
    control->showing = FALSE;
    if (g_strcmp0(text, self->control.value_at_refusal) == 0 &&
        gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN)
        return;
    g_clear_pointer(&self->control.value_at_refusal, g_free);
    guint index = 0;
    const MwChoices choices = control->setting->choices;
    const char *blurb =
        choices && mw_choice_find(choices, text, &index, NULL) ? choices(index)->blurb : NULL;
    mw_control_set_note(control, blurb ? _(blurb) : NULL, FALSE);
}

/* Whether the row is shown. A control that can only clear its setting is hidden while that is
 * empty. */
static gboolean is_of_use(const MwSettingRow *self, const MwForm *form)
{
    g_autofree char *text =
        g_strcmp0(self->control_name, "clearing") == 0 ? form->get(form->data, self->name) : NULL;
    return g_strcmp0(text, "") != 0 && form->uses(form->data, self->name);
}

static void show_row(MwSettingRow *self, const MwForm *form)
{
    if (self->control.form && self->control.form != form)
        return;
    if (!self->control.form) {
        self->control.form = form;
        self->control.setting = form->find(form->data, self->name);
        gtk_label_set_text(self->label, _(self->control.setting->label));
    }
    gtk_widget_set_visible(GTK_WIDGET(self), is_of_use(self, form));
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_value(self);
}

void mw_setting_row_focus_text(MwSettingRow *self)
{
    if (self->type == &mw_text_control)
        gtk_widget_grab_focus(self->control.parts[0]);
}

/* Controls are built when they first become visible, so that the editor starts quickly. */
static void map(GtkWidget *widget)
{
    MwSettingRow *self = MW_SETTING_ROW(widget);
    GTK_WIDGET_CLASS(mw_setting_row_parent_class)->map(widget);
    if (self->control.form)
        show_value(self);
}

static void set_property(GObject *object, guint id, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
    MwSettingRow *self = MW_SETTING_ROW(object);
    *(id == PROP_SETTING ? &self->name : &self->control_name) = g_value_dup_string(value);
}

static void dispose(GObject *object)
{
    /* Controls that are being destroyed may still signal. */
    MW_SETTING_ROW(object)->control.showing = TRUE;
    G_OBJECT_CLASS(mw_setting_row_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    MwSettingRow *self = MW_SETTING_ROW(object);
    g_clear_pointer(&self->control.offered, g_array_unref);
    g_free(self->name);
    g_free(self->control_name);
    g_free(self->control.value_at_refusal);
    G_OBJECT_CLASS(mw_setting_row_parent_class)->finalize(object);
}

static void mw_setting_row_class_init(MwSettingRowClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    object_class->finalize = finalize;
    widget_class->map = map;
    g_object_class_install_property(object_class, PROP_SETTING,
                                    g_param_spec_string("setting", NULL, NULL, NULL, flags));
    g_object_class_install_property(object_class, PROP_CONTROL,
                                    g_param_spec_string("control", NULL, NULL, NULL, flags));
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/setting-row.ui");
    gtk_widget_class_bind_template_child(widget_class, MwSettingRow, label);
    gtk_widget_class_bind_template_child_full(widget_class, "note", FALSE,
                                              offsetof(MwSettingRow, control.note));
    gtk_widget_class_bind_template_child_full(widget_class, "line", FALSE,
                                              offsetof(MwSettingRow, control.line));
    gtk_widget_class_bind_template_child_full(widget_class, "below", FALSE,
                                              offsetof(MwSettingRow, control.below));
}

static void mw_setting_row_init(MwSettingRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->control.row = GTK_WIDGET(self);
}

static GtkWidget *next_in_tree(GtkWidget *widget, const GtkWidget *root)
{
    if (!MW_IS_SETTING_ROW(widget) && gtk_widget_get_first_child(widget))
        return gtk_widget_get_first_child(widget);
    while (widget != root && !gtk_widget_get_next_sibling(widget))
        widget = gtk_widget_get_parent(widget);
    return widget == root ? NULL : gtk_widget_get_next_sibling(widget);
}

static gboolean has_visible_row(GtkWidget *section)
{
    for (GtkWidget *widget = section; widget; widget = next_in_tree(widget, section)) {
        if (MW_IS_SETTING_ROW(widget) && gtk_widget_get_visible(widget))
            return TRUE;
    }
    return FALSE;
}

void mw_form_show(const MwForm *form, GtkWidget *root)
{
    for (GtkWidget *widget = root; widget; widget = next_in_tree(widget, root)) {
        if (MW_IS_SETTING_ROW(widget))
            show_row(MW_SETTING_ROW(widget), form);
    }
    for (GtkWidget *widget = root; widget; widget = next_in_tree(widget, root)) {
        if (gtk_widget_has_css_class(widget, "section"))
            gtk_widget_set_visible(widget, has_visible_row(widget));
    }
}
