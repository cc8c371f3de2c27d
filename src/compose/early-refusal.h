/* Predicts that an export will fail before its maze is generated, which may take much time and
 * memory. */
#pragma once

#include "export.h"

/* The design needs no maze. The check is conservative: an export that passes may still fail later,
 * but one that fails here would certainly fail. */
gboolean mw_export_foresee(const MwDesign *design, MwExportOptions options, GError **error);
