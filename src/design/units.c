#include "units.h"

#include <math.h>
#include <pango/pango.h>

/* In any unit, this is far more than a page or a picture can measure. */
#define LONGEST 1e7

static const struct {
    const char *suffix;
    double millimetres;
} units[] = {
    [MW_UNIT_AUTO] = {"auto", 0},
    [MW_UNIT_MM] = {"mm", 1},
    [MW_UNIT_CM] = {"cm", 10},
    [MW_UNIT_INCH] = {"in", MW_MM_PER_INCH},
    [MW_UNIT_POINT] = {"pt", MW_MM_PER_POINT},
    [MW_UNIT_PIXEL] = {"px", MW_MM_PER_INCH},
    [MW_UNIT_PERCENT] = {"%", 0},
};

gboolean mw_length_parse(const char *text, MwLength *length)
{
    g_autofree char *dotted = g_strdelimit(g_strdup(text), ",", '.');
    char *suffix = NULL;
    const double value = g_ascii_strtod(dotted, &suffix);
    if (suffix == dotted || !(value == 0 || (value >= 1 / LONGEST && value <= LONGEST)))
        return FALSE;
    g_strstrip(suffix);
    for (MwUnit unit = MW_UNIT_MM; unit <= MW_UNIT_PERCENT; unit++) {
        if (g_ascii_strcasecmp(suffix, units[unit].suffix) == 0 || (value == 0 && !*suffix)) {
            *length = (MwLength){value, unit};
            return TRUE;
        }
    }
    return FALSE;
}

gboolean mw_length_is_absolute(MwLength length)
{
    return units[length.unit].millimetres > 0;
}

double mw_length_to_mm(MwLength length, double dpi, double otherwise)
{
    if (!mw_length_is_absolute(length))
        return otherwise;
    return length.value * units[length.unit].millimetres / (length.unit == MW_UNIT_PIXEL ? dpi : 1);
}

static gboolean parse_length(const MwSetting *setting, const char *text, gpointer value,
                             GError **error)
{
    MwLength length = {0};
    if (!g_str_equal(text, "auto")) {
        if (!mw_length_parse(text, &length) || (length.unit == MW_UNIT_PERCENT && !setting->most))
            return mw_fail(error, MW_ERROR_USAGE,
                           _("“%s” is no length; write it like 5mm, 0.2in, 12pt or 10px"), text);
        if (length.value == 0 && setting->least)
            return mw_fail(error, MW_ERROR_USAGE, _("“%s” is too small; it must be more than 0"),
                           text);
        if (length.unit == MW_UNIT_PERCENT && length.value > setting->most)
            return mw_fail(error, MW_ERROR_USAGE, _("“%s” is past the limit of %u%%"), text,
                           setting->most);
    }
    *(MwLength *)value = length;
    return TRUE;
}

static char *format_length(const MwSetting *setting G_GNUC_UNUSED, gconstpointer value)
{
    const MwLength *length = value;
    char number[G_ASCII_DTOSTR_BUF_SIZE] = "";
    if (length->unit != MW_UNIT_AUTO)
        g_ascii_formatd(number, sizeof number, "%.12g", length->value);
    return g_strconcat(number, units[length->unit].suffix, NULL);
}

static gboolean parse_color(const MwSetting *setting, const char *text, gpointer value,
                            GError **error)
{
    PangoColor parsed = {0};
    const gboolean none = g_str_equal(text, "none") && !setting->least;
    if (!none && !pango_color_parse(&parsed, text))
        return mw_fail(error, MW_ERROR_USAGE, _("“%s” is no colour; write it like navy or #1a5fb4"),
                       text);
    *(MwColor *)value = (MwColor){(guint8)(parsed.red >> 8), (guint8)(parsed.green >> 8),
                                  (guint8)(parsed.blue >> 8), !none};
    return TRUE;
}

char *mw_color_format(MwColor color)
{
    return color.visible ? g_strdup_printf("#%02x%02x%02x", color.red, color.green, color.blue)
                         : g_strdup("none");
}

static char *format_color(const MwSetting *setting G_GNUC_UNUSED, gconstpointer value)
{
    return mw_color_format(*(const MwColor *)value);
}

const MwValueType mw_length_type = {
    .placeholder = "LENGTH", .parse = parse_length, .format = format_length};
const MwValueType mw_color_type = {
    .placeholder = "COLOR", .parse = parse_color, .format = format_color};

MwColor mw_color_of(const char *text)
{
    MwColor color = {0};
    mw_color_type.parse(&(MwSetting){0}, text, &color, NULL);
    return color;
}
