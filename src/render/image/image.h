/* Users' images, in the form that a design stores: a text with no trace of the file that it came
 * from.
 *
 * It starts with a working copy, a small PNG in base64. That alone decides the walls of a maze, so
 * it has no colour profile applied. Where the file has more pixels or a profile, the original
 * follows, and is what gets drawn; see image-detail.h. */
#pragma once

#include "geometry/geometry.h"
#include "image-surface.h"

/* Reads any format that GdkPixbuf knows. With a `side` of 0 it keeps the original, and else only a
 * working copy with at most that many pixels a side. */
char *mw_image_import(const char *path, guint side, GError **error);

/* Whether the bytes start as an image does that GdkPixbuf knows. */
gboolean mw_image_is_recognised(GBytes *bytes);
/* Returns an ARGB32 surface with all the pixels of a file. */
cairo_surface_t *mw_image_read_whole(GBytes *bytes, GError **error);

/* Returns the working copy as an ARGB32 surface, whose pixels must not be changed. */
cairo_surface_t *mw_image_decode(const char *stored, GError **error);
char *mw_image_encode(cairo_surface_t *surface);

/* Returns the working copy of a stored image with its axes swapped if `transposed`, and then
 * reversed where `signs` has -1. */
char *mw_image_turn(const char *stored, gboolean transposed, MwPoint signs);

/* For an image setting that comes from a file: whether it can be decoded. */
gboolean mw_image_check(const char *stored, GError **error);
