/* Reads mazes and books off the main thread, one after another. It reports a file that cannot be
 * read, asks which of two readings of an ambiguous file is meant, and lets the user check a maze
 * that was recognised in a picture. */
#pragma once

#include "book/book.h"
#include "document/underlay.h"
#include "read-maze.h"
#include "worker.h"

#include <gtk/gtk.h>

typedef struct {
    char *path;  /* NULL for what was pasted */
    char *stamp; /* mw_file_stamp() at the time of reading */
    /* A picture to show with the maze, because it was recognised with doubts or is to be traced. */
    MwUnderlay *underlay;
} MwOrigin;

/* Receives either a reading, from which it may steal the design, or a book. */
typedef void (*MwOpenedFunc)(gpointer data, MwReading *reading, const MwBook *book,
                             const MwOrigin *origin);

typedef struct MwOpener MwOpener;

MwOpener *mw_opener_new(GtkWidget *parent, MwOpenedFunc opened, gpointer data);
void mw_opener_free(MwOpener *opener);
MwWorker *mw_opener_get_worker(const MwOpener *opener);

void mw_opener_open_path(MwOpener *opener, const char *path);
void mw_opener_open_bytes(MwOpener *opener, GBytes *bytes);

/* Returns a text that changes whenever the file does, or NULL if there is no such file. */
char *mw_file_stamp(const char *path);
