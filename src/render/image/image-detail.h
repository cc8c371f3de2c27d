/* Higher resolutions of an image. Code passes a small surface around, and a painter asks here for
 * more pixels where it draws that large. Recent results are cached. */
#pragma once

#include "image-surface.h"

typedef struct {
    /* the longer side of the surface, measured in pixels of the user's file */
    double side;
    gboolean false_colors; /* the surface lacks its colour profile, and must not be shown */
    /* Returns the image with `side` pixels on its longer side, or NULL. It must be thread-safe. */
    cairo_surface_t *(*render)(gconstpointer data, guint side);
    gpointer data;
    GDestroyNotify free_data;
} MwImageDetail;

/* The surface must have a name. It takes ownership of the detail's data. */
void mw_image_set_detail(cairo_surface_t *image, MwImageDetail detail);

/* Returns the pixels of the surface itself along its longer side. */
guint mw_image_side(cairo_surface_t *image);
/* Returns the same length in pixels of the user's original file. */
double mw_image_true_side(cairo_surface_t *image);

/* Returns the image in its true colours, with at least this many pixels on its longer side, or else
 * with all that there are. */
cairo_surface_t *mw_image_with_detail(cairo_surface_t *image, double side);

typedef cairo_surface_t *(*MwImageMaker)(const char *key, gconstpointer data, GError **error);

/* Returns the image that `make` gives for this key, or gave before. Its pixels are shared, and must
 * not be changed. */
cairo_surface_t *mw_image_cached(const char *key, MwImageMaker make, gconstpointer data,
                                 GError **error);
