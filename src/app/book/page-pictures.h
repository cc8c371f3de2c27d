/* Pictures of a book's pages, drawn on another thread as they come into view. One that is out of
 * date is shown until the new one is there. */
#pragma once

#include "book/book-layout.h"

#include <gtk/gtk.h>

typedef struct MwPagePictures MwPagePictures;

/* The widget is drawn again whenever pictures have arrived. */
MwPagePictures *mw_page_pictures_new(GtkWidget *widget);
void mw_page_pictures_free(MwPagePictures *pictures);

/* `pixels` is the length of a picture's longer side. */
void mw_page_pictures_set_pages(MwPagePictures *pictures, MwBookLayout *layout, MwBookPages pages,
                                int pixels);
/* Asks for the pages from `first` to before `end`, and forgets those that are far from them. */
void mw_page_pictures_request(MwPagePictures *pictures, guint first, guint end);
/* Returns NULL until there is one. */
cairo_surface_t *mw_page_pictures_get(const MwPagePictures *pictures, guint page);
