/* Draws a false path, around which the walls are then rebuilt. A click on one removes it. */
#include "layer/false-paths.h"
#include "mending.h"
#include "tools.h"
#include "trail.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    guint32 count;
    MwCell cells[];
} Line;

static void press(MwToolbox *box, gpointer trail, MwPoint point)
{
    mw_trail_clear(trail);
    if (mw_maze_is_floor(mw_toolbox_maze(box), mw_toolbox_cell_at(box, point)))
        mw_trail_start(trail, mw_toolbox_cell_at(box, point));
}

static void visit(MwToolbox *box, gpointer trail, MwPoint point)
{
    mw_trail_follow(trail, mw_toolbox_maze(box), mw_toolbox_cell_at(box, point), FALSE);
}

static gboolean lay(MwDesign *design, gconstpointer data, const MwProgress *progress,
                    GError **error)
{
    const Line *line = data;
    g_autofree MwCell *at = g_memdup2(line->cells, line->count * sizeof(MwCell));
    MwCellList cells = {at, line->count};
    return mw_design_add_false_path(design, &cells, progress, error);
}

static void remove_at(MwToolbox *box, MwCell cell)
{
    const MwItem *path =
        mw_layer_find(mw_toolbox_maze(box)->layer, MW_KIND(MW_ITEM_FALSE_PATH), cell);
    MwMaze *maze = path ? mw_document_edit(box->document) : NULL;
    if (maze)
        mw_false_path_remove(maze, path);
    mw_document_end_edit(box->document);
}

static void release(MwToolbox *box, gpointer state)
{
    MwTrail *trail = state;
    const guint32 count = trail->cells ? trail->cells->len : 0;
    Line *line = count > 1 ? g_malloc(sizeof *line + count * sizeof(MwCell)) : NULL;
    const MwCell head = mw_trail_head(trail);
    if (line) {
        line->count = count;
        memcpy(line->cells, trail->cells->at, count * sizeof(MwCell));
    }
    mw_trail_clear(trail);
    if (line)
        mw_document_run_command(
            box->document,
            (MwMazeCommand){.label = _("Working…"), .run = lay, .data = line, .designs = TRUE});
    else if (count == 1)
        remove_at(box, head);
}

static void draw(MwToolbox *box, gpointer trail, MwCairoPainter *painter)
{
    mw_trail_draw_over_walls(trail, box, painter);
}

const MwToolType mw_false_path_tool = {
    .choice = {"false-path", N_("Draw False Path"),
               N_("Drag a decoy away from the solution. Click one to remove it.")},
    .key = GDK_KEY_9,
    .size = sizeof(MwTrail),
    .needs_walls = TRUE,
    .press = press,
    .visit = visit,
    .release = release,
    .draw = draw,
    .clear = mw_trail_clear,
};
