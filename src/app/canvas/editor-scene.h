/* The maze as the editor shows it: the printed scene, with tints and locks that are never printed.
 * */
#pragma once

#include "analysis/analysis.h"
#include "maze/scene.h"

#define MW_LOOP_COLOR ((MwColor){0xff, 0xe0, 0x8a, TRUE})
#define MW_CUT_OFF_COLOR ((MwColor){0xf9, 0xb8, 0xb2, TRUE})

typedef struct {
    MwScene scene;
    const guint8 *faults, *heat; /* shown if set */
    gboolean marks_loops;
    gboolean
        /* The maze was cleared of walls and still has loops, so faint lines show where walls can
         * go. */
        from_scratch;
    gboolean shows_grid; /* also show the cells outside the outline */
    gboolean playing;    /* hides locks and false paths, which would reveal the solution */
    MwCell conflict;
} MwEditorScene;

/* The colour of the sheet. */
MwColor mw_editor_scene_paper(const MwEditorScene *view);
/* The tint of a floor cell; not visible if it has none. */
MwColor mw_editor_scene_tint(const MwEditorScene *view, MwCell cell);

/* Paints all of an image surface. `transform` goes from cell pitches to its pixels. */
void mw_editor_scene_paint(const MwEditorScene *view, cairo_t *cr, MwTransform transform);
