/* Lays the reading of a picture over it, with its doubtful places ringed. The user may drag the
 * four corners and correct the size, and it is then read again. */
#pragma once

#include "import/picture/picture.h"

#include <gtk/gtk.h>

/* The id of the question's answer that is offered only while there is a reading. */
#define MW_OPEN_PICTURE_ANSWER "open"

#define MW_TYPE_PICTURE_CHECK (mw_picture_check_get_type())
G_DECLARE_FINAL_TYPE(MwPictureCheck, mw_picture_check, MW, PICTURE_CHECK, GtkBox)

/* Takes what the reading holds. It need not have a maze. */
MwPictureCheck *mw_picture_check_new(cairo_surface_t *picture, MwPictureReading *reading);

/* Moves the reading out into an empty one. It has no maze while the picture is being read again. */
void mw_picture_check_take_reading(MwPictureCheck *self, MwPictureReading *reading);
