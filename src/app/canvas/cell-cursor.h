/* The keyboard cursor, which points at the centre or at one side of a cell. It sends the tools the
 * same gestures as the mouse does. */
#pragma once

#include "tools/tool.h"

typedef struct {
    MwToolbox *toolbox;
    MwViewport *viewport;
    MwPosition position;
    guint side; /* or MW_NO_SIDE */
    gboolean placed, visible, dragging;
} MwCellCursor;

/* Handles a key press. Returns whether the cursor has used the key. */
gboolean mw_cell_cursor_press(MwCellCursor *cursor, guint key, GdkModifierType modifiers);
void mw_cell_cursor_release(MwCellCursor *cursor, guint key);
void mw_cell_cursor_hide(MwCellCursor *cursor);
void mw_cell_cursor_draw(const MwCellCursor *cursor, MwCairoPainter *painter);
