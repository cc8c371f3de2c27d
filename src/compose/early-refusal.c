#include "early-refusal.h"

#include "blank-maze.h"
#include "building.h"
#include "formats/pdf.h"

/* The smallest size of a cell in mm, if the user has not set one. */
#define LEAST_CELL_ON_A_POSTER 5.0
#define LEAST_CELL_ON_PAPER (1.2 * MW_NARROWEST_PASSAGE)
/* Margins and markers leave a maze about this share of its page. */
#define USABLE_SHARE 0.8

/* Tries the export on a 3x3 maze, which shows whether the format supports the grid. Then it checks
 * the limit on tiles for the full size. */
static gboolean foresee_tiles(const MwDesign *design, MwExportOptions options, MwSize size,
                              GError **error)
{
    g_autoptr(MwDesign) sample = mw_design_copy_settings(design);
    g_auto(MwTileView) view = {0};
    options.solution = options.wall_ring = FALSE;
    /* A name with {n} or a heading in it is known only for each maze. */
    if (options.c_name && strchr(options.c_name, '{'))
        options.c_name = "maze";
    sample->maze = mw_maze_new_sized(design->recipe.grid, (MwSize){3, 3}, error);
    g_autoptr(MwExport) export =
        sample->maze ? mw_export_prepare(sample, options, NULL, error) : NULL;
    if (!export || !mw_tile_view_init(&view, sample->maze, FALSE, FALSE, NULL, error))
        return FALSE;
    if (size.columns == 0 || !(mw_format_traits(options.format) & MW_SHOWS_TILE_GRID))
        return TRUE;
    const guint between = mw_maze_has_tiles(sample->maze) ? 0 : 1;
    view.columns = size.columns + between * (size.columns - 1);
    view.rows = mw_size_rows(size) + between * (mw_size_rows(size) - 1);
    return mw_tile_view_widen(&view, MAX(options.passage_tiles, 1), MAX(options.wall_tiles, 1),
                              error);
}

/* Returns a lower bound in mm for the size of a cell that the user's settings fix, or 0 if they fix
 * none. */
static double fixed_scale(const MwPageSetup *page, MwExtent floor, double dpi)
{
    const double by_width = mw_length_to_mm(page->width, dpi, 0) / (floor.width + 1);
    return mw_length_to_mm(page->cell_size, dpi,
                           mw_length_to_mm(page->passage_width, dpi, by_width));
}

static gboolean foresee_fit(const MwDesign *design, MwForecast forecast, double dpi, GError **error)
{
    const MwExtent paper = mw_page_extent(&design->page, dpi);
    const MwRect floor = {0, 0, forecast.floor.width, MAX(forecast.floor.height, 1)};
    const double largest = MAX(mw_rect_fit(floor, (MwRect){0, 0, paper.width, paper.height}),
                               mw_rect_fit(floor, (MwRect){0, 0, paper.height, paper.width}));
    const double fixed = fixed_scale(&design->page, forecast.floor, dpi);
    if (fixed > largest)
        return mw_fail(
            error, MW_ERROR_IMPOSSIBLE,
            _("The maze does not fit on the page; take smaller cells, or make it a poster"));
    if (fixed > 0 || largest >= MW_NARROWEST_ANSWER)
        return TRUE;
    const double passage = USABLE_SHARE * largest * mw_usual_passage_width(design->recipe.grid);
    const double share = passage / MW_NARROWEST_PASSAGE;
    const MwSize fitting = {MAX(1, (guint)(forecast.size.columns * share)),
                            (guint)ceil(forecast.size.rows * share)};
    g_autofree char *size = mw_size_type.format(NULL, &fitting);
    return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("The page is too small for so many cells. A size of about %s would fit. Or "
                     "take a larger page, or make it a poster."),
                   size);
}

static gboolean foresee_picture(const MwDesign *design, MwExportOptions options,
                                MwForecast forecast, GError **error)
{
    const MwPageSetup *page = &design->page;
    const gboolean on_paper = mw_paper_is_chosen(page->paper) && !page->poster;
    const double usual = page->poster ? LEAST_CELL_ON_A_POSTER : LEAST_CELL_ON_PAPER;
    const double fixed = fixed_scale(page, forecast.floor, options.dpi);
    const double scale = fixed > 0 || options.format != MW_FORMAT_PDF ? fixed : usual;
    const MwExtent extent =
        on_paper ? mw_page_extent(page, options.dpi)
                 : (MwExtent){scale * forecast.floor.width, scale * forecast.floor.height};
    const double pixels = options.dpi / MW_MM_PER_INCH;
    MwPoster poster;
    /* Only large mazes are refused here. A small one is quick to make, and its error can then say
     * exactly what would fit. */
    if (on_paper && forecast.cells > MW_LARGE_MAZE &&
        !foresee_fit(design, forecast, options.dpi, error))
        return FALSE;
    if (options.format == MW_FORMAT_PNG)
        return mw_check_pixel_limit(
            (MwExtent){round(extent.width * pixels), round(extent.height * pixels)}, error);
    if (options.format != MW_FORMAT_PDF || extent.width == 0)
        return TRUE;
    if (page->poster)
        return mw_poster_init(&poster, extent, mw_page_extent(page, options.dpi), TRUE, error);
    /* Where no paper is chosen, a picture past the limit goes over several pages. */
    return page->paper.choice == MW_PAPER_AUTO || mw_check_pdf_page(extent, error);
}

/* Returns a lower bound for the maze's size, or 0 if none is known. For a maze that fills its page,
 * it is known only if the cell size is given. */
static MwSize least_size(const MwDesign *design)
{
    const MwGridType *type = mw_grid_type(design->recipe.grid);
    const double cell = mw_length_to_mm(design->page.cell_size, MW_USUAL_DPI, 0);
    if (!mw_recipe_fills_page(&design->recipe))
        return design->recipe.size;
    if (cell == 0 || type->is_disc || mw_recipe_has_shape(&design->recipe))
        return (MwSize){0, 0};
    const MwExtent available = mw_room_on_page(design, FALSE);
    return type->size_covering(
        type,
        (MwPoint){CLAMP(USABLE_SHARE * available.width / cell, 1, MW_MAX_SIDE_LENGTH / 2.0),
                  CLAMP(USABLE_SHARE * available.height / cell, 1, MW_MAX_SIDE_LENGTH / 2.0)});
}

gboolean mw_export_foresee(const MwDesign *design, MwExportOptions options, GError **error)
{
    const MwFormatTraits traits = mw_format_traits(options.format);
    const gboolean built = mw_is_built(design, traits);
    if (!built && !(traits & (MW_SHOWS_TILES | MW_SHOWS_PICTURE)))
        return TRUE;
    const MwForecast forecast = mw_blank_maze_forecast(&design->recipe, least_size(design));
    if (built)
        return mw_check_built_size(forecast.cells, error);
    return traits & MW_SHOWS_TILES ? foresee_tiles(design, options, forecast.size, error)
                                   : foresee_picture(design, options, forecast, error);
}
