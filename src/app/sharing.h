/* The maze on its way out of the window without a file: to the printer or the clipboard. */
#pragma once

#include "window.h"

/* The owner of the worker must be the window. */
void mw_share_print(MwWorker *worker, const MwDesign *design, gboolean answer);
/* As a PNG or as text. It never holds the solution. */
void mw_share_copy(MwWorker *worker, const MwDesign *design, gboolean as_image);
