/* The actions that open a set of worksheets with the settings of the active window's maze. */
#pragma once

#include <gtk/gtk.h>

void mw_add_worksheet_actions(GtkApplication *application);
