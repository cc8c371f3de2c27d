#include "control.h"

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

void mw_control_set_note(MwControl *control, const char *note, gboolean is_error)
{
    gtk_label_set_text(control->note, note ? note : "");
    gtk_widget_set_visible(GTK_WIDGET(control->note), note != NULL);
    gtk_widget_remove_css_class(GTK_WIDGET(control->note), is_error ? "dim-label" : "error");
    gtk_widget_add_css_class(GTK_WIDGET(control->note), is_error ? "error" : "dim-label");
}

void mw_control_complain(MwControl *control, const char *message)
{
    g_free(control->value_at_refusal);
    control->value_at_refusal =
        message ? control->form->get(control->form->data, control->setting->name) : NULL;
    mw_control_set_note(control, message, TRUE);
}

gboolean mw_control_submit(MwControl *control, const char *text)
{
    g_autoptr(GError) error = NULL;
    if (control->showing)
        return FALSE;
    g_clear_pointer(&control->value_at_refusal, g_free);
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
    gtk_box_append(control->line, widget);
}

void mw_control_add_below(MwControl *control, GtkWidget *widget)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(control->setting->label), -1);
    gtk_box_insert_child_after(control->below, widget, GTK_WIDGET(control->line));
}
