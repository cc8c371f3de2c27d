/* A form: the settings that the rows under a widget show and change, all by name and as text. */
#pragma once

#include "document.h"

#include <gtk/gtk.h>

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

/* Has every MwSettingRow under `root` show its value. A box of rows that has none to show is hidden
 * too, if it has the CSS class "section". The form must outlive the rows. */
void mw_form_show(const MwForm *form, GtkWidget *root);

/* The form of a document's recipe, look and page. */
MwForm mw_document_form(MwDocument *document);
