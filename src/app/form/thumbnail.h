/* Small pictures of example mazes. They are drawn off the main thread, and only once. */
#pragma once

#include "templates.h"

#include <gtk/gtk.h>

/* `settings` are as mw_example_new() takes them. The picture is `side` wide and high. */
GtkWidget *mw_thumbnail_new(const char *settings, MwFormat format, int side);
