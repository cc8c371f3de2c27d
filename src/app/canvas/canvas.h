/* The drawing area: shows the document, and passes pointer and key events to the active tool.
 * Properties: "document" and "analysis". Signal: "tool-changed". */
#pragma once

#include "document/live-analysis.h"
#include "tools/tool.h"
#include "viewport.h"

#define MW_TYPE_CANVAS (mw_canvas_get_type())
G_DECLARE_FINAL_TYPE(MwCanvas, mw_canvas, MW, CANVAS, GtkDrawingArea)

typedef enum {
    MW_SHOW_SOLUTION = 1 << 0,
    MW_SHOW_HEAT = 1 << 1,
    MW_SHOW_PAGE = 1 << 2,
} MwShown;

void mw_canvas_set_shown(MwCanvas *self, MwShown shown);

MwToolbox *mw_canvas_get_toolbox(MwCanvas *self);
void mw_canvas_set_tool(MwCanvas *self, MwToolKind kind);

/* Zooms about the centre of the view. */
void mw_canvas_zoom(MwCanvas *self, double factor);
void mw_canvas_fit(MwCanvas *self);
/* Whether the last frame was complete, with no tiles left to paint in the background. */
gboolean mw_canvas_is_complete(MwCanvas *self);
