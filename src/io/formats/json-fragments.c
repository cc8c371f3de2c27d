#include "json-fragments.h"

#include "layer/false-ends.h"

#include <json-glib/json-glib.h>

void mw_json_cell(MwOutput *output, const MwGrid *grid, MwCell cell)
{
    if (cell == MW_NO_CELL) {
        mw_output_puts(output, "null");
        return;
    }
    const MwPosition at = mw_grid_locate(grid, cell);
    char *to = mw_output_reserve(output, (gsize)3 * MW_LONGEST_NUMBER);
    *to++ = '[';
    to = mw_format_fixed(to, at.column, 0, FALSE);
    *to++ = ',';
    *to++ = ' ';
    to = mw_format_fixed(to, at.row, 0, FALSE);
    *to++ = ']';
    output->next = to;
}

void mw_json_cells(MwOutput *output, const MwGrid *grid, const MwCellList *cells)
{
    mw_output_puts(output, "[");
    for (guint i = 0; i < cells->len; i++) {
        mw_output_puts(output, i ? ", " : "");
        mw_json_cell(output, grid, cells->at[i]);
    }
    mw_output_puts(output, "]");
}

void mw_json_begin_maze(MwOutput *output, const MwMaze *maze)
{
    const MwGrid *grid = maze->grid;
    mw_output_printf(output, "{\"grid\": \"%s\", \"columns\": %u, \"rows\": %u",
                     grid->type->choice.name, grid->columns, grid->rows);
}

void mw_json_ends(MwOutput *output, const MwMaze *maze, gboolean revealed)
{
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        mw_output_puts(output, end == MW_ENTRY ? ", \"entry\": " : ", \"exit\": ");
        mw_json_cell(output, maze->grid,
                     revealed || !mw_end_is_secret(maze, end) ? mw_maze_end_cell(maze, end)
                                                              : MW_NO_CELL);
    }
    for (MwEnd end = 0; end < MW_ENDS && mw_count_false_ends(maze) > 0; end++) {
        const MwEndList ends = mw_list_ends(maze, end);
        mw_output_puts(output, end == MW_ENTRY ? ", \"entries\": [" : ", \"exits\": [");
        for (guint i = 0; i < ends.count; i++) {
            mw_output_puts(output, i ? ", " : "");
            mw_json_cell(output, maze->grid, mw_edge_cell(ends.places[i]));
        }
        mw_output_puts(output, "]");
    }
}

void mw_json_string(MwOutput *output, const char *text)
{
    g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), text);
    g_autofree char *quoted = json_to_string(node, FALSE);
    mw_output_puts(output, quoted);
}
