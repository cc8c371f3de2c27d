/* Tries the puzzle: traces a way from the entry through the passages. It changes nothing. */
#include "tools.h"

#include "layer/false-ends.h"
#include "trail.h"

/* The arrow and the letter of an entry stand within this many cells of it. */
#define MARKER_REACH 3.0

/* With several entries, the trail starts at entry A, so that it does not reveal the true one. */
static void begin(MwToolbox *box, gpointer trail)
{
    const MwEndList entries = mw_list_ends(mw_toolbox_maze(box), MW_ENTRY);
    if (mw_trail_head(trail) == MW_NO_CELL && entries.count > 0)
        mw_trail_start(trail, mw_edge_cell(entries.places[0]));
}

/* Returns the cell of the entry that the point is in or just outside of, or MW_NO_CELL. */
static MwCell find_entry_at(MwToolbox *box, MwPoint point)
{
    const MwMaze *maze = mw_toolbox_maze(box);
    const MwEndList entries = mw_list_ends(maze, MW_ENTRY);
    const MwCell pointed = mw_toolbox_cell_at(box, point);
    MwCell nearest = MW_NO_CELL;
    double least = mw_maze_is_floor(maze, pointed) ? 0 : MARKER_REACH;
    for (guint i = 0; i < entries.count; i++) {
        const MwCell cell = mw_edge_cell(entries.places[i]);
        const double distance = mw_point_distance(point, mw_grid_center(maze->grid, cell));
        if (cell == pointed)
            return cell;
        if (distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}

/* Returns the entry after the one in this cell, and the first after the last. */
static MwCell find_next_entry(const MwMaze *maze, MwCell cell)
{
    const MwEndList entries = mw_list_ends(maze, MW_ENTRY);
    for (guint i = 0; i < entries.count; i++) {
        if (mw_edge_cell(entries.places[i]) == cell)
            return mw_edge_cell(entries.places[(i + 1) % entries.count]);
    }
    return cell;
}

static void go_to(MwToolbox *box, MwTrail *trail, MwCell cell)
{
    const MwMaze *maze = mw_toolbox_maze(box);
    const MwCell before = mw_trail_head(trail);
    if (before == MW_NO_CELL) {
        mw_document_notify(box->document, _("Place an entry first"));
        return;
    }
    mw_trail_follow(trail, maze, cell, TRUE);
    if (mw_trail_head(trail) == before || mw_trail_head(trail) != mw_maze_end_cell(maze, MW_EXIT))
        return;
    const guint steps = trail->cells->len - 1;
    g_autofree char *message = g_strdup_printf(
        ngettext("You found the way, in %u step!", "You found the way, in %u steps!", steps),
        steps);
    gtk_widget_activate_action(box->widget, "win.toast", "s", message);
}

static void visit(MwToolbox *box, gpointer trail, MwPoint point)
{
    go_to(box, trail, mw_toolbox_cell_at(box, point));
}

static void press(MwToolbox *box, gpointer trail, MwPoint point)
{
    if (mw_trail_return_to(trail, mw_toolbox_cell_at(box, point)))
        return;
    const MwCell entry = find_entry_at(box, point);
    if (entry != MW_NO_CELL)
        mw_trail_start(trail, entry);
    else
        visit(box, trail, point);
}

static void steer(MwToolbox *box, gpointer trail, MwPoint direction)
{
    const MwMaze *maze = mw_toolbox_maze(box);
    const MwCell head = mw_trail_head(trail);
    const MwEdge way =
        head != MW_NO_CELL
            ? mw_grid_side_toward(maze->grid, head, mw_maze_passages(maze, head), direction)
            : MW_NO_EDGE;
    const MwCell next = way != MW_NO_EDGE ? mw_maze_beyond(maze, way) : MW_NO_CELL;
    if (!mw_trail_return_to(trail, next))
        go_to(box, trail, next);
    if (next != MW_NO_CELL)
        mw_viewport_reveal(box->viewport, mw_grid_center(maze->grid, next));
}

/* A trail that has not left its entry moves to the next one, so the keys can reach them all. */
static void apply(MwToolbox *box, gpointer state)
{
    MwTrail *trail = state;
    begin(box, trail);
    if (mw_trail_head(trail) == MW_NO_CELL)
        return;
    const MwCell entry = trail->cells->at[0];
    mw_trail_start(trail,
                   trail->cells->len > 1 ? entry : find_next_entry(mw_toolbox_maze(box), entry));
}

static void draw(MwToolbox *box, gpointer trail, MwCairoPainter *painter)
{
    const MwMaze *maze = mw_toolbox_maze(box);
    const MwEndList entries = mw_list_ends(maze, MW_ENTRY);
    painter->transparency = 0;
    MwPath rings =
        mw_path_begin(&painter->painter, (MwPen){.color = MW_HIGHLIGHT_COLOR, .width = 0.06}, NULL);
    for (guint i = 0; i < entries.count; i++)
        mw_path_disc(&rings, mw_grid_center(maze->grid, mw_edge_cell(entries.places[i])),
                     0.3 * maze->grid->type->clearance);
    mw_path_end(&rings);
    mw_trail_draw(trail, box, painter);
}

const MwToolType mw_play_tool = {
    .choice = {"play", N_("Play"), N_("Find the way: drag from an entry, or use the arrow keys.")},
    .apply_label = N_("Start Again"),
    .key = GDK_KEY_8,
    .size = sizeof(MwTrail),
    .basis = MW_DEPENDS_ON_WALLS,
    .press = press,
    .visit = visit,
    .hover = begin,
    .steer = steer,
    .apply = apply,
    .draw = draw,
    .clear = mw_trail_clear,
};
