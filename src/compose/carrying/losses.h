/* The parts of a design that were lost when it was turned, resized or moved to another grid. */
#pragma once

#include "layer/layer.h"

/* A bit set: MW_KIND() of each kind of item that was lost, and the flags below. */
typedef guint MwLosses;

#define MW_LOST_ROUTE MW_KIND(MW_ITEM_KINDS)
#define MW_LOST_LOCKS MW_KIND(MW_ITEM_KINDS + 1)
#define MW_LOST_OUTLINE MW_KIND(MW_ITEM_KINDS + 2)
#define MW_LOST_ENDPOINTS MW_KIND(MW_ITEM_KINDS + 3)
#define MW_LOST_SYMMETRY MW_KIND(MW_ITEM_KINDS + 4)

/* Returns a sentence that names them, or NULL if there are none. */
char *mw_losses_describe(MwLosses losses);
/* The same, with further names, which are translated and NULL-terminated. */
char *mw_losses_describe_with(MwLosses losses, const char *const *more);
