/* The images in a folder, as a table. */
#pragma once

#include "table.h"

/* Returns an MwTableRow for each image, sorted as a file manager would sort them. Its two cells are
 * the file's name with and without the extension. An unreadable image is an error. */
GArray *mw_table_of_images(const char *path, GError **error);
