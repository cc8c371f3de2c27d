#include "maze-commands.h"

#include "make-maze.h"
#include "repair/repair.h"
#include "reshape.h"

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

static gboolean turn(MwDesign *design, gconstpointer way, const MwProgress *progress,
                     GError **error)
{
    return mw_design_turn(design, *(const MwTurn *)way, progress, error);
}

void mw_maze_command_turn(MwDocument *document, MwTurn way)
{
    mw_document_run_command(document, (MwMazeCommand){.label = _("Working…"),
                                                      .run = turn,
                                                      .data = g_memdup2(&way, sizeof way),
                                                      .reshapes = TRUE});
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
    return mw_design_to_tiles(design, error);
}

void mw_maze_command_to_tiles(MwDocument *document)
{
    mw_document_run_command(
        document, (MwMazeCommand){.label = _("Working…"), .run = to_tiles, .reshapes = TRUE});
}

static gboolean resize(MwDesign *design, gconstpointer size, const MwProgress *progress,
                       GError **error)
{
    return mw_design_resize(design, *(const MwSize *)size, progress, error);
}

void mw_maze_command_resize(MwDocument *document, MwSize size)
{
    mw_document_run_command(document, (MwMazeCommand){.label = _("Working…"),
                                                      .run = resize,
                                                      .data = g_memdup2(&size, sizeof size),
                                                      .reshapes = TRUE});
}
