/* An image in memory: a Cairo surface, which may have a name. */
#pragma once

#include "errors.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* Images of one name are equal, so that the pages of a PDF can share them. It may be NULL. */
void mw_image_take_name(cairo_surface_t *surface, char *name);
const char *mw_image_name(cairo_surface_t *surface);
