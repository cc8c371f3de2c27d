/* Locks and unlocks walls and passages. The first side of a stroke decides which of the two it
 * does. */
#include "layer/false-paths.h"
#include "tools.h"

typedef struct {
    gboolean locks;
} LockTool;

static void set_lock(MwToolbox *box, MwEdge edge, gboolean locked)
{
    g_autoptr(GError) error = NULL;
    if (edge == MW_NO_EDGE)
        return;
    if (mw_maze_touches_crossing(mw_toolbox_maze(box), edge)) {
        mw_document_notify(box->document, _("A crossing cannot be locked"));
        return;
    }
    MwMaze *maze = mw_document_edit(box->document);
    if (maze && mw_maze_allow_locks(maze, &error))
        mw_maze_set_locked(maze, edge, locked);
    else if (error)
        mw_document_notify(box->document, error->message);
}

static void press(MwToolbox *box, gpointer state, MwPoint point)
{
    LockTool *tool = state;
    const MwEdge edge = mw_side_clicked(mw_toolbox_maze(box), point);
    tool->locks = !mw_maze_is_locked(mw_toolbox_maze(box), edge);
    set_lock(box, edge, tool->locks);
}

static void visit(MwToolbox *box, gpointer state, MwPoint point)
{
    set_lock(box, mw_side_passed(mw_toolbox_maze(box), point), ((const LockTool *)state)->locks);
}

static void release(MwToolbox *box, gpointer state G_GNUC_UNUSED)
{
    mw_document_end_edit(box->document);
}

static gboolean drop_locks(MwDesign *design, gconstpointer data G_GNUC_UNUSED,
                           const MwProgress *progress G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    memset(design->maze->locks, 0, design->maze->grid->slots);
    mw_false_paths_set_locked(design->maze, design->maze->layer, TRUE);
    return TRUE;
}

static void apply(MwToolbox *box, gpointer state G_GNUC_UNUSED)
{
    if (mw_maze_has_locks(mw_toolbox_maze(box)))
        mw_document_run_command(box->document,
                                (MwMazeCommand){.label = _("Unlocking…"), .run = drop_locks});
}

static void draw(MwToolbox *box, gpointer state G_GNUC_UNUSED, MwCairoPainter *painter)
{
    const MwEdge edge = box->hovering && !box->pressed
                            ? mw_side_clicked(mw_toolbox_maze(box), box->pointer)
                            : MW_NO_EDGE;
    if (edge != MW_NO_EDGE)
        mw_highlight_side(painter, box->scene, edge, MW_HIGHLIGHT_COLOR);
}

const MwToolType mw_lock_tool = {
    .choice = {"lock", N_("Lock"),
               N_("Click or drag over walls and passages to keep them in every new maze.")},
    .apply_label = N_("Unlock All"),
    .key = GDK_KEY_5,
    .size = sizeof(LockTool),
    .needs_walls = TRUE,
    .aims_at_sides = TRUE,
    .press = press,
    .visit = visit,
    .release = release,
    .apply = apply,
    .draw = draw,
};
