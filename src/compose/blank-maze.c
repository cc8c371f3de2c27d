#include "blank-maze.h"

#include "locks.h"
#include "outlines/stencil.h"
#include "repair/islands.h"
#include "sheet-layout.h"

#define USUAL_EXTENT 20.0
/* The room for a maze, beside its markers, on both A4 and Letter, in mm. */
#define PAPER_ROOM ((MwRect){0, 0, 236, 168})
#define MOST_LINES 8U
/* In cells of the picture, which are two of the maze. */
#define PICTURE_MARGIN 1.5

static MwSize automatic_size(const MwRecipe *recipe, const MwStencil *stencil)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    MwPoint extent =
        stencil ? mw_stencil_natural_extent(stencil, mw_recipe_has_picture(recipe) ? 0.5 : 1)
                : (MwPoint){USUAL_EXTENT, USUAL_EXTENT};
    if (recipe->grid == MW_GRID_TILE)
        return (MwSize){21, 21};
    if (mw_recipe_has_picture(recipe))
        extent = (MwPoint){2 * ceil(extent.x + 2 * PICTURE_MARGIN),
                           2 * ceil(extent.y + 2 * PICTURE_MARGIN)};
    else if (!stencil && type->clearance < 0.8)
        extent = (MwPoint){0.8 * extent.x, 0.8 * extent.y};
    /* With no outline to hold, a disc is as wide as a rectangle would be. */
    if (!stencil && type->is_disc)
        extent.y = 0;
    return type->size_covering(type, extent);
}

static gboolean fits_paper(const MwRecipe *recipe, const MwStencil *stencil)
{
    g_autoptr(MwGrid) grid = mw_grid_new(recipe->grid, automatic_size(recipe, stencil), NULL);
    return grid && mw_rect_fit(grid->bounds, PAPER_ROOM) * mw_usual_passage_width(recipe->grid) >=
                       MW_NARROWEST_PASSAGE;
}

/* A text that is too long for paper takes the fewest lines that fit, and keeps its words whole if
 * it can. The paper is a fixed one, so that a seed gives the same maze in every format. */
static void break_long_text(const MwRecipe *recipe, MwStencil *stencil)
{
    if (fits_paper(recipe, stencil))
        return;
    for (int within_words = 0; within_words < 2; within_words++) {
        for (guint lines = 2; lines <= MOST_LINES; lines++) {
            if (!mw_stencil_break_lines(stencil, lines, within_words) ||
                fits_paper(recipe, stencil))
                return;
        }
    }
    mw_stencil_break_lines(stencil, 1, FALSE);
}

static gboolean check_tile_count(const MwRecipe *recipe, const MwGrid *grid, GError **error)
{
    if (recipe->carving.algorithm == MW_ALGORITHM_DUNGEON && MIN(grid->columns, grid->rows) < 3)
        return mw_fail(error, MW_ERROR_USAGE, _("A dungeon needs a size of at least 3x3 tiles"));
    if (recipe->grid == MW_GRID_TILE && grid->cell_count < 2)
        return mw_fail(error, MW_ERROR_USAGE, _("A tile maze needs a size of at least two tiles"));
    return TRUE;
}

static gboolean cut_picture(MwBlankMaze *blank, const MwStencil *stencil,
                            const MwProgress *progress, GError **error)
{
    const MwGrid *grid = blank->maze->grid;
    if (MIN(grid->columns, grid->rows) < 10)
        return mw_fail(error, MW_ERROR_USAGE, _("A hidden picture needs a size of at least 10x10"));
    blank->picture =
        mw_maze_new_sized(MW_GRID_SQUARE, (MwSize){grid->columns / 2, grid->rows / 2}, error);
    return blank->picture &&
           mw_stencil_cut(stencil, blank->picture, PICTURE_MARGIN, progress, error);
}

static gboolean follow_pattern(MwBlankMaze *blank, const MwRecipe *recipe, const MwMaze *pattern,
                               const MwProgress *progress, GError **error)
{
    const guint32 floor = mw_maze_count_floor(pattern);
    if (mw_maze_has_tiles(pattern) || floor == 0 || mw_recipe_has_picture(recipe)) {
        blank->maze = mw_maze_new(pattern->grid, error);
        return blank->maze != NULL;
    }
    blank->maze = mw_maze_copy_outline(pattern, error);
    return blank->maze &&
           mw_algorithm_check(recipe->carving.algorithm, recipe->grid,
                              floor < pattern->grid->cell_count, error) &&
           mw_islands_bridge(blank->maze, progress, error);
}

gboolean mw_blank_maze_init(MwBlankMaze *blank, const MwRecipe *recipe, const MwMaze *pattern,
                            const MwProgress *progress, GError **error)
{
    const gboolean shaped = !pattern && mw_recipe_has_shape(recipe);
    const gboolean pictured = mw_recipe_has_picture(recipe);
    g_autoptr(MwStencil) stencil = shaped || pictured ? mw_stencil_new(recipe, error) : NULL;
    if ((shaped || pictured) && !stencil)
        return FALSE;
    if (stencil && recipe->size.columns == 0)
        break_long_text(recipe, stencil);
    if (!pattern)
        blank->maze = mw_maze_new_sized(
            recipe->grid, recipe->size.columns ? recipe->size : automatic_size(recipe, stencil),
            error);
    if (pattern ? !follow_pattern(blank, recipe, pattern, progress, error) : !blank->maze)
        return FALSE;
    if (!check_tile_count(recipe, blank->maze->grid, error))
        return FALSE;
    if (pictured)
        return cut_picture(blank, stencil, progress, error);
    return !shaped || mw_stencil_cut(stencil, blank->maze, 0, progress, error);
}

void mw_blank_maze_clear(MwBlankMaze *blank)
{
    g_clear_pointer(&blank->maze, mw_maze_unref);
    g_clear_pointer(&blank->picture, mw_maze_unref);
}
