/* A table with one row for each maze, as in a mail merge. A column whose heading is the name of a
 * setting sets that. The placeholder "{HEADING}" in a text or a file name is replaced by the row's
 * value. */
#pragma once

#include "design.h"

typedef struct MwList MwList;

/* Reads a table, or a folder in which each image is a row with a "shape-image" and a "name".
 * `wanted` is a text with the placeholders that will be filled, or NULL; they help to find the row
 * of headings. The error names the path. */
MwList *mw_list_read(const char *path, const char *wanted, GError **error);
/* Parses pasted lines. If no heading is recognised, the first column is taken as names. Image paths
 * are relative to `folder`, which may be NULL. */
MwList *mw_list_from_lines(const char *text, const char *folder, GError **error);
void mw_list_free(MwList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwList, mw_list_free)

/* Returns the headings of the columns that act as options, as the user wrote them. */
GStrv mw_list_option_headings(const MwList *list);
/* Lets only these columns act as options. It refuses a heading that is no option of the list. */
gboolean mw_list_keep_options(MwList *list, const char *const *headings, GError **error);
/* Refuses a list in which two columns would set one option. */
gboolean mw_list_check_options(const MwList *list, GError **error);
/* These use the column "name" for the title, and the first also for the outline, unless another
 * column sets those. */
void mw_list_use_names(MwList *list);
void mw_list_use_names_as_titles(MwList *list);

guint mw_list_count(const MwList *list);
/* Whether any column sets a setting. */
gboolean mw_list_has_options(const MwList *list);
/* Returns a sentence for each part of the table that is left out, such as a title or a note. */
const char *const *mw_list_omissions(const MwList *list);

/* Whether the text, which may be NULL, has a heading or "n" in braces. */
gboolean mw_has_placeholder(const char *text);
/* Refuses a placeholder that is the heading of no column, or of several. */
gboolean mw_list_check_placeholders(const MwList *list, const char *text, GError **error);

/* Applies a row to the design. Unless `names` is NULL, it gets the names of the settings that were
 * set. */
gboolean mw_list_apply(const MwList *list, guint row, MwDesign *design, GStrv *names,
                       GError **error);
/* Fills in the placeholders of a file name. Values are sanitised, so that none can name another
 * folder. */
char *mw_list_file_name(const MwList *list, guint row, const char *pattern);

/* Sets a sentence that mw_list_name_row() appends to an error. */
void mw_list_set_advice(MwList *list, const char *advice);
/* Prefixes the error with the row's number in the spreadsheet, or with its image's name. */
void mw_list_name_row(const MwList *list, guint row, GError **error);
/* Adds the path of each image that a row names. */
void mw_list_add_images(const MwList *list, GPtrArray *paths);
