/* The images in a folder, as a table. */
#pragma once

#include "table.h"

/* Returns an MwTableRow for each image, with its file's name and that name without the extension,
 * in the order of a file manager. An image that cannot be read is an error. */
GArray *mw_table_of_images(const char *path, GError **error);
