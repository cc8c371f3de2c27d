/* A line of cells that follows the pointer, never crosses itself, and shortens when dragged back.
 */
#pragma once

#include "tool.h"

typedef struct {
    MwCellList *cells; /* NULL while there is none */
    GHashTable *index; /* maps a cell to its index in `cells` plus one */
} MwTrail;

void mw_trail_clear(gpointer data);
void mw_trail_start(MwTrail *trail, MwCell cell);
/* MW_NO_CELL while there is no trail. */
MwCell mw_trail_head(const MwTrail *trail);
/* Cuts the trail back to the cell, if it has it. */
gboolean mw_trail_return_to(MwTrail *trail, MwCell cell);

/* Extends or shortens the trail to a cell that is one or two steps from its head. If `walled`, it
 * can only pass through open sides. */
void mw_trail_follow(MwTrail *trail, const MwMaze *maze, MwCell cell, gboolean walled);

void mw_trail_draw(const MwTrail *trail, const MwToolbox *box, MwCairoPainter *painter);

/* On a weave, lets the trail tunnel under an earlier straight stretch of itself. */
void mw_trail_pass_under(MwTrail *trail, const MwMaze *maze, MwCell cell);

/* Draws the trail over faded walls, to show that they do not block it. */
void mw_trail_draw_over_walls(const MwTrail *trail, const MwToolbox *box, MwCairoPainter *painter);
