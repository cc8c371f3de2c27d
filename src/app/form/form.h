/* A form: the settings that the rows under a widget show and change, all by name and as text. */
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
