/* What the headings of a list mean, and how their row is told from a title or from values. */
#pragma once

#include <glib.h>

/* "Shape Text", "shape_text" and "--shape-text" fold to one heading. */
char *mw_heading_fold(const char *heading);
gboolean mw_heading_is_option(const char *heading);

/* Returns how many of the cells, which may be NULL, are this heading. */
guint mw_headings_count(GStrv cells, const char *heading);
/* Returns the column, from 1, whose heading is the best word for a name; or 0. */
guint mw_headings_find_names(GStrv cells);

/* Each is an MwHeadingsRank. The data of the first is the array of the headings that are wanted. */
guint mw_headings_rank_in_file(GStrv cells, gboolean is_first, gconstpointer data);
guint mw_headings_rank_pasted(GStrv cells, gboolean is_first, gconstpointer data);
