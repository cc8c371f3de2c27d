/* Brushes a part out of the maze, or into it if the stroke starts outside. A stepped outline
 * changes cell by cell. A smooth one is cut again when the stroke ends. */
#include "tools.h"

#include "maze/boundary.h"
#include "outlines/painting.h"
#include "reshape.h"

#define STROKE_STEP 0.25

typedef struct {
    gboolean removes;
    GArray *stroke; /* of MwPoint, while a smooth outline is painted */
} OutlineTool;

typedef struct {
    gboolean removes, perfect;
    guint count;
    MwPoint points[];
} Stroke;

static void clear(gpointer state)
{
    g_clear_pointer(&((OutlineTool *)state)->stroke, g_array_unref);
}

static void visit(MwToolbox *box, gpointer state, MwPoint point)
{
    const OutlineTool *tool = state;
    GArray *stroke = tool->stroke;
    if (!stroke)
        mw_toolbox_paint_cell(box, mw_toolbox_cell_at(box, point), tool->removes);
    else if (stroke->len == 0 ||
             mw_point_distance(point, mw_ring_point(stroke, stroke->len - 1)) > STROKE_STEP)
        mw_polyline_add(stroke, point);
}

/* A stroke that starts beside the grid does what it would do from the nearest place on it. */
static MwPoint onto_grid(const MwGrid *grid, MwPoint point)
{
    const MwRect inner = mw_rect_grow(grid->bounds, -0.6);
    if (mw_grid_cell_near(grid, point) != MW_NO_CELL && mw_rect_contains(grid->bounds, point))
        return point;
    if (grid->type->is_disc)
        return mw_point_with_length(point, inner.right);
    return (MwPoint){MAX(MIN(point.x, inner.right), inner.left),
                     MAX(MIN(point.y, inner.bottom), inner.top)};
}

static void press(MwToolbox *box, gpointer state, MwPoint point)
{
    OutlineTool *tool = state;
    const MwMaze *maze = mw_toolbox_maze(box);
    tool->removes = mw_maze_covers(maze, onto_grid(maze->grid, point));
    clear(tool);
    tool->stroke =
        mw_design_paints_smoothly(mw_document_get_design(box->document)) ? mw_polyline_new() : NULL;
    visit(box, state, point);
}

static gboolean paint(MwDesign *design, gconstpointer data, MwLosses *losses,
                      const MwProgress *progress, GError **error)
{
    const Stroke *stroke = data;
    g_autoptr(GArray) points =
        g_array_append_vals(mw_polyline_new(), stroke->points, stroke->count);
    return mw_design_paint(design, points, stroke->removes, stroke->perfect, losses, progress,
                           error);
}

static void release(MwToolbox *box, gpointer state)
{
    OutlineTool *tool = state;
    g_autoptr(GArray) points = g_steal_pointer(&tool->stroke);
    const MwGrid *grid = mw_toolbox_maze(box)->grid;
    if (!points) {
        mw_toolbox_end_rough_edit(box, box->pointer);
        return;
    }
    if (!mw_rect_overlaps(grid->bounds,
                          mw_rect_grow(mw_polyline_bounds(points), mw_brush_radius(grid))))
        return;
    if (mw_worker_is_busy(mw_document_get_worker(box->document))) {
        mw_document_notify(box->document, _("Wait for the maze, or stop the work on it"));
        return;
    }
    Stroke *stroke = g_malloc(sizeof *stroke + points->len * sizeof(MwPoint));
    *stroke =
        (Stroke){.removes = tool->removes, .perfect = box->keep_perfect, .count = points->len};
    memcpy(stroke->points, points->data, points->len * sizeof(MwPoint));
    mw_document_run_command(
        box->document, (MwMazeCommand){.label = _("Working…"), .data = stroke, .reshape = paint});
}

static void draw_brush(MwCairoPainter *painter, const MwGrid *grid, const MwPoint *points,
                       guint count)
{
    painter->transparency = 0.55;
    g_auto(MwPath) path = mw_path_begin(
        &painter->painter,
        (MwPen){.color = MW_HIGHLIGHT_COLOR, .width = 2 * mw_brush_radius(grid), .round = TRUE},
        NULL);
    /* A line needs a length to be drawn at all. */
    mw_path_move(&path, (MwPoint){points[0].x - 0.01, points[0].y});
    for (guint i = 0; i < count; i++)
        mw_path_to(&path, points[i]);
}

static void draw(MwToolbox *box, gpointer state, MwCairoPainter *painter)
{
    const GArray *stroke = ((const OutlineTool *)state)->stroke;
    const MwGrid *grid = mw_toolbox_maze(box)->grid;
    const MwCell cell = box->hovering ? mw_toolbox_cell_at(box, box->pointer) : MW_NO_CELL;
    if (stroke)
        draw_brush(painter, grid, (void *)stroke->data, stroke->len);
    else if (box->hovering &&
             (grid->mesh || mw_recipe_cuts_cells(mw_document_get_wanted(box->document))))
        draw_brush(painter, grid, &box->pointer, 1);
    else if (cell != MW_NO_CELL)
        mw_highlight_cell(painter, grid, cell, MW_HIGHLIGHT_COLOR, TRUE);
}

const MwToolType mw_outline_tool = {
    .choice = {"outline", N_("Paint Outline"),
               N_("Drag over cells to take them out of the maze, or over empty ones to add them.")},
    .key = GDK_KEY_7,
    .size = sizeof(OutlineTool),
    .needs_walls = TRUE,
    .press = press,
    .visit = visit,
    .release = release,
    .draw = draw,
    .clear = clear,
};
