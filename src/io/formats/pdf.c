#include "pdf.h"

#include <cairo-pdf.h>

gboolean mw_check_pdf_page(MwExtent extent, GError **error)
{
    return MAX(extent.width, extent.height) <= MW_MAX_PAGE_MM + 1e-6 ||
           mw_fail(error, MW_ERROR_LIMIT,
                   _("A page of %.0f × %.0f mm is past PDF’s limit of 14,400 pt (5,080 mm); make "
                     "it smaller, or a poster on smaller sheets"),
                   extent.width, extent.height);
}

static cairo_status_t write_bytes(void *closure, const unsigned char *data, unsigned int length)
{
    MwOutput *output = closure;
    mw_output_write(output, data, length);
    return output->error ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

void mw_write_pages(const MwPageSource *pages, MwOutput *output)
{
    g_autoptr(cairo_surface_t) surface = cairo_pdf_surface_create_for_stream(
        write_bytes, output, pages->extent.width / MW_MM_PER_POINT,
        pages->extent.height / MW_MM_PER_POINT);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    for (guint page = 0; page < pages->count && mw_output_report(output, page, pages->count);
         page++) {
        if (!mw_page_source_try_draw(pages, page, cr, 1 / MW_MM_PER_POINT, output->progress,
                                     &output->error))
            break;
        cairo_show_page(cr);
    }
    cairo_surface_finish(surface);
    const cairo_status_t status =
        cairo_status(cr) ? cairo_status(cr) : cairo_surface_status(surface);
    if (status != CAIRO_STATUS_SUCCESS)
        mw_output_fail(output, g_error_new(MW_ERROR, MW_ERROR_IMPOSSIBLE,
                                           _("The picture cannot be drawn: %s"),
                                           cairo_status_to_string(status)));
}
