/* Rows of values with headings, as spreadsheets save them or people paste them. */
#pragma once

#include <glib.h>

typedef struct {
    GStrv cells;  /* one for each cell of the first row, without the spaces round it */
    guint number; /* as a spreadsheet shows it */
} MwTableRow;

/* Returns the text of a file in UTF-8, or in UTF-16 with a byte order mark. */
char *mw_table_decode(GBytes *bytes, GError **error);

/* Returns an array of MwTableRow, without the empty rows. The first row tells whether commas,
 * semicolons or tabs part the values. */
GArray *mw_table_parse(const char *text, GError **error);
GArray *mw_table_new(void);
