#include "object-property.h"

/* The id of such a property is the offset of its member. */
static void set_property(GObject *object, guint offset, const GValue *value, GParamSpec *spec)
{
    G_STRUCT_MEMBER(gpointer, object, offset) = g_value_get_object(value);
    g_object_set_data_full(object, spec->name, g_value_dup_object(value), g_object_unref);
}

void mw_install_object_property(GObjectClass *class, const char *name, GType type, gsize offset)
{
    const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
    class->set_property = set_property;
    g_object_class_install_property(class, (guint)offset,
                                    g_param_spec_object(name, NULL, NULL, type, flags));
}
