/* A window's file: opening into it, saving it, asking before it closes, and recovering it. */
#pragma once

#include "document.h"

#include <gtk/gtk.h>

typedef struct MwFiling MwFiling;
typedef struct _MwWindow MwWindow;

MwFiling *mw_filing_new(MwWindow *window, MwDocument *document);
void mw_filing_free(MwFiling *filing);
MwWorker *mw_filing_get_saver(const MwFiling *filing);
MwWorker *mw_filing_get_reader(const MwFiling *filing);

/* What the document is called, without an extension; NULL while it has no name. */
const char *mw_filing_get_name(const MwFiling *filing);

/* A maze opens in this window if nothing has been done there, and else in a new one. */
void mw_filing_open_path(MwFiling *filing, const char *path);
void mw_filing_open_file(MwFiling *filing, GFile *file);
void mw_filing_open_text(MwFiling *filing, const char *text);

/* During a save, these wait for it. */
void mw_filing_save(MwFiling *filing);
void mw_filing_save_as(MwFiling *filing);

/* Whether the window may close now. If not, it is closed later, once that loses nothing. */
gboolean mw_filing_may_close(MwFiling *filing);

/* Offers back the work that a crash has left, if there is any. */
void mw_filing_offer_recovery(MwFiling *filing);
