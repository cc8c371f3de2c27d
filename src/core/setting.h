/* Settings, each declared once as a field of a plain struct with a row in a schema.
 *
 * Every value has a text form. Command-line options, keys in saved files, the editor's rows and
 * their error messages all go through it. */
#pragma once

#include "choice.h"

typedef struct MwSetting MwSetting;

typedef struct {
    const char *placeholder; /* for --help; NULL for a flag */
    gboolean (*parse)(const MwSetting *setting, const char *text, gpointer value, GError **error);
    char *(*format)(const MwSetting *setting, gconstpointer value);
    gboolean is_string; /* the field is a GRefString, NULL for empty */
} MwValueType;

extern const MwValueType mw_flag_type;   /* gboolean */
extern const MwValueType mw_number_type; /* guint, from `least` to `most` */
extern const MwValueType mw_choice_type; /* an enum, by `choices` */
extern const MwValueType mw_text_type;
extern const MwValueType mw_image_type; /* a PNG in base64; users give a file */
extern const MwValueType mw_size_type;  /* MwSize, all 0 for "auto" */
extern const MwValueType mw_place_type; /* MwPlace */

struct MwSetting {
    const char *name;
    const MwValueType *type;
    gsize offset;
    const char *initial;
    const char *label; /* untranslated, as is the blurb */
    const char *blurb;
    MwChoices choices;
    guint least, most;
    gboolean (*check)(const char *text, GError **error); /* for a text that is not empty */
};

/* Starts a row of a schema. Further members may follow by name. */
#define MW_SETTING(Struct, field, name_, type_, initial_, label_, blurb_)                  \
    .name = (name_), .type = &mw_##type_##_type, .offset = G_STRUCT_OFFSET(Struct, field), \
    .initial = (initial_), .label = (label_), .blurb = (blurb_)

typedef struct {
    const char *name;
    const char *label;
    gsize size;
    const MwSetting *settings;
    gsize count;
} MwSchema;

#define MW_DEFINE_SCHEMA(schema, Struct, name, label, settings) \
    const MwSchema schema = {name, label, sizeof(Struct), settings, G_N_ELEMENTS(settings)}

/* A struct together with the schema that describes it. */
typedef struct {
    const MwSchema *schema;
    gpointer values;
} MwSettings;

void mw_settings_init(const MwSchema *schema, gpointer values);
/* `to` must hold nothing yet. Cheap: strings are shared. */
void mw_settings_copy(const MwSchema *schema, gpointer to, gconstpointer from);
void mw_settings_clear(const MwSchema *schema, gpointer values);
/* Whether one is an unchanged copy of the other. */
gboolean mw_settings_same(const MwSchema *schema, gconstpointer a, gconstpointer b);
const MwSetting *mw_schema_find(const MwSchema *schema, const char *name);

/* Leaves the value as it was on failure. The error does not name the setting. */
gboolean mw_setting_parse(const MwSetting *setting, gpointer values, const char *text,
                          GError **error);
char *mw_setting_format(const MwSetting *setting, gconstpointer values);

/* Sets a string field. NULL and "" are both stored as NULL. */
void mw_set_text(char **field, const char *text);
