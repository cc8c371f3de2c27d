#include "placed-items.h"

#include "image/image.h"
#include "mesh/mesh.h"
#include "page/ornaments.h"

#define LARGEST_TEXT 0.8
/* These are fractions of a cell's free width. */
#define USUAL_INK 0.86
#define BACKING_WIDTH 0.94
#define RING_WIDTH 1.08
/* A letter on a disc is this much smaller than a bare text. */
#define LETTER_ON_DISC 0.82
#define TINT 0.11

/* The size and line breaks of a text in a cell. */
typedef struct {
    double size; /* for a free width of 1 */
    char *lines;
} Lettering;

static void lettering_free(gpointer lettering)
{
    g_free(((Lettering *)lettering)->lines);
    g_free(lettering);
}

static MwTextStyle style_for(const MwDesign *design, double size)
{
    return (MwTextStyle){.font = design->page.font, .size = size, .bold = TRUE};
}

static MwText text_for(const MwDesign *design, const char *words, double size)
{
    return mw_text_new(words, style_for(design, size));
}

/* Returns the font size at which the ink fits a square cell, or a circle inside any other cell. */
static double fit_ink(const MwDesign *design, MwRect ink)
{
    const MwGrid *grid = design->maze->grid;
    const double longest = MAX(mw_rect_width(ink), mw_rect_height(ink));
    const double round = 0.92 * hypot(mw_rect_width(ink), mw_rect_height(ink));
    return MIN(LARGEST_TEXT,
               USUAL_INK / MAX(MAX(longest, grid->type->square_cells ? 0 : round), 0.01));
}

double mw_item_size_in_cell(const MwDesign *design, const char *text)
{
    g_auto(MwText) laid_out = text_for(design, text, 1);
    return fit_ink(design, laid_out.ink);
}

static gboolean is_clue(const MwItem *item)
{
    return (MW_KIND(item->kind) & MW_CLUE_KINDS) != 0;
}

/* Letters stand on discs, or an I would look like a wall. */
static gboolean is_letter(const MwPlacedItems *items, const MwItem *item)
{
    return item->kind == MW_ITEM_CLUE && mw_task_type(items->design->recipe.task.kind)->spells;
}

/* A long clue is broken into as many lines as make it about square. */
static char *break_lines(const MwDesign *design, const char *clue)
{
    const MwTask *task = &design->recipe.task;
    const MwTaskType *type = mw_task_type(task->kind);
    if (type->break_lines)
        return type->break_lines(task, clue);
    if (!type->asks)
        return g_strdup(clue);
    g_auto(MwText) line = text_for(design, clue, 1);
    const double lines = sqrt(mw_rect_width(line.box) / mw_rect_height(line.box));
    return mw_text_break_evenly(clue, style_for(design, 1), (guint)MAX(lines + 0.6, 1), FALSE);
}

static void measure(MwPlacedItems *items, const MwItem *item)
{
    GHashTable *letterings = items->letterings[is_clue(item)];
    Lettering *lettering = g_hash_table_lookup(letterings, item->text);
    if (!lettering) {
        lettering = g_new(Lettering, 1);
        lettering->lines =
            is_clue(item) ? break_lines(items->design, item->text) : g_strdup(item->text);
        g_auto(MwText) text = text_for(items->design, lettering->lines, 1);
        lettering->size = fit_ink(items->design, text.ink);
        g_hash_table_insert(letterings, g_strdup(item->text), lettering);
        items->has_color |= mw_text_has_color(&text);
    }
    const double size = (is_letter(items, item) ? LETTER_ON_DISC : 1) * lettering->size;
    double *common = &items->clue_sizes[item->kind == MW_ITEM_QUESTION];
    if (is_clue(item))
        *common = MIN(*common, size);
    if (item->kind != MW_ITEM_SIGN)
        items->smallest_size = MIN(items->smallest_size, size);
}

static const char *image_of(const MwPlacedItems *items, const MwItem *item)
{
    return item->kind == MW_ITEM_ROOM ? items->design->recipe.room_image : item->text;
}

/* An image that is still there is not decoded again. */
static void decode_images(MwPlacedItems *items, GHashTable *earlier)
{
    MW_FOR_EACH_ITEM (item, items->layer, MW_KIND(MW_ITEM_ROOM) | MW_KIND(MW_ITEM_PICTURE)) {
        const char *stored = image_of(items, item);
        cairo_surface_t *known = stored && earlier ? g_hash_table_lookup(earlier, stored) : NULL;
        cairo_surface_t *image = known    ? cairo_surface_reference(known)
                                 : stored ? mw_image_decode(stored, NULL)
                                          : NULL;
        if (image)
            g_hash_table_insert(items->images, g_strdup(stored), image);
        items->has_color |= image != NULL;
    }
}

cairo_surface_t *mw_placed_items_image(const MwPlacedItems *items, const MwItem *item)
{
    const char *stored = image_of(items, item);
    return stored ? g_hash_table_lookup(items->images, stored) : NULL;
}

static void clear_measures(MwPlacedItems *items)
{
    for (guint i = 0; i < G_N_ELEMENTS(items->letterings); i++)
        g_clear_pointer(&items->letterings[i], g_hash_table_unref);
    g_clear_pointer(&items->layer, mw_layer_unref);
}

gboolean mw_placed_items_update(MwPlacedItems *items)
{
    if (items->layer == items->design->maze->layer)
        return FALSE;
    g_autoptr(GHashTable) earlier = items->images;
    clear_measures(items);
    *items =
        (MwPlacedItems){items->design,
                        mw_layer_ref(items->design->maze->layer),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                              (GDestroyNotify)cairo_surface_destroy),
                        {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, lettering_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, lettering_free)},
                        {HUGE_VAL, HUGE_VAL},
                        HUGE_VAL};
    items->has_color = mw_layer_count(items->layer, MW_KIND(MW_ITEM_COLOR)) > 0;
    decode_images(items, earlier);
    MW_FOR_EACH_ITEM (item, items->layer, MW_TEXT_KINDS | MW_KIND(MW_ITEM_SIGN))
        measure(items, item);
    return TRUE;
}

void mw_placed_items_init(MwPlacedItems *items, const MwDesign *design)
{
    *items = (MwPlacedItems){design, .smallest_size = HUGE_VAL};
    mw_placed_items_update(items);
}

void mw_placed_items_clear(MwPlacedItems *items)
{
    clear_measures(items);
    g_clear_pointer(&items->images, g_hash_table_unref);
}

MwRect mw_item_area(cairo_surface_t *image, MwRect box)
{
    if (!image)
        return mw_rect_grow(box, -MW_ITEM_MARGIN);
    const MwRect own = {0, 0, cairo_image_surface_get_width(image),
                        cairo_image_surface_get_height(image)};
    const double scale = MAX(mw_rect_fit(own, mw_rect_grow(box, -MW_ITEM_MARGIN)), 0.1 / own.right);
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

void mw_placed_items_draw_floor(const MwPlacedItems *items, MwPainter *painter)
{
    MW_FOR_EACH_ITEM (item, items->layer, MW_KIND(MW_ITEM_COLOR))
        fill_cells(painter, items->design->maze, item);
    MW_FOR_EACH_ITEM (item, items->layer, MW_KIND(MW_ITEM_ROOM) | MW_KIND(MW_ITEM_PICTURE)) {
        cairo_surface_t *image = mw_placed_items_image(items, item);
        if (image && mw_rect_overlaps(item->box, mw_painter_area(painter)))
            painter->image(painter, image, mw_item_area(image, item->box));
    }
}

static void draw_centered(MwPainter *painter, const MwText *text, MwPoint center, MwColor color)
{
    const MwPoint middle = mw_rect_center(text->ink);
    mw_paint_text_at(painter, text, mw_point_minus(center, middle), color);
}

static void draw_sign(const MwPlacedItems *items, MwPainter *painter, const MwItem *sign,
                      MwItemStyle style)
{
    g_auto(MwText) unit = text_for(items->design, sign->text, 1);
    const double size = MIN(mw_rect_fit(unit.ink, mw_rect_grow(sign->box, -MW_ITEM_MARGIN / 2)),
                            MW_SIGN_TEXT_SHARE * mw_rect_height(sign->box));
    if (size < style.smallest)
        return;
    g_auto(MwText) text = text_for(items->design, sign->text, MAX(size, 0.01));
    draw_centered(painter, &text, mw_rect_center(sign->box), style.color);
}

static MwColor ground_of(const MwPlacedItems *items, MwCell cell, MwColor floor)
{
    const MwItem *colored = mw_layer_find(items->layer, MW_KIND(MW_ITEM_COLOR), cell);
    return colored ? mw_color_of(colored->text) : floor;
}

/* Returns the font size, or 0 to leave out a text that would be illegible. Clues are useful only as
 * a set, so all are shown or none; to avoid the latter they may grow until they fill their
 * cells. */
static double choose_size(const MwPlacedItems *items, const MwItem *item,
                          const Lettering *lettering, MwItemStyle style)
{
    if (!is_clue(item))
        return lettering->size * style.free_width < style.smallest
                   ? 0
                   : lettering->size * style.free_width;
    const double least = MIN(items->clue_sizes[FALSE], items->clue_sizes[TRUE]);
    const double growth = 1 / (USUAL_INK * (is_letter(items, item) ? LETTER_ON_DISC : 1));
    if (least * growth * style.free_width < style.smallest)
        return 0;
    return MAX(items->clue_sizes[item->kind == MW_ITEM_QUESTION] * style.free_width,
               style.smallest);
}

static void fill_backing(const MwDesign *design, MwPainter *painter, MwPoint center, double width,
                         MwColor color)
{
    if (mw_task_type(design->recipe.task.kind)->asks && design->maze->grid->type->square_cells) {
        mw_fill_box(painter, mw_rect_around(center, width, width), 0.16 * width, color);
        return;
    }
    g_auto(MwPath) path = mw_path_begin(painter, (MwPen){.color = color}, NULL);
    mw_path_disc(&path, center, width / 2);
}

/* A question stands on a tinted card, which tells it from the answers round it. */
static void draw_backing(const MwPlacedItems *items, MwPainter *painter, const MwItem *item,
                         MwPoint center, MwItemStyle style)
{
    const MwDesign *design = items->design;
    const gboolean tinted = (item->kind == MW_ITEM_QUESTION || is_letter(items, item)) &&
                            design->look.background.visible;
    const gboolean on_line =
        style.line && painter->hairline == 0 &&
        mw_cell_list_index(style.line, mw_edge_cell(item->place)) < style.line->len;
    if (tinted)
        painter->ground = mw_color_blend(painter->ground, style.color, TINT);
    if (on_line)
        fill_backing(design, painter, center, RING_WIDTH * style.free_width, style.line_color);
    if (tinted || on_line)
        fill_backing(design, painter, center, BACKING_WIDTH * style.free_width, painter->ground);
}

static void draw_in_cell(const MwPlacedItems *items, MwPainter *painter, const MwItem *item,
                         MwItemStyle style)
{
    const MwPoint center = mw_grid_center(items->design->maze->grid, mw_edge_cell(item->place));
    const Lettering *lettering = g_hash_table_lookup(items->letterings[is_clue(item)], item->text);
    const double size = choose_size(items, item, lettering, style);
    if (size == 0)
        return;
    g_auto(MwText) text = text_for(items->design, lettering->lines, size);
    draw_backing(items, painter, item, center, style);
    draw_centered(painter, &text, center, style.color);
}

void mw_placed_items_draw_texts(const MwPlacedItems *items, MwPainter *painter, MwItemStyle style)
{
    const MwMaze *maze = items->design->maze;
    const MwRect area = mw_rect_grow(mw_painter_area(painter), 1);
    const MwColor floor = painter->ground;
    MW_FOR_EACH_ITEM (item, items->layer, MW_TEXT_KINDS | MW_KIND(MW_ITEM_SIGN)) {
        const MwCell cell = mw_edge_cell(item->place);
        if (item->kind == MW_ITEM_SIGN && mw_rect_overlaps(item->box, area)) {
            draw_sign(items, painter, item, style);
        } else if (item->kind != MW_ITEM_SIGN && mw_maze_is_floor(maze, cell) &&
                   mw_rect_contains(area, mw_grid_center(maze->grid, cell))) {
            painter->ground = ground_of(items, cell, floor);
            draw_in_cell(items, painter, item, style);
            painter->ground = floor;
        }
    }
}
