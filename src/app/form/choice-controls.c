/* Controls that pick from named choices. */
#include "control.h"

static GtkWidget *drop_down_new(void)
{
    return gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
}

/* Returns the position of a choice in the drop-down, or the position after the last choice if it is
 * not offered. */
static guint position_of(const MwControl *control, guint choice)
{
    guint position = 0;
    while (position < control->offered->len &&
           g_array_index(control->offered, guint, position) != choice)
        position++;
    return position;
}

/* Places and papers can also be typed: their list ends in an item that shows an entry. */
static gboolean can_be_typed(const MwControl *control)
{
    return control->setting->type != &mw_choice_type;
}

static void on_picked(MwControl *control)
{
    const guint position = gtk_drop_down_get_selected(control->parts[0]);
    const MwChoices choices = control->setting->choices;
    if (control->showing)
        return;
    if (position < control->offered->len) {
        mw_control_submit(control, choices(g_array_index(control->offered, guint, position))->name);
        return;
    }
    mw_control_complain(control, NULL);
    gtk_widget_set_visible(control->parts[1], TRUE);
    gtk_widget_grab_focus(control->parts[1]);
}

static void on_typed(MwControl *control)
{
    mw_control_entry_submit(control, control->parts[1], gtk_editable_get_text(control->parts[1]));
}

static void build_choice(MwControl *control)
{
    control->parts[0] = drop_down_new();
    mw_control_add(control, control->parts[0], NULL);
    mw_control_connect(control, control->parts[0], "notify::selected", on_picked);
    if (!can_be_typed(control))
        return;
    control->parts[1] = mw_control_entry_new();
    gtk_entry_set_placeholder_text(control->parts[1], control->setting->type == &mw_place_type
                                                          ? _("column,row")
                                                          : "180x120mm");
    mw_control_add_below(control, control->parts[1]);
    mw_control_connect(control, control->parts[1], "changed", on_typed);
}

static void list_offered(MwControl *control)
{
    if (!mw_control_update_offered(control))
        return;
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    for (guint i = 0; i < control->offered->len; i++)
        g_strv_builder_add(
            labels, _(control->setting->choices(g_array_index(control->offered, guint, i))->label));
    if (can_be_typed(control))
        g_strv_builder_add(labels, _("Custom"));
    g_auto(GStrv) items = g_strv_builder_end(labels);
    GListModel *model = gtk_drop_down_get_model(control->parts[0]);
    gtk_string_list_splice(GTK_STRING_LIST(model), 0, g_list_model_get_n_items(model),
                           (gconstpointer)items);
}

static void show_choice(MwControl *control, const char *text)
{
    guint index = G_MAXUINT;
    list_offered(control);
    const gboolean named = mw_choice_find(control->setting->choices, text, &index, NULL);
    gtk_drop_down_set_selected(control->parts[0], position_of(control, index));
    if (!can_be_typed(control))
        return;
    /* A place is "column,row,side". The entry leaves the side out, since the canvas shows it. */
    g_auto(GStrv) parts = g_strsplit(named ? "" : text, ",", 3);
    g_autofree char *shown = g_strv_length(parts) == 3 ? g_strconcat(parts[0], ",", parts[1], NULL)
                                                       : g_strdup(named ? "" : text);
    gtk_widget_set_visible(control->parts[1], !named);
    mw_control_entry_show(control->parts[1], shown);
}

const MwControlType mw_choice_control = {build_choice, show_choice};

/* A section's list or range is plain text. Its choices are those of the design's setting with the
 * same name. */
static MwChoices choices_of_design(const MwControl *control)
{
    return mw_design_find_setting(control->setting->name)->choices;
}

static void on_ticked(MwControl *control)
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint index = 0;
    for (GtkWidget *tick = gtk_widget_get_first_child(control->parts[1]); tick;
         tick = gtk_widget_get_next_sibling(tick), index++) {
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(tick)))
            g_string_append_printf(names, "%s%s", names->len ? "," : "",
                                   choices_of_design(control)(index)->name);
    }
    mw_control_submit(control, names->str);
}

static void build_list(MwControl *control)
{
    const MwChoices choices = choices_of_design(control);
    GtkWidget *popover = gtk_popover_new();
    control->parts[0] = gtk_menu_button_new();
    control->parts[1] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (guint i = 0; choices(i); i++) {
        GtkWidget *tick = gtk_check_button_new_with_label(_(choices(i)->label));
        gtk_box_append(control->parts[1], tick);
        mw_control_connect(control, tick, "toggled", on_ticked);
    }
    gtk_popover_set_child(GTK_POPOVER(popover), control->parts[1]);
    gtk_menu_button_set_popover(control->parts[0], popover);
    mw_control_add(control, control->parts[0], NULL);
}

static void show_list(MwControl *control, const char *text)
{
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    const char *first = NULL;
    guint index = 0;
    for (GtkWidget *tick = gtk_widget_get_first_child(control->parts[1]); tick;
         tick = gtk_widget_get_next_sibling(tick), index++) {
        const MwChoice *choice = choices_of_design(control)(index);
        const gboolean listed = g_strv_contains((gconstpointer)names, choice->name);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(tick), listed);
        if (listed && !first)
            first = _(choice->label);
    }
    const guint others = MAX(g_strv_length(names), 1) - 1;
    /* Translators: %s is the first ticked choice, and %u is the number of the others. */
    g_autofree char *label =
        others
            ? g_strdup_printf(ngettext("%s and %u more", "%s and %u more", others), first, others)
            : g_strdup(first ? first : _("Automatic"));
    gtk_menu_button_set_label(control->parts[0], label);
}

const MwControlType mw_list_control = {build_list, show_list};

static void on_end_picked(MwControl *control, GParamSpec *property G_GNUC_UNUSED,
                          GtkDropDown *picked)
{
    guint picks[2];
    /* The first choice, "any", cannot be one end of a range, so it is selected in both drop-downs
     * or in neither. */
    for (guint i = 0; i < 2; i++) {
        const guint own = gtk_drop_down_get_selected(control->parts[i]);
        picks[i] = own == 0 || gtk_drop_down_get_selected(picked) == 0
                       ? gtk_drop_down_get_selected(picked)
                       : own;
    }
    g_autofree char *text = g_strconcat(choices_of_design(control)(picks[0])->name, "..",
                                        choices_of_design(control)(picks[1])->name, NULL);
    mw_control_submit(control, text);
}

static void build_range(MwControl *control)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    for (guint i = 0; i < 2; i++) {
        const char *name = i ? _("Last Maze") : _("First Maze");
        control->parts[i] = drop_down_new();
        for (guint choice = 0; choices_of_design(control)(choice); choice++)
            gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(control->parts[i])),
                                   _(choices_of_design(control)(choice)->label));
        if (i == 1)
            gtk_box_append(GTK_BOX(line), gtk_label_new("→"));
        g_object_set(control->parts[i], "tooltip-text", name, "hexpand", TRUE, NULL);
        gtk_accessible_update_property(control->parts[i], GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
        gtk_box_append(GTK_BOX(line), control->parts[i]);
        mw_control_connect(control, control->parts[i], "notify::selected", on_end_picked);
    }
    mw_control_add_below(control, line);
}

static void show_range(MwControl *control, const char *text)
{
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    for (guint i = 0, choice = 0; i < 2; i++) {
        if (i < g_strv_length(ends))
            mw_choice_find(choices_of_design(control), ends[i], &choice, NULL);
        gtk_drop_down_set_selected(control->parts[i], choice);
    }
}

const MwControlType mw_range_control = {build_range, show_range};
