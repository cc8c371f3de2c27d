/* Prints the pages that a PDF export would have, by the same drawing code. */
#pragma once

#include "export.h"

#include <gtk/gtk.h>

/* As for a PDF, except that a maze too dense for the local paper becomes a poster. */
MwExport *mw_print_prepare(const MwDesign *design, gboolean answer, const MwProgress *progress,
                           GError **error);

/* These take the export over. */
GtkPrintOperation *mw_print_operation_new(MwExport *export);
void mw_print(GtkWindow *parent, MwExport *export);
