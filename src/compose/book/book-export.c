#include "book-export.h"

#include "formats/pdf.h"
#include "paint/text.h"

void mw_book_write_pages(MwBookPages pages, MwOutput *output)
{
    GError *error = NULL;
    if (mw_check_pdf_page(pages.pages.extent, &error))
        mw_write_pages(&pages.pages, output);
    else
        mw_output_fail(output, error);
}

gboolean mw_book_write_pdf(MwBookPages pages, const char *path, const MwProgress *progress,
                           GError **error)
{
    g_autoptr(MwOutput) output = mw_output_open(path, progress, error);
    if (!output)
        return FALSE;
    mw_book_write_pages(pages, output);
    return mw_output_commit(output, error);
}

static MwDesign *numbered_design(guint index, gconstpointer data,
                                 const MwProgress *progress G_GNUC_UNUSED,
                                 GError **error G_GNUC_UNUSED)
{
    const MwBookLayout *layout = data;
    MwDesign *design = mw_design_copy(((const MwPuzzle *)layout->puzzles->pdata[index])->design);
    g_autofree char *heading = mw_book_heading(layout->book, index, design->page.title);
    /* Truncate the title to the setting's limit, or a saved maze could not be opened again. */
    g_autofree char *cut = mw_text_start(heading, (glong)mw_design_find_setting("title")->most);
    mw_set_text(&design->page.title, cut);
    return design;
}

MwBatch mw_book_as_batch(const MwBookLayout *layout)
{
    return (MwBatch){.count = layout->puzzles->len, .design_at = numbered_design, .data = layout};
}
