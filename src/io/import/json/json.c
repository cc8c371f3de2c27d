/* Reads Mazewright's own JSON format, which describes any grid by its cells and passages. */
#include "cancellable-call.h"
#include "import/text/readers.h"
#include "json-layer.h"
#include "json-mesh.h"
#include "maze/boundary.h"

#define MAX_DEPTH 16
/* The memory that json-glib needs for one value, with some to spare. */
#define BYTES_PER_VALUE 256U

typedef gboolean (*ReadItem)(MwMaze *maze, JsonNode *item);

MwLine mw_import_find_json(MwLine text)
{
    const char *start = mw_line_match(text, "(?m)^\\s*(?=\\{)", NULL);
    if (!start)
        return (MwLine){0};
    MwLine json = mw_line_from(text, start);
    const char *fence = start > text.start ? mw_line_find(json, "\n```") : NULL;
    json.end = fence ? fence : json.end;
    return mw_line_match(json, "^\\{\"grid\": \"", NULL) || mw_line_find(json, "\"passages\"")
               ? json
               : (MwLine){0};
}

/* json-glib aborts if memory or the stack runs out, so check the size and nesting first. */
static gboolean check_parser_limits(MwLine text, GError **error)
{
    gsize values = 0;
    int depth = 0;
    gboolean quoted = FALSE;
    gboolean closed = FALSE;
    for (const char *at = text.start; at < text.end; at++) {
        quoted ^= *at == '"';
        if (quoted) {
            at += *at == '\\' && at + 1 < text.end;
            continue;
        }
        if (closed && *at == '{')
            return mw_refuse_several(mw_line_from(text, at).number, error);
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        closed |= depth == 0 && *at == '}';
        values += (gsize)(mw_byte_is_among(*at, ",[:") + 2 * (*at == '{'));
        /* json-glib also takes comments and single quotes, which could hide brackets from us. */
        if (depth < 0 || depth > MAX_DEPTH || mw_byte_is_among(*at, "'/#"))
            return mw_refuse(error, _("Line %u is not JSON that describes a maze"),
                             mw_line_from(text, at).number);
    }
    g_autofree gpointer trial =
        mw_allocate(values * BYTES_PER_VALUE + 4 * mw_line_length(text), 1, error);
    return trial != NULL;
}

static MwCell cell_of(const MwMaze *maze, JsonNode *node)
{
    return mw_grid_cell(maze->grid, mw_json_position(node));
}

static gboolean read_cell(MwMaze *maze, JsonNode *item)
{
    const MwCell cell = cell_of(maze, item);
    if (cell != MW_NO_CELL)
        maze->cells[cell] = 0;
    return cell != MW_NO_CELL;
}

/* Returns the side of a passage's first cell that leads straight to its second cell in `steps`
 * steps: 1 for a neighbour, and 2 for a tunnel. */
static MwEdge find_side(const MwMaze *maze, JsonNode *passage, guint steps)
{
    const MwCell from = cell_of(maze, mw_json_item(passage, 0));
    const MwCell to = cell_of(maze, mw_json_item(passage, 1));
    if (!mw_maze_is_floor(maze, from) || !mw_maze_is_floor(maze, to))
        return MW_NO_EDGE;
    MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, from)) {
        const MwCell next = mw_grid_neighbour(maze->grid, from, side);
        if ((steps == 1 ? next : mw_grid_neighbour(maze->grid, next, side)) == to)
            return mw_edge(from, side);
    }
    return MW_NO_EDGE;
}

static gboolean read_passage(MwMaze *maze, JsonNode *item)
{
    const MwEdge edge = find_side(maze, item, 1);
    if (edge != MW_NO_EDGE)
        mw_maze_set_open(maze, edge, TRUE);
    return edge != MW_NO_EDGE || (maze->grid->kind == MW_GRID_WEAVE && find_side(maze, item, 2));
}

/* A passage that skips a cell runs under it, and that cell must be a straight bridge. */
static gboolean read_tunnel(MwMaze *maze, JsonNode *item)
{
    const MwEdge edge = maze->grid->kind == MW_GRID_WEAVE ? find_side(maze, item, 2) : MW_NO_EDGE;
    if (edge == MW_NO_EDGE)
        return TRUE;
    const MwCell middle = mw_edge_cell(mw_grid_twin(maze->grid, edge));
    const guint bridge = mw_edge_side(edge) ^ 1;
    if (maze->cells[middle] != (mw_side_bit(bridge) | mw_side_bit(bridge ^ 2)) ||
        mw_links_sides_without(&maze->grid->links, maze->cells, middle, MW_CROSSING) != 0xF)
        return FALSE;
    mw_maze_add_crossing(maze, middle, bridge);
    return TRUE;
}

static gboolean read_gap(MwMaze *maze, JsonNode *item)
{
    const MwCell cell = cell_of(maze, item);
    const guint side = (guint)mw_json_count(mw_json_item(item, 2));
    if (!mw_maze_is_floor(maze, cell) || side >= mw_links_side_count(&maze->grid->links, cell) ||
        !mw_side_can_be_gap(maze, mw_edge(cell, side)))
        return FALSE;
    mw_maze_set_open(maze, mw_edge(cell, side), TRUE);
    return TRUE;
}

static gboolean read_list(MwMaze *maze, JsonObject *object, const char *name, ReadItem read_item,
                          const MwProgress *progress, GError **error)
{
    JsonNode *list = json_object_get_member(object, name);
    if (!list || !JSON_NODE_HOLDS_ARRAY(list))
        return mw_refuse(error, _("The JSON has no list of “%s”"), name);
    for (guint i = 0; mw_json_item(list, i); i++) {
        if (!mw_progress_step(progress, i, error))
            return FALSE;
        if (!read_item(maze, mw_json_item(list, i)))
            return mw_refuse(error, _("Item %u of “%s” does not fit the grid"), i + 1, name);
    }
    return TRUE;
}

static gboolean read_end(MwMaze *maze, JsonObject *object, MwEnd end, GError **error)
{
    const char *name = end == MW_ENTRY ? "entry" : "exit";
    JsonNode *node = json_object_get_member(object, name);
    if (!node || JSON_NODE_HOLDS_NULL(node))
        return TRUE;
    maze->ends[end] = mw_json_end_place(maze, node, end);
    return maze->ends[end] != MW_NO_EDGE ||
           mw_refuse(error, _("“%s” is no cell of the maze"), name);
}

/* Returns a maze on the stated grid. On a lattice, all cells are solid and none is clipped to the
 * outline yet. On a free-form grid, the maze has all the cells of the mesh. */
static MwMaze *read_grid(JsonObject *object, MwMeshDraft *draft, GError **error)
{
    guint kind = 0;
    const int columns = mw_json_count(json_object_get_member(object, "columns"));
    const int rows = mw_json_count(json_object_get_member(object, "rows"));
    if (!mw_choice_find(mw_grid_choice, mw_json_text(json_object_get_member(object, "grid")), &kind,
                        NULL) ||
        columns < 1 || rows < 1) {
        (void)mw_refuse(error, _("The JSON lacks a valid “grid”, “columns” or “rows”"));
        return NULL;
    }
    MwSize stated = {0};
    mw_json_read_mesh(json_object_get_member(object, "mesh"), draft, &stated);
    if (mw_grid_type(kind)->is_free_form) {
        g_autoptr(MwGrid) grid = mw_grid_new_free_form(kind, stated, draft, error);
        return grid ? mw_maze_new(grid, error) : NULL;
    }
    const MwSize size = mw_grid_type(kind)->written_size((guint)columns, (guint)rows);
    MwMaze *maze = mw_maze_new_sized(kind, size, error);
    if (maze)
        memset(maze->cells, MW_SOLID, maze->grid->slots);
    return maze;
}

static gboolean read_object(JsonNode *root, MwDesign *design, const MwProgress *progress,
                            GError **error)
{
    JsonObject *object = json_node_get_object(root);
    JsonNode *task = mw_json_member(root, "task");
    g_auto(MwMeshDraft) draft = mw_mesh_draft_new();
    MwMaze *maze = design->maze = read_grid(object, &draft, error);
    if (!maze || !read_list(maze, object, "cells", read_cell, progress, error))
        return FALSE;
    if (!mw_json_item(json_object_get_member(object, "cells"), 0))
        return mw_refuse(error, _("The maze has no cells"));
    if (!mw_json_read_covered(root, maze, error) || !mw_maze_cut(maze, &draft, error))
        return FALSE;
    if (mw_maze_has_tiles(maze))
        mw_maze_join_tiles(maze);
    return read_list(maze, object, "passages", read_passage, progress, error) &&
           read_list(maze, object, "passages", read_tunnel, progress, error) &&
           (!json_object_has_member(object, "gaps") ||
            read_list(maze, object, "gaps", read_gap, progress, error)) &&
           read_end(maze, object, MW_ENTRY, error) && read_end(maze, object, MW_EXIT, error) &&
           mw_json_read_layer(root, maze, error) &&
           mw_design_set(design, "instruction",
                         mw_json_text(mw_json_member(task ? task : root, "instruction")), error) &&
           mw_design_set(design, "title", mw_json_text(json_object_get_member(object, "title")),
                         error);
}

static void note_line(JsonParser *parser, gconstpointer cause G_GNUC_UNUSED, guint *line)
{
    *line = json_parser_get_current_line(parser);
}

/* A call to the parser. It owns a copy of the text, since it runs on if the import is cancelled. */
typedef struct {
    GBytes *text;
    JsonParser *parser;
    gboolean parsed;
    guint line;
} Parsing;

static void parsing_free(gpointer data)
{
    Parsing *parsing = data;
    g_bytes_unref(parsing->text);
    g_object_unref(parsing->parser);
    g_free(parsing);
}

static void parse(gpointer data)
{
    Parsing *parsing = data;
    g_signal_connect(parsing->parser, "error", G_CALLBACK(note_line), &parsing->line);
    parsing->parsed =
        json_parser_load_from_data(parsing->parser, g_bytes_get_data(parsing->text, NULL),
                                   (gssize)g_bytes_get_size(parsing->text), NULL);
}

gboolean mw_import_json(MwLine text, MwDesign *design, const MwProgress *progress, GError **error)
{
    if (!check_parser_limits(text, error))
        return FALSE;
    Parsing *parsing = g_new(Parsing, 1);
    *parsing =
        (Parsing){g_bytes_new(text.start, mw_line_length(text)), json_parser_new(), FALSE, 1};
    if (!mw_call_cancellably(parse, parsing, parsing_free, progress, error))
        return FALSE;
    JsonNode *root = parsing->parsed ? json_parser_get_root(parsing->parser) : NULL;
    const gboolean read = root && JSON_NODE_HOLDS_OBJECT(root)
                              ? read_object(root, design, progress, error)
                              : mw_refuse(error, _("The JSON is damaged or cut short at line %u"),
                                          parsing->line + text.number - 1);
    parsing_free(parsing);
    return read;
}
