/* Changes to a design's maze that must be followed by mending its walls. Each operation is one
 * call, for both programs, and respects the drawn route, the room, false paths and ends, the
 * symmetry and the task. The maze must be writable. Changes that move cells are in reshape.h. */
#pragma once

#include "analysis/analysis.h"
#include "design.h"

/* Returns the cells of the drawn route, or NULL if there is none. If a wall has since been put
 * across the route, returns the present solution instead. */
MwCellList *mw_design_find_route(const MwDesign *design);

/* Any member may be NULL. */
typedef struct {
    const MwPoint *focus;    /* walls change as near to this as possible */
    const MwCellList *route; /* stays open */
    /* The analysis from before the change. If that had loops they stay, and if it was disconnected
     * no mending is done. Without it, the maze is made perfect. */
    const MwAnalysis *before;
} MwMending;

/* The step that ends an operation. A task that no longer fits is left without its answer. */
gboolean mw_design_mend(MwDesign *design, MwMending mending, const MwProgress *progress,
                        GError **error);

/* Makes the maze perfect with the fewest changes. Fails if its task does not fit afterwards. */
gboolean mw_design_repair(MwDesign *design, const MwProgress *progress, GError **error);

/* Makes the maze perfect after a hand edit, by changing the walls nearest to `focus`. */
gboolean mw_design_repair_near(MwDesign *design, MwPoint focus, const MwProgress *progress,
                               GError **error);

/* Carves the cells set in `region` anew. In a symmetric maze, their images are added to it. */
gboolean mw_design_regenerate(MwDesign *design, guint8 *region, MwAlgorithm algorithm, guint64 seed,
                              const MwProgress *progress, GError **error);

/* Adds a false path. If `cells` lead toward the solution, they are reversed first. */
gboolean mw_design_add_false_path(MwDesign *design, MwCellList *cells, const MwProgress *progress,
                                  GError **error);

/* Picks a text or picture up, puts one down, or both. */
typedef struct {
    gboolean takes, puts;
    MwPoint from, to;
    double width; /* of a picture, in cells; 0 for a text, or to keep that of the picture taken */
    char text[];  /* the text or the stored image of a new item */
} MwItemMove;

gboolean mw_design_move_item(MwDesign *design, const MwItemMove *move, const MwProgress *progress,
                             GError **error);
