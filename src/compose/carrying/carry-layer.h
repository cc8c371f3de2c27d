/* Carries the layer of a maze to another grid, as nearly as it can. The task is left to be laid. */
#pragma once

#include "carrier.h"

/* Pictures, signs, labels, colours, the room and false ends. The new maze's endpoints must be set.
 */
gboolean mw_carry_items(MwCarrier *carrier, GError **error);

/* They keep off `route`, which may be NULL. The new maze needs completing afterwards. */
gboolean mw_carry_false_paths(MwCarrier *carrier, const MwCellList *route, GError **error);
