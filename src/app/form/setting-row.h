/* A list row for the setting that its property "setting" names. The label, the note and the control
 * follow from the schema. The property "control" overrides the default control. */
#pragma once

#include "form.h"

#define MW_TYPE_SETTING_ROW (mw_setting_row_get_type())
G_DECLARE_FINAL_TYPE(MwSettingRow, mw_setting_row, MW, SETTING_ROW, GtkListBoxRow)

/* Updates every MwSettingRow under `root` from the form. A container with the CSS class "section"
 * is hidden if all its rows are. A row stays bound to the first form that it is shown with, which
 * must outlive it. */
void mw_form_show(const MwForm *form, GtkWidget *root);

/* Focuses the row's text entry, if it has built one. */
void mw_setting_row_focus_text(MwSettingRow *self);
