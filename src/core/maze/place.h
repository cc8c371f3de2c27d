/* Where an endpoint is asked to be, as users write it. */
#pragma once

#include "maze.h"

typedef enum {
    MW_PLACE_AUTO,
    MW_PLACE_TOP,
    MW_PLACE_BOTTOM,
    MW_PLACE_LEFT,
    MW_PLACE_RIGHT,
    MW_PLACE_TOP_LEFT,
    MW_PLACE_TOP_RIGHT,
    MW_PLACE_BOTTOM_LEFT,
    MW_PLACE_BOTTOM_RIGHT,
    MW_PLACE_CENTER,
    MW_PLACE_RANDOM,
    MW_PLACE_FARTHEST,
    MW_PLACE_NONE,
    MW_PLACE_CELL, /* the only kind that has no name */
} MwPlaceKind;

/* As a place's side: use any gap if the cell is on the outer boundary, and otherwise none. */
#define MW_ANY_SIDE 8U

typedef struct {
    MwPlaceKind kind;
    MwPosition position;
    guint side; /* a side's number, MW_NO_SIDE or MW_ANY_SIDE */
} MwPlace;

const MwChoice *mw_place_choice(guint index);

/* A name, "COLUMN,ROW", "COLUMN,ROW,SIDE" or "COLUMN,ROW,inside". */
gboolean mw_place_parse(const char *text, MwPlace *place, GError **error);
char *mw_place_format(MwPlace place);

/* The place that says exactly where this endpoint is. */
MwPlace mw_place_of_end(const MwMaze *maze, MwEnd end);
