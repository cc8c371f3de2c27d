#include "setting.h"

#include <string.h>

void mw_set_text(char **field, const char *text)
{
    char *fresh = text && *text ? g_ref_string_new(text) : NULL;
    g_clear_pointer(field, g_ref_string_release);
    *field = fresh;
}

static gboolean parse_flag(const MwSetting *setting G_GNUC_UNUSED, const char *text, gpointer value,
                           GError **error)
{
    if (!g_str_equal(text, "true") && !g_str_equal(text, "false"))
        return mw_fail(error, MW_ERROR_USAGE, _("“%s” is neither true nor false"), text);
    *(gboolean *)value = g_str_equal(text, "true");
    return TRUE;
}

static char *format_flag(const MwSetting *setting G_GNUC_UNUSED, gconstpointer value)
{
    return g_strdup(*(const gboolean *)value ? "true" : "false");
}

static gboolean parse_number(const MwSetting *setting, const char *text, gpointer value,
                             GError **error)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(text, 10, setting->least, setting->most, &number, NULL))
        return mw_fail(error, MW_ERROR_USAGE,
                       _("“%s” is not a whole number from %u to the limit of %u"), text,
                       setting->least, setting->most);
    *(guint *)value = (guint)number;
    return TRUE;
}

static char *format_number(const MwSetting *setting G_GNUC_UNUSED, gconstpointer value)
{
    return g_strdup_printf("%u", *(const guint *)value);
}

static gboolean parse_choice(const MwSetting *setting, const char *text, gpointer value,
                             GError **error)
{
    return mw_choice_find(setting->choices, text, value, error);
}

static char *format_choice(const MwSetting *setting, gconstpointer value)
{
    return g_strdup(setting->choices(*(const guint *)value)->name);
}

static gboolean parse_text(const MwSetting *setting, const char *text, gpointer value,
                           GError **error)
{
    if (setting->most && g_utf8_strlen(text, -1) > setting->most)
        return mw_fail(error, MW_ERROR_LIMIT, _("The text is past the limit of %u characters"),
                       setting->most);
    if (*text && setting->check && !setting->check(text, error))
        return FALSE;
    mw_set_text(value, text);
    return TRUE;
}

static char *format_text(const MwSetting *setting G_GNUC_UNUSED, gconstpointer value)
{
    const char *text = *(char *const *)value;
    return g_strdup(text ? text : "");
}

const MwValueType mw_flag_type = {.parse = parse_flag, .format = format_flag};
const MwValueType mw_number_type = {
    .placeholder = "N", .parse = parse_number, .format = format_number};
const MwValueType mw_choice_type = {
    .placeholder = "NAME", .parse = parse_choice, .format = format_choice};
const MwValueType mw_text_type = {
    .placeholder = "TEXT", .parse = parse_text, .format = format_text, .is_string = TRUE};
const MwValueType mw_image_type = {
    .placeholder = "FILE", .parse = parse_text, .format = format_text, .is_string = TRUE};

gboolean mw_setting_parse(const MwSetting *setting, gpointer values, const char *text,
                          GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return mw_fail(error, MW_ERROR_USAGE, _("The text is not valid UTF-8"));
    g_autofree char *trimmed = setting->type->is_string ? NULL : g_strstrip(g_strdup(text));
    return setting->type->parse(setting, trimmed ? trimmed : text,
                                G_STRUCT_MEMBER_P(values, setting->offset), error);
}

char *mw_setting_format(const MwSetting *setting, gconstpointer values)
{
    return setting->type->format(setting, (const guint8 *)values + setting->offset);
}

static char *string_of(const MwSetting *setting, gconstpointer values)
{
    char *string = NULL;
    memcpy(&string, (const guint8 *)values + setting->offset, sizeof string);
    return string;
}

gboolean mw_setting_same(const MwSetting *setting, gconstpointer a, gconstpointer b)
{
    if (setting->type->is_string)
        return string_of(setting, a) == string_of(setting, b) ||
               g_strcmp0(string_of(setting, a), string_of(setting, b)) == 0;
    g_autofree char *first = mw_setting_format(setting, a);
    g_autofree char *second = mw_setting_format(setting, b);
    return g_str_equal(first, second);
}

void mw_setting_copy(const MwSetting *setting, gpointer to, gconstpointer from)
{
    g_autofree char *text = setting->type->is_string ? NULL : mw_setting_format(setting, from);
    char *shared = text ? NULL : string_of(setting, from);
    if (shared)
        g_ref_string_acquire(shared);
    mw_setting_parse(setting, to, text ? text : "", NULL);
    if (shared)
        G_STRUCT_MEMBER(char *, to, setting->offset) = shared;
}

void mw_settings_init(const MwSchema *schema, gpointer values)
{
    memset(values, 0, schema->size);
    MW_FOR_EACH_SETTING (setting, schema)
        mw_setting_reset(setting, values);
}

static char **string_field(const MwSetting *setting, gpointer values)
{
    return setting->type->is_string ? G_STRUCT_MEMBER_P(values, setting->offset) : NULL;
}

void mw_settings_copy(const MwSchema *schema, gpointer to, gconstpointer from)
{
    memcpy(to, from, schema->size);
    for (gsize i = 0; i < schema->count; i++) {
        char **text = string_field(&schema->settings[i], to);
        if (text && *text)
            g_ref_string_acquire(*text);
    }
}

void mw_settings_clear(const MwSchema *schema, gpointer values)
{
    for (gsize i = 0; i < schema->count; i++) {
        char **text = string_field(&schema->settings[i], values);
        if (text)
            mw_set_text(text, NULL);
    }
}

gboolean mw_settings_same(const MwSchema *schema, gconstpointer a, gconstpointer b)
{
    /* Copies are made byte for byte, and share their strings. */
    return memcmp(a, b, schema->size) == 0;
}

const MwSetting *mw_schema_find(const MwSchema *schema, const char *name)
{
    for (gsize i = 0; i < schema->count; i++) {
        if (g_str_equal(schema->settings[i].name, name))
            return &schema->settings[i];
    }
    return NULL;
}

gboolean mw_setting_is_set(const MwSetting *setting, gconstpointer values)
{
    if (setting->type->is_string && !*setting->initial)
        return *(char *const *)((const guint8 *)values + setting->offset) != NULL;
    g_autofree char *text = mw_setting_format(setting, values);
    return !g_str_equal(text, setting->initial);
}

void mw_setting_reset(const MwSetting *setting, gpointer values)
{
    if (!mw_setting_parse(setting, values, setting->initial, NULL))
        g_return_if_reached();
}

gboolean mw_setting_change(const MwSetting *setting, gpointer values, const char *text,
                           GError **error)
{
    if (!mw_setting_parse(setting, values, text, error))
        return FALSE;
    if (setting->expand)
        setting->expand(values);
    return TRUE;
}

gboolean mw_setting_is_discrete(const MwSetting *setting)
{
    return setting->choices || setting->type == &mw_flag_type || setting->type == &mw_image_type;
}

static gboolean clash(gconstpointer values, const MwSetting *a, const MwSetting *b)
{
    return a != b && (a->excludes & b->claims || b->excludes & a->claims) &&
           mw_setting_is_set(a, values) && mw_setting_is_set(b, values);
}

gboolean mw_settings_check_exclusions(const MwSchema *schema, gconstpointer values, GError **error)
{
    MW_FOR_EACH_SETTING (first, schema) {
        MW_FOR_EACH_SETTING (second, schema) {
            if (first->excludes && clash(values, first, second))
                return mw_fail(error, MW_ERROR_USAGE,
                               _("--%s and --%s cannot go together; leave one out"), first->name,
                               second->name);
        }
    }
    return TRUE;
}

void mw_settings_yield_to(const MwSchema *schema, gpointer values, const MwSetting *winner)
{
    MW_FOR_EACH_SETTING (setting, schema) {
        if (clash(values, winner, setting))
            mw_setting_reset(setting, values);
    }
}
