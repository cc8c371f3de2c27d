/* Prints the pages that a PDF export would have, by the same drawing code. */
#pragma once

#include "export.h"

#include <gtk/gtk.h>

/* Prepares the pages as for a PDF, except that a maze too dense for the local paper becomes a
 * poster. */
MwExport *mw_print_prepare(const MwDesign *design, gboolean answer, const MwProgress *progress,
                           GError **error);

/* `owner` keeps the pages alive, and is freed when the operation is done. `title` may be NULL. */
GtkPrintOperation *mw_print_operation_new(const MwPageSource *pages, const char *title,
                                          gpointer owner, GDestroyNotify free_owner);
/* Takes ownership of the export. */
GtkPrintOperation *mw_print_operation_for_export(MwExport *export);
/* Runs the print dialog, and takes ownership of the operation. */
void mw_print(GtkWindow *parent, GtkPrintOperation *operation);
