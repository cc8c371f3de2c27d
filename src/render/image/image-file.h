/* Decodes an image file in any format that GdkPixbuf knows. */
#pragma once

#include "image-surface.h"

/* A drawing without pixels of its own gets this many, enough for 300 dpi across a book's cover. */
#define MW_DRAWING_SIDE 2600U

typedef struct {
    guint side;           /* the most pixels on the longer side; 0 keeps all */
    guint orientation;    /* as in Exif, for a file that has lost its own; else 0 */
    gboolean true_colors; /* apply the file's colour profile */
} MwDecoding;

/* What decoding finds out about the file. */
typedef struct {
    guint width, height; /* of all its pixels, upright */
    guint orientation;   /* as in Exif, from 1 to 8 */
    gboolean profiled;   /* it has a colour profile */
} MwImageFacts;

/* Returns an upright ARGB32 surface. `facts` may be NULL. */
cairo_surface_t *mw_image_file_decode(GBytes *bytes, MwDecoding how, MwImageFacts *facts,
                                      GError **error);
