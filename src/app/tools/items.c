/* Places, moves and removes texts and pictures, and paints colour on cells. */
#include "errors.h"
#include "maze/boundary.h"
#include "maze/wall-strokes.h"
#include "mending.h"
#include "placing.h"
#include "tools.h"

#include <glib/gi18n.h>
#include <string.h>

/* A press that moves less is a click. */
#define CLICK_REACH 0.3

typedef struct {
    MwPoint start;
    gboolean holds;
    MwPoint last_picture; /* where the one that was placed or moved last is */
    gboolean has_last_picture;
    guint8 *marks; /* the cells of a stroke of colour */
    gboolean erases;
} ItemTool;

static gboolean run_move(MwDesign *design, gconstpointer data, const MwProgress *progress,
                         GError **error)
{
    return mw_design_move_item(design, data, progress, error);
}

static void start_move(MwToolbox *box, MwItemMove move, const char *text)
{
    MwItemMove *request = g_malloc(sizeof move + strlen(text) + 1);
    *request = move;
    g_stpcpy(request->text, text);
    mw_document_run_command(
        box->document,
        (MwMazeCommand){.label = _("Working…"), .run = run_move, .data = request, .designs = TRUE});
}

static void visit(MwToolbox *box, gpointer state, MwPoint point)
{
    const ItemTool *tool = state;
    const MwSymmetry symmetry = mw_toolbox_symmetry(box);
    MwCell cell = mw_toolbox_cell_at(box, point);
    for (guint i = 0; tool->marks && i < MAX(symmetry.order, 1); i++) {
        tool->marks[cell] = (guint8)mw_maze_is_floor(mw_toolbox_maze(box), cell);
        cell = mw_symmetry_next_cell(&symmetry, mw_toolbox_maze(box)->grid, cell);
    }
}

static void clear(gpointer state)
{
    g_clear_pointer(&((ItemTool *)state)->marks, g_free);
}

static void press(MwToolbox *box, gpointer state, MwPoint point)
{
    ItemTool *tool = state;
    const MwMaze *maze = mw_toolbox_maze(box);
    const MwItem *colored =
        mw_layer_find(maze->layer, MW_KIND(MW_ITEM_COLOR), mw_toolbox_cell_at(box, point));
    clear(tool);
    tool->start = point;
    tool->holds = box->next_item.placing != MW_PLACES_COLOR && mw_item_at(maze, point);
    tool->marks =
        box->next_item.placing == MW_PLACES_COLOR ? mw_new(guint8, maze->grid->slots, NULL) : NULL;
    tool->erases = colored && mw_color_equal(mw_color_of(colored->text), box->next_item.color);
    visit(box, tool, point);
}

static void end_stroke(MwToolbox *box, ItemTool *tool)
{
    g_autofree guint8 *marks = g_steal_pointer(&tool->marks);
    g_autoptr(GError) error = NULL;
    MwMaze *maze = mw_document_edit(box->document);
    if (maze &&
        !mw_place_color(maze, marks, tool->erases ? (MwColor){0} : box->next_item.color, &error))
        mw_document_notify(box->document, error->message);
    mw_document_end_edit(box->document);
}

static MwPoint dragged_center(const MwToolbox *box, const ItemTool *tool, const MwItem *item)
{
    return item->cells ? mw_point_advance(mw_rect_center(item->box),
                                          mw_point_minus(box->pointer, tool->start), 1)
                       : box->pointer;
}

/* An item that is clicked, or dragged off the maze, is removed. */
static void let_go(MwToolbox *box, ItemTool *tool, const MwItem *item)
{
    const gboolean stays = mw_point_distance(tool->start, box->pointer) > CLICK_REACH &&
                           mw_rect_contains(mw_toolbox_maze(box)->grid->bounds, box->pointer);
    if (item->kind == MW_ITEM_PICTURE) {
        tool->has_last_picture = stays;
        tool->last_picture = dragged_center(box, tool, item);
    }
    start_move(box,
               (MwItemMove){.takes = TRUE,
                            .puts = stays,
                            .from = tool->start,
                            .to = dragged_center(box, tool, item)},
               "");
}

static void put_new(MwToolbox *box, ItemTool *tool)
{
    const MwNextItem *next = &box->next_item;
    const gboolean is_picture = next->placing == MW_PLACES_PICTURE;
    const char *text = is_picture ? next->image : next->text;
    if (!text) {
        mw_document_notify(box->document, is_picture
                                              ? _("Choose a picture first")
                                              : _("Type a letter, number, word or emoji first"));
        return;
    }
    tool->has_last_picture |= is_picture;
    tool->last_picture = is_picture ? box->pointer : tool->last_picture;
    start_move(
        box, (MwItemMove){.puts = TRUE, .to = box->pointer, .width = is_picture ? next->width : 0},
        text);
}

static void release(MwToolbox *box, gpointer state)
{
    ItemTool *tool = state;
    const MwItem *item = tool->holds ? mw_item_at(mw_toolbox_maze(box), tool->start) : NULL;
    if (tool->marks)
        end_stroke(box, tool);
    else if (item)
        let_go(box, tool, item);
    else if (box->next_item.placing != MW_PLACES_COLOR &&
             mw_maze_covers(mw_toolbox_maze(box), box->pointer))
        put_new(box, tool);
}

void mw_toolbox_resize_picture(MwToolbox *box)
{
    const ItemTool *tool = box->states[MW_TOOL_ITEMS];
    const MwItem *item =
        tool->has_last_picture ? mw_item_near(mw_toolbox_maze(box), tool->last_picture) : NULL;
    if (item && item->kind == MW_ITEM_PICTURE)
        start_move(box,
                   (MwItemMove){.takes = TRUE,
                                .puts = TRUE,
                                .from = tool->last_picture,
                                .to = tool->last_picture,
                                .width = box->next_item.width},
                   "");
}

static void draw_box(MwCairoPainter *painter, MwRect box)
{
    painter->transparency = 0.65;
    g_auto(MwPath) path =
        mw_path_begin(&painter->painter, (MwPen){.color = MW_HIGHLIGHT_COLOR}, NULL);
    mw_path_rect(&path, box);
}

static void draw_stroke(const MwToolbox *box, const ItemTool *tool, MwCairoPainter *painter)
{
    const MwGrid *grid = mw_toolbox_maze(box)->grid;
    painter->transparency = 0.3;
    g_auto(MwPath) path = mw_path_begin(
        &painter->painter, (MwPen){.color = tool->erases ? MW_WHITE : box->next_item.color}, grid);
    mw_stroke_contours(&path, grid, tool->marks, 1, 1,
                       mw_rect_grow(mw_painter_area(&painter->painter), 1));
}

static void draw(MwToolbox *box, gpointer state, MwCairoPainter *painter)
{
    const ItemTool *tool = state;
    const MwMaze *maze = mw_toolbox_maze(box);
    const MwNextItem *next = &box->next_item;
    const MwItem *item = next->placing == MW_PLACES_COLOR
                             ? NULL
                             : mw_item_at(maze, box->pressed ? tool->start : box->pointer);
    const MwCell cell = mw_toolbox_cell_at(box, box->pointer);
    if (tool->marks)
        draw_stroke(box, tool, painter);
    else if (box->hovering && item && item->cells)
        draw_box(painter, box->pressed
                              ? mw_rect_around(dragged_center(box, tool, item),
                                               mw_rect_width(item->box), mw_rect_height(item->box))
                              : item->box);
    else if (box->hovering && !item && next->placing == MW_PLACES_PICTURE &&
             mw_maze_is_floor(maze, cell))
        draw_box(painter, mw_rect_around(box->pointer, next->width, next->width));
    else if (box->hovering && mw_maze_is_floor(maze, cell))
        mw_highlight_cell(painter, maze->grid, cell, MW_HIGHLIGHT_COLOR, TRUE);
}

const MwToolType mw_item_tool = {
    .choice = {"things", N_("Place Things"),
               N_("Click to place a thing or to remove it, and drag to move it.")},
    .key = GDK_KEY_t,
    .size = sizeof(ItemTool),
    .needs_walls = TRUE,
    .basis = MW_DEPENDS_ON_GRID,
    .press = press,
    .visit = visit,
    .release = release,
    .draw = draw,
    .clear = clear,
};
