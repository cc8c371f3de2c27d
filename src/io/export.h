/* Writes a design in any format. An export is prepared first, which finds every reason to refuse it
 * before a file is touched. */
#pragma once

#include "export-types.h"
#include "output.h"
#include "setting-context.h"

extern const MwSchema mw_export_schema;

const MwChoice *mw_format_choice(guint index);
/* Returns the extension with its leading dot. */
const char *mw_format_extension(MwFormat format);
gboolean mw_format_for_path(const char *path, MwFormat *format, GError **error);
/* Returns the format for a file name that was typed while `chosen` was selected. */
MwFormat mw_format_for_typed_name(const char *path, MwFormat chosen);
MwFormatTraits mw_format_traits(MwFormat format);
gboolean mw_format_is_picture(MwFormat format);
gboolean mw_format_is_binary(MwFormat format);
gboolean mw_format_holds(MwFormat format, MwGridKind grid);

/* Refuses a PNG that is past the limits. */
gboolean mw_check_pixel_limit(MwExtent pixels, GError **error);

/* Keeps a copy of the design, so that it can be written on any thread. */
MwExport *mw_export_prepare(const MwDesign *design, MwExportOptions options,
                            const MwProgress *progress, GError **error);
void mw_export_free(MwExport *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwExport, mw_export_free)

/* Returns a sentence that counts the pieces of wall, or NULL unless this is for laser cutting. */
char *mw_export_describe_pieces(const MwExport *export);

/* Any error is stored in the output, and is reported when the caller commits that. */
void mw_export_write(const MwExport *export, MwOutput *output);
gboolean mw_export_to_path(const MwExport *export, const char *path, const MwProgress *progress,
                           GError **error);
GBytes *mw_export_to_bytes(const MwExport *export, const MwProgress *progress, GError **error);

/* Prepares and writes in one step. */
gboolean mw_export_design(const MwDesign *design, MwExportOptions options, const char *path,
                          const MwProgress *progress, GError **error);
