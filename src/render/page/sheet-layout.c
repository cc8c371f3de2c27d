/* Lays a maze out in one of two ways. On paper, the page is given and the cells are as large as
 * fit. At its own size, the cell size is given and the picture is as large as it needs to be; a
 * poster then spreads that over pages. Automatic paper tries the first way, and falls back on the
 * second. */
#include "sheet-layout.h"

#include "maze/wall-lines.h"
#include "tiles/tile-view.h"

/* A photo maze is a picture first, and is solved with a fine pen. */
#define NARROWEST_PHOTO_PASSAGE 0.6
#define PAPER_MARGIN 15.0
/* A maze is turned sideways only if that gives it this many times the area. Among several on a
 * page, a turned one disturbs the others and must gain more. The first decides the size of a maze
 * that fills its page, so changing it changes seeds. */
#define TURNING_GAIN 1.5
#define TURNING_GAIN_AMONG_SEVERAL 2.56
/* From the edge of a background that does not fill the page to the ink, in mm. */
#define PANEL_BORDER 3.0
/* By default a maze for fabrication fits a machine bed of 200 mm, with passages between these
 * widths. */
#define BED ((MwExtent){190, 190})
#define NARROWEST_BUILT 1.0
#define WIDEST_BUILT 18.0
/* Laser cutters cut along lines of this width, in mm, and engrave wider ones. */
#define LASER_HAIRLINE 0.025

typedef struct {
    MwSheetLayout *sheet;
    const MwPageSetup *page;
    MwInk ink;
} Layout;

static MwRect live_area(const MwSheetLayout *sheet)
{
    return mw_rect_grow((MwRect){0, 0, sheet->extent.width, sheet->extent.height}, -sheet->margin);
}

/* Centres the maze, with its texts, in the extent. */
static void arrange(MwSheetLayout *sheet, double scale)
{
    const MwRect area = mw_panel_maze_area(&sheet->panel, live_area(sheet));
    sheet->panel_box = mw_panel_hug(&sheet->panel, live_area(sheet), area,
                                    mw_rect_height(sheet->scene.ink) * scale);
    sheet->placement =
        mw_transform_pinning(scale, mw_rect_center(sheet->scene.ink), mw_rect_center(area));
}

/* The cell size that the user has fixed, directly or by the width; 0 if neither. */
static double fixed_scale(const Layout *layout)
{
    const double width = mw_length_to_mm(layout->page->width, layout->ink.dpi, 0);
    if (width > 0)
        return mw_scene_fit(&layout->sheet->scene, (MwExtent){width, HUGE_VAL}, FALSE, layout->ink);
    return mw_scene_given_cell_size(&layout->sheet->scene, layout->ink, 0);
}

static void lay_out_at_own_size(const Layout *layout, double scale)
{
    MwSheetLayout *sheet = layout->sheet;
    mw_scene_set_scale(&sheet->scene, scale, layout->ink);
    const MwExtent ink = {mw_rect_width(sheet->scene.ink) * scale,
                          mw_rect_height(sheet->scene.ink) * scale};

    const gboolean exact = mw_length_is_absolute(layout->page->width);
    const double least_margin = sheet->scene.cut ? sheet->hairline : 0;
    sheet->margin =
        mw_length_to_mm(layout->page->margin, layout->ink.dpi, exact ? least_margin : scale);
    sheet->extent.width = MAX(ink.width, !mw_panel_is_empty(&sheet->panel) && !exact
                                             ? MAX(10 * scale, 10 * sheet->panel.smallest_type)
                                             : 0);
    mw_panel_set_size(&sheet->panel, sheet->extent.width / 20);
    sheet->extent.width += 2 * (sheet->margin + mw_panel_side(&sheet->panel));
    sheet->extent.height = 0;
    sheet->extent.height =
        ink.height - mw_rect_height(mw_panel_maze_area(&sheet->panel, live_area(sheet)));
    arrange(sheet, scale);
}

/* Sets the sheet's paper, and returns the area available to the maze. */
static MwExtent set_paper(const Layout *layout, MwExtent paper)
{
    MwSheetLayout *sheet = layout->sheet;
    const double shorter = MIN(paper.width, paper.height);
    const gboolean kdp = mw_paper_is_kdp(layout->page->paper);
    const double usual = kdp ? PAPER_MARGIN : MIN(PAPER_MARGIN, shorter / 12);
    sheet->extent = paper;
    /* A single page may be bound on either side, so both get the inside margin. */
    sheet->margin =
        MAX(mw_length_to_mm(layout->page->margin, layout->ink.dpi, usual),
            kdp ? MW_KDP_INSIDE_MARGIN + (sheet->background_inset > 0 ? PANEL_BORDER : 0) : 0);
    mw_panel_set_size(&sheet->panel, shorter / 22);
    return mw_rect_extent(mw_panel_maze_area(&sheet->panel, live_area(sheet)));
}

/* Sets the sheet's paper, and returns the largest cell size that fits on it. */
static double try_paper(const Layout *layout, MwExtent paper)
{
    const MwExtent area = set_paper(layout, paper);
    return MIN(area.width, area.height) > 0
               ? mw_scene_fit(&layout->sheet->scene, area, TRUE, layout->ink)
               : 0;
}

/* Print on demand allows ink at the edge only with a bleed, which a single page lacks, so a
 * coloured background stops short of the edge. */
static double background_inset(const MwDesign *design)
{
    const MwColor background = design->look.background;
    return mw_paper_is_kdp(design->page.paper) && !design->page.poster && background.visible &&
                   !mw_color_equal(background, MW_WHITE)
               ? MW_KDP_INSIDE_MARGIN
               : 0;
}

MwInk mw_page_ink(const MwPageSetup *page, double dpi)
{
    return mw_paper_is_kdp(page->paper) ? MW_KDP_INK(dpi) : (MwInk){dpi};
}

MwExtent mw_room_on_page(const MwDesign *design, gboolean turned)
{
    MwSheetLayout sheet = {.scene.design = design,
                           .panel = mw_panel_of(design, FALSE),
                           .background_inset = background_inset(design)};
    const MwExtent paper = mw_page_extent(&design->page, MW_USUAL_DPI);

    const MwExtent area = set_paper(&(Layout){&sheet, &design->page, {MW_USUAL_DPI}},
                                    turned ? (MwExtent){paper.height, paper.width} : paper);
    mw_panel_clear(&sheet.panel);
    return area;
}

double mw_narrowest_passage(const MwScene *scene)
{
    return MAX(scene->design->recipe.photo ? NARROWEST_PHOTO_PASSAGE : MW_NARROWEST_PASSAGE,
               mw_scene_passage_for_texts(scene));
}

gboolean mw_is_worth_turning(double upright, double turned, gboolean among_several)
{
    if (upright <= 0 || turned <= 0)
        return turned > upright;
    return turned > (among_several ? TURNING_GAIN_AMONG_SEVERAL : TURNING_GAIN) * upright;
}

/* Returns the area of a cell on this paper, as mw_is_worth_turning() takes it. */
static double cell_area_on(const Layout *layout, MwExtent paper)
{
    const double largest = try_paper(layout, paper);
    const double fixed = fixed_scale(layout);
    if (fixed == 0)
        return largest * largest;
    return largest >= fixed ? fixed * fixed : largest - fixed;
}

/* Chooses the orientation of the paper, and returns the largest cell size that fits on it. */
static double orient_paper(const Layout *layout)
{
    const MwExtent upright = mw_page_extent(layout->page, layout->ink.dpi);
    const MwExtent turned = {upright.height, upright.width};
    if (mw_page_may_turn(layout->page) &&
        mw_is_worth_turning(cell_area_on(layout, upright), cell_area_on(layout, turned), FALSE))
        return try_paper(layout, turned);
    return try_paper(layout, upright);
}

static gboolean check_walls(const MwScene *scene, GError **error)
{
    /* Off the square grid, the corners of two square wall ends can point at each other. */
    const gboolean slanting =
        !scene->round && scene->inset == 0 && !mw_grid_has_square_cells(scene->design->maze->grid);
    const double corners = slanting ? (G_SQRT2 - 1) * scene->wall_width : 0;
    return mw_scene_passage_width(scene) > MAX(corners, 0.02) ||
           mw_fail(error, MW_ERROR_USAGE,
                   _("The walls are so wide that they leave no passage; make them thinner or the "
                     "cells larger"));
}

/* Refuses texts in cells that would be illegible. This also covers a cell size that the user has
 * fixed, which mw_check_legibility() does not see. */
static gboolean check_texts(const MwSheetLayout *sheet, GError **error)
{
    const MwScene *scene = &sheet->scene;
    const double needed = mw_scene_passage_for_texts(scene) / mw_scene_passage_width(scene);
    return scene->solution || sheet->placement.scale >= needed * (1 - 1e-6) ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("The task or the labels would be too small to read; they need cells with a "
                     "width of %.1f mm, and passages of %.1f mm"),
                   ceil(10 * needed) / 10, ceil(10 * mw_scene_passage_for_texts(scene)) / 10);
}

/* Estimates the largest maze size whose passages would be wide enough. It assumes that the markers
 * take as many cells' width in the smaller maze as in this one. */
static MwSize fitting_size(const MwScene *scene, double scale, double narrowest)
{
    const double longest = MAX(mw_rect_width(scene->floor), mw_rect_height(scene->floor));
    const double markers = MAX(mw_rect_width(scene->ink) - mw_rect_width(scene->walls),
                               mw_rect_height(scene->ink) - mw_rect_height(scene->walls));
    /* The walls may already be as thin as allowed, so assume that they do not shrink with the
     * cells. */
    const MwInk ink = {MW_USUAL_DPI, scene->wall_width * scale};
    const double cells =
        (longest + markers) * scale / mw_scene_cell_size_for(scene, narrowest, ink) - markers - 2;
    const double share = MAX(cells, 0) / longest;
    const MwSize size = mw_grid_size(scene->design->maze->grid);
    return (MwSize){MAX(1, (guint)(size.columns * share)),
                    size.rows ? MAX(1, (guint)(size.rows * share)) : 0};
}

MwLegibility mw_measure_legibility(const MwScene *scene, double scale, double narrowest)
{
    return (MwLegibility){mw_scene_passage_width(scene) * scale, narrowest,
                          fitting_size(scene, scale, narrowest)};
}

gboolean mw_check_legibility(MwLegibility legibility, const char *advice, GError **error)
{
    if (legibility.passage >= legibility.narrowest)
        return TRUE;
    g_autofree char *size = mw_size_type.format(NULL, &legibility.fitting);
    /* If more than a pencil's width is needed, the texts in the cells are the cause. */
    const char *cause = legibility.narrowest > MW_NARROWEST_PASSAGE
                            ? _("The page is too small for the task or the labels")
                            : _("The page is too small");
    return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("%s: passages would be %.1f mm wide, and need %.1f mm. A size of about %s "
                     "would fit. %s"),
                   cause, floor(10 * MAX(legibility.passage, 0)) / 10, legibility.narrowest, size,
                   advice);
}

static gboolean lay_out_on_paper(const Layout *layout, gboolean may_be_fine, GError **error)
{
    MwSheetLayout *sheet = layout->sheet;
    const double largest = orient_paper(layout);
    const double fixed = fixed_scale(layout);
    if (largest <= 0)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The margins and texts leave no room on the page"));
    if (fixed > largest * (1 + 1e-6))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The maze does not fit on the page with cells of %.2f mm; cells of %.2f "
                         "mm would, or make it a poster"),
                       fixed, floor(largest * 100) / 100);
    const double scale = fixed > 0 ? fixed : largest;
    mw_scene_set_scale(&sheet->scene, scale, layout->ink);
    const double narrowest =
        may_be_fine ? MW_NARROWEST_ANSWER : mw_narrowest_passage(&sheet->scene);
    if (fixed == 0 && !mw_check_legibility(mw_measure_legibility(&sheet->scene, scale, narrowest),
                                           _("Or take a larger page, or make it a poster."), error))
        return FALSE;
    arrange(sheet, scale);
    return TRUE;
}

/* Returns the cell size for a picture that need not fit on paper. By default a large maze gets
 * smaller cells, as long as they stay usable. */
static double own_scale(const Layout *layout, MwMedium medium)
{
    MwScene *scene = &layout->sheet->scene;
    const double fixed = fixed_scale(layout);
    if (fixed > 0)
        return fixed;
    if (scene->cut) {
        const double fitting = mw_scene_fit(scene, BED, FALSE, layout->ink);
        return CLAMP(fitting, mw_scene_cell_size_for(scene, NARROWEST_BUILT, layout->ink),
                     mw_scene_cell_size_for(scene, WIDEST_BUILT, layout->ink));
    }
    const double longest = MAX(mw_rect_width(scene->floor), mw_rect_height(scene->floor));
    const double walls = 3 * mw_length_to_mm(scene->design->look.wall_width, layout->ink.dpi, 0);
    const double own = mw_usual_cell_size(scene, layout->ink.dpi);
    if (medium == MW_MEDIUM_PIXELS) {
        const double pixel = MW_MM_PER_INCH / layout->ink.dpi;
        const double fewest =
            mw_grid_has_square_cells(scene->design->maze->grid) && scene->inset == 0 ? 6 : 10;
        /* A picture is kept to about 8,000 pixels a side, unless its cells hold texts. */
        const double most = scene->items.smallest_size < HUGE_VAL ? HUGE_VAL : 8000 / longest;
        const double least = MAX(fewest, walls / pixel);
        return pixel * round(MAX(MIN(own / pixel, most), least));
    }
    const double usual = MAX(own, walls);
    if (medium == MW_MEDIUM_VECTOR || layout->page->poster)
        return usual;
    mw_scene_set_scale(scene, usual, layout->ink);
    const double finest = 1.2 * MW_NARROWEST_PASSAGE / MAX(mw_scene_passage_width(scene), 0.1);
    return MAX(MIN(usual, 0.85 * MW_MAX_PAGE_MM / longest), MAX(finest, walls));
}

/* A poster of no given size fills two by two sheets at least. */
static void enlarge_poster(const Layout *layout)
{
    const MwSheetLayout *sheet = layout->sheet;
    const MwExtent area = mw_poster_smallest(mw_page_extent(layout->page, layout->ink.dpi));
    const MwRect picture = {0, 0, sheet->extent.width, sheet->extent.height};
    const double turned = mw_page_may_turn(layout->page)
                              ? mw_rect_fit(picture, (MwRect){0, 0, area.height, area.width})
                              : 0;
    const double factor =
        0.98 * MAX(mw_rect_fit(picture, (MwRect){0, 0, area.width, area.height}), turned);
    if (factor > 1)
        lay_out_at_own_size(layout, factor * sheet->placement.scale);
}

static void draw_scene(const MwSheetLayout *sheet, MwPainter *painter)
{
    mw_scene_draw(&sheet->scene, painter, sheet->placement);
}

static void draw_page(const MwPageSource *pages, guint index G_GNUC_UNUSED, MwPainter *painter)
{
    const MwSheetLayout *sheet = (const MwSheetLayout *)pages;
    /* Paper is white already. */
    if (!mw_color_equal(sheet->scene.design->look.background, MW_WHITE))
        mw_sheet_layout_draw_background(sheet, painter);
    mw_sheet_layout_draw(sheet, painter);
}

static void draw_poster_page(const MwPageSource *pages, guint index, MwPainter *painter)
{
    const MwSheetLayout *sheet = (const MwSheetLayout *)pages;
    const MwTransform own = painter->transform;
    painter->transform = mw_transform_chain(own, mw_poster_place_page(&sheet->poster, index));
    mw_sheet_layout_draw_background(sheet, painter);
    mw_sheet_layout_draw(sheet, painter);
    painter->transform = own;
    mw_poster_draw_border(&sheet->poster, index, painter);
}

static gboolean spread(MwSheetLayout *sheet, MwExtent paper, gboolean may_turn, GError **error)
{
    if (!mw_poster_init(&sheet->poster, sheet->extent, paper, may_turn, error))
        return FALSE;
    sheet->pages = (MwPageSource){.count = sheet->poster.across * sheet->poster.down,
                                  .extent = sheet->poster.paper,
                                  .bare_edge = MW_POSTER_BARE_EDGE,
                                  .draw = draw_poster_page};
    return TRUE;
}

static gboolean lay_out(const Layout *layout, MwMedium medium, GError **error)
{
    MwSheetLayout *sheet = layout->sheet;
    const MwPageSetup *page = layout->page;

    const gboolean poster = page->poster && medium == MW_MEDIUM_PAPER;
    if (mw_paper_is_chosen(page->paper) && !page->poster)
        return lay_out_on_paper(layout, sheet->scene.solution != NULL, error);
    const gboolean automatic = medium == MW_MEDIUM_PAPER && page->paper.choice == MW_PAPER_AUTO;
    /* A size that we chose must fit the paper; one that the user chose gets a page to suit it. */
    if (automatic && !poster && fixed_scale(layout) == 0 &&
        sheet->scene.design->recipe.size.columns == 0)
        return lay_out_on_paper(layout, FALSE, error);
    if (automatic && !poster && lay_out_on_paper(layout, FALSE, NULL))
        return TRUE;
    lay_out_at_own_size(layout, own_scale(layout, medium));
    if (poster && fixed_scale(layout) == 0)
        enlarge_poster(layout);
    if (poster)
        return spread(sheet, mw_page_extent(page, layout->ink.dpi), mw_page_may_turn(page), error);
    if (automatic && MAX(sheet->extent.width, sheet->extent.height) > MW_MAX_PAGE_MM)
        return spread(sheet, mw_poster_largest_paper(sheet->extent), FALSE, error);
    return TRUE;
}

static double bare_edge(const MwSheetLayout *sheet)
{
    const double beside = !mw_panel_is_empty(&sheet->panel)
                              ? sheet->margin
                              : mw_transform_rect(sheet->placement, sheet->scene.ink).left;
    return MIN(beside, sheet->panel_box.top);
}

/* On a custom trim size, thickens the lines to KDP's minimum, unless the user has chosen their
 * width or the passages would become too narrow. */
static void thicken_lines(MwSheetLayout *sheet, double dpi)
{
    MwScene *scene = &sheet->scene;
    const double scale = sheet->placement.scale;
    if (!scene->cut && scene->design->look.wall_width.unit == MW_UNIT_AUTO &&
        mw_scene_passage_width(scene) * scale >= 3 * MW_KDP_THINNEST)
        mw_scene_set_scale(scene, scale, MW_KDP_INK(dpi));
}

gboolean mw_design_check_glyphs(const MwDesign *design, GError **error)
{
    const char *const texts[] = {design->page.title,
                                 design->page.story,
                                 design->page.instruction,
                                 design->page.caption,
                                 design->look.labels[MW_ENTRY],
                                 design->look.labels[MW_EXIT]};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (!mw_text_check_glyphs(texts[i], design->page.font, error))
            return FALSE;
    }
    g_autoptr(GHashTable) checked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    MW_FOR_EACH_ITEM (item, design->maze ? design->maze->layer : NULL,
                      MW_TEXT_KINDS | MW_KIND(MW_ITEM_SIGN)) {
        if (g_hash_table_add(checked, g_strdup(item->text)) &&
            !mw_text_check_glyphs(item->text, design->page.font, error))
            return FALSE;
    }
    return TRUE;
}

MwSheetLayout *mw_sheet_layout_new(const MwDesign *design, const MwSolutionPath *solution,
                                   MwMedium medium, double dpi, GError **error)
{
    g_return_val_if_fail(design->maze, NULL);
    g_autoptr(MwSheetLayout) sheet = g_new0(MwSheetLayout, 1);
    const Layout layout = {sheet, &design->page, mw_page_ink(&design->page, dpi)};
    mw_scene_init(&sheet->scene, design);
    sheet->draw_maze = draw_scene;
    sheet->scene.solution = solution;
    sheet->scene.miniature = solution != NULL;
    sheet->panel = mw_panel_of(design, solution != NULL);
    sheet->scene.frameless = mw_maze_is_walled_by_tiles(design->maze);
    sheet->background_inset = medium == MW_MEDIUM_PAPER ? background_inset(design) : 0;
    sheet->hairline = sheet->scene.cut ? LASER_HAIRLINE : mw_look_plotter_pen(&design->look, dpi);
    if (sheet->scene.cut)
        sheet->scene.door_width = mw_measure_narrowest_door(design->maze);
    /* An SVG keeps texts as text, so the viewer's fonts matter and ours do not. */
    const gboolean draws_glyphs = medium != MW_MEDIUM_VECTOR || sheet->hairline > 0;
    if (!mw_page_check(&design->page, error))
        return NULL;
    if (draws_glyphs && !mw_design_check_glyphs(design, error))
        return NULL;
    if (!lay_out(&layout, medium, error) || !check_walls(&sheet->scene, error) ||
        !check_texts(sheet, error))
        return NULL;
    if (sheet->poster.across == 0)
        sheet->pages = (MwPageSource){
            .count = 1, .extent = sheet->extent, .bare_edge = bare_edge(sheet), .draw = draw_page};
    sheet->pages.opaque = mw_page_is_trim(&design->page);
    if (medium == MW_MEDIUM_PAPER && sheet->pages.opaque)
        thicken_lines(sheet, dpi);
    return g_steal_pointer(&sheet);
}

void mw_sheet_layout_free(MwSheetLayout *sheet)
{
    mw_scene_clear(&sheet->scene);
    mw_panel_clear(&sheet->panel);
    g_free(sheet);
}

MwRect mw_sheet_layout_bounds(const MwSheetLayout *sheet)
{
    return sheet->poster.across ? mw_poster_bounds(&sheet->poster)
                                : (MwRect){0, 0, sheet->extent.width, sheet->extent.height};
}

MwExtent mw_sheet_layout_pixels(const MwSheetLayout *sheet, double dpi)
{
    const double scale = dpi / MW_MM_PER_INCH;
    return (MwExtent){MAX(1, round(sheet->extent.width * scale)),
                      MAX(1, round(sheet->extent.height * scale))};
}

void mw_sheet_layout_draw_background(const MwSheetLayout *sheet, MwPainter *painter)
{
    const MwColor color = sheet->scene.design->look.background;
    g_auto(MwPath) path =
        mw_path_begin(painter, (MwPen){.group = "background", .color = color}, NULL);
    if (color.visible)
        mw_path_rect(&path, mw_rect_grow((MwRect){0, 0, sheet->extent.width, sheet->extent.height},
                                         -sheet->background_inset));
}

void mw_sheet_layout_draw(const MwSheetLayout *sheet, MwPainter *painter)
{
    const MwRect area = mw_painter_area(painter);
    const MwRect maze = mw_transform_rect(sheet->placement, sheet->scene.ink);
    if (sheet->scene.design->look.background.visible)
        painter->ground = sheet->scene.design->look.background;
    painter->hairline =
        sheet->hairline > 0 ? MAX(sheet->hairline * painter->transform.scale, painter->finest) : 0;
    sheet->draw_maze(sheet, painter);
    /* A large picture is drawn in strips, most of which have no text. */
    if (sheet->panel.style != MW_STYLE_PLAIN || area.top <= maze.top || area.bottom >= maze.bottom)
        mw_panel_draw(&sheet->panel, sheet->panel_box, painter);
    painter->hairline = 0;
}
