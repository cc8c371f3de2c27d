#include "grid-values.h"

#include "maze/place.h"

static gboolean parse_size(const MwSetting *setting G_GNUC_UNUSED, const char *text, gpointer value,
                           GError **error)
{
    if (g_str_equal(text, "fill")) {
        *(MwSize *)value = MW_SIZE_FILL;
        return TRUE;
    }
    g_auto(GStrv) parts = g_regex_split_simple("\\s*[xX×*]\\s*", text, 0, 0);
    guint64 sides[2] = {0};
    gboolean valid = g_str_equal(text, "auto");
    for (guint i = 0; i < g_strv_length(parts) && !g_str_equal(text, "auto"); i++) {
        valid = i < 2 && g_ascii_string_to_unsigned(parts[i], 10, 1, G_MAXUINT64, &sides[i], NULL);
        if (!valid)
            break;
    }
    if (!valid || g_str_has_suffix(text, "x"))
        return mw_fail(error, MW_ERROR_USAGE,
                       _("“%s” is no size; give COLUMNSxROWS or one number, from 1 up"), text);
    if (MAX(sides[0], sides[1]) > MW_MAX_SIDE_LENGTH)
        return mw_fail(error, MW_ERROR_LIMIT, _("“%s” is past the limit of 20,000 cells a side"),
                       text);
    *(MwSize *)value = (MwSize){(guint)sides[0], (guint)sides[1]};
    return TRUE;
}

static char *format_size(const MwSetting *setting G_GNUC_UNUSED, gconstpointer value)
{
    const MwSize *size = value;
    if (size->columns == 0)
        return g_strdup(mw_size_is_fill(*size) ? "fill" : "auto");
    return size->rows ? g_strdup_printf("%ux%u", size->columns, size->rows)
                      : g_strdup_printf("%u", size->columns);
}

static gboolean parse_place(const MwSetting *setting G_GNUC_UNUSED, const char *text,
                            gpointer value, GError **error)
{
    MwPlace place = {0};
    if (!mw_place_parse(text, &place, error))
        return FALSE;
    *(MwPlace *)value = place;
    return TRUE;
}

static char *format_place(const MwSetting *setting G_GNUC_UNUSED, gconstpointer value)
{
    return mw_place_format(*(const MwPlace *)value);
}

const MwValueType mw_size_type = {
    .placeholder = "SIZE", .parse = parse_size, .format = format_size};
const MwValueType mw_place_type = {
    .placeholder = "PLACE", .parse = parse_place, .format = format_place};
