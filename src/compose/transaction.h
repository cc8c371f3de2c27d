/* Several files that take their places together, so that a failure of one leaves all as they were.
 */
#pragma once

#include "output.h"

typedef struct MwTransaction MwTransaction;

MwTransaction *mw_transaction_new(void);
/* Without a commit, this discards the files. */
void mw_transaction_free(MwTransaction *transaction);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwTransaction, mw_transaction_free)

/* Finishes writing the output, and takes it over even if that fails. On any thread. What goes to a
 * pipe or a device is out at once, and cannot be taken back. */
gboolean mw_transaction_add(MwTransaction *transaction, MwOutput *output, GError **error);

/* Commits the files unless there is a `failure`, which it takes over and passes on. That the reader
 * of a pipe has left early is no reason to discard them. */
gboolean mw_transaction_finish(MwTransaction *transaction, GError *failure, GError **error);
