/* Shows short messages over its child, one at a time. All texts are plain, not markup. */
#pragma once

#include <adwaita.h>

#define MW_TYPE_TOAST_OVERLAY (mw_toast_overlay_get_type())
G_DECLARE_FINAL_TYPE(MwToastOverlay, mw_toast_overlay, MW, TOAST_OVERLAY, AdwBin)

void mw_toast(MwToastOverlay *self, const char *text);
/* Says where something was written, and offers to open it. `second_path` may be NULL. */
void mw_toast_written(MwToastOverlay *self, const char *path, const char *second_path);

/* Says what the last change took from the user's work, and offers Undo and perhaps to keep the
 * edits. It stays until the user dismisses it or `text` changes, which may be to NULL. Any other
 * message hides it only for a while. */
void mw_toast_loss(MwToastOverlay *self, const char *text, gboolean can_keep);
