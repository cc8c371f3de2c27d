/* Adapts a design for fabrication: laser cutting or 3D printing. */
#pragma once

#include "setting-context.h"

#define MW_MOST_BUILT_CELLS 50000U

gboolean mw_check_built_size(guint64 cells, GError **error);

/* Removes what the format cannot show, and closes the gaps in the rim if the look asks for that.
 * Refuses a maze that is too large or has crossings. */
gboolean mw_design_make_buildable(MwDesign *design, MwFormatTraits format, GError **error);
