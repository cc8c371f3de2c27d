/* The column of tools beside the canvas. Property: "canvas". */
#pragma once

#include <adwaita.h>

#define MW_TYPE_TOOL_STRIP (mw_tool_strip_get_type())
G_DECLARE_FINAL_TYPE(MwToolStrip, mw_tool_strip, MW, TOOL_STRIP, AdwBin)
