/* Turns a table of questions, as a spreadsheet saves it or a person types it, into the text of the
 * `questions` setting, and back. */
#pragma once

#include "setting.h"

/* Each row has a question, its answer, and any wrong answers. A row of headings is skipped, as is
 * any title above it. */
char *mw_questions_from_table(const char *table, GError **error);

/* Returns a table with commas, from which mw_questions_from_table() gives the same questions. */
char *mw_questions_to_table(const char *questions);

/* Whether users give the setting as the path of a file. */
gboolean mw_setting_is_file(const MwSetting *setting);
/* Reads a file, and returns its content as the value of such a setting. The error names the
 * path. */
char *mw_setting_read_file(const MwSetting *setting, const char *path, GError **error);
