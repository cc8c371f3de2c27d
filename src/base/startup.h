/* The set-up that the editor and the command line share: locale, translations and signals. */
#pragma once

/* Sets the locale and loads the translations. It also makes exceeding the file size limit an error
 * and not a signal. */
void mw_start_up(void);

/* Returns the path of a data folder: `built` beside the program in a build tree, or else
 * `installed` in the share folder of the program's prefix. */
char *mw_find_data(const char *built, const char *installed);
