/* What the editor remembers from one run to the next. */
#pragma once

#include <gio/gio.h>

GSettings *mw_preferences(void);
