/* A row for one setting, named by its property "setting". Its label, its note and its control all
 * follow from the setting's declaration; the property "control" names another control. */
#pragma once

#include "form.h"

#define MW_TYPE_SETTING_ROW (mw_setting_row_get_type())
G_DECLARE_FINAL_TYPE(MwSettingRow, mw_setting_row, MW, SETTING_ROW, GtkListBoxRow)

/* Has every MwSettingRow under `root` show its value. A box of rows that has none to show is hidden
 * too, if it has the CSS class "section". A row stays with the first form that it is shown
 * in, which must outlive it. */
void mw_form_show(const MwForm *form, GtkWidget *root);

/* Does nothing unless its setting is a text, and in sight. */
void mw_setting_row_focus_text(MwSettingRow *self);
