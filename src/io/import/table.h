/* Rows of values with headings, as spreadsheets save them or people paste them. */
#pragma once

#include <glib.h>

typedef struct {
    GStrv cells;  /* at least as many as the first row has, without the spaces round them */
    guint number; /* as a spreadsheet shows it */
} MwTableRow;

/* Returns the text of a file in UTF-8, or in UTF-16 with a byte order mark. */
char *mw_table_decode(GBytes *bytes, GError **error);

/* Where a table starts in its text, and what parts its values. */
typedef struct {
    const char *text;
    guint number; /* of its first row */
    char separator;
    gboolean headed; /* that row was recognised as the headings */
    gboolean titled; /* something stands above it */
} MwTableStart;

/* Returns how surely a row holds the headings, or 0 if it does not. */
typedef guint (*MwHeadingsRank)(GStrv cells, gboolean is_first, gconstpointer data);

/* Finds the first of the surest headings near the top, or else takes the first row. That row tells
 * whether commas, semicolons or tabs part the values. */
MwTableStart mw_table_find_start(const char *text, MwHeadingsRank rank, gconstpointer data);

/* Returns an array of MwTableRow, without the empty rows. */
GArray *mw_table_parse(MwTableStart start, GError **error);
GArray *mw_table_new(void);
