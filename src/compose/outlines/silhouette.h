/* A silhouette is a built-in shape, a text or an image as polygons, in its own units. A smooth
 * outline clips cells to it (smooth-grid.h). A stepped outline or a hidden picture samples it
 * (sampling.h). */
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

/* The space available to a text, which is broken into the lines that make it largest there. Words
 * are broken only if the strokes would otherwise be thinner than `thinnest`, in the units of
 * `extent`. */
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
