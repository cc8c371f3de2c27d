#include "saveable.h"

G_DEFINE_INTERFACE(MwSaveable, mw_saveable, G_TYPE_OBJECT)

static void mw_saveable_default_init(MwSaveableInterface *iface G_GNUC_UNUSED)
{
    g_signal_new("changed", MW_TYPE_SAVEABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("notice", MW_TYPE_SAVEABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}
