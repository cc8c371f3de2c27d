/* GObject properties that hand an object the other objects it depends on, such as its document. */
#pragma once

#include <glib-object.h>

/* Installs a construct-only property that is kept in the member at this offset, and holds a
 * reference until the object is finalized. The class may have no other kind of property. */
void mw_install_object_property(GObjectClass *class, const char *name, GType type, gsize offset);

#define MW_OBJECT_PROPERTY(class, Struct, member, type) \
    mw_install_object_property(G_OBJECT_CLASS(class), #member, type, offsetof(Struct, member))
