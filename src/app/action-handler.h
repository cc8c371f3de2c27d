/* A short way to write the handlers of a window's actions. */
#pragma once

#include <gio/gio.h>

/* Defines a handler. Its body follows, and has `action`, `value`, and `parts` of the given type. */
#define MW_ACTION(name, Parts)                                                                  \
    typedef Parts name##_parts;                                                                 \
    static void name##_body(GSimpleAction *action, GVariant *value, name##_parts *parts);       \
    static void name(GSimpleAction *action, GVariant *value, gpointer parts)                    \
    {                                                                                           \
        name##_body(action, value, parts);                                                      \
    }                                                                                           \
    static void name##_body(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED, \
                            name##_parts *parts)

static inline gboolean mw_action_is_named(GSimpleAction *action, const char *name)
{
    return g_str_equal(g_action_get_name(G_ACTION(action)), name);
}
