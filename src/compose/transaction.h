/* Replaces several files together, so that a failure to write one leaves them all unchanged. */
#pragma once

#include "output.h"

typedef struct MwTransaction MwTransaction;

MwTransaction *mw_transaction_new(void);
/* Without a commit, this discards the files. */
void mw_transaction_free(MwTransaction *transaction);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwTransaction, mw_transaction_free)

/* Finishes writing the output, and takes ownership of it even on failure. It is thread-safe. Output
 * to a pipe or a device is sent at once, and cannot be taken back. */
gboolean mw_transaction_add(MwTransaction *transaction, MwOutput *output, GError **error);

/* Commits the files if `failure` is NULL. Otherwise it moves that into `error` and returns FALSE.
 * After a broken pipe, the files are committed all the same. */
gboolean mw_transaction_finish(MwTransaction *transaction, GError *failure, GError **error);
