#include "printing.h"

#include "dialogs/message-dialogs.h"

MwExport *mw_print_prepare(const MwDesign *design, gboolean answer, const MwProgress *progress,
                           GError **error)
{
    const MwExportOptions options = {MW_FORMAT_PDF, answer, 300};
    g_autoptr(MwExport) export = mw_export_prepare(design, options, progress, error);
    if (!export || design->page.paper.choice != MW_PAPER_AUTO)
        return g_steal_pointer(&export);
    const MwExtent paper = mw_page_extent(&design->page, options.dpi);
    const MwExtent page = export->sheet->pages.extent;
    if (MAX(page.width, page.height) <= MAX(paper.width, paper.height) &&
        MIN(page.width, page.height) <= MIN(paper.width, paper.height))
        return g_steal_pointer(&export);
    g_autoptr(MwDesign) poster = mw_design_copy(design);
    poster->page.poster = TRUE;
    return mw_export_prepare(poster, options, progress, error);
}

/* On other paper than was planned for, the page is centred, and shrunk only if it must be. */
static void on_draw_page(const MwExport *export, GtkPrintContext *context, int index)
{
    const MwPageSource *pages = &export->sheet->pages;
    const MwRect page = {0, 0, pages->extent.width, pages->extent.height};
    const MwRect paper = {0, 0, gtk_print_context_get_width(context),
                          gtk_print_context_get_height(context)};
    const MwTransform placed =
        mw_transform_pinning(MIN(mw_rect_fit(page, paper), 1 / MW_MM_PER_POINT),
                             mw_rect_center(page), mw_rect_center(paper));
    cairo_t *cr = gtk_print_context_get_cairo_context(context);
    cairo_translate(cr, placed.offset.x, placed.offset.y);
    cairo_rectangle(cr, 0, 0, page.right * placed.scale, page.bottom * placed.scale);
    cairo_clip(cr);
    mw_page_source_draw(pages, (guint)index, cr, placed.scale, NULL);
}

GtkPrintOperation *mw_print_operation_new(MwExport *export)
{
    const MwPageSource *pages = &export->sheet->pages;
    const MwExtent extent = pages->extent;
    const char *title = export->design->page.title;
    g_autoptr(GtkPaperSize) paper = gtk_paper_size_new_from_ipp(
        "custom_maze", MIN(extent.width, extent.height) / MW_MM_PER_POINT,
        MAX(extent.width, extent.height) / MW_MM_PER_POINT);
    g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
    gtk_page_setup_set_paper_size(setup, paper);
    gtk_page_setup_set_orientation(setup, extent.width > extent.height
                                              ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                              : GTK_PAGE_ORIENTATION_PORTRAIT);
    GtkPrintOperation *operation = g_object_new(
        GTK_TYPE_PRINT_OPERATION, "default-page-setup", setup, "n-pages", (int)pages->count, "unit",
        GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE, "allow-async", TRUE,
        "show-progress", TRUE, "job-name", title ? title : _("Maze"), NULL);
    g_object_set_data_full(G_OBJECT(operation), "mw-export", export,
                           (GDestroyNotify)mw_export_free);
    g_signal_connect_swapped(operation, "draw-page", G_CALLBACK(on_draw_page), export);
    return operation;
}

/* The printer and its options carry over to the next print of this run. */
static GtkPrintSettings *last_settings;

static void on_done(GtkWindow *parent, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
    g_autoptr(GError) error = NULL;
    if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
        g_set_object(&last_settings, gtk_print_operation_get_print_settings(operation));
    if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
        return;
    gtk_print_operation_get_error(operation, &error);
    mw_tell(GTK_WIDGET(parent), _("Could Not Print"), error ? error->message : "");
}

void mw_print(GtkWindow *parent, MwExport *export)
{
    g_autoptr(GtkPrintOperation) operation = mw_print_operation_new(export);
    gtk_print_operation_set_print_settings(operation, last_settings);
    g_signal_connect_object(operation, "done", G_CALLBACK(on_done), parent, G_CONNECT_SWAPPED);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
