/* Asks for a size, and crops or extends the maze to it. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

void mw_resize_dialog_present(MwDocument *document, GtkWidget *parent);
