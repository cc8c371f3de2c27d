#include "mzw-layer.h"

#include "geometry/spot.h"
#include "image/image.h"
#include "import/text/lines.h"
#include "layer/false-ends.h"
#include "mesh/mesh.h"

#include <glib/gi18n.h>

/* An item's numbers are a side, the four edges of a box, and then cells. */
#define NUMBERS_BEFORE_CELLS 5U

MW_DEFINE_CHOICES(mw_mzw_item_choice, {"color"}, {"room"}, {"picture"}, {"sign"}, {"false-path"},
                  {"false-entry"}, {"false-exit"}, {"label"}, {"clue"}, {"question"}, {"answer"})

static gboolean refuse(GError **error)
{
    return mw_refuse(error, _("The file is damaged: an item in the maze does not fit it"));
}

static gboolean has_cell_list(MwItemKind kind)
{
    return kind <= MW_ITEM_FALSE_PATH;
}

static gboolean read_cells(const MwGrid *grid, const int *numbers, gsize count, MwItem *item)
{
    if (count % 2 || !mw_cell_list_reserve(item->cells, (guint32)count / 2, NULL))
        return FALSE;
    for (gsize i = 0; i < count; i += 2) {
        const MwCell cell = mw_grid_cell(grid, (MwPosition){numbers[i], numbers[i + 1]});
        if (cell == MW_NO_CELL || (i > 0 && item->kind != MW_ITEM_FALSE_PATH &&
                                   cell <= item->cells->at[item->cells->len - 1]))
            return FALSE;
        item->cells->at[item->cells->len++] = cell;
    }
    return has_cell_list(item->kind) ? count > 0
                                     : item->cells->len == (item->kind != MW_ITEM_ANSWER);
}

static gboolean read_numbers(GKeyFile *file, const char *key, const MwGrid *grid, MwItem *item)
{
    gsize count = 0;
    g_autofree int *numbers =
        g_key_file_get_integer_list(file, MW_MZW_LAYER_GROUP, key, &count, NULL);
    if (count < NUMBERS_BEFORE_CELLS ||
        !read_cells(grid, numbers + NUMBERS_BEFORE_CELLS, count - NUMBERS_BEFORE_CELLS, item))
        return FALSE;
    const MwCell cell = item->cells->len ? item->cells->at[0] : MW_NO_CELL;
    const guint side = (guint)numbers[0];
    item->place = cell ? mw_edge(cell, side & MW_NO_SIDE) : MW_NO_EDGE;
    item->box = mw_rect_between(mw_spot_point((MwSpot){numbers[1], numbers[2]}),
                                mw_spot_point((MwSpot){numbers[3], numbers[4]}));
    const MwRect limits =
        mw_rect_grow(grid->bounds, mw_rect_width(grid->bounds) + mw_rect_height(grid->bounds));
    return mw_rect_contains(limits, (MwPoint){item->box.left, item->box.top}) &&
           mw_rect_contains(limits, (MwPoint){item->box.right, item->box.bottom}) &&
           (side == MW_NO_SIDE || (MW_KIND(item->kind) & MW_FALSE_END_KINDS &&
                                   side < mw_links_side_count(&grid->links, cell)));
}

/* The text of a picture is the name of its image. */
static char *read_text(GKeyFile *file, guint index, MwItemKind kind)
{
    g_autofree char *key = g_strdup_printf("%u.text", index);
    g_autofree char *text = g_key_file_get_string(file, MW_MZW_LAYER_GROUP, key, NULL);
    return text && kind == MW_ITEM_PICTURE
               ? g_key_file_get_string(file, MW_MZW_IMAGE_GROUP, text, NULL)
               : g_steal_pointer(&text);
}

static gboolean has_fitting_text(const MwItem *item)
{
    const guint kinds_with_text =
        MW_TEXT_KINDS | MW_KIND(MW_ITEM_ANSWER) | MW_KIND(MW_ITEM_SIGN) | MW_KIND(MW_ITEM_COLOR);
    if (item->kind == MW_ITEM_PICTURE)
        return !item->text || mw_image_check(item->text, NULL);
    const glong longest = item->kind == MW_ITEM_ANSWER ? MW_LONGEST_ANSWER : MW_LONGEST_ITEM_TEXT;
    return MW_KIND(item->kind) & kinds_with_text
               ? item->text && g_utf8_strlen(item->text, -1) <= longest
               : !item->text;
}

/* Before version 5, a sum was saved as a clue. */
static gboolean is_early_sum(int version, const MwItem *item)
{
    return item->kind == MW_ITEM_CLUE && version < 5 &&
           g_regex_match_simple("^\\d+\\+\\d+$", item->text, 0, 0);
}

gboolean mw_mzw_read_layer(GKeyFile *file, int version, MwMaze *maze, GError **error)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(MwItem));
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)mw_cell_list_unref);
    for (guint index = 0;; index++) {
        g_autofree char *key = g_strdup_printf("%u", index);
        g_autofree char *kind_key = g_strdup_printf("%u.kind", index);
        g_autofree char *kind = g_key_file_get_string(file, MW_MZW_LAYER_GROUP, kind_key, NULL);
        MwItem item = {0};
        if (!kind)
            break;
        g_ptr_array_add(lists, item.cells = mw_cell_list_new());
        if (!mw_choice_find(mw_mzw_item_choice, kind, &item.kind, NULL) ||
            !read_numbers(file, key, maze->grid, &item))
            return refuse(error);
        g_ptr_array_add(texts, read_text(file, index, item.kind));
        item.text = texts->pdata[index];
        item.cells = has_cell_list(item.kind) ? item.cells : NULL;
        if (!has_fitting_text(&item))
            return refuse(error);
        if (is_early_sum(version, &item))
            item.kind = MW_ITEM_QUESTION;
        g_array_append_val(items, item);
    }
    mw_layer_add(&maze->layer, (void *)items->data, items->len);
    return TRUE;
}

static guint32 count_inside(const MwGrid *grid)
{
    guint32 count = 0;
    for (MwCell cell = 0; cell < grid->slots; cell++)
        count += !(grid->mesh->flags[cell] & MW_MESH_OUTSIDE);
    return count;
}

static gboolean covers_only_solid(const MwMaze *maze, const MwItem *item)
{
    for (guint32 i = 0; i < item->cells->len; i++) {
        if (mw_maze_is_floor(maze, item->cells->at[i]) ||
            mw_layer_find(maze->layer, MW_COVERING_KINDS, item->cells->at[i]) != item)
            return FALSE;
    }
    return TRUE;
}

gboolean mw_mzw_check_layer(const MwMaze *maze, GError **error)
{
    gboolean valid =
        (!maze->layer || !mw_maze_has_tiles(maze)) &&
        (!maze->grid->mesh ||
         count_inside(maze->grid) == mw_maze_count_floor(maze) + mw_maze_count_covered(maze));
    for (MwEnd end = 0; end < MW_ENDS; end++)
        valid = valid && mw_layer_count(maze->layer, MW_KIND(mw_false_end_kind(end))) < MW_MAX_ENDS;
    MW_FOR_EACH_ITEM (item, maze->layer, MW_COVERING_KINDS)
        valid = valid && covers_only_solid(maze, item);
    MW_FOR_EACH_ITEM (item, maze->layer, MW_FALSE_END_KINDS)
        valid = valid && mw_maze_is_floor(maze, mw_edge_cell(item->place));
    return valid || refuse(error);
}
