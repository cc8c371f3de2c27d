/* Carries locked walls and passages to a grid of another size or kind. */
#pragma once

#include "carrier.h"

/* The new maze has every wall standing but for its pins. Locks that would close a loop, or seal an
 * area off, are lost. Those of false paths are left to these. */
gboolean mw_carry_locks(MwCarrier *carrier, GError **error);
