/* A silhouette: the exact curves of a built-in shape, a text or an image, in its own units. */
#pragma once

#include "geometry/polyline.h"
#include "mesh/mesh.h"
#include "recipe.h"

typedef struct {
    GPtrArray *rings; /* as mw_region_new_filled() takes them */
    MwRect bounds;
    MwRect image;        /* where the whole image lies; empty for a shape or a text */
    double length;       /* of all its rings */
    double stroke_width; /* the mean width of its parts */
    gboolean lettered;
    guint lines; /* of a text */
    MwFigureRemarks remarks;
} MwSilhouette;

/* A text is broken into the lines that make it largest in a space of these proportions, which may
 * be turned. It breaks within words only if its strokes would else be thinner than `thinnest`, in
 * the units of the space. */
typedef struct {
    MwPoint extent;
    gboolean may_turn;
    double thinnest;
    double growth; /* how far letters may grow taller to fill it, from 0 for not at all to 1 */
} MwTextSpace;

/* The recipe must have a shape, a text or an image for its outline or its hidden picture. */
gboolean mw_silhouette_init(MwSilhouette *silhouette, const MwRecipe *recipe, MwTextSpace space,
                            GError **error);
void mw_silhouette_clear(MwSilhouette *silhouette);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwSilhouette, mw_silhouette_clear)
