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
void mw_destinations_add(GArray *destinations, const char *path, MwExportOptions options);

/* Whether its path gives each maze a name of its own. */
gboolean mw_destination_is_series(const MwDestination *destination);
/* Returns the name for the maze with this index. */
char *mw_destination_path(const MwDestination *destination, guint index);

typedef struct {
    const char *path;
    /* The format in which the maze of this file may be saved over it, or MW_FORMATS. */
    MwFormat own_format;
} MwSource;

/* Refuses two destinations that are one file, and one that is a file of the array of MwSource,
 * which may be NULL. With a `count` of 0, "{n}" in a name is just text. */
gboolean mw_destinations_check(const GArray *destinations, guint count, const GArray *sources,
                               GError **error);
