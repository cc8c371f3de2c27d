/* The changes to the whole maze that the menu offers. Each is one undo step. */
#pragma once

#include "document.h"
#include "transform/turn-motions.h"

void mw_maze_command_repair(MwDocument *document);
void mw_maze_command_turn(MwDocument *document, MwTurn way);
/* Closes every wall or, if `open`, removes all but the border. */
void mw_maze_command_blank(MwDocument *document, gboolean open);
void mw_maze_command_to_tiles(MwDocument *document);
void mw_maze_command_resize(MwDocument *document, MwSize size);
