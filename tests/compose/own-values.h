/* Values for the settings of any schema, found by trial, so that a new setting needs no entry. */
#pragma once

#include "setting.h"

/* Returns a value that the setting takes, and that is not its initial one. Where its type allows,
 * each `turn` gives another. */
char *own_value(const MwSetting *setting, guint turn);

/* Returns a stored image of one colour, given as 0xRRGGBB. */
char *plain_image(guint32 color);
/* Returns the colour of a stored image's first pixel. */
guint32 color_of_image(const char *stored);
