#include "hand-edits.h"

#include "mesh/mesh.h"
#include "page-filling.h"

/* Generates the maze again from its recipe, to compare it with. Returns NULL if the recipe does not
 * describe it, as after an import. */
static MwMaze *make_again(const MwDesign *design, const MwProgress *progress)
{
    const MwMaze *pattern =
        mw_maze_has_locks(design->maze) || design->maze->grid->mesh || design->maze->layer
            ? design->maze
            : NULL;
    g_autoptr(MwMaze) again =
        design->recipe.seed ? mw_make_maze_for_page(design, pattern, NULL, progress, NULL) : NULL;
    return again && mw_grid_equal(again->grid, design->maze->grid) ? g_steal_pointer(&again) : NULL;
}

/* Returns the sides between two cells of both outlines that differ, and are not locked. */
static guint edited_sides(const MwMaze *maze, const MwMaze *before, MwCell cell)
{
    const guint changed = (guint)(maze->cells[cell] ^ before->cells[cell]) &
                          ~(guint)(maze->locks ? maze->locks[cell] : 0);
    if (!changed || changed & MW_SOLID)
        return 0;
    return changed & mw_maze_inner_sides(maze, cell) & mw_maze_inner_sides(before, cell);
}

static gboolean lock_edits(MwHandEdits *edits, const MwMaze *maze, const MwMaze *before,
                           GError **error)
{
    edits->locked = mw_maze_copy(maze, error);
    if (!edits->locked || !mw_maze_allow_locks(edits->locked, error))
        return FALSE;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, edited_sides(maze, before, cell)) {
            if (!mw_maze_touches_crossing(maze, mw_edge(cell, side)))
                mw_maze_set_locked(edits->locked, mw_edge(cell, side), TRUE);
        }
    }
    return TRUE;
}

/* Moving an endpoint changes the tile that it stands on, which does not count as an edit. */
static gboolean is_edited_tile(const MwMaze *maze, const MwMaze *before, MwCell tile)
{
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (tile == mw_maze_end_cell(maze, end) || tile == mw_maze_end_cell(before, end))
            return FALSE;
    }
    return TRUE;
}

gboolean mw_hand_edits_find(MwHandEdits *edits, const MwDesign *design, const MwProgress *progress,
                            GError **error)
{
    const MwMaze *maze = design->maze;
    g_autoptr(MwMaze) again = design->opened ? make_again(design, progress) : NULL;
    const MwMaze *before = design->opened ? again : design->unedited;
    *edits = (MwHandEdits){.walls = design->opened && !again};
    guint32 halves = 0;
    for (MwCell cell = 0; before && cell < maze->grid->slots; cell++) {
        const gboolean repainted = ((maze->cells[cell] ^ before->cells[cell]) & MW_SOLID) != 0;
        halves += mw_count_sides(edited_sides(maze, before, cell));

        edits->walls |= repainted && mw_maze_has_tiles(maze) && is_edited_tile(maze, before, cell);
    }
    edits->walls |= halves > 0;
    /* Each changed side was counted from both its cells. With more than one such count a cell, the
     * two mazes are unrelated and there is nothing to keep. */
    return halves == 0 || halves > mw_maze_count_floor(maze) ||
           lock_edits(edits, maze, before, error);
}

void mw_hand_edits_clear(MwHandEdits *edits)
{
    g_clear_pointer(&edits->locked, mw_maze_unref);
    *edits = (MwHandEdits){0};
}
