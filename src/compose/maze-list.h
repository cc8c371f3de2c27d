/* A list that gives a maze a row. A column headed by the name of a setting sets that, and
 * "{HEADING}" in a text or a file name stands for the row's value. */
#pragma once

#include "design.h"

typedef struct MwList MwList;

/* Reads a table, or takes a folder: each image there is a row with a "shape-image" and a "name".
 * The error names the path. */
MwList *mw_list_read(const char *path, GError **error);
/* Takes lines that were pasted. Without a heading that it knows, the first column holds names.
 * `folder` is where the images that it names are, and may be NULL. */
MwList *mw_list_from_lines(const char *text, const char *folder, GError **error);
void mw_list_free(MwList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwList, mw_list_free)

/* Makes the column "name" give the title and the outline too, where no other column does. */
void mw_list_use_names(MwList *list);

guint mw_list_count(const MwList *list);
/* Whether a column sets a setting. With NULL, whether any does. */
gboolean mw_list_sets(const MwList *list, const char *name);

/* Whether the text, which may be NULL, has a heading or "n" in braces. */
gboolean mw_has_placeholder(const char *text);
/* Refuses a placeholder that is no heading of the list. */
gboolean mw_list_check_placeholders(const MwList *list, const char *text, GError **error);

/* Sets the design for a row. `names`, which may be NULL, gets those of the settings that it set. */
gboolean mw_list_apply(const MwList *list, guint row, MwDesign *design, GStrv *names,
                       GError **error);
/* Returns the file name for a row. No value can name another folder. */
char *mw_list_file_name(const MwList *list, guint row, const char *pattern);

/* Starts the error's message with the row, as the user knows it. */
void mw_list_name_row(const MwList *list, guint row, GError **error);
/* Adds the path of each image that a row names. */
void mw_list_add_images(const MwList *list, GPtrArray *paths);
