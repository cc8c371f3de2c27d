/* First the centre lines of the walls, the rim and the engravings are recorded from the same
 * strokes that draw the scene. GEOS then buffers them into polygons, adding half the kerf (the
 * width that the laser burns away). That runs on its own thread, which may outlive the scene if the
 * user cancels, so the job owns all its data. */
#include "cut-plan.h"

#include "cancellable-call.h"
#include "maze/wall-lines.h"

/* These lengths are in mm. TOLERANCE is the most that a polyline may stray from its curve. */
#define TOLERANCE 0.004
#define USUAL_BASE 2.0
#define LOWEST_WALL 2.0
#define DEEPEST_ENGRAVING 0.6
/* The plate of a 3D print is this much larger than its walls. Engravings stay twice as far from the
 * walls. */
#define LEDGE 0.05
/* Tiles overlap by this, so that their rows leave no seam. */
#define OVERLAP 0.001

/* These are fractions of the passage width. A post is small enough to stay in the corner that a
 * marble cannot reach. */
#define USUAL_HEIGHT 0.7
#define GROOVE_REACH 0.1
#define POST_REACH 0.12

/* An upper bound on the memory that the walls' centre lines take. */
#define BYTES_A_CELL 600U

static const struct {
    const char *name;
    MwColor color;
} layers[MW_CUT_LAYERS] = {
    [MW_CUT_MARKS] = {.name = "marks", .color = {0, 0x80, 0, TRUE}},
    [MW_CUT_SOLUTION] = {.name = "solution", .color = {0xff, 0, 0, TRUE}},
    [MW_CUT_PLATE] = {.name = "plate", .color = {0, 0, 0xff, TRUE}},
    [MW_CUT_WALLS] = {.name = "walls", .color = {0, 0, 0, TRUE}},
};

const char *mw_cut_layer_name(MwCutLayer layer)
{
    return layers[layer].name;
}

MwColor mw_cut_layer_color(MwCutLayer layer)
{
    return layers[layer].color;
}

typedef struct {
    MwCutPlan *plan; /* its walls and plate are centre lines until widen() has run */
    GPtrArray *posts;
    double reach, post_reach, groove_reach;
    double base; /* 0 unless it is a solid */
    gboolean round;
    GError *error;
} Job;

void mw_cut_plan_free(MwCutPlan *plan)
{
    for (MwCutLayer layer = 0; layer < MW_CUT_LAYERS; layer++)
        g_clear_pointer(&plan->lines[layer], g_ptr_array_unref);
    g_clear_pointer(&plan->facets, g_array_unref);
    g_free(plan);
}

static void job_free(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->plan, mw_cut_plan_free);
    g_ptr_array_unref(job->posts);
    g_clear_error(&job->error);
    g_free(job);
}

static void add_line(GPtrArray *lines, const MwPoint *points, guint count)
{
    g_ptr_array_add(lines, g_array_append_vals(mw_polyline_new(), points, count));
}

/* Returns a centre line for each horizontal run of wall tiles. Where two wall tiles touch only at a
 * corner, adds a point to `posts`, which will hold them together. */
static GPtrArray *trace_tiles(const MwMaze *maze, GPtrArray *posts)
{
    const MwGrid *grid = maze->grid;
    GPtrArray *runs = mw_polylines_new();
    for (guint row = 0; row < grid->rows; row++) {
        const MwCell first = grid->row[row].first;
        for (MwCell tile = first, start = first; tile < first + grid->columns; tile++) {
            const gboolean wall = !mw_maze_is_floor(maze, tile);
            const gboolean last = tile + 1 == first + grid->columns;
            const gboolean changes = last || mw_maze_is_floor(maze, tile + 1) == wall;
            const MwPoint center = mw_grid_center(grid, tile);
            if (wall && changes)
                add_line(runs, (MwPoint[]){mw_grid_center(grid, start), center}, 2);
            start = changes ? tile + 1 : start;
            if (changes && !last && row + 1 < grid->rows &&
                mw_maze_is_floor(maze, tile + grid->stride) == wall &&
                mw_maze_is_floor(maze, tile + grid->stride + 1) != wall)
                add_line(posts, &(MwPoint){center.x + 0.5, center.y + 0.5}, 1);
        }
    }
    return runs;
}

static GPtrArray *trace_tile_rim(const MwGrid *grid)
{
    const MwRect rim = mw_rect_grow(grid->bounds, -0.5);
    GPtrArray *lines = mw_polylines_new();
    add_line(lines,
             (MwPoint[]){{rim.left, rim.top},
                         {rim.right, rim.top},
                         {rim.right, rim.bottom},
                         {rim.left, rim.bottom},
                         {rim.left, rim.top}},
             5);
    return lines;
}

static GPtrArray *trace_engraving(const MwScene *scene, MwCutLayer layer, double tolerance)
{
    GPtrArray *lines = mw_polylines_new();
    MwFlatPainter recorder = mw_area_recorder(scene->ink, tolerance, lines);
    MwPainter *painter = &recorder.painter;
    painter->hairline = tolerance;
    if (layer == MW_CUT_SOLUTION && scene->solution)
        mw_scene_draw_path(scene, painter, scene->solution, MW_BLACK);
    if (layer == MW_CUT_SOLUTION)
        return lines;
    if (scene->design->look.center_lines)
        mw_scene_draw_center_lines(scene, painter);
    mw_scene_draw_texts(scene, painter);
    for (guint i = 0; i < scene->marker_count; i++)
        mw_marker_draw(&scene->markers[i], painter, &scene->design->look, 0);
    return lines;
}

static void scale_lines(GPtrArray *lines, double scale)
{
    for (guint i = 0; i < lines->len; i++) {
        const GArray *line = lines->pdata[i];
        for (MwPoint *point = (void *)line->data; point < (MwPoint *)(void *)line->data + line->len;
             point++)
            *point = (MwPoint){point->x * scale, point->y * scale};
    }
}

static void trace(Job *job, const MwScene *scene, double cell_size)
{
    const MwMaze *maze = scene->design->maze;
    const double tolerance = TOLERANCE / cell_size;
    GPtrArray **lines = job->plan->lines;
    lines[MW_CUT_WALLS] =
        mw_maze_has_tiles(maze)
            ? trace_tiles(maze, job->posts)
            : mw_trace_walls(maze, mw_rect_grow(maze->grid->bounds, 1), tolerance);
    lines[MW_CUT_PLATE] =
        mw_maze_has_tiles(maze) ? trace_tile_rim(maze->grid) : mw_trace_rim(maze, tolerance);
    lines[MW_CUT_SOLUTION] = trace_engraving(scene, MW_CUT_SOLUTION, tolerance);
    lines[MW_CUT_MARKS] = trace_engraving(scene, MW_CUT_MARKS, tolerance);
    for (MwCutLayer layer = 0; layer < MW_CUT_LAYERS; layer++)
        scale_lines(lines[layer], cell_size);
    scale_lines(job->posts, cell_size);
}

static MwRegion *widen_walls(const Job *job)
{
    g_autoptr(MwRegion) walls = mw_region_new_finely_around(job->plan->lines[MW_CUT_WALLS],
                                                            job->reach, job->round, TOLERANCE);
    if (job->posts->len > 0) {
        g_autoptr(MwRegion) posts = mw_region_new_around(job->posts, job->post_reach, FALSE);
        mw_region_replace(&walls, mw_region_unite(walls, posts));
    }
    return mw_region_simplify(walls, TOLERANCE / 2);
}

/* Returns the area to sink into the plate: the inside of closed marks, and grooves along open
 * ones. */
static MwRegion *find_engraving(const Job *job, const MwRegion *walls, const MwRegion *plate)
{
    const GPtrArray *marks = job->plan->lines[MW_CUT_MARKS];
    g_autoptr(GPtrArray) rings = g_ptr_array_new();
    g_autoptr(GPtrArray) grooves = g_ptr_array_new();
    g_ptr_array_extend(grooves, job->plan->lines[MW_CUT_SOLUTION], NULL, NULL);
    for (guint i = 0; i < marks->len; i++)
        g_ptr_array_add(mw_cut_line_is_closed(marks->pdata[i]) ? rings : grooves, marks->pdata[i]);
    g_autoptr(MwRegion) filled = mw_region_new_even_odd(rings);
    g_autoptr(MwRegion) sunk = mw_region_new_around(grooves, job->groove_reach, TRUE);
    g_autoptr(MwRegion) inner = mw_region_grow(plate, -2 * LEDGE, TRUE);
    /* Overlapping marks leave polygons that touch in a point, which a manifold cannot have. */
    mw_region_replace(&filled, mw_region_grow(filled, 3 * TOLERANCE, FALSE));
    mw_region_replace(&sunk, mw_region_unite(sunk, filled));
    g_autoptr(MwRegion) kept_clear = mw_region_grow(sunk, 2 * LEDGE, TRUE);
    mw_region_replace(&kept_clear, mw_region_intersect(kept_clear, walls));
    mw_region_replace(&kept_clear, mw_region_grow(kept_clear, 2 * LEDGE, TRUE));
    mw_region_replace(&sunk, mw_region_subtract(sunk, kept_clear));
    mw_region_replace(&sunk, mw_region_intersect(sunk, inner));
    return mw_region_simplify(sunk, TOLERANCE);
}

static void take_outlines(GPtrArray **lines, const MwRegion *region)
{
    g_ptr_array_unref(*lines);
    *lines = mw_region_rings(region);
    for (guint i = 0; i < (*lines)->len; i++)
        mw_polyline_add((*lines)->pdata[i], mw_ring_point((*lines)->pdata[i], 0));
}

static void widen(gpointer data)
{
    Job *job = data;
    MwCutPlan *plan = job->plan;
    g_autoptr(MwRegion) walls = widen_walls(job);
    g_autoptr(MwRegion) plate = mw_region_new_finely_around(
        plan->lines[MW_CUT_PLATE], job->reach + (job->base > 0 ? LEDGE : 0), job->round, TOLERANCE);
    mw_region_replace(&plate, mw_region_fill_holes(plate));
    mw_region_replace(&plate, mw_region_simplify(plate, TOLERANCE / 2));
    if (!mw_regions_check(&job->error))
        return;
    plan->pieces = mw_region_count_parts(walls);
    if (plan->pieces == 0) {
        g_set_error_literal(&job->error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
                            _("The maze has no walls to cut"));
        return;
    }
    plan->bounds = mw_region_bounds(plate);
    take_outlines(&plan->lines[MW_CUT_WALLS], walls);
    take_outlines(&plan->lines[MW_CUT_PLATE], plate);
    if (job->base == 0)
        return;
    g_autoptr(MwRegion) engraving = find_engraving(job, walls, plate);
    const MwTerrace terraces[] = {{walls, plan->height},
                                  {engraving, job->base - MIN(DEEPEST_ENGRAVING, job->base / 2)}};
    plan->facets =
        mw_relief_new((MwTerrace){plate, job->base}, terraces, G_N_ELEMENTS(terraces), &job->error);
}

MwCutPlan *mw_cut_plan_new(const MwScene *scene, double cell_size, double dpi, gboolean solid,
                           const MwProgress *progress, GError **error)
{
    g_return_val_if_fail(scene->cut && cell_size > 0, NULL);
    const MwLook *look = &scene->design->look;
    const gboolean tiles = mw_maze_has_tiles(scene->design->maze);
    const double kerf = mw_length_to_mm(look->kerf, dpi, 0);
    const double passage = mw_scene_passage_width(scene) * cell_size;
    if (kerf >= 0.75 * passage) {
        g_set_error(error, MW_ERROR, MW_ERROR_USAGE,
                    _("The kerf is too wide for passages of %.2f mm"), passage);
        return NULL;
    }
    if (!mw_check_memory(scene->design->maze->grid->cell_count, BYTES_A_CELL, error))
        return NULL;
    Job *job = g_new(Job, 1);
    *job =
        (Job){.plan = g_new0(MwCutPlan, 1),
              .posts = mw_polylines_new(),
              .reach = (tiles ? cell_size + OVERLAP : scene->wall_width * cell_size) / 2 + kerf / 2,
              .post_reach = POST_REACH * passage + kerf / 2,
              .groove_reach = GROOVE_REACH * passage,
              .base = solid ? mw_length_to_mm(look->base, dpi, USUAL_BASE) : 0,
              .round = scene->round && !tiles};
    job->plan->height =
        job->base +
        mw_length_to_mm(look->wall_height, dpi, MAX(round(USUAL_HEIGHT * passage), LOWEST_WALL));
    trace(job, scene, cell_size);
    if (!mw_call_cancellably(widen, job, job_free, progress, error))
        return NULL;
    MwCutPlan *plan = job->error ? NULL : g_steal_pointer(&job->plan);
    if (!plan)
        g_propagate_error(error, g_steal_pointer(&job->error));
    job_free(job);
    return plan;
}

void mw_cut_plan_trace(const MwCutPlan *plan, MwCutLayer layer, MwPoint offset, MwPath *path)
{
    for (guint i = 0; i < plan->lines[layer]->len; i++) {
        const GArray *line = plan->lines[layer]->pdata[i];
        g_autoptr(GArray) moved = mw_polyline_new();
        for (guint k = 0; k < line->len; k++)
            mw_polyline_add(moved, mw_point_advance(offset, mw_ring_point(line, k), 1));
        if (mw_cut_line_is_closed(line)) {
            mw_path_polygon(path, (gconstpointer)moved->data, moved->len - 1);
            continue;
        }
        for (guint k = 0; k < moved->len; k++)
            (k ? mw_path_to : mw_path_move)(path, mw_ring_point(moved, k));
    }
}

static void draw_plan(const MwSheetLayout *sheet, MwPainter *painter)
{
    for (MwCutLayer layer = 0; layer < MW_CUT_LAYERS; layer++) {
        g_auto(MwPath) path = mw_path_begin(
            painter, (MwPen){.group = layers[layer].name, .color = layers[layer].color}, NULL);
        mw_cut_plan_trace(sheet->drawing, layer, sheet->placement.offset, &path);
    }
}

void mw_cut_plan_show_on(const MwCutPlan *plan, MwSheetLayout *sheet)
{
    sheet->draw_maze = draw_plan;
    sheet->drawing = plan;
}
