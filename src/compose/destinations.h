/* The files that a command writes, and the check that none of them destroys another. */
#pragma once

#include "export.h"
#include "maze-list.h"

typedef struct {
    char *path; /* "-" is standard output; "{n}" stands for the maze's number */
    MwExportOptions options;
    const MwList *list; /* whose values stand for its headings in the path; may be NULL */
} MwDestination;

/* A list of MwDestination that owns their paths. */
GArray *mw_destinations_new(void);
/* A Tiled map brings the image of its tiles with it, as one more destination. */
void mw_destinations_add(GArray *destinations, const char *path, MwExportOptions options);

/* Whether its path gives each maze a name of its own. */
gboolean mw_destination_is_series(const MwDestination *destination);
/* With this for an index, "{n}" in a name is just text. */
#define MW_UNNUMBERED G_MAXUINT

/* Returns the name for the maze with this index. */
char *mw_destination_path(const MwDestination *destination, guint index);

/* Returns the options for the maze with this index. Numbers and a list's
 * values are put into their names, and a tile set is named as it is found from the map. */
MwExportOptions mw_destination_options(const MwDestination *destination, guint index);

typedef struct {
    const char *path;
    /* The format in which the maze of this file may be saved over it, or MW_FORMATS. */
    MwFormat own_format;
} MwSource;

/* Refuses two destinations that are one file, and one that is a file of the array of MwSource,
 * which may be NULL. With a `count` of 0, "{n}" in a name is just text. */
gboolean mw_destinations_check(const GArray *destinations, guint count, const GArray *sources,
                               GError **error);
