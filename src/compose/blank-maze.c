#include "blank-maze.h"

#include "constraints/locks.h"
#include "image/image.h"
#include "outlines/sampling.h"
#include "outlines/smooth-grid.h"
#include "repair/islands.h"
#include "tasks/tasks.h"

#define USUAL_EXTENT 20.0
#define USUAL_PHOTO_EXTENT 100.0
#define USUAL_ORGANIC_PHOTO_EXTENT 140.0
/* A free-form grid has at least this many cells for each unit of its area, or this with a photo. */
#define LEAST_DENSITY 0.85
#define LEAST_PHOTO_DENSITY 0.25
/* In a thin outline, merging leaves as little as this share of the cells. */
#define UNMERGED_SHARE 0.6
/* An outline in a smaller area is so quick to cut that a forecast would save nothing. */
#define SMALLEST_FORECAST_AREA 40000

/* Returns the size of a maze that has no outline, no photo and no given size. */
static MwSize automatic_size(const MwRecipe *recipe)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    if (recipe->grid == MW_GRID_TILE)
        return recipe->carving.algorithm == MW_ALGORITHM_ROOMS ? (MwSize){41, 41}
                                                               : (MwSize){21, 21};
    MwPoint extent = recipe->task.kind != MW_TASK_NONE ? mw_task_usual_extent(recipe)
                                                       : (MwPoint){USUAL_EXTENT, USUAL_EXTENT};
    if (type->clearance < 0.8)
        extent = (MwPoint){0.8 * extent.x, 0.8 * extent.y};
    /* A disc need not enclose the rectangle; it only has the same width. */
    if (type->is_disc)
        extent.y = 0;
    return type->size_covering(type, extent);
}

static gboolean check_tile_count(const MwRecipe *recipe, const MwGrid *grid, GError **error)
{
    if (mw_algorithm_makes_levels(recipe->carving.algorithm) && MIN(grid->columns, grid->rows) < 3)
        return mw_fail(error, MW_ERROR_USAGE, _("A dungeon needs a size of at least 3x3 tiles"));
    if (recipe->grid == MW_GRID_TILE && grid->cell_count < 2)
        return mw_fail(error, MW_ERROR_USAGE, _("A tile maze needs a size of at least two tiles"));
    return TRUE;
}

static gboolean sample_picture(MwBlankMaze *blank, const MwSilhouette *silhouette,
                               const MwProgress *progress, GError **error)
{
    const MwGrid *grid = blank->maze->grid;
    if (MIN(grid->columns, grid->rows) < 10)
        return mw_fail(error, MW_ERROR_USAGE, _("A hidden picture needs a size of at least 10x10"));
    blank->picture =
        mw_maze_new_sized(MW_GRID_SQUARE, (MwSize){grid->columns / 2, grid->rows / 2}, error);
    return blank->picture &&
           mw_sample_silhouette(silhouette, blank->picture, MW_PICTURE_MARGIN, progress, error);
}

static gboolean follow_pattern(MwBlankMaze *blank, const MwRecipe *recipe, const MwMaze *pattern,
                               const MwProgress *progress, GError **error)
{
    const guint32 floor = mw_maze_count_floor(pattern) + mw_maze_count_covered(pattern);
    if (mw_maze_has_tiles(pattern) || floor == 0 || mw_recipe_has_picture(recipe)) {
        blank->maze = mw_maze_new(pattern->grid, error);
        return blank->maze != NULL;
    }
    blank->maze = mw_maze_copy_outline(pattern, error);
    return blank->maze &&
           mw_algorithm_check(recipe->carving.algorithm, recipe->grid,
                              pattern->grid->mesh || floor < pattern->grid->cell_count, error) &&
           mw_islands_bridge(blank->maze, progress, error);
}

/* A photograph keeps its proportions, unless both columns and rows are given. */
static gboolean size_for_photo(const MwRecipe *recipe, MwSize *size, GError **error)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    if (!recipe->photo || size->rows > 0 || (type->is_disc && size->columns > 0) ||
        mw_recipe_has_picture(recipe))
        return TRUE;
    g_autoptr(cairo_surface_t) photo = mw_image_decode(recipe->photo, error);
    if (!photo)
        return FALSE;
    const MwRect own = {0, 0, cairo_image_surface_get_width(photo),
                        cairo_image_surface_get_height(photo)};
    const double usual = recipe->grid == MW_GRID_ORGANIC ? USUAL_ORGANIC_PHOTO_EXTENT
                                                         : USUAL_PHOTO_EXTENT * type->clearance;
    const double scale =
        (size->columns ? size->columns : usual) / MAX(own.right, own.bottom) * (1 - 1e-9);
    const gboolean round = type->is_disc && !mw_recipe_has_shape(recipe);
    *size = type->size_covering(
        type, (MwPoint){round ? usual : own.right * scale, round ? 0 : own.bottom * scale});
    return TRUE;
}

static gboolean cut_smoothly(MwBlankMaze *blank, const MwRecipe *recipe, MwSize size,
                             const MwProgress *progress, GError **error)
{
    g_autoptr(MwGrid) grid =
        mw_recipe_has_shape(recipe)
            ? mw_smooth_grid_new(recipe, size, progress, error)
            : mw_smooth_grid_cut(recipe, size.columns ? size : automatic_size(recipe), NULL, NULL,
                                 progress, error);
    blank->maze = grid ? mw_maze_new(grid, error) : NULL;
    return blank->maze != NULL;
}

gboolean mw_blank_maze_init(MwBlankMaze *blank, const MwRecipe *recipe, const MwMaze *pattern,
                            const MwProgress *progress, GError **error)
{
    const gboolean shaped = !pattern && mw_recipe_has_shape(recipe);
    const gboolean pictured = mw_recipe_has_picture(recipe);
    MwSize size = recipe->size;
    if (!pattern && !size_for_photo(recipe, &size, error))
        return FALSE;
    if (!pattern && (shaped || mw_grid_type(recipe->grid)->is_free_form) &&
        mw_recipe_cuts_cells(recipe))
        return cut_smoothly(blank, recipe, size, progress, error);
    g_auto(MwSilhouette) silhouette = {0};
    if (pattern)
        size = mw_grid_size(pattern->grid);
    if ((shaped || pictured) && !mw_fit_outline(&silhouette, recipe, &size, error))
        return FALSE;
    if (!pattern)
        blank->maze =
            mw_maze_new_sized(recipe->grid, size.columns ? size : automatic_size(recipe), error);
    else if (!follow_pattern(blank, recipe, pattern, progress, error))
        return FALSE;
    if (!blank->maze || !check_tile_count(recipe, blank->maze->grid, error))
        return FALSE;
    if (pictured)
        return sample_picture(blank, &silhouette, progress, error);
    if (shaped)
        return mw_sample_silhouette(&silhouette, blank->maze, 0, progress, error);
    return pattern || mw_symmetry_trim(blank->maze, recipe->symmetry, error);
}

MwForecast mw_blank_maze_forecast(const MwRecipe *recipe, MwSize size)
{
    const gboolean free_form = mw_grid_type(recipe->grid)->is_free_form;
    MwRect floor;
    if (!size_for_photo(recipe, &size, NULL) ||
        !mw_find_grid_bounds(recipe->grid, size, &floor, NULL))
        return (MwForecast){0};
    double area = mw_rect_width(floor) * mw_rect_height(floor);
    if (mw_recipe_has_shape(recipe)) {
        g_autoptr(MwRegion) outline = area > SMALLEST_FORECAST_AREA && mw_recipe_cuts_cells(recipe)
                                          ? mw_smooth_grid_outline(recipe, floor)
                                          : NULL;
        /* Every outline spans most of its grid in at least one direction. */
        const double span = 0.7 * MIN(mw_rect_width(floor), mw_rect_height(floor));
        area = outline ? UNMERGED_SHARE * mw_region_area(outline) : 0;
        floor = area > 0 ? mw_region_bounds(outline)
                         : (MwRect){0, 0, recipe->shape_image ? 0 : span, 0};
    }
    g_autoptr(MwGrid) lattice = free_form ? NULL : mw_grid_new(recipe->grid, size, NULL);
    const double density =
        recipe->photo && recipe->grid == MW_GRID_ORGANIC ? LEAST_PHOTO_DENSITY : LEAST_DENSITY;
    return (MwForecast){size,
                        lattice ? lattice->cell_count : (guint64)(density * area),
                        {mw_rect_width(floor), mw_rect_height(floor)}};
}

void mw_blank_maze_clear(MwBlankMaze *blank)
{
    g_clear_pointer(&blank->maze, mw_maze_unref);
    g_clear_pointer(&blank->picture, mw_maze_unref);
}
