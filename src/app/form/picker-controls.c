/* Controls that open a dialog: for a colour, a font or an image. GTK 4.10 replaces the first two
 * widgets, which is why they are used nowhere else. */
#include "control.h"

#include "files/image-chooser.h"
#include "paint/fonts.h"

static void on_color(MwControl *control)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(control->parts[0], &rgba);
    const gboolean visible = !control->parts[1] || gtk_switch_get_active(control->parts[1]);
    g_autofree char *text = mw_color_format(
        (MwColor){(guint8)lroundf(rgba.red * 255), (guint8)lroundf(rgba.green * 255),
                  (guint8)lroundf(rgba.blue * 255), (guint8)visible});
    mw_control_submit(control, text);
}

static void build_color(MwControl *control)
{
    control->parts[0] = gtk_color_button_new_with_rgba(&(GdkRGBA){1, 0.97F, 0.86F, 1});
    gtk_color_chooser_set_use_alpha(control->parts[0], FALSE);
    if (!control->setting->least) {
        control->parts[1] = gtk_switch_new();
        mw_control_add(control, control->parts[1], NULL);
        mw_control_connect(control, control->parts[1], "notify::active", on_color);
    }
    mw_control_add(control, control->parts[0], NULL);
    mw_control_connect(control, control->parts[0], "color-set", on_color);
}

static void show_color(MwControl *control, const char *text)
{
    GdkRGBA rgba;
    const gboolean visible = gdk_rgba_parse(&rgba, text);
    if (visible)
        gtk_color_chooser_set_rgba(control->parts[0], &rgba);
    if (control->parts[1])
        gtk_switch_set_active(control->parts[1], visible);
    gtk_widget_set_sensitive(control->parts[0], visible);
}

const MwControlType mw_color_control = {build_color, show_color};

static void on_font(MwControl *control)
{
    g_autoptr(PangoFontDescription) font = gtk_font_chooser_get_font_desc(control->parts[0]);
    pango_font_description_unset_fields(font, PANGO_FONT_MASK_SIZE);
    g_autofree char *text = pango_font_description_to_string(font);
    mw_control_submit(control, text);
}

static void build_font(MwControl *control)
{
    control->parts[0] = gtk_font_button_new();
    gtk_font_chooser_set_level(control->parts[0],
                               GTK_FONT_CHOOSER_LEVEL_FAMILY | GTK_FONT_CHOOSER_LEVEL_STYLE);
    mw_control_add(control, control->parts[0], NULL);
    mw_control_connect(control, control->parts[0], "font-set", on_font);
}

static void show_font(MwControl *control, const char *text)
{
    g_autoptr(PangoFontDescription) font = mw_font_describe(text);
    g_autoptr(PangoFontDescription) shown = gtk_font_chooser_get_font_desc(control->parts[0]);
    pango_font_description_set_size(font, 20 * PANGO_SCALE);
    if (!shown || !pango_font_description_equal(shown, font))
        gtk_font_chooser_set_font_desc(control->parts[0], font);
}

const MwControlType mw_font_control = {build_font, show_font};

static void on_clear(MwControl *control)
{
    mw_control_submit(control, "");
}

static void build_clearing(MwControl *control)
{
    control->parts[0] = gtk_button_new_from_icon_name("edit-clear-symbolic");
    mw_control_add(control, control->parts[0], _("Remove"));
    mw_control_connect(control, control->parts[0], "clicked", on_clear);
}

static void show_clearing(MwControl *control, const char *text)
{
    gtk_widget_set_visible(control->parts[0], *text != '\0');
}

const MwControlType mw_clearing_control = {build_clearing, show_clearing};

static void on_image(gpointer control, const char *image, const GError *error)
{
    if (error)
        mw_control_complain(control, error->message);
    else
        mw_control_submit(control, image);
}

static void update_button(const MwControl *control)
{
    const char *work = mw_worker_get_label(control->parts[2]);
    const char *offer = gtk_widget_get_visible(control->parts[0]) ? _("Change…") : _("Choose…");
    gtk_button_set_label(control->parts[1], work ? work : offer);
}

static void build_image(MwControl *control)
{
    build_clearing(control);
    control->parts[1] = gtk_button_new();
    mw_control_add(control, control->parts[1], NULL);
    MwImageChooser *chooser = mw_image_chooser_new(control->row, on_image, control);
    chooser->side = control->setting->image_side;
    g_object_set_data_full(G_OBJECT(control->row), "mw-chooser", chooser,
                           (GDestroyNotify)mw_image_chooser_free);
    g_signal_connect_swapped(control->parts[1], "clicked", G_CALLBACK(mw_image_chooser_run),
                             chooser);
    control->parts[2] = chooser->worker;
    mw_control_connect(control, control->parts[2], "notify::busy", update_button);
    g_signal_connect_swapped(control->parts[0], "clicked", G_CALLBACK(mw_worker_cancel),
                             control->parts[2]);
}

static void show_image(MwControl *control, const char *text)
{
    show_clearing(control, text);
    update_button(control);
}

const MwControlType mw_image_control = {build_image, show_image};
