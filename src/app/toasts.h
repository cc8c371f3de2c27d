/* Shows short messages over its child, one at a time. All texts are plain, not markup. */
#pragma once

#include <adwaita.h>

#define MW_TYPE_TOAST_OVERLAY (mw_toast_overlay_get_type())
G_DECLARE_FINAL_TYPE(MwToastOverlay, mw_toast_overlay, MW, TOAST_OVERLAY, AdwBin)

void mw_toast(MwToastOverlay *self, const char *text);
/* Says where something was written, and offers to open it. `second_path` may be NULL. */
void mw_toast_written(MwToastOverlay *self, const char *path, const char *second_path);

/* Shows what the last change has discarded of the user's work, with Undo and, if `can_keep`, an
 * offer to keep the edits. It stays until it is dismissed or `text` changes; NULL removes it. Other
 * messages hide it only temporarily. */
void mw_toast_loss(MwToastOverlay *self, const char *text, gboolean can_keep);
