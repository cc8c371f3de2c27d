/* A maze as a laser cutter or a 3D printer needs it: closed outlines of its walls and its base
 * plate, and the lines to engrave. Lengths are in mm, from the origin of the scene. */
#pragma once

#include "page/sheet-layout.h"
#include "progress.h"
#include "relief.h"

/* In the order in which they are drawn and cut, so that nothing is engraved on a loose piece. */
typedef enum {
    MW_CUT_MARKS,
    MW_CUT_SOLUTION,
    MW_CUT_PLATE,
    MW_CUT_WALLS,
    MW_CUT_LAYERS,
} MwCutLayer;

const char *mw_cut_layer_name(MwCutLayer layer);
MwColor mw_cut_layer_color(MwCutLayer layer);

typedef struct {
    GPtrArray *lines[MW_CUT_LAYERS]; /* a closed polyline ends where it starts */
    guint pieces;                    /* the number of separate pieces of wall */
    MwRect bounds;                   /* of the plate */
    GArray *facets;                  /* of MwFacet for 3D printing, and otherwise NULL */
    double height;
} MwCutPlan;

/* The scene must have been given the scale `cell_size`. With `solid`, the plan gets facets too. */
MwCutPlan *mw_cut_plan_new(const MwScene *scene, double cell_size, double dpi, gboolean solid,
                           const MwProgress *progress, GError **error);
void mw_cut_plan_free(MwCutPlan *plan);

static inline gboolean mw_cut_line_is_closed(const GArray *line)
{
    return line->len > 3 &&
           mw_point_distance(mw_ring_point(line, 0), mw_ring_point(line, line->len - 1)) < 1e-6;
}

/* Adds the lines of a layer to a path, moved by `offset`. */
void mw_cut_plan_trace(const MwCutPlan *plan, MwCutLayer layer, MwPoint offset, MwPath *path);
/* Makes the sheet draw the plan in place of its scene. The plan must outlive the sheet. */
void mw_cut_plan_show_on(const MwCutPlan *plan, MwSheetLayout *sheet);
