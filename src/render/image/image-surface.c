#include "image-surface.h"

static const cairo_user_data_key_t name_key;

void mw_image_take_name(cairo_surface_t *surface, char *name)
{
    if (cairo_surface_set_user_data(surface, &name_key, name, g_free) != CAIRO_STATUS_SUCCESS)
        g_free(name);
}

const char *mw_image_name(cairo_surface_t *surface)
{
    return cairo_surface_get_user_data(surface, &name_key);
}
