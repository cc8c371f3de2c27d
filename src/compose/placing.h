/* Places texts, pictures and colours in a design's maze, which must be writable. After a picture or
 * a sign, the maze needs mw_design_mend(). A refusal leaves the maze unchanged. */
#pragma once

#include "design.h"

typedef struct {
    MwDesign *design;
    const MwCellList *route; /* that nothing may cover; may be NULL */
} MwPlacer;

/* The text goes into the cell if it can be read there in print, and else onto a sign. */
gboolean mw_place_text(MwPlacer placer, MwPoint point, const char *text, GError **error);

/* `width` is in cells. Near the middle of the maze, the picture goes exactly there. */
gboolean mw_place_picture(MwPlacer placer, MwPoint point, double width, const char *image,
                          GError **error);

/* Colours the cells that are set in `marks`. An invisible colour erases. */
gboolean mw_place_color(MwMaze *maze, const guint8 *marks, MwColor color, GError **error);

/* Returns the label, sign or picture at a point, or NULL. */
const MwItem *mw_item_at(const MwMaze *maze, MwPoint point);
/* The same, but also finds a picture by the middle of its box, where its figure may have a hole. */
const MwItem *mw_item_near(const MwMaze *maze, MwPoint point);
MwPoint mw_item_center(const MwMaze *maze, const MwItem *item);
void mw_item_remove(MwMaze *maze, const MwItem *item);
