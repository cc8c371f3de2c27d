/* Pages as a vector PDF, with its fonts embedded and no date, so that it is reproducible. */
#pragma once

#include "output.h"
#include "page-source.h"

/* Cairo does not enforce the limit itself. */
gboolean mw_check_pdf_page(MwExtent extent, GError **error);

void mw_write_pages(const MwPageSource *pages, MwOutput *output);
