/* A one-line message laid over the canvas. It does not shift the layout, and lets clicks through.
 * Properties: "document", "analysis" and "canvas". */
#pragma once

#include <adwaita.h>

#define MW_TYPE_NOTICE (mw_notice_get_type())
G_DECLARE_FINAL_TYPE(MwNotice, mw_notice, MW, NOTICE, AdwBin)
