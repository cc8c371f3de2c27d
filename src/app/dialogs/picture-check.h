/* Lets the user check a maze that was recognised in a picture. The walls are drawn over the
 * picture, with doubtful places circled. Dragging the four corners or correcting the size runs the
 * recognition again. */
#pragma once

#include "import/picture/picture.h"

#include <gtk/gtk.h>

/* The id of the dialog's Open button, which is enabled only while a maze has been recognised. */
#define MW_OPEN_PICTURE_ANSWER "open"

#define MW_TYPE_PICTURE_CHECK (mw_picture_check_get_type())
G_DECLARE_FINAL_TYPE(MwPictureCheck, mw_picture_check, MW, PICTURE_CHECK, GtkBox)

/* Takes ownership of the content of `reading`, which need not have a maze. */
MwPictureCheck *mw_picture_check_new(cairo_surface_t *picture, MwPictureReading *reading);

/* Moves the result into `reading`, which must be empty. It has no maze while the recognition is
 * still running. */
void mw_picture_check_take_reading(MwPictureCheck *self, MwPictureReading *reading);
