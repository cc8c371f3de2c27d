/* The settings schema. A setting is a field of a plain struct, described by one row (MwSetting) in
 * that struct's table (MwSchema).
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

struct MwSetting {
    const char *name;
    const MwValueType *type;
    gsize offset;
    const char *initial;
    const char *label; /* untranslated, as is the blurb */
    const char *blurb;
    MwChoices choices;
    guint least, most;

    /* Optional callbacks. `values` is the struct that holds the setting. */
    gboolean (*check)(const char *text, GError **error); /* validates a text that is not empty */
    void (*expand)(gpointer values); /* sets the other settings that this one implies */
    gboolean (*is_relevant)(gconstpointer values);          /* the editor hides the row if not */
    gboolean (*allows)(gconstpointer values, guint choice); /* the editor omits the choice if not */

    /* The rules of the setting. Their values are defined in design/setting-rules.h. */
    const char *topic;          /* its heading in --help, untranslated */
    const guint8 *choice_needs; /* one more condition for each choice; may be NULL */
    gboolean never_empty;       /* an empty value on the command line is a mistake */
    guint8 needs[3];            /* the conditions under which it has an effect, in any order */
    guint8 claims;              /* the aspects of the maze that it decides when it is set */
    guint8 excludes;            /* it conflicts with any set setting that claims one of these */
    guint8 remakes;             /* what has to be generated again when it changes */
    guint8 space;               /* whether it changes the area of the page left for the maze */
    guint8 traits;              /* flags for books and for the editor */

    guint16 image_side; /* the pixels that an image keeps on its longer side; 0 for all */
};

/* Outlines and grey levels are read from a copy of the image that is scaled down to at most this
 * many pixels a side. */
#define MW_WORKING_IMAGE_SIDE 1024U

/* Fills in the members that every row has. Further designated initialisers may follow it. */
#define MW_SETTING(Struct, field, name_, type_, initial_, label_, blurb_)                  \
    .name = (name_), .type = &mw_##type_##_type, .offset = G_STRUCT_OFFSET(Struct, field), \
    .initial = (initial_), .label = (label_), .blurb = (blurb_)

typedef struct {
    const char *name;
    gsize size;
    const MwSetting *settings;
    gsize count;
} MwSchema;

#define MW_DEFINE_SCHEMA(schema, Struct, name, settings) \
    const MwSchema schema = {name, sizeof(Struct), settings, G_N_ELEMENTS(settings)}

/* A struct together with the schema that describes it. */
typedef struct {
    const MwSchema *schema;
    gpointer values;
} MwSettings;

void mw_settings_init(const MwSchema *schema, gpointer values);
/* `to` must be uninitialised or cleared. Copying is cheap, as strings are shared by reference. */
void mw_settings_copy(const MwSchema *schema, gpointer to, gconstpointer from);
void mw_settings_clear(const MwSchema *schema, gpointer values);
/* Whether one struct is an unchanged copy of the other. Strings are compared by address, so equal
 * texts that were set separately count as different. */
gboolean mw_settings_same(const MwSchema *schema, gconstpointer a, gconstpointer b);
const MwSetting *mw_schema_find(const MwSchema *schema, const char *name);

/* Leaves the value as it was on failure. The error does not name the setting. */
gboolean mw_setting_parse(const MwSetting *setting, gpointer values, const char *text,
                          GError **error);
char *mw_setting_format(const MwSetting *setting, gconstpointer values);

gboolean mw_setting_same(const MwSetting *setting, gconstpointer a, gconstpointer b);
/* Replaces the value in `to`. A string is shared. */
void mw_setting_copy(const MwSetting *setting, gpointer to, gconstpointer from);
/* Whether its value is not the initial one. */
gboolean mw_setting_is_set(const MwSetting *setting, gconstpointer values);
void mw_setting_reset(const MwSetting *setting, gpointer values);
/* Parses a value that the user has entered, and then runs the row's `expand` callback. */
gboolean mw_setting_change(const MwSetting *setting, gpointer values, const char *text,
                           GError **error);

/* Whether a value is picked in one go, as opposed to typed or dragged. The editor makes each such
 * pick an undo step of its own. */
gboolean mw_setting_is_discrete(const MwSetting *setting);

/* Fails if two settings that are set exclude each other. The error names both. */
gboolean mw_settings_check_exclusions(const MwSchema *schema, gconstpointer values, GError **error);
/* Resets the settings that cannot go with `winner`, if that is set. */
void mw_settings_yield_to(const MwSchema *schema, gpointer values, const MwSetting *winner);

/* Sets a string field. NULL and "" are both stored as NULL. */
void mw_set_text(char **field, const char *text);

#define MW_FOR_EACH_SETTING(setting, schema)              \
    for (const MwSetting *(setting) = (schema)->settings; \
         (setting) < (schema)->settings + (schema)->count; (setting)++)
