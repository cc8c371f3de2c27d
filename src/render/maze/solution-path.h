/* A solution, or a trail that the user draws. It is indexed so that a part can be drawn without
 * walking the whole. */
#pragma once

#include "maze/maze.h"
#include "paint/path-builder.h"

#define MW_SOLUTION_STRETCH 128U

typedef struct {
    MwCellList *cells;
    GArray *bounds; /* an MwRect for each stretch of cells */
    guint8 *shaded; /* if asked for: 1 for each cell of the way */
    /* The radius around each end cell's centre that the line leaves free for a marker. It is set
     * only in a temporary copy, while drawing. */
    double keep_clear[MW_ENDS];
} MwSolutionPath;

/* Takes a reference to `cells`. The result is read-only, and may be shared between threads. */
MwSolutionPath *mw_solution_path_new(const MwGrid *grid, MwCellList *cells, gboolean shaded,
                                     GError **error);
MwSolutionPath *mw_solution_path_ref(MwSolutionPath *solution);
void mw_solution_path_unref(MwSolutionPath *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwSolutionPath, mw_solution_path_unref)

/* Strokes the line out through the endpoints' gaps, with a break where it passes under a bridge. */
void mw_solution_path_stroke(const MwSolutionPath *solution, MwPath *path, const MwMaze *maze,
                             gboolean smooth, MwRect area);
