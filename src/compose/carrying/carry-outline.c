#include "carry-outline.h"

#include "blank-maze.h"
#include "errors.h"
#include "maze/boundary.h"
#include "mesh/mesh-draft.h"
#include "outlines/smooth-grid.h"
#include "repair/islands.h"

#include <glib/gi18n.h>

static gboolean is_inside(const MwMaze *maze, MwCell cell)
{
    return mw_maze_is_floor(maze, cell) || mw_maze_is_covered(maze, cell);
}

/* Compares the outline with that of `model`, or with the full grid if that is NULL. The ends of
 * rows of hexagons and triangles are ignored, as turning and symmetry trim them. */
static gboolean has_outline_of(const MwMaze *maze, const MwMaze *model)
{
    const MwGrid *grid = maze->grid;
    const guint ragged = grid->type->square_cells || grid->type->is_disc ? 0 : 1;
    for (guint row = 0; row < grid->rows; row++) {
        for (MwCell cell = grid->row[row].first + ragged;
             cell + ragged < grid->row[row].first + grid->row[row].length; cell++) {
            if (is_inside(maze, cell) != (!model || mw_maze_is_floor(model, cell)))
                return FALSE;
        }
    }
    return TRUE;
}

gboolean mw_design_has_own_outline(const MwDesign *design, const MwProgress *progress)
{
    const MwMaze *maze = design->maze;
    const gboolean shaped = mw_recipe_has_shape(&design->recipe);
    if (mw_maze_has_tiles(maze))
        return FALSE;
    if (maze->grid->mesh)
        return (maze->grid->mesh->notes.painted || !shaped) && !mw_mesh_fills_bounds(maze->grid);
    if (!shaped)
        return !has_outline_of(maze, NULL);
    g_auto(MwBlankMaze) blank = {0};
    MwRecipe sized = design->recipe; /* borrows the strings */
    sized.size =
        sized.size.columns || mw_recipe_fills_page(&sized) ? mw_grid_size(maze->grid) : sized.size;
    return !mw_blank_maze_init(&blank, &sized, NULL, progress, NULL) ||
           !mw_grid_equal(blank.maze->grid, maze->grid) || !has_outline_of(maze, blank.maze);
}

static MwMotion choose_motion(const MwDesign *design, const MwRecipe *recipe, const MwGrid *grid)
{
    const MwGrid *old = design->maze->grid;
    const gboolean shaped =
        mw_recipe_has_shape(recipe) && !(old->type->is_disc && grid->type->is_disc);
    const MwRect from = shaped ? mw_floor_bounds(design->maze) : old->bounds;
    if (!shaped && old->type->is_disc == grid->type->is_disc)
        return mw_motion_between(from, grid->bounds);
    const double scale = grid->type->is_disc ? mw_rect_width(grid->bounds) /
                                                   hypot(mw_rect_width(from), mw_rect_height(from))
                                             : mw_rect_fit(from, grid->bounds);
    return mw_motion_between(from, mw_rect_around(mw_rect_center(grid->bounds),
                                                  scale * mw_rect_width(from),
                                                  scale * mw_rect_height(from)));
}

static GPtrArray *list_rings(const MwMaze *maze)
{
    if (maze->grid->mesh)
        return mw_mesh_outline(maze->grid->mesh);
    GPtrArray *rings = mw_polylines_new();
    for (MwCell cell = 0; cell < maze->grid->slots; cell++) {
        if (!is_inside(maze, cell))
            continue;
        g_ptr_array_add(rings, mw_polyline_new());
        MW_FOR_EACH_SIDE (side, mw_grid_all_sides(maze->grid, cell))
            mw_polyline_add(
                rings->pdata[rings->len - 1],
                mw_spot_point(mw_spot_near(mw_grid_corner(maze->grid, mw_edge(cell, side)))));
    }
    return rings;
}

static MwMaze *cut_smoothly(const MwMaze *maze, const MwRecipe *recipe, MwSize size,
                            MwMotion motion, const MwProgress *progress, GError **error)
{
    g_autoptr(GPtrArray) rings = list_rings(maze);
    g_autoptr(GPtrArray) moved = mw_polylines_new();
    g_autoptr(GPtrArray) bridges = mw_polylines_new();
    MwOutlineNotes notes = {bridges, .painted = TRUE};
    for (guint i = 0; i < rings->len; i++)
        g_ptr_array_add(moved, mw_polyline_moved(rings->pdata[i], motion));
    if (maze->grid->mesh)
        mw_outline_notes_move(&maze->grid->mesh->notes, motion, &notes);
    g_autoptr(MwRegion) outline = mw_region_new_filled(moved);
    g_autoptr(MwGrid) grid = mw_smooth_grid_cut(recipe, size, outline, &notes, progress, error);
    return grid ? mw_maze_new(grid, error) : NULL;
}

static MwMaze *cut_in_steps(const MwMaze *maze, MwGridKind kind, MwSize size, MwMotion motion,
                            const MwProgress *progress, GError **error)
{
    g_autoptr(MwMaze) blank = mw_maze_new_sized(kind, size, error);
    const MwMotion back = mw_motion_invert(motion);
    if (!blank)
        return NULL;
    MW_FOR_EACH_FLOOR_CELL (cell, blank) {
        if (!mw_progress_step(progress, cell, error))
            return NULL;
        if (!is_inside(maze,
                       mw_grid_cell_at(maze->grid,
                                       mw_motion_apply(back, mw_grid_center(blank->grid, cell)))))
            blank->cells[cell] = MW_SOLID;
    }
    if (mw_maze_count_floor(blank) < MW_ENDS) {
        g_set_error_literal(
            error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
            _("The outline is too fine for a maze of this size; make the maze larger"));
        return NULL;
    }
    return mw_islands_bridge(blank, progress, error) ? g_steal_pointer(&blank) : NULL;
}

MwMaze *mw_carry_outline(const MwDesign *design, const MwRecipe *recipe, const MwGrid *grid,
                         const MwProgress *progress, GError **error)
{
    const MwMotion motion = choose_motion(design, recipe, grid);
    if (mw_recipe_cuts_cells(recipe) && (design->maze->grid->mesh || grid->type->is_free_form))
        return cut_smoothly(design->maze, recipe, mw_grid_size(grid), motion, progress, error);
    return cut_in_steps(design->maze, grid->kind, mw_grid_size(grid), motion, progress, error);
}
