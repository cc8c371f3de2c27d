#include "export.h"

#include "analysis/search-tree.h"
#include "building.h"
#include "formats/pdf.h"
#include "formats/writers.h"
#include "input-file.h"
#include "instructions.h"

#define MOST_PIXELS_A_SIDE 1e6
#define MOST_PIXELS 16e9

typedef enum {
    PICTURE,
    TILES,
    LINE_ART,
    DATA,
    BUILT,
} Content;

static void write_pdf(const MwExport *export, MwOutput *output)
{
    const MwSheetLayout *sheet = export->sheet;
    if (export->design->maze->grid->cell_count > MW_LARGE_MAZE)
        mw_write_plain_pages(&sheet->pages, sheet->placement.scale, output);
    else
        mw_write_pages(&sheet->pages, output);
}

static const struct {
    MwChoice choice;
    const char *extension;
    void (*write)(const MwExport *export, MwOutput *output);
    Content content;
    MwFormatTraits traits; /* in addition to those that the content implies */
} formats[MW_FORMATS] = {
    {.choice = {"pdf", N_("PDF"), N_("A page to print")},
     .extension = ".pdf",
     .write = write_pdf,
     .content = PICTURE,
     .traits = MW_SHOWS_PAGES},
    {.choice = {"svg", N_("SVG"), N_("Vector paths for plotters, cutters and Inkscape")},
     .extension = ".svg",
     .write = mw_write_svg,
     .content = PICTURE},
    {.choice = {"png", N_("PNG"), N_("An image for documents and the web")},
     .extension = ".png",
     .write = mw_write_png,
     .content = PICTURE,
     .traits = MW_SHOWS_PIXELS},
    {.choice = {"dxf", N_("DXF"), N_("Closed outlines for a laser cutter or a mill")},
     .extension = ".dxf",
     .write = mw_write_dxf,
     .content = BUILT,
     .traits = MW_SHOWS_OUTLINES | MW_SHOWS_ITEMS},
    {.choice = {"stl", N_("STL"), N_("Walls on a plate, for a 3D printer")},
     .extension = ".stl",
     .write = mw_write_stl,
     .content = BUILT,
     .traits = MW_SHOWS_SOLID | MW_SHOWS_ITEMS},
    {.choice = {"tile-set", N_("Tile Set"), N_("The image of the tiles of a Tiled map")},
     .extension = ".png",
     .write = mw_write_tile_set,
     .content = DATA,
     .traits = MW_SHOWS_COLORS | MW_SHOWS_MAP},
    {.choice = {"blocks", N_("Text: Blocks"), N_("A character a tile, with # for walls")},
     .extension = ".txt",
     .write = mw_write_blocks,
     .content = TILES},
    {.choice = {"ascii", N_("Text: ASCII Art"), N_("Walls drawn with + - and |")},
     .extension = ".txt",
     .write = mw_write_ascii,
     .content = LINE_ART},
    {.choice = {"unicode", N_("Text: Box Drawing"), N_("Walls drawn with line characters")},
     .extension = ".txt",
     .write = mw_write_unicode,
     .content = LINE_ART},
    {.choice = {"matrix", N_("Text: Matrix"), N_("Digits with spaces between them")},
     .extension = ".txt",
     .write = mw_write_matrix,
     .content = TILES,
     .traits = MW_SHOWS_DIGITS},
    {.choice = {"csv", N_("CSV"), N_("Digits for a spreadsheet, with commas")},
     .extension = ".csv",
     .write = mw_write_csv,
     .content = TILES,
     .traits = MW_SHOWS_DIGITS},
    {.choice = {"tsv", N_("TSV"), N_("Digits for a spreadsheet, with tabs")},
     .extension = ".tsv",
     .write = mw_write_tsv,
     .content = TILES,
     .traits = MW_SHOWS_DIGITS},
    {.choice = {"json", N_("JSON"), N_("Cells and passages of any grid")},
     .extension = ".json",
     .write = mw_write_json,
     .content = DATA,
     .traits = MW_SHOWS_TITLE | MW_SHOWS_ITEMS},
    {.choice = {"c", N_("C Array"), N_("Digits as C source")},
     .extension = ".c",
     .write = mw_write_c,
     .content = TILES,
     .traits = MW_SHOWS_DIGITS | MW_SHOWS_TITLE | MW_SHOWS_NAME},
    {.choice = {"tmx", N_("Tiled Map"), N_("A map for the Tiled editor")},
     .extension = ".tmx",
     .write = mw_write_tmx,
     .content = TILES,
     .traits = MW_SHOWS_COLORS | MW_SHOWS_TITLE | MW_SHOWS_MAP},
    {.choice = {"mzw", N_("Mazewright Maze"), N_("The editable maze with all its settings")},
     .extension = ".mzw",
     .write = mw_write_mzw,
     .content = DATA,
     .traits = MW_SHOWS_SETTINGS},
};

const MwChoice *mw_format_choice(guint index)
{
    return index < MW_FORMATS ? &formats[index].choice : NULL;
}

const char *mw_format_extension(MwFormat format)
{
    return formats[format].extension;
}

gboolean mw_format_for_path(const char *path, MwFormat *format, GError **error)
{
    const char *extension = strrchr(path, '.');
    for (*format = 0; extension && *format < MW_FORMATS; ++*format) {
        if (g_ascii_strcasecmp(g_ascii_strcasecmp(extension, ".h") == 0 ? ".c" : extension,
                               formats[*format].extension) == 0)
            return TRUE;
    }
    g_set_error_literal(error, MW_ERROR, MW_ERROR_USAGE,
                        _("The extension names no format; use one such as .pdf, .svg, .png or "
                          ".txt, or give --format"));
    mw_prefix_path(error, path);
    return FALSE;
}

MwFormatTraits mw_format_traits(MwFormat format)
{
    static const MwFormatTraits by_content[BUILT + 1] = {
        [PICTURE] = MW_SHOWS_PICTURE | MW_SHOWS_ITEMS | MW_SHOWS_COLORS | MW_SHOWS_TITLE,
        [TILES] = MW_SHOWS_TILES | MW_SHOWS_TILE_GRID,
        [LINE_ART] = MW_SHOWS_TILES};
    return by_content[formats[format].content] | formats[format].traits;
}

gboolean mw_format_is_picture(MwFormat format)
{
    return formats[format].content == PICTURE;
}

/* All text formats share ".txt", so that extension keeps whichever of them is chosen. */
MwFormat mw_format_for_typed_name(const char *path, MwFormat chosen)
{
    MwFormat named = chosen;
    if (!mw_format_for_path(path, &named, NULL))
        return chosen;
    return named == MW_FORMAT_BLOCKS && chosen >= MW_FORMAT_BLOCKS ? chosen : named;
}

gboolean mw_format_is_binary(MwFormat format)
{
    return format == MW_FORMAT_PDF || format == MW_FORMAT_PNG || format == MW_FORMAT_STL ||
           format == MW_FORMAT_TILE_SET;
}

gboolean mw_format_holds(MwFormat format, MwGridKind grid)
{
    const Content content = formats[format].content;
    return content == PICTURE || content == DATA || content == BUILT || grid == MW_GRID_SQUARE ||
           (content == TILES && grid == MW_GRID_TILE);
}

gboolean mw_check_pixel_limit(MwExtent pixels, GError **error)
{
    return (MAX(pixels.width, pixels.height) <= MOST_PIXELS_A_SIDE &&
            pixels.width * pixels.height <= MOST_PIXELS) ||
           mw_fail(error, MW_ERROR_LIMIT,
                   _("%.0f × %.0f pixels is past the limit of 1,000,000 a side and 16 "
                     "gigapixels; use smaller cells"),
                   pixels.width, pixels.height);
}

static gboolean check_pixels(const MwExport *export, GError **error)
{
    const MwSheetLayout *sheet = export->sheet;
    if (!mw_check_pixel_limit(mw_sheet_layout_pixels(sheet, export->options.dpi), error))
        return FALSE;
    const double cell = sheet->placement.scale * export->options.dpi / MW_MM_PER_INCH;
    if (cell * mw_scene_passage_width(&sheet->scene) < 0.999 ||
        (cell < 1.999 && !sheet->scene.frameless))
        return mw_fail(
            error, MW_ERROR_IMPOSSIBLE,
            _("Passages would be narrower than a pixel; use larger cells or a higher resolution"));
    return TRUE;
}

static gboolean prepare_picture(MwExport *export, const MwProgress *progress, GError **error)
{
    const MwFormat format = export->options.format;
    const MwMedium medium = format == MW_FORMAT_PDF   ? MW_MEDIUM_PAPER
                            : format == MW_FORMAT_PNG ? MW_MEDIUM_PIXELS
                                                      : MW_MEDIUM_VECTOR;
    export->sheet =
        mw_sheet_layout_new(export->design, export->solution, medium, export->options.dpi, error);
    if (!export->sheet)
        return FALSE;
    MwSheetLayout *sheet = export->sheet;
    if ((format == MW_FORMAT_PDF && !mw_check_pdf_page(sheet->pages.extent, error)) ||
        (format == MW_FORMAT_PNG && !check_pixels(export, error)))
        return FALSE;
    if (!sheet->scene.cut)
        return TRUE;
    export->cut_plan = mw_cut_plan_new(&sheet->scene, sheet->placement.scale, export->options.dpi,
                                       format == MW_FORMAT_STL, progress, error);
    if (!export->cut_plan)
        return FALSE;
    mw_cut_plan_show_on(export->cut_plan, sheet);
    return TRUE;
}

static gboolean solve(MwExport *export, const MwProgress *progress, GError **error)
{
    const MwMaze *maze = export->design->maze;
    g_autoptr(MwCellList) cells = mw_solve(maze, progress, error);
    if (!cells)
        return FALSE;
    if (maze->ends[MW_ENTRY] == MW_NO_EDGE || maze->ends[MW_EXIT] == MW_NO_EDGE)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("There is no solution to draw: the maze lacks an entry or an exit"));
    if (cells->len == 0)
        return mw_fail(
            error, MW_ERROR_IMPOSSIBLE,
            _("There is no solution to draw: no way leads through the maze; repair it first"));
    export->solution =
        mw_solution_path_new(maze->grid, cells, mw_design_shades_solution(export->design), error);
    return export->solution != NULL;
}

static gboolean prepare_content(MwExport *export, const MwProgress *progress, GError **error)
{
    const MwDesign *design = export->design;
    const Content content = formats[export->options.format].content;
    if (content == PICTURE || content == BUILT)
        return prepare_picture(export, progress, error);
    if (export->options.format == MW_FORMAT_C && !mw_check_c_name(export->options.c_name, error))
        return FALSE;
    if (content == LINE_ART && mw_maze_has_tiles(design->maze))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("Line art cannot hold a tile maze; blocks and matrix can"));
    if (content == LINE_ART && design->look.no_border &&
        MIN(design->maze->grid->columns, design->maze->grid->rows) < 2)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("Line art of a single row or column is empty without its border"));
    if (content == DATA)
        return TRUE;
    return mw_tile_view_init(&export->tile_view, design->maze, !design->look.no_border,
                             design->look.markers != MW_MARKERS_NONE,
                             export->solution ? export->solution->cells : NULL, error) &&
           (content == LINE_ART ||
            mw_tile_view_widen(&export->tile_view, MAX(export->options.passage_tiles, 1),
                               MAX(export->options.wall_tiles, 1), error));
}

MwExport *mw_export_prepare(const MwDesign *design, MwExportOptions options,
                            const MwProgress *progress, GError **error)
{
    g_return_val_if_fail(design->maze && options.format < MW_FORMATS, NULL);
    g_autoptr(MwExport) export = g_new0(MwExport, 1);
    export->design = mw_design_copy(design);
    export->options = options;
    if (mw_format_traits(options.format) & MW_SHOWS_ITEMS && mw_design_task_is_broken(design)) {
        g_set_error_literal(error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
                            _("The task does not lead through the maze as it stands; repair the "
                              "maze, or take the task off"));
        return NULL;
    }
    if (options.wall_ring && formats[options.format].content == TILES &&
        mw_maze_has_tiles(design->maze))
        mw_design_take_maze(export->design, mw_maze_add_wall_ring(design->maze, error));
    if (!export->design->maze ||
        (mw_is_built(design, mw_format_traits(options.format)) &&
         !mw_design_make_buildable(export->design, mw_format_traits(options.format), error)))
        return NULL;
    if (options.solution && options.format != MW_FORMAT_MZW &&
        options.format != MW_FORMAT_TILE_SET && !solve(export, progress, error))
        return NULL;
    return prepare_content(export, progress, error) ? g_steal_pointer(&export) : NULL;
}

void mw_export_free(MwExport *export)
{
    mw_tile_view_clear(&export->tile_view);
    g_clear_pointer(&export->sheet, mw_sheet_layout_free);
    g_clear_pointer(&export->cut_plan, mw_cut_plan_free);
    g_clear_pointer(&export->solution, mw_solution_path_unref);
    mw_design_free(export->design);
    g_free(export);
}

char *mw_export_describe_pieces(const MwExport *export)
{
    const MwCutPlan *plan = export->cut_plan;
    if (!plan || plan->facets)
        return NULL;
    return g_strdup_printf(
        ngettext("The walls are %u loose piece", "The walls are %u loose pieces", plan->pieces),
        plan->pieces);
}

void mw_export_write(const MwExport *export, MwOutput *output)
{
    formats[export->options.format].write(export, output);
}

gboolean mw_export_to_path(const MwExport *export, const char *path, const MwProgress *progress,
                           GError **error)
{
    g_autoptr(MwOutput) output = mw_output_open(path, progress, error);
    if (!output)
        return FALSE;
    mw_export_write(export, output);
    return mw_output_commit(output, error);
}

GBytes *mw_export_to_bytes(const MwExport *export, const MwProgress *progress, GError **error)
{
    g_autoptr(MwOutput) output = mw_output_new_memory(progress);
    mw_export_write(export, output);
    return mw_output_take_bytes(output, error);
}

gboolean mw_export_design(const MwDesign *design, MwExportOptions options, const char *path,
                          const MwProgress *progress, GError **error)
{
    g_autoptr(MwExport) export = mw_export_prepare(design, options, progress, error);
    return export && mw_export_to_path(export, path, progress, error);
}
