/* The keyboard's pointer: a cell, and a side of it or its middle. It gives the tools the same
 * gestures as the real pointer does. */
#pragma once

#include "tools/tool.h"

typedef struct {
    MwToolbox *toolbox;
    MwViewport *viewport;
    MwPosition position;
    guint side; /* or MW_NO_SIDE */
    gboolean placed, visible, dragging;
} MwCellCursor;

/* Whether the key was for the cursor. */
gboolean mw_cell_cursor_press(MwCellCursor *cursor, guint key, GdkModifierType modifiers);
void mw_cell_cursor_release(MwCellCursor *cursor, guint key);
void mw_cell_cursor_hide(MwCellCursor *cursor);
void mw_cell_cursor_draw(const MwCellCursor *cursor, MwCairoPainter *painter);
