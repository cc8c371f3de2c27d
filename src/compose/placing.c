#include "placing.h"

#include "errors.h"
#include "image/image.h"
#include "layer/covering.h"
#include "maze/boundary.h"
#include "page/sheet-layout.h"

#include <glib/gi18n.h>

/* To find the cells that a picture covers, it is rasterised at this many dots to a cell. Its opaque
 * part keeps WALL_DISTANCE, in cell pitches, from the walls. */
#define DOTS_A_CELL 6.0
#define MOST_DOTS_A_SIDE 3000.0
#define WALL_DISTANCE 0.17

/* Lengths in mm. Texts are sized as if cells were at least FINEST_CELL wide, as a maze with smaller
 * ones is too large for its page anyway. */
#define FINEST_CELL 1.8
#define SIGN_TEXT_MM 3.2

static gboolean check_maze(const MwDesign *design, GError **error)
{
    return (!mw_maze_has_tiles(design->maze) && !mw_recipe_has_picture(&design->recipe)) ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("Nothing can be placed in a tile maze, or over a hidden picture"));
}

/* Returns a box of this size near the point, within the maze. It snaps to the middle of the maze if
 * that is near, and otherwise to the lines of a square grid. */
static MwRect settle_box(const MwMaze *maze, MwPoint point, MwPoint size)
{
    const MwRect bounds = mw_floor_bounds(maze);
    const MwPoint middle = mw_rect_center(bounds);
    if (mw_point_distance(point, middle) < 1 && size.y > 1)
        return mw_rect_around(middle, size.x, size.y);
    MwPoint corner = {MAX(MIN(point.x - size.x / 2, bounds.right - size.x), bounds.left),
                      MAX(MIN(point.y - size.y / 2, bounds.bottom - size.y), bounds.top)};
    if (mw_grid_has_square_cells(maze->grid))
        corner = (MwPoint){round(corner.x), round(corner.y)};
    return (MwRect){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

/* Returns the alpha mask of the image, with a transparent margin of one dot. Without an image, the
 * whole area is opaque. */
static cairo_surface_t *draw_figure(cairo_surface_t *image, MwRect area, double dots)
{
    const MwPoint size = {mw_rect_width(area) * dots, mw_rect_height(area) * dots};
    cairo_surface_t *figure =
        cairo_image_surface_create(CAIRO_FORMAT_A8, (int)ceil(size.x) + 2, (int)ceil(size.y) + 2);
    g_autoptr(cairo_t) cr = cairo_create(figure);
    cairo_translate(cr, 1, 1);
    cairo_rectangle(cr, 0, 0, size.x, size.y);
    if (image) {
        cairo_scale(cr, size.x / cairo_image_surface_get_width(image),
                    size.y / cairo_image_surface_get_height(image));
        cairo_set_source_surface(cr, image, 0, 0);
    }
    cairo_fill(cr);
    cairo_surface_flush(figure);
    return figure;
}

/* Marks the cells under the opaque part of the image. Returns FALSE if any of it is off the
 * floor. */
static gboolean mark_figure(const MwMaze *maze, cairo_surface_t *image, MwRect area, guint8 *marks)
{
    const double dots =
        MIN(DOTS_A_CELL, MOST_DOTS_A_SIDE / MAX(mw_rect_width(area), mw_rect_height(area)));
    g_autoptr(cairo_surface_t) figure = draw_figure(image, area, dots);
    const gssize stride = cairo_image_surface_get_stride(figure);
    for (int y = 1; y + 1 < cairo_image_surface_get_height(figure); y++) {
        for (int x = 1; x + 1 < cairo_image_surface_get_width(figure); x++) {
            const guint8 *dot = cairo_image_surface_get_data(figure) + y * stride + x;
            const MwPoint point = {MIN(area.left + (x - 0.5) / dots, area.right),
                                   MIN(area.top + (y - 0.5) / dots, area.bottom)};
            const gboolean at_rim = MIN(MIN(dot[-1], dot[1]), MIN(dot[-stride], dot[stride])) < 255;
            if (*dot > 16 && !mw_maze_covers(maze, point))
                return FALSE;
            for (guint i = 0; *dot > 16 && i < (at_rim ? 9U : 1U); i++)
                marks[mw_grid_cell_at(
                    maze->grid,
                    mw_point_advance(point, (MwPoint){cos(i * G_PI / 4), sin(i * G_PI / 4)},
                                     i ? WALL_DISTANCE : 0))] = TRUE;
        }
    }
    return TRUE;
}

/* A picture in the middle of a symmetric maze gets a symmetric place. */
static gboolean cover(MwPlacer placer, MwItem item, cairo_surface_t *image, GError **error)
{
    MwMaze *maze = placer.design->maze;
    g_autofree guint8 *marks = mw_new(guint8, maze->grid->slots, error);
    if (!marks)
        return FALSE;
    if (!mark_figure(maze, image, mw_item_area(image, item.box), marks))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("It must lie within the maze, and clear of other pictures"));
    const MwSymmetry symmetry = mw_symmetry_of(maze, placer.design->recipe.symmetry);
    if (mw_point_distance(mw_rect_center(item.box),
                          mw_motion_apply(symmetry.motion, mw_rect_center(item.box))) < 0.6)
        mw_symmetry_spread(&symmetry, maze->grid, marks);
    return mw_cover(maze, item, marks, placer.route, error);
}

gboolean mw_place_picture(MwPlacer placer, MwPoint point, double width, const char *image,
                          GError **error)
{
    g_autoptr(cairo_surface_t) surface =
        check_maze(placer.design, error) ? mw_image_decode(image, error) : NULL;
    if (!surface)
        return FALSE;
    const double height = (width - 2 * MW_ITEM_MARGIN) * cairo_image_surface_get_height(surface) /
                              cairo_image_surface_get_width(surface) +
                          2 * MW_ITEM_MARGIN;
    const MwMaze *maze = placer.design->maze;
    const MwRect box = settle_box(maze, point,
                                  (MwPoint){width, mw_grid_has_square_cells(maze->grid)
                                                       ? MAX(ceil(height - 0.2), 1)
                                                       : height});
    return cover(placer, (MwItem){MW_ITEM_PICTURE, .text = image, .box = box}, surface, error);
}

/* Returns the size of a cell on the design's page, and gives the space between its walls; both in
 * mm. */
static double measure_cell(const MwDesign *design, double *free_width)
{
    g_autoptr(MwDesign) plain = mw_design_copy_settings(design);
    g_auto(MwScene) scene = {0};
    mw_set_text(&plain->recipe.photo, NULL);
    plain->look.shape_art = 0;
    plain->maze = mw_maze_ref(design->maze);
    mw_scene_init(&scene, plain);
    const double fitting = mw_scene_fit(&scene, mw_room_on_page(design, FALSE), TRUE,
                                        mw_page_ink(&design->page, MW_USUAL_DPI));
    const double size =
        mw_scene_given_cell_size(&scene, (MwInk){MW_USUAL_DPI}, MAX(fitting, FINEST_CELL));
    *free_width = size * mw_scene_free_width(&scene);
    return size;
}

static gboolean add_label(MwMaze *maze, MwCell cell, const char *text, GError **error)
{
    if (!mw_maze_is_floor(maze, cell))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE, _("Choose a place in the maze"));
    if (mw_layer_find(maze->layer, MW_KIND(MW_ITEM_LABEL), cell))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE, _("A text is here; move it first"));
    if (maze->cells[cell] & MW_CROSSING)
        mw_maze_remove_crossing(maze, cell);
    mw_layer_add(&maze->layer, &(MwItem){MW_ITEM_LABEL, mw_edge(cell, MW_NO_SIDE), text}, 1);
    return TRUE;
}

gboolean mw_place_text(MwPlacer placer, MwPoint point, const char *text, GError **error)
{
    const MwDesign *design = placer.design;
    if (g_utf8_strlen(text, -1) > MW_LONGEST_ITEM_TEXT)
        return mw_fail(error, MW_ERROR_LIMIT, _("The text is past the limit of %u characters"),
                       (guint)MW_LONGEST_ITEM_TEXT);
    if (!check_maze(design, error) || !mw_text_check_glyphs(text, design->page.font, error))
        return FALSE;
    double free_width = 0;
    const double cell_size = measure_cell(design, &free_width);
    if (mw_item_size_in_cell(design, text) * free_width >= 1.05 * MW_SMALLEST_TYPE)
        return add_label(design->maze, mw_grid_cell_at(design->maze->grid, point), text, error);
    const double height = ceil(SIGN_TEXT_MM / (MW_SIGN_TEXT_SHARE * cell_size));
    g_auto(MwText) words = mw_text_new(text, (MwTextStyle){.font = design->page.font,
                                                           .size = MW_SIGN_TEXT_SHARE * height,
                                                           .bold = TRUE});
    const MwRect box =
        settle_box(design->maze, point,
                   (MwPoint){ceil(0.85 * mw_rect_width(words.ink) + MW_ITEM_MARGIN), height});
    return cover(placer, (MwItem){MW_ITEM_SIGN, .text = text, .box = box}, NULL, error);
}

static gboolean recolor(MwMaze *maze, const MwItem *old, const char *color, const guint8 *marks,
                        GError **error)
{
    const gboolean grows = g_str_equal(old->text, color);
    g_autofree guint8 *cells = mw_new(guint8, maze->grid->slots, error);
    if (!cells)
        return FALSE;
    if (old->cells)
        mw_cell_list_mark(old->cells, cells, TRUE);
    for (MwCell cell = 0; cell < maze->grid->slots; cell++)
        cells[cell] = marks[cell] && mw_maze_is_floor(maze, cell) ? (guint8)grows : cells[cell];
    g_autoptr(MwCellList) list = mw_cell_list_of_marks(maze->grid, cells, error);
    if (list && list->len > 0)
        mw_layer_add(&maze->layer, &(MwItem){MW_ITEM_COLOR, .text = old->text, .cells = list}, 1);
    return list != NULL;
}

/* The layer has one item for each colour, which lists all cells of that colour. */
gboolean mw_place_color(MwMaze *maze, const guint8 *marks, MwColor color, GError **error)
{
    g_autoptr(MwLayer) before = mw_layer_ref(maze->layer);
    g_autofree char *name = mw_color_format(color);
    gboolean is_new = color.visible;
    mw_layer_remove_kinds(&maze->layer, MW_KIND(MW_ITEM_COLOR));
    MW_FOR_EACH_ITEM (item, before, MW_KIND(MW_ITEM_COLOR)) {
        is_new = is_new && !g_str_equal(item->text, name);
        if (!recolor(maze, item, name, marks, error))
            return FALSE;
    }
    return !is_new || recolor(maze, &(MwItem){.text = name}, name, marks, error);
}

const MwItem *mw_item_at(const MwMaze *maze, MwPoint point)
{
    const MwCell cell = mw_grid_cell_at(maze->grid, point);
    return cell ? mw_layer_find(maze->layer, MW_COVERING_KINDS | MW_KIND(MW_ITEM_LABEL), cell)
                : NULL;
}

const MwItem *mw_item_near(const MwMaze *maze, MwPoint point)
{
    const MwItem *item = mw_item_at(maze, point);
    if (item)
        return item;
    MW_FOR_EACH_ITEM (picture, maze->layer, MW_KIND(MW_ITEM_PICTURE)) {
        if (mw_point_distance(mw_rect_center(picture->box), point) < 1.5)
            return picture;
    }
    return NULL;
}

MwPoint mw_item_center(const MwMaze *maze, const MwItem *item)
{
    return item->cells ? mw_rect_center(item->box)
                       : mw_grid_center(maze->grid, mw_edge_cell(item->place));
}

void mw_item_remove(MwMaze *maze, const MwItem *item)
{
    if (item->cells)
        mw_uncover(maze, item);
    else
        mw_layer_remove(&maze->layer, item);
}
