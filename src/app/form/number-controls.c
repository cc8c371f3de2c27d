/* Controls for flags, numbers and sizes. */
#include "control.h"

#include <stdlib.h>

#define LARGEST_BOOK_MAZE 500

static void on_switched(MwControl *control)
{
    mw_control_submit(control, gtk_switch_get_active(control->parts[0]) ? "true" : "false");
}

static void build_flag(MwControl *control)
{
    control->parts[0] = gtk_switch_new();
    mw_control_add(control, control->parts[0], NULL);
    mw_control_connect(control, control->parts[0], "notify::active", on_switched);
}

static void show_flag(MwControl *control, const char *text)
{
    gtk_switch_set_active(control->parts[0], g_str_equal(text, "true"));
}

const MwControlType mw_flag_control = {build_flag, show_flag};

/* Scrolling the sidebar must not change whatever passes under the pointer. */
static void ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *add_spin(MwControl *control, guint least, guint most, const char *name,
                           GCallback on_change)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(least, most, 1);
    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 3);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), 3);
    gtk_editable_set_enable_undo(GTK_EDITABLE(spin), FALSE);
    ignore_wheel(spin);
    mw_control_add(control, spin, name);
    mw_control_connect(control, spin, "value-changed", on_change);
    return spin;
}

static void show_spin(GtkSpinButton *spin, const char *digits)
{
    const double value = (double)g_ascii_strtoull(digits, NULL, 10);
    /* Setting the same value again would erase what the user is typing. */
    if (value != gtk_spin_button_get_value(spin))
        gtk_spin_button_set_value(spin, value);
    gtk_editable_set_width_chars(GTK_EDITABLE(spin),
                                 MAX(value < 100 ? 2 : 3, (int)strspn(digits, "0123456789")));
}

static void on_number(MwControl *control)
{
    g_autofree char *text =
        g_strdup_printf("%d", gtk_spin_button_get_value_as_int(control->parts[0]));
    mw_control_submit(control, text);
}

static void build_number(MwControl *control)
{
    control->parts[0] = add_spin(control, control->setting->least, control->setting->most, NULL,
                                 G_CALLBACK(on_number));
}

static void show_number(MwControl *control, const char *text)
{
    show_spin(control->parts[0], text);
}

const MwControlType mw_number_control = {build_number, show_number};

static void on_slid(MwControl *control)
{
    g_autofree char *text = g_strdup_printf("%ld", lround(gtk_range_get_value(control->parts[0])));
    mw_control_submit(control, text);
}

static void build_slider(MwControl *control)
{
    control->parts[0] = gtk_scale_new_with_range(
        GTK_ORIENTATION_HORIZONTAL, control->setting->least, control->setting->most, 1);
    ignore_wheel(control->parts[0]);
    gtk_scale_set_draw_value(control->parts[0], TRUE);
    gtk_scale_set_value_pos(control->parts[0], GTK_POS_LEFT);
    gtk_widget_set_size_request(control->parts[0], 180, -1);
    mw_control_add(control, control->parts[0], NULL);
    mw_control_connect(control, control->parts[0], "value-changed", on_slid);
}

static void show_slider(MwControl *control, const char *text)
{
    gtk_range_set_value(control->parts[0], (double)g_ascii_strtoull(text, NULL, 10));
}

const MwControlType mw_slider_control = {build_slider, show_slider};

static void on_size(MwControl *control)
{
    const MwSize size = {(guint)gtk_spin_button_get_value_as_int(control->parts[0]),
                         gtk_widget_get_visible(control->parts[1])
                             ? (guint)gtk_spin_button_get_value_as_int(control->parts[1])
                             : 0};
    g_autofree char *text = mw_size_type.format(control->setting, &size);
    mw_control_submit(control, text);
}

static void build_size(MwControl *control)
{
    control->parts[0] = add_spin(control, 1, MW_MAX_SIDE_LENGTH, _("Columns"), G_CALLBACK(on_size));
    control->parts[1] = add_spin(control, 1, MW_MAX_SIDE_LENGTH, _("Rows"), G_CALLBACK(on_size));
}

static void show_size(MwControl *control, const char *text)
{
    const char *cross = strchr(text, 'x');
    show_spin(control->parts[0], text);
    show_spin(control->parts[1], cross ? cross + 1 : text);
    gtk_widget_set_visible(control->parts[1], cross != NULL);
    gtk_widget_set_tooltip_text(control->parts[0], cross ? _("Columns") : _("Rings"));
}

const MwControlType mw_size_control = {build_size, show_size};

static void on_fill(MwControl *control)
{
    mw_control_submit(control, "fill");
}

static void build_fill(MwControl *control)
{
    control->parts[0] = gtk_button_new_with_label(_("Fill the Page"));
    mw_control_add(control, control->parts[0], _("Fill the Page"));
    mw_control_connect(control, control->parts[0], "clicked", on_fill);
}

static void show_fill(MwControl *control G_GNUC_UNUSED, const char *text G_GNUC_UNUSED)
{
}

const MwControlType mw_fill_control = {build_fill, show_fill};

static void on_size_range(MwControl *control)
{
    const int first = gtk_spin_button_get_value_as_int(control->parts[0]);
    const int last = gtk_spin_button_get_value_as_int(control->parts[1]);
    /* The mazes are 6 high to 5 wide, which is about the shape of the available area on a page. */
    g_autofree char *text =
        g_strdup_printf("%dx%d..%dx%d", first, first * 6 / 5, last, last * 6 / 5);
    mw_control_submit(control, text);
}

static void build_size_range(MwControl *control)
{
    control->parts[0] =
        add_spin(control, 2, LARGEST_BOOK_MAZE, _("First Maze"), G_CALLBACK(on_size_range));
    mw_control_add(control, gtk_label_new("→"), NULL);
    control->parts[1] =
        add_spin(control, 2, LARGEST_BOOK_MAZE, _("Last Maze"), G_CALLBACK(on_size_range));
}

static void show_size_range(MwControl *control, const char *text)
{
    const char *dots = strstr(text, "..");
    show_spin(control->parts[0], text);
    show_spin(control->parts[1], dots ? dots + 2 : text);
}

const MwControlType mw_size_range_control = {build_size_range, show_size_range};
