/* Moves the items of a maze's layer to the nearest places in a new maze. The task is not moved, as
 * it must be laid anew. */
#pragma once

#include "carrier.h"

/* Moves pictures, signs, labels, colours, the room and false ends. The new maze must have its
 * endpoints already. */
gboolean mw_carry_items(MwCarrier *carrier, GError **error);

/* The paths avoid `route`, which may be NULL. The new maze needs completing afterwards. */
gboolean mw_carry_false_paths(MwCarrier *carrier, const MwCellList *route, GError **error);
