#include "json-layer.h"

#include "analysis/search-tree.h"
#include "import/text/lines.h"
#include "json-mesh.h"
#include "layer/false-ends.h"

#include <glib/gi18n.h>

static gboolean refuse_item(guint index, const char *list, GError **error)
{
    return mw_refuse(error, _("Item %u of “%s” does not fit the grid"), index + 1, list);
}

gboolean mw_json_read_covered(JsonNode *root, MwMaze *maze, GError **error)
{
    JsonNode *list = mw_json_member(mw_json_member(root, "mesh"), "covered");
    if (!mw_json_item(list, 0) || mw_maze_has_tiles(maze))
        return TRUE;
    g_autofree guint8 *marks = mw_new(guint8, maze->grid->slots, error);
    for (guint i = 0; marks && mw_json_item(list, i); i++) {
        const MwCell cell = mw_grid_cell(maze->grid, mw_json_position(mw_json_item(list, i)));
        if (cell == MW_NO_CELL)
            return refuse_item(i, "covered", error);
        marks[cell] = maze->cells[cell] = MW_SOLID;
    }
    g_autoptr(MwCellList) cells = marks ? mw_cell_list_of_marks(maze->grid, marks, error) : NULL;
    if (cells)
        mw_layer_add(&maze->layer, &(MwItem){MW_ITEM_PICTURE, .cells = cells}, 1);
    return cells != NULL;
}

MwEdge mw_json_end_place(const MwMaze *maze, JsonNode *node, MwEnd end)
{
    const MwCell cell = mw_grid_cell(maze->grid, mw_json_position(node));
    if (!mw_maze_is_floor(maze, cell))
        return MW_NO_EDGE;
    MwEdge place = mw_edge(cell, MW_NO_SIDE);
    MW_FOR_EACH_SIDE (side, maze->cells[cell] & MW_OPEN_SIDES & ~mw_maze_inner_sides(maze, cell)) {
        if (end == MW_EXIT || mw_edge_side(place) == MW_NO_SIDE)
            place = mw_edge(cell, side);
    }
    return place;
}

static gboolean read_texts(JsonNode *list, MwMaze *maze, GError **error)
{
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(MwItem));
    for (guint i = 0; mw_json_item(list, i); i++) {
        const MwCell cell = mw_grid_cell(
            maze->grid, mw_json_position(mw_json_member(mw_json_item(list, i), "cell")));
        const MwItem label = {MW_ITEM_LABEL, mw_edge(cell, MW_NO_SIDE),
                              mw_json_text(mw_json_member(mw_json_item(list, i), "text"))};
        if (!mw_maze_is_floor(maze, cell) || !*label.text ||
            !g_utf8_validate(label.text, -1, NULL) ||
            g_utf8_strlen(label.text, -1) > MW_LONGEST_ITEM_TEXT || i >= maze->grid->cell_count)
            return refuse_item(i, "items", error);
        g_array_append_val(labels, label);
    }
    mw_layer_add(&maze->layer, (void *)labels->data, labels->len);
    return TRUE;
}

static gboolean read_ends(JsonNode *root, const MwMaze *maze, MwEnd end, MwEndList *ends,
                          GError **error)
{
    const char *name = end == MW_ENTRY ? "entries" : "exits";
    for (JsonNode *item; (item = mw_json_item(mw_json_member(root, name), ends->count));
         ends->count++) {
        if (ends->count == MW_MAX_ENDS ||
            !(ends->places[ends->count] = mw_json_end_place(maze, item, end)))
            return refuse_item(ends->count, name, error);
    }
    return TRUE;
}

/* Makes a connected entry and exit the maze's endpoints, or the first of each if no pair is
 * connected. */
static gboolean find_true_pair(MwMaze *maze, const MwEndList ends[MW_ENDS], GError **error)
{
    g_auto(MwSearchTree) tree = {0};
    for (guint entry = ends[MW_ENTRY].count; entry-- > 0;) {
        maze->ends[MW_ENTRY] = ends[MW_ENTRY].places[entry];
        if (!mw_search_tree_reset(&tree, maze, error) ||
            !mw_search_tree_explore(&tree, maze, mw_maze_end_cell(maze, MW_ENTRY), MW_NO_CELL, NULL,
                                    error))
            return FALSE;
        for (guint exit = ends[MW_EXIT].count; exit-- > 0;) {
            maze->ends[MW_EXIT] = ends[MW_EXIT].places[exit];
            if (mw_search_tree_has(&tree, mw_maze_end_cell(maze, MW_EXIT)))
                return TRUE;
        }
    }
    return TRUE;
}

gboolean mw_json_read_layer(JsonNode *root, MwMaze *maze, GError **error)
{
    MwEndList ends[MW_ENDS] = {{0}};
    if (mw_maze_has_tiles(maze))
        return TRUE;
    if (!read_texts(mw_json_member(root, "items"), maze, error) ||
        !read_ends(root, maze, MW_ENTRY, &ends[MW_ENTRY], error) ||
        !read_ends(root, maze, MW_EXIT, &ends[MW_EXIT], error) ||
        !find_true_pair(maze, ends, error))
        return FALSE;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        for (guint i = 0; i < ends[end].count && maze->ends[end]; i++) {
            if (ends[end].places[i] != maze->ends[end] &&
                mw_list_ends(maze, end).count < MW_MAX_ENDS)
                mw_layer_add(&maze->layer, &(MwItem){mw_false_end_kind(end), ends[end].places[i]},
                             1);
        }
    }
    return TRUE;
}
