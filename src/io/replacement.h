/* Replaces a file atomically, and keeps its owner and attributes. Failures are reported in
 * errno. */
#pragma once

#include <glib.h>
#include <sys/stat.h>

typedef struct {
    char *target;    /* with symbolic links followed */
    char *temporary; /* the new file's name until it is committed; NULL while it has none */
} MwReplacement;

/* Returns a descriptor to write to, or -1. `old` is the status of the present file, or NULL. */
int mw_replacement_open(MwReplacement *replacement, const char *path, const struct stat *old);
/* Call this when all is written, before the descriptor is closed. */
gboolean mw_replacement_link(MwReplacement *replacement, int descriptor);
gboolean mw_replacement_commit(MwReplacement *replacement);
/* Without a commit, this removes the new file. */
void mw_replacement_clear(MwReplacement *replacement);

/* Returns a text that is the same for all names of one regular file, whether or not it exists yet.
 * It is NULL for a device or a pipe. "-" is the file behind the descriptor `standard`. */
char *mw_file_identity(const char *path, int standard);
