/* Asks for files. GTK 4.10 replaces its file chooser, which is why it is used nowhere else.
 * A callback is not called if the user cancels. */
#pragma once

#include <gtk/gtk.h>

typedef void (*MwPathFunc)(gpointer data, const char *path);

typedef enum {
    MW_OPEN_MAZES, /* any number, each with a call of its own */
    MW_OPEN_ONE_MAZE,
    MW_OPEN_IMAGE,
    MW_OPEN_LIST,
    MW_OPEN_FOLDER,
} MwOpenKind;

void mw_choose_to_open(GtkWidget *parent, MwOpenKind kind, MwPathFunc chosen, gpointer data);

typedef struct {
    const char *title;
    const char *stem;      /* any text; it is made fit for a file name */
    const char *extension; /* added to a name that lacks it */
    const char *folder;    /* NULL for the last one used */
    /* Lists the files that choosing this path would write, if that is more than the path itself. */
    GStrv (*files)(gpointer data, const char *path);
    /* Whether a name with another extension is accepted as typed. If this is NULL, none is. */
    gboolean (*takes_name)(gpointer data, const char *path);
    const char *suffix; /* follows the stem in the name that is suggested; may be NULL */
} MwSaveRequest;

/* Asks for a path to save to, and for confirmation if any existing file would be replaced. */
void mw_choose_to_save(GtkWidget *parent, MwSaveRequest request, MwPathFunc chosen, gpointer data);

/* A `takes_name` callback that accepts the extension of any export format. */
gboolean mw_names_a_format(gpointer data, const char *path);

/* "maze.pdf" with "-answer" gives "maze-answer.pdf". */
char *mw_path_with_suffix(const char *path, const char *suffix);
