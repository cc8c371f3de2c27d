/* Manages the file of a window: opening, saving, asking before the window closes, and crash
 * recovery.
 *
 * The signal "needs-window" (GType) asks for the controller of a new window for that type of
 * document. The signal "notice" (const char *) carries a message for the user. */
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

/* Makes the document a part of another, as a maze is of a book. The controller `whole` then saves
 * it, and asks about unsaved changes. */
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
/* Returns a new reference to the controller that a document of this type should open in: this one
 * if its window is of that type and untouched, or else that of a new window. */
MwFileController *mw_file_controller_find_target(MwFileController *self, GType type);

/* These open a file in this window if that is untouched and for the same type of document, or else
 * in a new window. */
void mw_file_controller_open_path(MwFileController *self, const char *path);
void mw_file_controller_open_file(MwFileController *self, GFile *file);
/* Opens a pasted or dropped value: a string, a GdkTexture or a GdkFileList. */
void mw_file_controller_open_value(MwFileController *self, const GValue *value);

/* If a save is under way, these wait until it has finished. */
void mw_file_controller_save(MwFileController *self);
void mw_file_controller_save_as(MwFileController *self);

/* Whether the window may close now. If not, this asks the user or waits for the save, and closes
 * the window afterwards unless work would be lost. */
gboolean mw_file_controller_may_close(MwFileController *self);

/* Offers to recover any unsaved work that a crash has left. */
void mw_file_controller_offer_recovery(MwFileController *self);
