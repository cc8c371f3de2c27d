/* A list that gives a maze a row. A column headed by the name of a setting sets that, and
 * "{HEADING}" in a text or a file name stands for the row's value. */
#pragma once

#include "design.h"

typedef struct MwList MwList;

/* Reads a table, or takes a folder: each image there is a row with a "shape-image" and a "name".
 * `wanted`, which may be NULL, is the text whose placeholders are to be filled; they show which
 * row has the headings. The error names the path. */
MwList *mw_list_read(const char *path, const char *wanted, GError **error);
/* Takes lines that were pasted. Without a heading that it knows, the first column holds names.
 * `folder` is where the images that it names are, and may be NULL. */
MwList *mw_list_from_lines(const char *text, const char *folder, GError **error);
void mw_list_free(MwList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwList, mw_list_free)

/* Returns the headings of the columns that act as options, as the user wrote them. */
GStrv mw_list_option_headings(const MwList *list);
/* Lets only these columns act as options. It refuses a heading that is no option of the list. */
gboolean mw_list_keep_options(MwList *list, const char *const *headings, GError **error);
/* Refuses a list in which two columns would set one option. */
gboolean mw_list_check_options(const MwList *list, GError **error);
/* Makes the column "name" give the title and the outline too, where no other column does. */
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

/* Sets the design for a row. `names`, which may be NULL, gets those of the settings that it set. */
gboolean mw_list_apply(const MwList *list, guint row, MwDesign *design, GStrv *names,
                       GError **error);
/* Returns the file name for a row. No value can name another folder. */
char *mw_list_file_name(const MwList *list, guint row, const char *pattern);

/* Sets the words that end the error of a row. */
void mw_list_set_advice(MwList *list, const char *advice);
/* Starts the error's message with the row, as the user knows it. */
void mw_list_name_row(const MwList *list, guint row, GError **error);
/* Adds the path of each image that a row names. */
void mw_list_add_images(const MwList *list, GPtrArray *paths);
