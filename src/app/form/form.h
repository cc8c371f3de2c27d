/* The interface between setting rows and what they edit, such as a document or a section of a book.
 * Settings are identified by name, and their values are passed as text. */
#pragma once

#include <gtk/gtk.h>

#include "design.h"

typedef struct {
    gpointer data;
    const MwSetting *(*find)(gpointer data, const char *name);
    char *(*get)(gpointer data, const char *name);
    gboolean (*set)(gpointer data, const char *name, const char *text, GError **error);
    /* Whether the row is shown. */
    gboolean (*uses)(gpointer data, const char *name);
    /* Whether a choice of the setting is offered. May be NULL for all. */
    gboolean (*offers)(gpointer data, const char *name, guint choice);
} MwForm;
