/* Pages as a vector PDF, with its fonts embedded and no date, so that it is reproducible. */
#pragma once

#include "output.h"
#include "page/page-source.h"

/* Cairo does not enforce the limit itself. */
gboolean mw_check_pdf_page(MwExtent extent, GError **error);

void mw_write_pages(const MwPageSource *pages, MwOutput *output);

/* A much faster writer for large mazes, in which texts become outlines. `cell_size` is in mm. */
void mw_write_plain_pages(const MwPageSource *pages, double cell_size, MwOutput *output);
