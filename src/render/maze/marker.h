/* A marker shows an entry or exit: a sign such as an arrow, and optionally a label, which is a word
 * or a picture. Neither covers a wall. */
#pragma once

#include "layer/false-ends.h"
#include "look.h"
#include "paint/path-builder.h"

typedef enum {
    MW_SIGN_NONE,
    MW_SIGN_ARROW,
    MW_SIGN_DOT,
    MW_SIGN_RING,
    MW_SIGN_STAR,
    MW_SIGN_S,
    MW_SIGN_E,
} MwSign;

typedef struct {
    MwSign sign;
    MwPoint center, heading;
    double size;
    MwEnd end;
    MwEdge place;
    char letter; /* 0 for a single entry or exit */
    MwRect letter_box;
    const char *label, *font;
    cairo_surface_t *image;
    MwRect label_ink; /* of the word or picture in its own units; empty if there is neither */
    MwRect label_box; /* where it goes */
    gboolean label_is_picture;
    MwPoint legend_sign; /* where the sign is repeated before a label that did not fit */
    double legend_size;  /* 0 without such a legend */
    MwRect bounds;
    double cell_radius; /* the radius of whatever is drawn in the end cell, or 0 */
} MwMarker;

/* The strings of the look and the font must outlive the marker. */
void mw_marker_init(MwMarker *marker, const MwLook *look, MwEnd end, const char *font);

void mw_marker_clear(MwMarker *marker);
MwPaintNeeds mw_marker_needs(const MwMarker *marker);

typedef struct {
    double wall_reach; /* how far from a side its wall may stand into a cell */
    double overhang;   /* how far the ink stands out of the border */
    double size;       /* of a sign outside */
    double smallest_type;
    const MwMarker *other; /* one that is placed already, to keep clear of; may be NULL */
    gboolean inside;       /* keep the whole marker in the end cell, even if that has a gap */
    gboolean taken;        /* a text stands in the end cell */
} MwMarkerSpace;

void mw_marker_place(MwMarker *marker, const MwMaze *maze, MwMarkers style, MwMarkerSpace space);

/* If the label did not fit at a legible size, puts it below `ink` with a copy of the sign. */
void mw_marker_place_legend(MwMarker *marker, MwRect ink, MwMarkerSpace space);
/* No line is drawn thinner than `thinnest`. A label in a cell lies on the floor. */
void mw_marker_draw(const MwMarker *marker, MwPainter *painter, const MwLook *look,
                    double thinnest);
