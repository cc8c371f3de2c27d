/* One stroke of opening or closing walls, which is one undo step. In a symmetric maze, the images
 * of each wall change with it.
 *
 * Keeping the maze perfect takes a search for each wall. Nearly all are short and done at once. In
 * a huge maze, the rare long one goes to another thread, and the rest of the stroke waits for
 * it. */
#pragma once

#include "document/document.h"

typedef struct MwWallStroke MwWallStroke;

/* A search that would visit more cells than the budget goes to another thread. */
MwWallStroke *mw_wall_stroke_new(MwDocument *document, gboolean opens, gboolean keep_perfect,
                                 guint32 budget);
void mw_wall_stroke_free(MwWallStroke *stroke);

/* MW_NO_EDGE, and a side that the stroke has passed before, are ignored. */
void mw_wall_stroke_add(MwWallStroke *stroke, MwEdge edge);
void mw_wall_stroke_end(MwWallStroke *stroke);
gboolean mw_wall_stroke_is_busy(const MwWallStroke *stroke);

/* Returns the side that would balance toggling this one, if it is found within the budget. */
MwEdge mw_wall_stroke_foresee(const MwMaze *maze, MwEdge edge, guint32 budget);
