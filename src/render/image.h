/* Users' images, in the form that a design stores: a small PNG in base64, with no trace of the file
 * that it came from. */
#pragma once

#include "errors.h"
#include "geometry.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* This is enough for 300 dpi across the cover of a book. */
#define MW_LARGEST_IMAGE_SIDE 2600U

/* Reads any format that GdkPixbuf knows. Its longer side keeps at most `side` pixels, or with 0 as
 * many as a picture in a maze needs. */
char *mw_image_import(const char *path, guint side, GError **error);

/* Whether the bytes start as an image does that GdkPixbuf knows. */
gboolean mw_image_is_recognised(GBytes *bytes);
/* Returns an ARGB32 surface with all the pixels of a file. */
cairo_surface_t *mw_image_read_whole(GBytes *bytes, GError **error);

/* An ARGB32 surface. */
cairo_surface_t *mw_image_decode(const char *stored, GError **error);
char *mw_image_encode(cairo_surface_t *surface);

/* Returns a stored image with its axes swapped if `transposed`, and then reversed where `signs` has
 * -1. */
char *mw_image_turn(const char *stored, gboolean transposed, MwPoint signs);

/* Images of one name are equal, so that the pages of a PDF can share them. It may be NULL. */
void mw_image_take_name(cairo_surface_t *surface, char *name);
const char *mw_image_name(cairo_surface_t *surface);

/* For an image setting that comes from a file: whether it can be decoded. */
gboolean mw_image_check(const char *stored, GError **error);
