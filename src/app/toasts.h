/* Short messages over the window. All texts are plain, not markup. */
#pragma once

#include <adwaita.h>

void mw_toast(AdwToastOverlay *toasts, const char *text);
/* Says where something was written, and offers to open it. `second_path` may be NULL. */
void mw_toast_written(AdwToastOverlay *toasts, const char *path, const char *second_path);

/* Returns a toast that stays until it is dismissed, and offers Undo and perhaps to keep the edits.
 */
AdwToast *mw_toast_new_for_replaced_work(const char *text, gboolean can_keep);
