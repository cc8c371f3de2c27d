/* A window's file: opening into it, saving it, asking before it closes, and recovering it.
 *
 * Signals:
 * - "needs-window" (GType): returns the controller of a new window for that type of document.
 * - "notice" (const char *): something that the user should be told about that maze. */
#pragma once

#include "document/saveable.h"
#include "worker.h"

#include <adwaita.h>
#include <gtk/gtk.h>

#define MW_TYPE_FILE_CONTROLLER (mw_file_controller_get_type())
G_DECLARE_FINAL_TYPE(MwFileController, mw_file_controller, MW, FILE_CONTROLLER, GObject)

/* The window owns the controller, and must dispose of it along with itself. */
MwFileController *mw_file_controller_new(GtkWindow *window, MwSaveable *document);
/* Returns NULL for a window that has none. */
MwFileController *mw_file_controller_of(GtkWindow *window);

/* Makes the document a part of another, which saves it and answers for its changes. */
void mw_file_controller_make_part_of(MwFileController *self, MwFileController *whole,
                                     const char *name);
gboolean mw_file_controller_has_unsaved_work(const MwFileController *self);
MwWorker *mw_file_controller_get_saver(const MwFileController *self);
MwWorker *mw_file_controller_get_reader(const MwFileController *self);

/* What the document is called, without an extension; NULL while it has no name. */
const char *mw_file_controller_get_name(const MwFileController *self);

/* Returns a name for a file of this document, without an extension. It may be NULL. */
const char *mw_file_controller_suggest_name(const MwFileController *self);

GtkWindow *mw_file_controller_get_window(const MwFileController *self);
/* Returns a new reference to the controller of the window that a document of this type opens in. */
MwFileController *mw_file_controller_find_room(MwFileController *self, GType type);

/* A file opens in this window if that is of its kind and nothing has been done there, and else in a
 * new one. */
void mw_file_controller_open_path(MwFileController *self, const char *path);
void mw_file_controller_open_file(MwFileController *self, GFile *file);
/* For what is pasted or dropped: a string, a GdkTexture or a GdkFileList. */
void mw_file_controller_open_value(MwFileController *self, const GValue *value);

/* During a save, these wait for it. */
void mw_file_controller_save(MwFileController *self);
void mw_file_controller_save_as(MwFileController *self);

/* Whether the window may close now. If not, it is closed later, once that loses nothing. */
gboolean mw_file_controller_may_close(MwFileController *self);

/* Offers back the work that a crash has left, if there is any. */
void mw_file_controller_offer_recovery(MwFileController *self);
