/* A line of cells that follows the pointer, never crosses itself, and shortens when dragged back.
 */
#pragma once

#include "tool.h"

typedef struct {
    MwCellList *cells; /* NULL while there is none */
    GHashTable *index; /* from a cell to one more than its place */
} MwTrail;

void mw_trail_clear(gpointer data);
void mw_trail_start(MwTrail *trail, MwCell cell);
/* MW_NO_CELL while there is no trail. */
MwCell mw_trail_head(const MwTrail *trail);
/* Cuts the trail back to the cell, if it has it. */
gboolean mw_trail_return_to(MwTrail *trail, MwCell cell);

/* Goes on or back to a cell one or two steps from the head: through open sides if `walled`, and
 * else through any. */
void mw_trail_follow(MwTrail *trail, const MwMaze *maze, MwCell cell, gboolean walled);

void mw_trail_draw(const MwTrail *trail, const MwToolbox *box, MwCairoPainter *painter);

/* On a weave, goes straight on under a cell that the trail has already, and runs straight through.
 */
void mw_trail_pass_under(MwTrail *trail, const MwMaze *maze, MwCell cell);

/* The walls do not count while a line is drawn, so they are veiled. */
void mw_trail_draw_over_walls(const MwTrail *trail, const MwToolbox *box, MwCairoPainter *painter);
