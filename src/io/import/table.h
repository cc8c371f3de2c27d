/* Parses CSV and similar tables, as spreadsheets save them or people paste them. */
#pragma once

#include <glib.h>

typedef struct {
    GStrv cells;  /* trimmed, and at least as many as the first row has */
    guint number; /* the row's number in a spreadsheet */
} MwTableRow;

/* Returns the text of a file in UTF-8, or in UTF-16 with a byte order mark. */
char *mw_table_decode(GBytes *bytes, GError **error);

/* Where a table starts in its text, and which character separates its values. */
typedef struct {
    const char *text;
    guint number; /* of its first row */
    char separator;
    gboolean headed; /* that row was recognised as the headings */
    gboolean titled; /* something stands above it */
} MwTableStart;

/* Returns a score that is higher the more a row looks like the headings, or 0 if it does not. */
typedef guint (*MwHeadingsRank)(GStrv cells, gboolean is_first, gconstpointer data);

/* Finds the row near the top that `rank` scores highest, or else takes the first row. That row
 * decides whether the separator is a comma, a semicolon or a tab. */
MwTableStart mw_table_find_start(const char *text, MwHeadingsRank rank, gconstpointer data);

/* Returns an array of MwTableRow, without the empty rows. */
GArray *mw_table_parse(MwTableStart start, GError **error);
GArray *mw_table_new(void);
