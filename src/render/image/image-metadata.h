/* What a PNG or JPEG file holds beside its pixels. */
#pragma once

#include <glib.h>

/* Returns the file with only its pixels and its colour profile: without the place, the camera, the
 * author or a thumbnail. Returns NULL for any other format. */
GBytes *mw_image_strip_metadata(GBytes *file);

/* Returns the Exif orientation of a PNG, from 1 to 8, which GdkPixbuf passes over; or 0. */
guint mw_png_orientation(GBytes *file);
