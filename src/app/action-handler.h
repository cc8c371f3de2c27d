/* A short way to write the handlers of a window's actions. */
#pragma once

#include <gio/gio.h>

/* Defines a GAction handler with typed user data. The body follows the macro, and can use `action`,
 * `value`, and a `Type *` with the name given as `data`. */
#define MW_ACTION(name, Type, data)                                                             \
    typedef Type name##_type;                                                                   \
    static void name##_body(GSimpleAction *action, GVariant *value, name##_type *(data));       \
    static void name(GSimpleAction *action, GVariant *value, gpointer pointer)                  \
    {                                                                                           \
        name##_body(action, value, pointer);                                                    \
    }                                                                                           \
    static void name##_body(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED, \
                            name##_type *(data))

static inline gboolean mw_action_is_named(GSimpleAction *action, const char *name)
{
    return g_str_equal(g_action_get_name(G_ACTION(action)), name);
}
