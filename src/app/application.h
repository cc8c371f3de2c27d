/* The editor as a whole: its windows, and the files that it is asked to open. */
#pragma once

#include <adwaita.h>

#define MW_TYPE_APPLICATION (mw_application_get_type())
G_DECLARE_FINAL_TYPE(MwApplication, mw_application, MW, APPLICATION, AdwApplication)

MwApplication *mw_application_new(void);
