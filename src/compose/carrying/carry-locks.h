/* Carries locked walls and passages to a grid of another size or kind. */
#pragma once

#include "carrier.h"

/* The new maze must have no passages but pinned ones. A lock that would close a loop or seal off an
 * area is lost. The locks of false paths are left to mw_carry_false_paths(). */
gboolean mw_carry_locks(MwCarrier *carrier, GError **error);
