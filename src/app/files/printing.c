#include "printing.h"

#include "dialogs/message-dialogs.h"

MwExport *mw_print_prepare(const MwDesign *design, gboolean answer, const MwProgress *progress,
                           GError **error)
{
    const MwExportOptions options = {MW_FORMAT_PDF, answer, 300};
    if (design->page.paper.choice != MW_PAPER_AUTO)
        return mw_export_prepare(design, options, progress, error);
    g_autoptr(MwExport) export = mw_export_prepare(design, options, progress, NULL);
    const MwExtent paper = mw_page_extent(&design->page, options.dpi);
    const MwExtent page = export ? export->sheet->pages.extent : paper;
    if (export && MAX(page.width, page.height) <= MAX(paper.width, paper.height) &&
        MIN(page.width, page.height) <= MIN(paper.width, paper.height))
        return g_steal_pointer(&export);
    g_autoptr(MwDesign) poster = mw_design_copy(design);
    poster->page.poster = TRUE;
    return mw_export_prepare(poster, options, progress, error);
}

/* GTK does not rotate the printer's unprintable margins with the page, so the widest is used on all
 * sides. */
static double widest_hard_margin(GtkPrintContext *context)
{
    double sides[4] = {0};
    gtk_print_context_get_hard_margins(context, &sides[0], &sides[1], &sides[2], &sides[3]);
    return MAX(MAX(sides[0], sides[1]), MAX(sides[2], sides[3]));
}

static void on_draw_page(const MwPageSource *pages, GtkPrintContext *context, int index)
{

    const MwExtent paper = {gtk_print_context_get_width(context) * MW_MM_PER_POINT,
                            gtk_print_context_get_height(context) * MW_MM_PER_POINT};
    const MwTransform placed = mw_transform_chain(
        (MwTransform){1 / MW_MM_PER_POINT, {0, 0}},
        mw_page_source_place(pages, paper, widest_hard_margin(context) * MW_MM_PER_POINT));
    cairo_t *cr = gtk_print_context_get_cairo_context(context);
    cairo_translate(cr, placed.offset.x, placed.offset.y);
    cairo_rectangle(cr, 0, 0, pages->extent.width * placed.scale,
                    pages->extent.height * placed.scale);
    cairo_clip(cr);
    mw_page_source_draw(pages, (guint)index, cr, placed.scale, NULL);
}

/* The printer and its options are kept for the next print, until the program ends. */
static GtkPrintSettings *last_settings;

/* Keeps the print settings for the next print, except those that suit only this document, such as
 * the page range and the number of copies. */
static void remember(GtkPrintSettings *settings)
{
    static const char *const keys[] = {
        GTK_PRINT_SETTINGS_PRINT_PAGES, GTK_PRINT_SETTINGS_PAGE_RANGES,
        GTK_PRINT_SETTINGS_PAGE_SET,    GTK_PRINT_SETTINGS_N_COPIES,
        GTK_PRINT_SETTINGS_SCALE,       GTK_PRINT_SETTINGS_NUMBER_UP,
        GTK_PRINT_SETTINGS_ORIENTATION, GTK_PRINT_SETTINGS_OUTPUT_URI};
    g_clear_object(&last_settings);
    last_settings = gtk_print_settings_copy(settings);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_print_settings_unset(last_settings, keys[i]);
}

static void on_done_remember(GtkPrintOperation *operation, GtkPrintOperationResult result)
{
    if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
        remember(gtk_print_operation_get_print_settings(operation));
}

GtkPrintOperation *mw_print_operation_new(const MwPageSource *pages, const char *title,
                                          gpointer owner, GDestroyNotify free_owner)
{

    const MwExtent extent = pages->extent;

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
    g_object_set_data_full(G_OBJECT(operation), "mw-owner", owner, free_owner);
    g_signal_connect_swapped(operation, "draw-page", G_CALLBACK(on_draw_page),
                             (gpointer)(guintptr)pages);
    g_signal_connect(operation, "done", G_CALLBACK(on_done_remember), NULL);
    gtk_print_operation_set_print_settings(operation, last_settings);
    return operation;
}

GtkPrintOperation *mw_print_operation_for_export(MwExport *export)
{
    return mw_print_operation_new(&export->sheet->pages, export->design->page.title, export,
                                  (GDestroyNotify)mw_export_free);
}

static void on_done(GtkWindow *parent, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
    g_autoptr(GError) error = NULL;

    if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
        return;
    gtk_print_operation_get_error(operation, &error);
    mw_tell(GTK_WIDGET(parent), _("Could Not Print"), error ? error->message : "");
}

void mw_print(GtkWindow *parent, GtkPrintOperation *operation)
{

    g_signal_connect_object(operation, "done", G_CALLBACK(on_done), parent, G_CONNECT_SWAPPED);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
    g_object_unref(operation);
}
