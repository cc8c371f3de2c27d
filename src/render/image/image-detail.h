/* An image is handled as a small surface, and can be had with more pixels where it is drawn large.
 * The latest of both kinds are kept, so that they are decoded only once. */
#pragma once

#include "image-surface.h"

typedef struct {
    double side;           /* the user's own pixels along the longer side of the surface */
    gboolean false_colors; /* the surface is never to be shown itself */
    /* Returns the image with this many pixels on its longer side, or NULL. On any thread. */
    cairo_surface_t *(*render)(gconstpointer data, guint side);
    gpointer data;
    GDestroyNotify free_data;
} MwImageDetail;

/* The surface must have a name. It takes the data over. */
void mw_image_set_detail(cairo_surface_t *image, MwImageDetail detail);

/* Returns the pixels of the surface itself along its longer side. */
guint mw_image_side(cairo_surface_t *image);
/* Returns the user's own pixels along that side. */
double mw_image_true_side(cairo_surface_t *image);

/* Returns the image in its true colours, with at least this many pixels on its longer side, or else
 * with all that there are. */
cairo_surface_t *mw_image_with_detail(cairo_surface_t *image, double side);

typedef cairo_surface_t *(*MwImageMaker)(const char *key, gconstpointer data, GError **error);

/* Returns the image that `make` gives for this key, or gave before. Its pixels are shared, and must
 * not be changed. */
cairo_surface_t *mw_image_cached(const char *key, MwImageMaker make, gconstpointer data,
                                 GError **error);
