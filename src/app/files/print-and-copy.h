/* Prepares the maze on a worker, and then prints it or copies it to the clipboard. */
#pragma once

#include "design.h"
#include "worker.h"

/* The owner of the worker must be the MwToastOverlay of a window. */
void mw_start_printing(MwWorker *worker, const MwDesign *design, gboolean answer);
/* Copies the maze as a PNG or as text, always without the solution. */
void mw_start_copying(MwWorker *worker, const MwDesign *design, gboolean as_image);
