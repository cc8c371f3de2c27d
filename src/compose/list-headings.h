/* Recognises the headings in a list of mazes (maze-list.h), and tells their row from a title or
 * from values. */
#pragma once

#include <glib.h>

/* Normalises a heading, so that "Shape Text", "shape_text" and "--shape-text" are equal. */
char *mw_heading_fold(const char *heading);
gboolean mw_heading_is_option(const char *heading);

/* Returns how many of the cells, which may be NULL, are this heading. */
guint mw_headings_count(GStrv cells, const char *heading);
/* Returns the column, from 1, that most likely holds people's names, judging by its heading; or
 * 0. */
guint mw_headings_find_names(GStrv cells);

/* These are MwHeadingsRank functions. For a file, `data` is a NULL-terminated array of the headings
 * that placeholders ask for. */
guint mw_headings_rank_in_file(GStrv cells, gboolean is_first, gconstpointer data);
guint mw_headings_rank_pasted(GStrv cells, gboolean is_first, gconstpointer data);
