/* The files that a command writes, and the check that none of them destroys another. */
#pragma once

#include "export.h"
#include "maze-list.h"

typedef struct {
    char *path; /* "-" is standard output; "{n}" stands for the maze's number */
    MwExportOptions options;
    const MwList *list; /* fills the "{HEADING}" placeholders in the path; may be NULL */
} MwDestination;

/* A list of MwDestination that owns their paths. */
GArray *mw_destinations_new(void);
/* Adds a destination. For a Tiled map it also adds one for the image of the tile set. */
void mw_destinations_add(GArray *destinations, const char *path, MwExportOptions options);

/* Whether its path gives each maze a name of its own. */
gboolean mw_destination_is_series(const MwDestination *destination);
/* With this for an index, "{n}" in a name is just text. */
#define MW_UNNUMBERED G_MAXUINT

/* Returns the name for the maze with this index. */
char *mw_destination_path(const MwDestination *destination, guint index);

/* Returns the options for the maze with this index. Placeholders in the names of the C array and
 * the tile set are filled in, and the tile set's path is made relative to the map. */
MwExportOptions mw_destination_options(const MwDestination *destination, guint index);

typedef struct {
    const char *path;
    /* This input file may be overwritten only in this format; MW_FORMATS forbids it altogether. */
    MwFormat own_format;
} MwSource;

/* Fails if two destinations are the same file, or if one would overwrite an input. `sources` is an
 * array of MwSource, or NULL. With a `count` of 0, "{n}" in a name is just text. */
gboolean mw_destinations_check(const GArray *destinations, guint count, const GArray *sources,
                               GError **error);
