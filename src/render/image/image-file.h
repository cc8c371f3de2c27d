/* Decodes an image file in any format that GdkPixbuf knows. */
#pragma once

#include "image-surface.h"

/* A vector image is rendered with this many pixels on its longer side: 300 dpi on a book's
 * cover. */
#define MW_DRAWING_SIDE 2600U

typedef struct {
    guint side;           /* the most pixels on the longer side; 0 keeps all */
    guint orientation;    /* the Exif orientation of a file whose metadata was stripped, or 0 */
    gboolean true_colors; /* apply the file's colour profile */
} MwDecoding;

/* What decoding finds out about the file. */
typedef struct {
    guint width, height; /* at full resolution, after applying the orientation */
    guint orientation;   /* as in Exif, from 1 to 8 */
    gboolean profiled;   /* it has a colour profile */
} MwImageFacts;

/* Returns an upright ARGB32 surface. `facts` may be NULL. */
cairo_surface_t *mw_image_file_decode(GBytes *bytes, MwDecoding how, MwImageFacts *facts,
                                      GError **error);
