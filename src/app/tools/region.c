/* Marks a region with a brush or a box, and carves it anew. */
#include "tools.h"

#include "maze/wall-strokes.h"
#include "mending.h"

#define BRUSH_PIXELS 18.0
/* The distance between dabs of the brush, as a share of its radius. It keeps the edge of a stroke
 * straight to within a pixel. */
#define DAB_SPACING 0.65
/* Below this many pixels a cell, only the region's bounds are shown. */
#define SMALLEST_SHOWN_CELL 4.0
/* No two cells in a row have their centres further apart. */
#define WIDEST_STEP 2.5
/* The region's bounds are right to within this many cells. */
#define LONGEST_RUN 32

typedef struct {
    guint8 *region;
    MwRect bounds;
    MwPoint start, last_dab;
} RegionTool;

typedef struct {
    MwAlgorithm algorithm;
    guint32 seed;
    guint8 region[];
} Request;

static double brush_radius(const MwToolbox *box)
{
    return MAX(0.8, BRUSH_PIXELS / box->viewport->transform.scale);
}

static MwRect dragged_box(const MwToolbox *box, const RegionTool *tool)
{
    return mw_rect_grow(mw_rect_between(tool->start, box->pointer), 0.25);
}

typedef struct {
    const MwMaze *maze;
    RegionTool *tool;
    MwRect area;
    gboolean round;
} Marking;

/* How far the point is inside the area; negative outside. */
static double depth_of(const Marking *marking, MwPoint point)
{
    const MwRect area = marking->area;
    if (marking->round)
        return mw_rect_width(area) / 2 - mw_point_distance(point, mw_rect_center(area));
    return MIN(MIN(point.x - area.left, area.right - point.x),
               MIN(point.y - area.top, area.bottom - point.y));
}

static gboolean mark_floor(const MwMaze *maze, guint8 *region, MwCell first, MwCell end)
{
    gboolean any = FALSE;
    for (MwCell cell = first; cell < end; cell++) {
        region[cell] = (guint8)mw_maze_is_floor(maze, cell);
        any |= region[cell];
    }
    return any;
}

/* A cell far from the edge of the area has neighbours that are on the same side of it, so a run of
 * them is marked at once. That keeps a huge area quick. */
static void mark_span(MwCell first, MwCell end, gpointer data)
{
    const Marking *marking = data;
    const MwGrid *grid = marking->maze->grid;
    RegionTool *tool = marking->tool;
    for (MwCell cell = first, next = 0; cell < end; cell = next) {
        const MwPoint center = mw_grid_center(grid, cell);
        const double depth = depth_of(marking, center);
        next = MIN(cell + 1 + (guint)MIN(fabs(depth) / WIDEST_STEP, LONGEST_RUN), end);
        if (depth >= 0 && mark_floor(marking->maze, tool->region, cell, next))
            tool->bounds = mw_rect_include(mw_rect_include(tool->bounds, center),
                                           mw_grid_center(grid, next - 1));
    }
}

static void mark(const MwToolbox *box, RegionTool *tool, MwRect area, gboolean round)
{
    const MwMaze *maze = mw_toolbox_maze(box);
    if (tool->region)
        maze->grid->type->spans(maze->grid, area, mark_span, &(Marking){maze, tool, area, round});
}

static void dab(const MwToolbox *box, RegionTool *tool, MwPoint point)
{
    tool->last_dab = point;
    mark(box, tool, mw_rect_around(point, 2 * brush_radius(box), 2 * brush_radius(box)), TRUE);
}

static void press(MwToolbox *box, gpointer state, MwPoint point)
{
    RegionTool *tool = state;
    g_autoptr(GError) error = NULL;
    if (!tool->region) {
        tool->region = mw_new(guint8, mw_toolbox_maze(box)->grid->slots, &error);
        tool->bounds = MW_EMPTY_RECT;
    }
    tool->start = point;
    if (error)
        mw_document_notify(box->document, error->message);
    else if (!box->boxed)
        dab(box, tool, point);
}

static void visit(MwToolbox *box, gpointer state, MwPoint point)
{
    RegionTool *tool = state;
    if (!box->boxed && mw_point_distance(point, tool->last_dab) > DAB_SPACING * brush_radius(box))
        dab(box, tool, point);
}

static void release(MwToolbox *box, gpointer state)
{
    if (box->boxed)
        mark(box, state, dragged_box(box, state), FALSE);
    else
        dab(box, state, box->pointer);
}

static gboolean regenerate(MwDesign *design, gconstpointer data, const MwProgress *progress,
                           GError **error)
{
    const Request *request = data;
    g_autofree guint8 *region = g_memdup2(request->region, design->maze->grid->slots);
    return mw_design_regenerate(design, region, request->algorithm, request->seed, progress, error);
}

static void apply(MwToolbox *box, gpointer state)
{
    const RegionTool *tool = state;
    const guint32 slots = mw_toolbox_maze(box)->grid->slots;
    g_autoptr(GError) error = NULL;
    Request *request = tool->region && mw_rect_width(tool->bounds) >= 0
                           ? mw_allocate(1, sizeof(Request) + slots, &error)
                           : NULL;
    if (!request) {
        mw_document_notify(box->document, error ? error->message : _("Mark a region first"));
        return;
    }
    request->algorithm = box->region_algorithm;
    request->seed = g_random_int();
    memcpy(request->region, tool->region, slots);
    mw_document_run_command(
        box->document,
        (MwMazeCommand){.label = _("Generating…"), .run = regenerate, .data = request});
}

static void draw(MwToolbox *box, gpointer state, MwCairoPainter *painter)
{
    const RegionTool *tool = state;
    const MwGrid *grid = mw_toolbox_maze(box)->grid;
    const MwRect view = mw_rect_grow(mw_painter_area(&painter->painter), 1);
    painter->transparency = 0.72;
    g_auto(MwPath) path =
        mw_path_begin(&painter->painter, (MwPen){.color = MW_HIGHLIGHT_COLOR}, grid);
    if (tool->region && box->viewport->transform.scale >= SMALLEST_SHOWN_CELL)
        mw_stroke_contours(&path, grid, tool->region, 1, 1, view);
    else if (tool->region && mw_rect_width(tool->bounds) >= 0)
        mw_path_rect(&path, mw_rect_grow(tool->bounds, 0.5));
    mw_path_flush(&path);
    if (box->boxed && box->pressed)
        mw_path_rect(&path, dragged_box(box, tool));
    else if (!box->boxed && box->hovering)
        mw_path_disc(&path, box->pointer, brush_radius(box));
}

static void clear(gpointer state)
{
    g_free(((RegionTool *)state)->region);
}

const MwToolType mw_region_tool = {
    .choice = {"region", N_("Regenerate Region"), N_("Drag to mark a region.")},
    .apply_label = N_("Regenerate"),
    .key = GDK_KEY_6,
    .size = sizeof(RegionTool),
    .needs_walls = TRUE,
    .basis = MW_DEPENDS_ON_GRID,
    .press = press,
    .visit = visit,
    .release = release,
    .apply = apply,
    .draw = draw,
    .clear = clear,
};
