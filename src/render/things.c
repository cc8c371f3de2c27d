#include "things.h"

#include "image.h"
#include "mesh/mesh.h"

#include <string.h>

#define LARGEST_TEXT 0.8
#define LETTER_ON_DISC 0.82
#define DISC_TINT 0.11

/* A sum of large numbers is set in two lines, which suits a cell better. */
static MwText text_for(const MwDesign *design, const char *words, double size, gboolean is_clue)
{
    const char *plus =
        is_clue && design->recipe.task.kind == MW_TASK_SUMS && design->recipe.task.largest_sum > 10
            ? strchr(words, '+')
            : NULL;
    g_autofree char *stacked =
        plus ? g_strdup_printf("%.*s\n%s", (int)(plus - words), words, plus) : NULL;
    return mw_text_new(stacked ? stacked : words,
                       (MwTextStyle){.font = design->page.font, .size = size, .bold = TRUE});
}

/* Returns the size at which the ink fits into a square cell, or into the disc that any other has.
 */
static double fit_ink(const MwDesign *design, MwRect ink)
{
    const MwGrid *grid = design->maze->grid;
    const double longest = MAX(mw_rect_width(ink), mw_rect_height(ink));
    const double round = 0.92 * hypot(mw_rect_width(ink), mw_rect_height(ink));
    return MIN(LARGEST_TEXT, 0.86 / MAX(MAX(longest, grid->type->square_cells ? 0 : round), 0.01));
}

double mw_thing_size_in_cell(const MwDesign *design, const char *text)
{
    g_auto(MwText) laid_out = text_for(design, text, 1, FALSE);
    return fit_ink(design, laid_out.ink);
}

static gboolean is_sum(const MwThings *things, const MwItem *clue)
{
    return things->design->recipe.task.kind == MW_TASK_SUMS && strchr(clue->text, '+');
}

static void measure(MwThings *things, const MwItem *item)
{
    double *size = g_hash_table_lookup(things->sizes[item->kind == MW_ITEM_CLUE], item->text);
    if (size)
        return;
    g_auto(MwText) text = text_for(things->design, item->text, 1, item->kind == MW_ITEM_CLUE);
    const double share =
        item->kind == MW_ITEM_CLUE && things->design->recipe.task.kind == MW_TASK_SPELL
            ? LETTER_ON_DISC
            : 1;
    size = g_memdup2(&(double){share * fit_ink(things->design, text.ink)}, sizeof *size);
    g_hash_table_insert(things->sizes[item->kind == MW_ITEM_CLUE], g_strdup(item->text), size);
    things->has_color |= mw_text_has_color(&text);
    if (item->kind == MW_ITEM_CLUE)
        things->clue_sizes[is_sum(things, item)] =
            MIN(things->clue_sizes[is_sum(things, item)], *size);
    if (item->kind != MW_ITEM_SIGN)
        things->smallest_size = MIN(things->smallest_size, *size);
}

static const char *image_of(const MwThings *things, const MwItem *item)
{
    return item->kind == MW_ITEM_ROOM ? things->design->recipe.room_image : item->text;
}

/* An image that is still there is not decoded again. */
static void decode_images(MwThings *things, GHashTable *earlier)
{
    MW_FOR_EACH_ITEM (item, things->layer, MW_KIND(MW_ITEM_ROOM) | MW_KIND(MW_ITEM_PICTURE)) {
        const char *stored = image_of(things, item);
        cairo_surface_t *known = stored && earlier ? g_hash_table_lookup(earlier, stored) : NULL;
        cairo_surface_t *image = known    ? cairo_surface_reference(known)
                                 : stored ? mw_image_decode(stored, NULL)
                                          : NULL;
        if (image)
            g_hash_table_insert(things->images, g_strdup(stored), image);
        things->has_color |= image != NULL;
    }
}

cairo_surface_t *mw_things_image(const MwThings *things, const MwItem *item)
{
    const char *stored = image_of(things, item);
    return stored ? g_hash_table_lookup(things->images, stored) : NULL;
}

static void clear_measures(MwThings *things)
{
    for (guint i = 0; i < G_N_ELEMENTS(things->sizes); i++)
        g_clear_pointer(&things->sizes[i], g_hash_table_unref);
    g_clear_pointer(&things->layer, mw_layer_unref);
}

gboolean mw_things_update(MwThings *things)
{
    if (things->layer == things->design->maze->layer)
        return FALSE;
    g_autoptr(GHashTable) earlier = things->images;
    clear_measures(things);
    *things = (MwThings){things->design,
                         mw_layer_ref(things->design->maze->layer),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                               (GDestroyNotify)cairo_surface_destroy),
                         {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                          g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)},
                         {HUGE_VAL, HUGE_VAL},
                         HUGE_VAL};
    things->has_color = mw_layer_count(things->layer, MW_KIND(MW_ITEM_COLOR)) > 0;
    decode_images(things, earlier);
    MW_FOR_EACH_ITEM (item, things->layer, MW_TEXT_KINDS | MW_KIND(MW_ITEM_SIGN))
        measure(things, item);
    return TRUE;
}

void mw_things_init(MwThings *things, const MwDesign *design)
{
    *things = (MwThings){design, .smallest_size = HUGE_VAL};
    mw_things_update(things);
}

void mw_things_clear(MwThings *things)
{
    clear_measures(things);
    g_clear_pointer(&things->images, g_hash_table_unref);
}

MwRect mw_thing_area(cairo_surface_t *image, MwRect box)
{
    if (!image)
        return mw_rect_grow(box, -MW_THING_MARGIN);
    const MwRect own = {0, 0, cairo_image_surface_get_width(image),
                        cairo_image_surface_get_height(image)};
    const double scale =
        MAX(mw_rect_fit(own, mw_rect_grow(box, -MW_THING_MARGIN)), 0.1 / own.right);
    return mw_rect_around(mw_rect_center(box), own.right * scale, own.bottom * scale);
}

static void fill_cells(MwPainter *painter, const MwMaze *maze, const MwItem *item)
{
    const MwRect area = mw_rect_grow(mw_painter_area(painter),
                                     2 + (maze->grid->mesh ? maze->grid->mesh->reach : 0));
    const MwPen pen = {.color = mw_color_of(item->text),
                       .overlapping = TRUE,
                       .on_pixels = mw_grid_has_square_cells(maze->grid) && !maze->grid->mesh};

    g_auto(MwPath) path = mw_path_begin(painter, pen, maze->grid);
    for (guint32 i = 0; i < item->cells->len && pen.color.visible; i++) {
        const MwCell cell = item->cells->at[i];
        if (mw_maze_is_floor(maze, cell) &&
            mw_rect_contains(area, mw_grid_center(maze->grid, cell)))
            mw_path_cell(&path, maze->grid, cell);
    }
}

void mw_things_draw_floor(const MwThings *things, MwPainter *painter)
{
    MW_FOR_EACH_ITEM (item, things->layer, MW_KIND(MW_ITEM_COLOR))
        fill_cells(painter, things->design->maze, item);
    MW_FOR_EACH_ITEM (item, things->layer, MW_KIND(MW_ITEM_ROOM) | MW_KIND(MW_ITEM_PICTURE)) {
        cairo_surface_t *image = mw_things_image(things, item);
        if (image && mw_rect_overlaps(item->box, mw_painter_area(painter)))
            painter->image(painter, image, mw_thing_area(image, item->box));
    }
}

static void draw_centered(MwPainter *painter, const MwText *text, MwPoint center, MwColor color)
{
    const MwPoint middle = mw_rect_center(text->ink);
    mw_paint_text_at(painter, text, mw_point_minus(center, middle), color);
}

static void draw_sign(const MwThings *things, MwPainter *painter, const MwItem *sign,
                      MwThingStyle style)
{
    g_auto(MwText) unit = text_for(things->design, sign->text, 1, FALSE);
    const double size = MIN(mw_rect_fit(unit.ink, mw_rect_grow(sign->box, -MW_THING_MARGIN / 2)),
                            MW_SIGN_TEXT_SHARE * mw_rect_height(sign->box));
    if (size < style.smallest)
        return;
    g_auto(MwText) text = text_for(things->design, sign->text, MAX(size, 0.01), FALSE);
    draw_centered(painter, &text, mw_rect_center(sign->box), style.color);
}

static MwColor ground_of(const MwThings *things, MwCell cell, MwColor floor)
{
    const MwItem *colored = mw_layer_find(things->layer, MW_KIND(MW_ITEM_COLOR), cell);
    return colored ? mw_color_of(colored->text) : floor;
}

static void draw_in_cell(const MwThings *things, MwPainter *painter, const MwItem *item,
                         MwThingStyle style)
{
    const gboolean is_clue = item->kind == MW_ITEM_CLUE;
    const MwPoint center = mw_grid_center(things->design->maze->grid, mw_edge_cell(item->place));
    /* Letters stand on discs, or an I would look like a wall. */
    const gboolean on_disc = is_clue && things->design->recipe.task.kind == MW_TASK_SPELL &&
                             things->design->look.background.visible;
    const double size =
        is_clue ? things->clue_sizes[is_sum(things, item)]
                : *(const double *)g_hash_table_lookup(things->sizes[FALSE], item->text);
    /* The clues of a task make sense only together. */
    const double least = is_clue ? MIN(things->clue_sizes[FALSE], things->clue_sizes[TRUE]) : size;
    if (least * style.free_width < style.smallest)
        return;
    g_auto(MwText) text = text_for(things->design, item->text, size * style.free_width, is_clue);
    if (on_disc)
        painter->ground = mw_color_blend(painter->ground, style.color, DISC_TINT);
    if ((style.backed && painter->hairline == 0) || on_disc) {
        g_auto(MwPath) path = mw_path_begin(painter, (MwPen){.color = painter->ground}, NULL);
        mw_path_disc(&path, center, style.free_width * (on_disc ? 0.46 : 0.5));
    }
    draw_centered(painter, &text, center, style.color);
}

void mw_things_draw_texts(const MwThings *things, MwPainter *painter, MwThingStyle style)
{
    const MwMaze *maze = things->design->maze;
    const MwRect area = mw_rect_grow(mw_painter_area(painter), 1);
    const MwColor floor = painter->ground;
    MW_FOR_EACH_ITEM (item, things->layer, MW_TEXT_KINDS | MW_KIND(MW_ITEM_SIGN)) {
        const MwCell cell = mw_edge_cell(item->place);
        if (item->kind == MW_ITEM_SIGN && mw_rect_overlaps(item->box, area)) {
            draw_sign(things, painter, item, style);
        } else if (item->kind != MW_ITEM_SIGN && mw_maze_is_floor(maze, cell) &&
                   mw_rect_contains(area, mw_grid_center(maze->grid, cell))) {
            painter->ground = ground_of(things, cell, floor);
            draw_in_cell(things, painter, item, style);
            painter->ground = floor;
        }
    }
}
