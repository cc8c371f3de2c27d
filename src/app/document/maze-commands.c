#include "maze-commands.h"

#include "make-maze.h"
#include "mending.h"
#include "reshape.h"

static gboolean repair(MwDesign *design, gconstpointer data G_GNUC_UNUSED,
                       const MwProgress *progress, GError **error)
{
    return mw_design_repair(design, progress, error);
}

void mw_maze_command_repair(MwDocument *document)
{
    mw_document_run_command(document, (MwMazeCommand){.label = _("Repairing…"), .run = repair});
}

static gboolean turn(MwDesign *design, gconstpointer way, MwLosses *losses,
                     const MwProgress *progress, GError **error)
{
    return mw_design_turn(design, *(const MwTurn *)way, losses, progress, error);
}

void mw_maze_command_turn(MwDocument *document, MwTurn way)
{
    mw_document_run_command(document, (MwMazeCommand){.label = _("Working…"),
                                                      .reshape = turn,
                                                      .data = g_memdup2(&way, sizeof way)});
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

static gboolean to_tiles(MwDesign *design, gconstpointer data G_GNUC_UNUSED, MwLosses *losses,
                         const MwProgress *progress G_GNUC_UNUSED, GError **error)
{
    return mw_design_to_tiles(design, losses, error);
}

void mw_maze_command_to_tiles(MwDocument *document)
{
    mw_document_run_command(document, (MwMazeCommand){.label = _("Working…"), .reshape = to_tiles});
}

static gboolean resize(MwDesign *design, gconstpointer size, MwLosses *losses,
                       const MwProgress *progress, GError **error)
{
    return mw_design_resize(design, *(const MwSize *)size, losses, progress, error);
}

void mw_maze_command_resize(MwDocument *document, MwSize size)
{
    mw_document_run_command(document, (MwMazeCommand){.label = _("Working…"),
                                                      .reshape = resize,
                                                      .data = g_memdup2(&size, sizeof size)});
}
