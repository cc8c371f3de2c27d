#include "batch.h"

#include "input-file.h"
#include "page/coarse-pictures.h"
#include "parallel.h"

typedef struct {
    MwBatch batch;
    const GArray *destinations;
    MwTransaction *transaction;
    const MwProgress *progress;
} Writing;

static gboolean check_series(const MwDestination *destination, guint count, GError **error)
{
    const MwFormat format = destination->options.format;
    if (count == 1 || format == MW_FORMAT_TILE_SET || mw_destination_is_series(destination))
        return TRUE;
    if (g_str_equal(destination->path, "-"))
        return (format >= MW_FORMAT_BLOCKS && format != MW_FORMAT_MZW) ||
               mw_fail(error, MW_ERROR_USAGE,
                       _("Several mazes as %s need files; give -o with {n} in the name"),
                       mw_format_choice(format)->name);
    g_set_error_literal(
        error, MW_ERROR, MW_ERROR_USAGE,
        _("Several mazes need {n} in the file name, to be replaced by their number"));
    mw_prefix_path(error, destination->path);
    return FALSE;
}

static guint number_of(const Writing *writing, guint index)
{
    return writing->batch.unnumbered ? MW_UNNUMBERED : index;
}

static gboolean write_files(const Writing *writing, guint index, const GPtrArray *exports,
                            const MwProgress *progress, GError **error)
{
    for (guint i = 0; i < exports->len; i++) {
        const MwDestination *destination = &g_array_index(writing->destinations, MwDestination, i);
        g_autofree char *path = mw_destination_path(destination, number_of(writing, index));
        /* A tile set that all maps share is written with the first. */
        if (g_str_equal(path, "-") || (index > 0 && !mw_destination_is_series(destination)))
            continue;
        MwOutput *output = mw_output_open(path, progress, error);
        if (!output)
            return FALSE;
        mw_export_write(exports->pdata[i], output);
        if (!mw_transaction_add(writing->transaction, output, error))
            return FALSE;
    }
    return TRUE;
}

/* Writes to standard output. In a series, the bytes are held back so that they come out in
 * order. */
static gboolean write_standard(const Writing *writing, const MwExport *export, GPtrArray *held,
                               const MwProgress *progress, GError **error)
{
    if (writing->batch.count == 1)
        return mw_export_to_path(export, "-", progress, error);
    GBytes *bytes = mw_export_to_bytes(export, progress, error);
    if (bytes)
        g_ptr_array_add(held, bytes);
    return bytes != NULL;
}

static void mention_pieces(const Writing *writing, const GPtrArray *exports)
{
    g_autofree char *pieces = NULL;
    for (guint i = 0; i < exports->len && !pieces; i++)
        pieces = mw_export_describe_pieces(exports->pdata[i]);
    if (pieces && writing->batch.mention)
        writing->batch.mention(pieces);
}

static void mention_coarse_pictures(const Writing *writing, const GPtrArray *exports)
{
    for (guint i = 0; i < exports->len && writing->batch.mention; i++) {
        const MwExport *export = exports->pdata[i];
        if (export->options.format != MW_FORMAT_PDF)
            continue;
        g_auto(GStrv) remarks = mw_sheet_describe_coarse_pictures(export->sheet);
        for (char **remark = remarks; *remark; remark++)
            writing->batch.mention(*remark);
        return;
    }
}

static gpointer produce(guint index, gpointer data, const MwProgress *progress, GError **error)
{
    const Writing *writing = data;
    const MwDestination *destinations = (void *)writing->destinations->data;
    g_autoptr(MwDesign) design =
        writing->batch.design_at(index, writing->batch.data, progress, error);
    g_autoptr(GPtrArray) exports = g_ptr_array_new_with_free_func((GDestroyNotify)mw_export_free);
    g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    if (!design)
        return NULL;
    for (guint i = 0; i < writing->destinations->len; i++) {

        MwExport *export = mw_export_prepare(
            design, mw_destination_options(&destinations[i], number_of(writing, index)), progress,
            error);
        if (!export)
            return NULL;
        g_ptr_array_add(exports, export);
    }
    /* Files come first, since the reader of a pipe may leave at any time. */
    if (!write_files(writing, index, exports, progress, error))
        return NULL;
    for (guint i = 0; i < exports->len; i++) {
        if (g_str_equal(destinations[i].path, "-") &&
            !write_standard(writing, exports->pdata[i], held, progress, error))
            return NULL;
    }
    mention_pieces(writing, exports);
    mention_coarse_pictures(writing, exports);
    return g_steal_pointer(&held);
}

static gboolean consume(guint index, gpointer result, gpointer data, GError **error)
{
    const Writing *writing = data;
    const GPtrArray *held = result;
    if (held->len == 0)
        return TRUE;
    g_autoptr(MwOutput) output = mw_output_open("-", writing->progress, error);
    for (guint i = 0; output && i < held->len; i++) {
        mw_output_puts(output, index > 0 || i > 0 ? "\n" : "");
        mw_output_write(output, g_bytes_get_data(held->pdata[i], NULL),
                        g_bytes_get_size(held->pdata[i]));
    }
    return output && mw_output_commit(output, error);
}

gboolean mw_batch_add_to(MwBatch batch, const GArray *destinations, MwTransaction *transaction,
                         const MwProgress *progress, GError **error)
{
    Writing writing = {batch, destinations, transaction, progress};
    for (guint i = 0; i < destinations->len; i++) {
        if (!check_series(&g_array_index(destinations, MwDestination, i), batch.count, error))
            return FALSE;
    }
    if (!mw_destinations_check(destinations, batch.unnumbered ? 0 : batch.count, batch.sources,
                               error))
        return FALSE;
    return mw_parallel_run((MwParallel){batch.count, batch.threads, produce, consume,
                                        (GDestroyNotify)g_ptr_array_unref, &writing},
                           progress, error);
}

gboolean mw_batch_write(MwBatch batch, const GArray *destinations, const MwProgress *progress,
                        GError **error)
{
    g_autoptr(MwTransaction) transaction = mw_transaction_new();
    GError *failure = NULL;
    mw_batch_add_to(batch, destinations, transaction, progress, &failure);
    return mw_transaction_finish(transaction, failure, error);
}

static MwDesign *same_design(guint index G_GNUC_UNUSED, gconstpointer design,
                             const MwProgress *progress G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return mw_design_copy(design);
}

gboolean mw_write_design(const MwDesign *design, const GArray *destinations,
                         void (*mention)(const char *remark), const MwProgress *progress,
                         GError **error)
{
    return mw_batch_write((MwBatch){.count = 1,
                                    .design_at = same_design,
                                    .data = design,
                                    .unnumbered = TRUE,
                                    .mention = mention},
                          destinations, progress, error);
}
