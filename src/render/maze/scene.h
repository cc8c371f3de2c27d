/* A scene is a maze with its look worked out, ready for any part of it to be drawn. All lengths are
 * in cell pitches. */
#pragma once

#include "design.h"
#include "image/photo-tones.h"
#include "marker.h"
#include "placed-items.h"
#include "solution-path.h"

/* Past this many cells, pictures are drawn in quicker ways, with a little less precision. */
#define MW_LARGE_MAZE 100000U
#define MW_CENTER_LINE_COLOR ((MwColor){0x1c, 0x71, 0xd8, TRUE})

typedef struct {
    const MwDesign *design;             /* must outlive the scene */
    const MwSolutionPath *solution;     /* drawn if set */
    MwColor wall_color, solution_color; /* from the look, unless adjusted for an answer page */
    MwColor floor_color;                /* from the look, or the tint of a maze shaped as a text */
    MwTones tones;
    cairo_surface_t *art; /* may be NULL */
    MwRect art_box;
    MwRect floor;
    double door_width; /* between the middle lines of the walls, where they are nearest */
    double wall_width;
    double border_width;  /* of a smooth outline; 0 without one */
    double darkest_width; /* of the walls where a photograph is darkest */
    double inset;         /* of corridors; 0 for plain walls */
    double thinnest;      /* no line is drawn finer */
    double solution_width;
    double smallest_type;
    double smallest_type_mm; /* that of the page; a book sets its own before the scale */
    MwColor frame_color;     /* if visible, a tile maze's frame has it instead of the wall colour */
    gboolean round;
    gboolean cut;       /* for laser cutting or 3D printing, so widths are exact */
    gboolean frameless; /* a tile maze is drawn without its frame; set it before the scale */
    gboolean miniature; /* it will not be solved, so illegibly small texts are left out */
    MwPlacedItems items;
    MwMarker models[MW_ENDS];
    /* The markers of all entries and then of all exits, in the order of their letters. */
    MwMarker markers[MW_ENDS * (MW_MAX_ENDS + 1)];
    guint marker_count;
    MwRect walls; /* to the outside of their ink */
    MwRect ink;   /* with the markers */
} MwScene;

void mw_scene_init(MwScene *scene, const MwDesign *design);
void mw_scene_clear(MwScene *scene);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwScene, mw_scene_clear)

/* Returns the marker of the true endpoint. */
const MwMarker *mw_scene_marker(const MwScene *scene, MwEnd end);

typedef struct {
    double dpi;
    double thinnest; /* in mm */
} MwInk;

/* Works out the line widths and places the markers for cells of this many mm. Call it again when
 * the endpoints or the layer have changed. */
void mw_scene_set_scale(MwScene *scene, double cell_size, MwInk ink);

/* Sets the largest scale at which the maze, with its markers if `markers`, fits. Returns it. */
double mw_scene_fit(MwScene *scene, MwExtent space, gboolean markers, MwInk ink);

/* Returns the free width of a passage on this grid, in the classic look. */
double mw_usual_passage_width(MwGridKind grid);
/* The free width of a passage; 0 or less where the walls are too wide. */
double mw_scene_passage_width(const MwScene *scene);

/* Returns the size, in mm, of the cells whose passages are so many mm wide. */
double mw_scene_cell_size_for(const MwScene *scene, double passage, MwInk ink);
/* Returns the cell size that the page setup gives, directly or by a passage width, or
 * `otherwise`. */
double mw_scene_given_cell_size(const MwScene *scene, MwInk ink, double otherwise);
/* Returns the narrowest passage, in mm, that leaves the texts in cells legible; 0 without any. */
double mw_scene_passage_for_texts(const MwScene *scene);

/* Returns the width that a text may take in a cell. */
double mw_scene_free_width(const MwScene *scene);

/* Returns the cell size, in mm, where none is given: that for the recipe's age, if it has one. */
double mw_usual_cell_size(const MwScene *scene, double dpi);

/* The scene must have been given a scale. */
MwPaintNeeds mw_scene_needs(const MwScene *scene);
gboolean mw_design_shades_solution(const MwDesign *design);

/* Makes the walls pale and the solution dark, so that they differ in black and white too. */
void mw_scene_tone_for_answer(MwScene *scene);

/* These draw what lies under the walls, and the rest. The editor draws its hints between the
 * two. */
void mw_scene_draw_floor(const MwScene *scene, MwPainter *painter);
void mw_scene_draw_lines(const MwScene *scene, MwPainter *painter);
void mw_scene_draw_center_lines(const MwScene *scene, MwPainter *painter);
void mw_scene_draw_texts(const MwScene *scene, MwPainter *painter);
void mw_scene_draw_path(const MwScene *scene, MwPainter *painter, const MwSolutionPath *solution,
                        MwColor color);
/* Draws the whole scene, applying `transform` before the painter's own. */
void mw_scene_draw(const MwScene *scene, MwPainter *painter, MwTransform transform);
