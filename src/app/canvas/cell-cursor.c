#include "cell-cursor.h"

#include "layer/false-ends.h"

#include "maze/boundary.h"

#define DIAGONAL (G_SQRT2 / 2)
#define PAN_STEP 80

/* Home, End, Page Up and Page Down move diagonally, as do the corner keys of the keypad. */
static const struct {
    guint key, keypad;
    MwPoint direction;
} moves[] = {
    {GDK_KEY_Up, GDK_KEY_KP_Up, {0, -1}},
    {GDK_KEY_Down, GDK_KEY_KP_Down, {0, 1}},
    {GDK_KEY_Left, GDK_KEY_KP_Left, {-1, 0}},
    {GDK_KEY_Right, GDK_KEY_KP_Right, {1, 0}},
    {GDK_KEY_Home, GDK_KEY_KP_Home, {-DIAGONAL, -DIAGONAL}},
    {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, {DIAGONAL, -DIAGONAL}},
    {GDK_KEY_End, GDK_KEY_KP_End, {-DIAGONAL, DIAGONAL}},
    {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, {DIAGONAL, DIAGONAL}},
};

static const MwMaze *maze_of(const MwCellCursor *cursor)
{
    return mw_document_get_maze(cursor->toolbox->document);
}

/* Returns the cursor's cell. The cursor starts at the first entry, and returns there if its cell is
 * no longer in the grid. */
static MwCell cell_of(const MwCellCursor *cursor)
{
    const MwMaze *maze = maze_of(cursor);
    const MwCell cell = cursor->placed ? mw_grid_cell(maze->grid, cursor->position) : MW_NO_CELL;
    if (cell != MW_NO_CELL)
        return cell;
    const MwEndList entries = mw_list_ends(maze, MW_ENTRY);
    return entries.count > 0 ? mw_edge_cell(entries.places[0]) : maze->grid->row[0].first;
}

static gboolean has_side(const MwMaze *maze, MwCell cell, guint side)
{
    const MwEdge edge = mw_edge(cell, side);
    return mw_grid_all_sides(maze->grid, cell) >> side & 1 &&
           (!maze->grid->mesh || !mw_maze_is_border(maze, edge) || mw_side_can_be_gap(maze, edge));
}

static MwPoint point_at(const MwCellCursor *cursor, guint side)
{
    const MwGrid *grid = maze_of(cursor)->grid;
    const MwCell cell = cell_of(cursor);
    if (!mw_toolbox_aims_at_sides(cursor->toolbox) || !has_side(maze_of(cursor), cell, side))
        return mw_grid_center(grid, cell);
    const MwEdge edge = mw_edge(cell, side);
    return mw_point_advance(mw_grid_side_middle(grid, edge), mw_grid_side_normal(grid, edge),
                            -0.03);
}

static void show(MwCellCursor *cursor)
{
    cursor->position = mw_grid_locate(maze_of(cursor)->grid, cell_of(cursor));
    cursor->placed = cursor->visible = TRUE;
    mw_viewport_reveal(cursor->viewport, point_at(cursor, MW_NO_SIDE));
    mw_toolbox_hover(cursor->toolbox, point_at(cursor, cursor->side));
}

static void end_drag(MwCellCursor *cursor)
{
    if (cursor->dragging)
        mw_toolbox_release(cursor->toolbox);
    cursor->dragging = FALSE;
}

static void move(MwCellCursor *cursor, MwPoint direction, gboolean drag)
{
    const MwGrid *grid = maze_of(cursor)->grid;
    const MwCell cell = cell_of(cursor);
    const MwEdge through =
        mw_grid_side_toward(grid, cell, mw_grid_all_sides(grid, cell), direction);
    const MwCell next = mw_grid_neighbour(grid, cell, mw_edge_side(through));
    if (!drag)
        end_drag(cursor);
    if (drag && !cursor->dragging)
        mw_toolbox_press(cursor->toolbox, point_at(cursor, mw_edge_side(through)));
    else if (drag)
        mw_toolbox_drag(cursor->toolbox, point_at(cursor, mw_edge_side(through)));
    cursor->dragging = drag;
    if (mw_grid_contains(grid, next) && (cursor->visible || drag)) {
        cursor->position = mw_grid_locate(grid, next);
        cursor->placed = TRUE;
    }
    cursor->side = mw_edge_side(mw_grid_side_toward(
        grid, cell_of(cursor), mw_grid_all_sides(grid, cell_of(cursor)), direction));
    if (drag)
        mw_toolbox_drag(cursor->toolbox, point_at(cursor, MW_NO_SIDE));
    show(cursor);
}

static void turn(MwCellCursor *cursor)
{
    const guint count = mw_links_side_count(&maze_of(cursor)->grid->links, cell_of(cursor));
    if (cursor->side >= count)
        cursor->side = 0;
    else
        cursor->side = cursor->side + 1 < count ? cursor->side + 1 : MW_NO_SIDE;
    show(cursor);
}

static void click(MwCellCursor *cursor)
{
    end_drag(cursor);
    if (cursor->visible) {
        mw_toolbox_press(cursor->toolbox, point_at(cursor, cursor->side));
        mw_toolbox_release(cursor->toolbox);
    }
    show(cursor);
}

gboolean mw_cell_cursor_press(MwCellCursor *cursor, guint key, GdkModifierType modifiers)
{
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (key != moves[i].key && key != moves[i].keypad)
            continue;
        if (modifiers & GDK_CONTROL_MASK)
            mw_viewport_pan(cursor->viewport, mw_point_with_length(moves[i].direction, -PAN_STEP));
        else if (!mw_toolbox_steer(cursor->toolbox, moves[i].direction))
            move(cursor, moves[i].direction, (modifiers & GDK_SHIFT_MASK) != 0);
        return TRUE;
    }
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (key == GDK_KEY_space)
        click(cursor);
    else if (gdk_keyval_to_lower(key) == GDK_KEY_r)
        turn(cursor);
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        mw_toolbox_apply(cursor->toolbox);
    else if (key == GDK_KEY_Escape)
        mw_toolbox_reset(cursor->toolbox);
    else
        return FALSE;
    return TRUE;
}

void mw_cell_cursor_release(MwCellCursor *cursor, guint key)
{
    if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
        end_drag(cursor);
}

void mw_cell_cursor_hide(MwCellCursor *cursor)
{
    end_drag(cursor);
    if (cursor->visible)
        mw_toolbox_leave(cursor->toolbox);
    cursor->visible = FALSE;
}

void mw_cell_cursor_draw(const MwCellCursor *cursor, MwCairoPainter *painter)
{
    if (cursor->visible)
        mw_highlight_cell(painter, maze_of(cursor)->grid, cell_of(cursor), MW_HIGHLIGHT_COLOR,
                          FALSE);
}
