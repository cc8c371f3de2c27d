/* Command-line options, derived from the schemas of the settings.
 *
 * They are first collected as text and then applied, since a saved maze must be read before the
 * options that override its settings. */
#pragma once

#include "setting.h"

typedef struct {
    GOptionContext *context;
    GHashTable *groups;  /* from a topic to its GOptionGroup */
    GHashTable *offered; /* from the name of an option to its MwSetting */
    GHashTable *given;   /* from the name of an option to its text */
    GPtrArray *schemas;
    GStringChunk *strings;
    GStrv files;
    GStrv outputs, answers;
    char *list, *cover;
    GStrv avoided;
} MwOptions;

MwOptions *mw_options_new(const char *command, const char *parameters);
void mw_options_free(MwOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwOptions, mw_options_free)

/* Adds an option for each setting of the schema, except for names that an earlier schema has
 * added. */
void mw_options_offer(MwOptions *options, const MwSchema *schema);
/* Adds -o and --answer. */
void mw_options_offer_outputs(MwOptions *options);
/* Adds an option that names a file, or with `repeated` any number of them. */
void mw_options_offer_file(MwOptions *options, const char *name, const char *topic,
                           const char *blurb, gpointer field, gboolean repeated);

/* Parses the arguments, which must name from `fewest` to `most` files. With --help, it prints the
 * help and exits. */
gboolean mw_options_parse(MwOptions *options, char **arguments, guint fewest, guint most,
                          GError **error);

gboolean mw_options_has(const MwOptions *options, const char *name);
/* Returns the text that was given for the setting, or NULL. It is also NULL if the option belongs
 * to a setting of the same name in another schema. */
const char *mw_options_text(const MwOptions *options, const MwSetting *setting);
/* Stores the given options in `values`. An option resets any stored setting that it excludes, but
 * never another given option. */
gboolean mw_options_apply(const MwOptions *options, const MwSchema *schema, gpointer values,
                          GError **error);
