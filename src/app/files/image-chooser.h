/* Asks for an image, and reads it off the main thread into the form that a design stores. */
#pragma once

#include "worker.h"

#include <gtk/gtk.h>

/* Either the image or the error is NULL. */
typedef void (*MwImageFunc)(gpointer data, const char *image, const GError *error);

typedef struct {
    GtkWidget *parent;
    MwImageFunc chosen;
    gpointer data;
    MwWorker *worker;
    guint side; /* the size limit for mw_image_import() */
} MwImageChooser;

/* The caller must free the chooser when `parent` is destroyed. */
MwImageChooser *mw_image_chooser_new(GtkWidget *parent, MwImageFunc chosen, gpointer data);
void mw_image_chooser_free(MwImageChooser *chooser);

void mw_image_chooser_run(MwImageChooser *chooser);
