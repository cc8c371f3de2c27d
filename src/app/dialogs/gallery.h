/* The gallery of templates that New offers. Signal: "chosen" (guint), with an MwTemplateKind. */
#pragma once

#include <adwaita.h>

#define MW_TYPE_GALLERY (mw_gallery_get_type())
G_DECLARE_FINAL_TYPE(MwGallery, mw_gallery, MW, GALLERY, AdwWindow)
