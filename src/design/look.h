/* How a maze is drawn. It is saved with the maze. */
#pragma once

#include "maze/maze.h"
#include "units.h"

typedef enum {
    MW_WALLS_LINES,
    MW_WALLS_BLOCKS,
    MW_WALLS_CORRIDORS,
    MW_WALLS_CUT,
} MwWalls;

typedef enum {
    MW_CORNERS_SQUARE,
    MW_CORNERS_ROUND,
} MwCorners;

typedef enum {
    MW_MARKERS_ARROWS,
    MW_MARKERS_DOTS,
    MW_MARKERS_LETTERS,
    MW_MARKERS_NONE,
} MwMarkers;

typedef enum {
    MW_SOLUTION_AUTO, /* shaded for a hidden picture, else a line */
    MW_SOLUTION_LINE,
    MW_SOLUTION_SMOOTH,
    MW_SOLUTION_SHADED,
} MwSolutionStyle;

typedef struct {
    guint preset; /* the one applied last */
    MwWalls walls;
    MwLength wall_width;
    MwCorners corners;
    MwColor wall_color, floor_color, background, solution_color;
    MwSolutionStyle solution_style;
    MwMarkers markers;
    char *labels[MW_ENDS], *images[MW_ENDS];
    guint shape_art; /* in per cent */
    gboolean center_lines;
    MwLength kerf, wall_height, base;
    gboolean closed_rim;
    guint wall_digit;
    gboolean no_border;
} MwLook;

extern const MwSchema mw_look_schema;

const MwChoice *mw_preset_choice(guint index);

/* Returns the pen width in mm if the preset is "plotter", which draws everything with one pen; or
 * else 0. */
double mw_look_plotter_pen(const MwLook *look, double dpi);
