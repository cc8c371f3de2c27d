/* The set-up that the editor and the command line share: locale, translations and signals. */
#pragma once

/* Takes the user's locale and translations, and makes a full disk an error instead of a signal. */
void mw_start_up(void);

/* Returns a folder of the running program, wherever that lies: `built` beside it in a build tree,
 * or else `installed` in the share folder of its prefix. */
char *mw_find_data(const char *built, const char *installed);
