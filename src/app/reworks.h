/* The changes to the whole maze that the menu offers. Each is one undo step. */
#pragma once

#include "document.h"
#include "transform.h"

#include <gtk/gtk.h>

void mw_rework_repair(MwDocument *document);
void mw_rework_turn(MwDocument *document, MwTurn way);
/* Every wall standing or, if `open`, none but the border. */
void mw_rework_blank(MwDocument *document, gboolean open);
void mw_rework_to_tiles(MwDocument *document);
void mw_rework_resize(MwDocument *document, MwSize size);
/* Asks for the size first. */
void mw_rework_ask_resize(MwDocument *document, GtkWidget *parent);
