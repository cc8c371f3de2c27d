/* Reads mazes and books off the main thread, one after another. It tells the user about a file that
 * cannot be read, lets them choose between the two readings of an ambiguous one, and check that of
 * a picture. */
#pragma once

#include "book/book.h"
#include "document/underlay.h"
#include "read-maze.h"
#include "worker.h"

#include <gtk/gtk.h>

typedef struct {
    char *path;           /* NULL for what was pasted */
    char *stamp;          /* of the file as it was read */
    MwUnderlay *underlay; /* of a picture that was read with doubts, or is to be traced */
} MwOrigin;

/* It gets a reading, out of which it may take the design, or else a book. */
typedef void (*MwOpenedFunc)(gpointer data, MwReading *reading, const MwBook *book,
                             const MwOrigin *origin);

typedef struct MwOpener MwOpener;

MwOpener *mw_opener_new(GtkWidget *parent, MwOpenedFunc opened, gpointer data);
void mw_opener_free(MwOpener *opener);
MwWorker *mw_opener_get_worker(const MwOpener *opener);

void mw_opener_open_path(MwOpener *opener, const char *path);
void mw_opener_open_bytes(MwOpener *opener, GBytes *bytes);

/* Changes whenever the file does. NULL if there is no such file. */
char *mw_file_stamp(const char *path);
