/* Turns a design into the one that is cut or printed in 3D. */
#pragma once

#include "setting-context.h"

#define MW_MOST_BUILT_CELLS 50000U

gboolean mw_check_built_size(guint64 cells, GError **error);

/* Drops what the format cannot show, and closes the rim if that is asked for. Refuses a maze that
 * cannot be built. */
gboolean mw_design_make_buildable(MwDesign *design, MwFormatTraits format, GError **error);
