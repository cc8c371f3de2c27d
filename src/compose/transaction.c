#include "transaction.h"

/* A file that is still open has no name, and so leaves no trace even if the program is killed. A
 * process can have only so many open, so the rest wait under hidden names. */
#define MOST_OPEN_FILES 128U

struct MwTransaction {
    GMutex mutex;
    GPtrArray *outputs;
};

MwTransaction *mw_transaction_new(void)
{
    MwTransaction *transaction = g_new0(MwTransaction, 1);
    g_mutex_init(&transaction->mutex);
    transaction->outputs = g_ptr_array_new_with_free_func((GDestroyNotify)mw_output_free);
    return transaction;
}

void mw_transaction_free(MwTransaction *transaction)
{
    g_ptr_array_unref(transaction->outputs);
    g_mutex_clear(&transaction->mutex);
    g_free(transaction);
}

gboolean mw_transaction_add(MwTransaction *transaction, MwOutput *output, GError **error)
{
    g_mutex_lock(&transaction->mutex);
    g_ptr_array_add(transaction->outputs, output);
    const gboolean stays_open =
        output->replacement.target && transaction->outputs->len <= MOST_OPEN_FILES;
    g_mutex_unlock(&transaction->mutex);
    return mw_output_finish(output, error) && (stays_open || mw_output_close(output, error));
}

/* Closes all files first, so that a full disk is noticed before any file is replaced. */
static gboolean commit(const GPtrArray *outputs, GError **error)
{
    for (guint i = 0; i < outputs->len; i++) {
        MwOutput *output = outputs->pdata[i];
        if (output->replacement.target && !mw_output_close(output, error))
            return FALSE;
    }
    for (guint i = 0; i < outputs->len; i++) {
        MwOutput *output = outputs->pdata[i];
        if (output->replacement.target && !mw_output_commit(output, error))
            return FALSE;
    }
    return TRUE;
}

gboolean mw_transaction_finish(MwTransaction *transaction, GError *failure, GError **error)
{
    if (!failure)
        return commit(transaction->outputs, error);
    if (g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE) &&
        !commit(transaction->outputs, error))
        g_error_free(failure);
    else
        g_propagate_error(error, failure);
    return FALSE;
}
