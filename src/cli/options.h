/* Command-line options, derived from the schemas of the settings.
 *
 * They are first collected as text and then applied, since a saved maze must be read before the
 * options that override its settings. */
#pragma once

#include "batch.h"
#include "reading.h"

typedef struct {
    GOptionContext *context;
    GHashTable *given;  /* from the name of a setting to its text */
    GHashTable *owners; /* from the name of a setting to the first schema that offered it */
    GStringChunk *strings;
    GStrv files;
    GStrv outputs, answers;
    gboolean to_tiles;
} MwOptions;

typedef enum {
    MW_OPTIONS_READ = 1 << 0,   /* --read-wall-digit */
    MW_OPTIONS_WRITE = 1 << 1,  /* -o, the look, the page and the format */
    MW_OPTIONS_SERIES = 1 << 2, /* the recipe and --threads */
} MwOptionSets;

MwOptions *mw_options_new(const char *command, const char *parameters);
void mw_options_free(MwOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwOptions, mw_options_free)

/* Adds a group of options. A name that an earlier schema has offered is left to that one. */
void mw_options_offer(MwOptions *options, const MwSchema *schema);

/* Adds these sets and parses. There must be from `fewest` to `most` files. */
gboolean mw_options_parse(MwOptions *options, MwOptionSets sets, char **arguments, guint fewest,
                          guint most, GError **error);

gboolean mw_options_has(const MwOptions *options, const char *name);
gboolean mw_options_apply(const MwOptions *options, const MwSchema *schema, gpointer values,
                          GError **error);
/* Applies all that belongs to the recipe, the look and the page. */
gboolean mw_options_apply_to_design(const MwOptions *options, MwDesign *design, GError **error);

/* A new design for a series, with a grid and algorithm that go together. If no seed was given, it
 * has a random one; mw_options_report_seed() tells the user. */
MwDesign *mw_options_new_design(const MwOptions *options, GError **error);
void mw_options_report_seed(const MwOptions *options, const MwDesign *design);
gboolean mw_options_threads(const MwOptions *options, guint *threads, GError **error);

/* Tells the user of texts that no font can draw, if a PDF or PNG is among the destinations or they
 * are NULL. */
void mw_report_missing_glyphs(const MwDesign *design, const GArray *destinations);

/* Refuses to write a PDF or PNG to standard output if that is a terminal. */
gboolean mw_check_standard_output(MwFormat format, GError **error);

/* Reads one of the files, and tells the user what the reader has to say. */
MwDesign *mw_options_read(const MwOptions *options, guint index, GError **error);

/* Converts the maze if --to-tiles was given. */
gboolean mw_options_convert(const MwOptions *options, MwDesign *design, GError **error);

/* Where -o and --answer say to write, as an array of MwDestination. */
GArray *mw_options_destinations(const MwOptions *options, GError **error);
