#include "book-outputs.h"

#include "book/book-export.h"
#include "book/book-file.h"
#include "book/book-pages.h"
#include "book/cover.h"
#include "book/problems.h"
#include "list-option.h"
#include "mentions.h"
#include "output-options.h"
#include "terminal.h"

#include <glib/gi18n.h>

static const MwExportOptions as_pdf = {MW_FORMAT_PDF, TRUE};

static const char *path_at(const GArray *destinations, guint index)
{
    return g_array_index(destinations, MwDestination, index).path;
}

/* Moves the destinations that are book files (.mzb) from the options to `saved`. The code that
 * reads the other destinations knows only the formats of single mazes. */
static void take_saved(MwOptions *options, GArray *saved)
{
    guint left = 0;
    for (char **path = options->outputs; path && *path; path++) {
        char *own = g_steal_pointer(path);
        if (!mw_names_a_book(own)) {
            options->outputs[left++] = own;
            continue;
        }
        mw_destinations_add(saved, own, as_pdf);
        g_free(own);
    }
}

static gboolean take_printed(MwBookOutputs *outputs, const MwOptions *options, GError **error)
{
    for (guint i = outputs->singles->len; i-- > 0;) {
        const MwDestination *destination = &g_array_index(outputs->singles, MwDestination, i);
        const gboolean standard =
            g_str_equal(destination->path, "-") && !mw_options_has(options, "format");
        if (mw_destination_is_series(destination) ||
            destination->options.format == MW_FORMAT_TILE_SET)
            continue;
        if ((!standard && destination->options.format != MW_FORMAT_PDF) ||
            i >= g_strv_length(options->outputs))
            return mw_fail(
                error, MW_ERROR_USAGE,
                _("A book is one PDF with its answers; for single files, put {n} in the name"));
        if (standard && !mw_check_standard_output(MW_FORMAT_PDF, error))
            return FALSE;
        mw_destinations_add(outputs->printed, destination->path, as_pdf);
        g_array_remove_index(outputs->singles, i);
    }
    return TRUE;
}

gboolean mw_book_outputs_init(MwBookOutputs *outputs, MwOptions *options, MwList **list,
                              GError **error)
{
    *outputs = (MwBookOutputs){mw_destinations_new(), mw_destinations_new(), mw_destinations_new()};
    MwFormat format = MW_FORMATS;
    if (!options->outputs && !options->cover)
        return mw_fail(error, MW_ERROR_USAGE, _("A book needs a file; give -o book.pdf"));
    if (options->cover &&
        (!mw_format_for_path(options->cover, &format, NULL) || format != MW_FORMAT_PDF))
        return mw_fail(error, MW_ERROR_USAGE, _("--cover: the name must end in .pdf"));
    if (options->cover)
        mw_destinations_add(outputs->covers, options->cover, as_pdf);
    options->outputs = options->outputs ? options->outputs : g_new0(char *, 1);
    take_saved(options, outputs->saved);
    outputs->singles = mw_options_destinations(options, error);
    return outputs->singles && mw_options_read_list(options, outputs->singles, list, error) &&
           take_printed(outputs, options, error);
}

void mw_book_outputs_clear(MwBookOutputs *outputs)
{
    g_clear_pointer(&outputs->saved, g_array_unref);
    g_clear_pointer(&outputs->printed, g_array_unref);
    g_clear_pointer(&outputs->covers, g_array_unref);
    g_clear_pointer(&outputs->singles, g_array_unref);
}

gboolean mw_book_outputs_are_bound(const MwBookOutputs *outputs)
{
    return outputs->saved->len + outputs->printed->len + outputs->covers->len > 0;
}

gboolean mw_book_outputs_check(const MwBookOutputs *outputs, guint count, const GArray *sources,
                               GError **error)
{
    const GArray *const kinds[] = {outputs->saved, outputs->printed, outputs->covers,
                                   outputs->singles};
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(MwDestination));
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        g_array_append_vals(all, kinds[i]->data, kinds[i]->len);
    return mw_destinations_check(all, count, sources, error);
}

/* Checks the book for problems. They are errors only if it is `printed`, because a saved book can
 * still be corrected. */
static gboolean check(const MwBookLayout *layout, MwBookCheck what, gboolean printed,
                      const MwProgress *progress, GError **error)
{
    g_autoptr(GArray) problems = mw_book_find_problems(layout, what, progress, error);
    for (guint i = 0; problems && i < problems->len; i++) {
        const MwBookProblem *problem = &g_array_index(problems, MwBookProblem, i);
        if (problem->blocks && printed)
            return mw_fail(error, MW_ERROR_IMPOSSIBLE, "%s", problem->message);
        mw_terminal_mention("%s", problem->message);
    }
    return problems != NULL;
}

typedef struct {
    const MwBookLayout *layout;
    MwTransaction *transaction;
    const MwProgress *progress;
} Writing;

static void write_saved(const MwBookLayout *layout, MwOutput *output)
{
    mw_book_write(layout->book, output);
}

static void write_printed(const MwBookLayout *layout, MwOutput *output)
{
    mw_book_write_pages(mw_book_pages(layout), output);
}

static void write_cover(const MwBookLayout *layout, MwOutput *output)
{
    mw_book_write_pages(mw_book_cover(layout), output);
}

/* Writes the destinations that are standard output if `standard` is set, or else those that are
 * files. */
static gboolean write_each(const Writing *writing, const GArray *destinations, gboolean standard,
                           void (*write)(const MwBookLayout *, MwOutput *), GError **error)
{
    for (guint i = 0; i < destinations->len; i++) {
        if (g_str_equal(path_at(destinations, i), "-") != standard)
            continue;
        MwOutput *output = mw_output_open(path_at(destinations, i), writing->progress, error);
        if (!output)
            return FALSE;
        write(writing->layout, output);
        if (!mw_transaction_add(writing->transaction, output, error))
            return FALSE;
    }
    return TRUE;
}

/* Standard output is written last, because it cannot be rolled back if a file fails. */
static gboolean write_all(const Writing *writing, const MwBookOutputs *outputs, guint threads,
                          GError **error)
{
    MwBatch batch = mw_book_as_batch(writing->layout);
    batch.threads = threads;
    batch.mention = mw_mention_remark;
    return write_each(writing, outputs->covers, FALSE, write_cover, error) &&
           write_each(writing, outputs->saved, FALSE, write_saved, error) &&
           write_each(writing, outputs->printed, FALSE, write_printed, error) &&
           (outputs->singles->len == 0 || batch.count == 0 ||
            mw_batch_add_to(batch, outputs->singles, writing->transaction, writing->progress,
                            error)) &&
           write_each(writing, outputs->printed, TRUE, write_printed, error);
}

gboolean mw_book_outputs_write(const MwBookOutputs *outputs, const MwBook *book, gboolean fresh,
                               guint threads, const MwProgress *progress, GError **error)
{
    g_autoptr(MwBookLayout) layout = mw_book_layout_new(book, FALSE);
    if (outputs->printed->len + outputs->saved->len > 0 &&
        !check(layout, fresh ? MW_CHECK_FRESH : MW_CHECK_ALL, outputs->printed->len > 0, progress,
               error))
        return FALSE;
    if (outputs->covers->len > 0 && !check(layout, MW_CHECK_COVER, TRUE, progress, error))
        return FALSE;
    g_autoptr(MwTransaction) transaction = mw_transaction_new();
    GError *failure = NULL;
    write_all(&(Writing){layout, transaction, progress}, outputs, threads, &failure);
    return mw_transaction_finish(transaction, failure, error);
}
