/* Refuses an export before its maze is made, which may take long and much memory. */
#pragma once

#include "export.h"

/* The design needs no maze. What passes here may still be refused later, but what is refused here
 * would be refused then too. */
gboolean mw_export_foresee(const MwDesign *design, MwExportOptions options, GError **error);
