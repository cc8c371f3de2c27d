#include "maze-commands.h"

#include "analysis/search-tree.h"
#include "make-maze.h"
#include "repair/repair.h"
#include "route.h"
#include "tiles/tile-view.h"

/* Takes a maze that has another grid, and has the recipe say so. */
static gboolean adopt(MwDesign *design, MwMaze *maze)
{
    mw_design_take_maze(design, maze);
    if (maze)
        mw_recipe_describe(&design->recipe, maze);
    return maze != NULL;
}

static gboolean repair(MwDesign *design, gconstpointer data G_GNUC_UNUSED,
                       const MwProgress *progress, GError **error)
{
    return mw_maze_make_writable(&design->maze, error) &&
           mw_repair(design->maze, NULL, 0, progress, error);
}

void mw_maze_command_repair(MwDocument *document)
{
    mw_document_run_command(document, (MwMazeCommand){.label = _("Repairing…"), .run = repair});
}

/* A drawn route is the solution, and turns with it. */
static gboolean turn(MwDesign *design, gconstpointer way, const MwProgress *progress,
                     GError **error)
{
    const gboolean had_route = design->recipe.route != NULL;
    if (!adopt(design, mw_maze_turn(design->maze, *(const MwTurn *)way, error)))
        return FALSE;
    g_autoptr(MwCellList) solution = had_route ? mw_solve(design->maze, progress, NULL) : NULL;
    if (solution && solution->len > 1) {
        g_autofree char *route = mw_route_format(design->maze->grid, solution);
        mw_set_text(&design->recipe.route, route);
        mw_recipe_adapt(&design->recipe, "route");
    }
    return TRUE;
}

void mw_maze_command_turn(MwDocument *document, MwTurn way)
{
    mw_document_run_command(
        document,
        (MwMazeCommand){.label = _("Working…"), .run = turn, .data = g_memdup2(&way, sizeof way)});
}

static gboolean blank(MwDesign *design, gconstpointer open,
                      const MwProgress *progress G_GNUC_UNUSED, GError **error)
{
    mw_design_take_maze(design, mw_make_uniform(design->maze, *(const gboolean *)open, error));
    return design->maze != NULL;
}

void mw_maze_command_blank(MwDocument *document, gboolean open)
{
    mw_document_run_command(document, (MwMazeCommand){.label = _("Working…"),
                                                      .run = blank,
                                                      .data = g_memdup2(&open, sizeof open)});
}

static gboolean to_tiles(MwDesign *design, gconstpointer data G_GNUC_UNUSED,
                         const MwProgress *progress G_GNUC_UNUSED, GError **error)
{
    return adopt(design, mw_maze_to_tiles(design->maze, error));
}

void mw_maze_command_to_tiles(MwDocument *document)
{
    mw_document_run_command(document, (MwMazeCommand){.label = _("Working…"), .run = to_tiles});
}

static gboolean resize(MwDesign *design, gconstpointer size, const MwProgress *progress,
                       GError **error)
{
    return adopt(design,
                 mw_maze_resize(design->maze, *(const MwSize *)size,
                                mw_seed_from_text(design->recipe.seed ? design->recipe.seed : ""),
                                progress, error));
}

void mw_maze_command_resize(MwDocument *document, MwSize size)
{
    mw_document_run_command(document, (MwMazeCommand){.label = _("Working…"),
                                                      .run = resize,
                                                      .data = g_memdup2(&size, sizeof size)});
}
