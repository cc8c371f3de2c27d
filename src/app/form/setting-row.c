#include "setting-row.h"

#include "control.h"

struct _MwSettingRow {
    GtkListBoxRow parent_instance;
    GtkLabel *label, *note;
    GtkBox *line, *below;
    char *name, *control_name;
    char *value_at_refusal; /* an error stays on show while the user types, and the setting has this
                               value */
    const MwControlType *type;
    MwControl control;
};

G_DEFINE_FINAL_TYPE(MwSettingRow, mw_setting_row, GTK_TYPE_LIST_BOX_ROW)

enum {
    PROP_SETTING = 1,
    PROP_CONTROL,
};

static void set_note(MwSettingRow *self, const char *note, gboolean is_error)
{
    gtk_label_set_text(self->note, note ? note : "");
    gtk_widget_set_visible(GTK_WIDGET(self->note), note != NULL);
    gtk_widget_remove_css_class(GTK_WIDGET(self->note), is_error ? "dim-label" : "error");
    gtk_widget_add_css_class(GTK_WIDGET(self->note), is_error ? "error" : "dim-label");
}

void mw_control_complain(MwControl *control, const char *message)
{
    MwSettingRow *self = MW_SETTING_ROW(control->row);
    g_free(self->value_at_refusal);
    self->value_at_refusal = message ? control->form->get(control->form->data, self->name) : NULL;
    set_note(self, message, TRUE);
}

gboolean mw_control_submit(MwControl *control, const char *text)
{
    g_autoptr(GError) error = NULL;
    if (control->showing)
        return FALSE;
    g_clear_pointer(&MW_SETTING_ROW(control->row)->value_at_refusal, g_free);
    if (control->form->set(control->form->data, control->setting->name, text, &error))
        return TRUE;
    mw_control_complain(control, error->message);
    return FALSE;
}

void mw_control_add(MwControl *control, GtkWidget *widget, const char *name)
{
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   name ? name : _(control->setting->label), -1);
    if (name)
        gtk_widget_set_tooltip_text(widget, name);
    gtk_box_append(MW_SETTING_ROW(control->row)->line, widget);
}

void mw_control_add_below(MwControl *control, GtkWidget *widget)
{
    MwSettingRow *self = MW_SETTING_ROW(control->row);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(control->setting->label), -1);
    gtk_box_insert_child_after(self->below, widget, GTK_WIDGET(self->line));
}

static void show_value(MwSettingRow *self)
{
    MwControl *control = &self->control;
    g_autofree char *text = control->form->get(control->form->data, self->name);
    control->showing = TRUE;
    if (!self->type) {
        self->type = mw_control_type_for(control->setting, self->control_name);
        self->type->build(control);
        gtk_widget_set_tooltip_text(GTK_WIDGET(self), _(control->setting->blurb));
    }
    self->type->show(control, text);
    control->showing = FALSE;
    if (g_strcmp0(text, self->value_at_refusal) == 0 &&
        gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN)
        return;
    g_clear_pointer(&self->value_at_refusal, g_free);
    guint index = 0;
    const MwChoices choices = control->setting->choices;
    const char *blurb =
        choices && mw_choice_find(choices, text, &index, NULL) ? choices(index)->blurb : NULL;
    set_note(self, blurb ? _(blurb) : NULL, FALSE);
}

/* A control that can only clear its setting has no use while that is empty. */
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
        self->control = (MwControl){
            .row = GTK_WIDGET(self), .form = form, .setting = form->find(form->data, self->name)};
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

/* Controls are built when they are first seen, which keeps the start quick. */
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
    g_free(self->value_at_refusal);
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
    gtk_widget_class_bind_template_child(widget_class, MwSettingRow, note);
    gtk_widget_class_bind_template_child(widget_class, MwSettingRow, line);
    gtk_widget_class_bind_template_child(widget_class, MwSettingRow, below);
}

static void mw_setting_row_init(MwSettingRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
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
