/* Lists the pictures that have too few pixels to print sharply. */
#pragma once

#include "sheet-layout.h"

typedef struct {
    const char *role; /* untranslated, such as "The entry image" */
    char *name;       /* of the image; equal images have the same */
    double dpi;       /* at its printed size */
} MwCoarsePicture;

/* Returns an array of MwCoarsePicture, for cells of this many mm. */
GArray *mw_scene_find_coarse_pictures(const MwScene *scene, double cell_size);

/* Returns a sentence that says how many more pixels it needs. */
char *mw_coarse_picture_describe(const MwCoarsePicture *picture);
/* Returns those sentences for a single page. Only a page with a book's trim size needs 300 dpi. */
GStrv mw_sheet_describe_coarse_pictures(const MwSheetLayout *sheet);

/* Returns the resolution of the user's own pixels when the longer side of an image is this many mm.
 */
double mw_image_dpi(cairo_surface_t *image, double side);
