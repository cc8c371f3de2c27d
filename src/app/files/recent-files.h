/* The files that were opened or saved last. */
#pragma once

#include <gio/gio.h>

void mw_recent_add(const char *path);

/* A menu of them that keeps itself up to date. Its items activate "win.open-uri". */
GMenuModel *mw_recent_menu(void);
