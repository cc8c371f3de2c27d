/* Fonts as users name them: a family or a list of families, and perhaps a style such as "Bold". */
#pragma once

#include <pango/pango.h>

/* Unlike Pango's own parser, this takes "Times New Roman" or "Exo 2" for a family. */
PangoFontDescription *mw_font_describe(const char *name);
/* Whether any of its families is installed, or has a stand-in of the same measures. */
gboolean mw_font_is_installed(const char *name);
/* Whether it ends in a size, as "Sans 40" does. No text is set at that size. */
gboolean mw_font_has_size(const char *name);
/* Returns the CSS name of a generic family such as "Sans", or NULL. */
const char *mw_font_generic_name(const char *family);
