/* The set-up that the editor and the command line share: locale, translations and signals. */
#pragma once

/* Takes the user's locale and translations, and makes a full disk an error instead of a signal. */
void mw_start_up(void);

/* A folder of the build tree beside the running program, such as "po", or NULL once installed. */
char *mw_find_in_build_tree(const char *folder);
