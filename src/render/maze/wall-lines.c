#include "wall-lines.h"

#include "border.h"
#include "mesh/mesh.h"
#include "wall-strokes.h"

/* Doors are measured in squares of this width. */
#define PATCH 4.0
#define DOOR_TOLERANCE 2e-4
#define LONGEST_WAY 0.5

MwFlatPainter mw_area_recorder(MwRect area, double tolerance, GPtrArray *polylines)
{
    MwFlatPainter recorder =
        mw_flat_recorder(&(MwPainter){.transform = {1}, .clip = area}, HUGE_VAL, polylines);
    recorder.tolerance = tolerance;
    return recorder;
}

GPtrArray *mw_trace_walls(const MwMaze *maze, MwRect area, double tolerance)
{
    GPtrArray *lines = mw_polylines_new();
    MwFlatPainter recorder = mw_area_recorder(area, tolerance, lines);
    g_auto(MwPath) path = mw_path_begin(&recorder.painter, (MwPen){.width = tolerance}, maze->grid);
    mw_stroke_walls(&path, maze, area);
    path.is_arc = NULL;
    for (int bridges = 0; bridges < 2 && maze->grid->mesh; bridges++)
        mw_stroke_border(&path, maze, bridges, area);
    return lines;
}

GPtrArray *mw_trace_rim(const MwMaze *maze, double tolerance)
{
    const MwGrid *grid = maze->grid;
    GPtrArray *lines = mw_polylines_new();
    MwFlatPainter recorder = mw_area_recorder(grid->bounds, tolerance, lines);
    g_auto(MwPath) path = mw_path_begin(&recorder.painter, (MwPen){0}, grid->mesh ? NULL : grid);
    if (grid->mesh)
        mw_fill_outline(&path, grid->mesh, grid->bounds);
    else
        mw_stroke_contours(&path, grid, maze->cells, MW_SOLID, 0, grid->bounds);
    return lines;
}

/* The narrowest door is found patch by patch. For each short piece of a passage's centre line, the
 * walls near it are listed. The shortest distance between two of them counts if it crosses the
 * piece. */
typedef struct {
    MwPoint from, to;
    double apart; /* from the piece of a way that is being measured */
} Segment;

typedef struct {
    MwRect area;
    GPtrArray *walls;
    GArray *near; /* of Segment */
    double narrowest;
} Survey;

static void list_near_walls(Survey *survey, MwPoint from, MwPoint to)
{
    const MwRect reach = mw_rect_grow(mw_rect_between(from, to), survey->narrowest);
    g_array_set_size(survey->near, 0);
    for (guint i = 0; i < survey->walls->len; i++) {
        const GArray *wall = survey->walls->pdata[i];
        const MwPoint *points = (void *)wall->data;
        for (guint k = 1; k < wall->len; k++) {
            if (!mw_rect_overlaps(reach, mw_rect_between(points[k - 1], points[k])))
                continue;
            const Segment segment = {points[k - 1], points[k],
                                     mw_segments_distance(from, to, points[k - 1], points[k])};
            g_array_append_val(survey->near, segment);
        }
    }
}

static gboolean is_free(const Survey *survey, MwPoint center, double radius)
{
    for (guint i = 0; i < survey->near->len; i++) {
        const Segment *wall = &g_array_index(survey->near, Segment, i);
        if (mw_segment_distance(wall->from, wall->to, center) < radius - DOOR_TOLERANCE)
            return FALSE;
    }
    return TRUE;
}

/* Measures from `post`, the end of one wall, to another wall: two segments are always nearest at an
 * end. The circle on that line must be free of walls, or the tip of a dead end would count as a
 * door. */
static void measure_from(Survey *survey, MwPoint post, const Segment *wall, MwPoint from,
                         MwPoint to)
{
    const MwPoint facing =
        mw_point_between(wall->from, wall->to, mw_segment_nearest(wall->from, wall->to, post));
    const double width = mw_point_distance(post, facing);
    if (width < survey->narrowest && mw_segments_distance(post, facing, from, to) < 1e-6 &&
        is_free(survey, mw_point_between(post, facing, 0.5), width / 2))
        survey->narrowest = width;
}

static void measure_way(MwPoint from, MwPoint to, gpointer data)
{
    Survey *survey = data;
    if (!mw_rect_overlaps(survey->area, mw_rect_between(from, to)))
        return;
    list_near_walls(survey, from, to);
    const Segment *near = (void *)survey->near->data;
    for (guint i = 0; i < survey->near->len; i++) {
        for (guint k = 0; k < survey->near->len && near[i].apart < survey->narrowest; k++) {
            if (near[i].apart + near[k].apart >= survey->narrowest)
                continue;
            measure_from(survey, near[i].from, &near[k], from, to);
            measure_from(survey, near[i].to, &near[k], from, to);
        }
    }
}

static void measure_patch(Survey *survey, const MwMaze *maze)
{
    g_autoptr(GPtrArray) walls =
        mw_trace_walls(maze, mw_rect_grow(survey->area, 1 + LONGEST_WAY), DOOR_TOLERANCE);
    MwFlatPainter ways = mw_flat_painter(&(MwPainter){.transform = {1}, .clip = survey->area},
                                         LONGEST_WAY, measure_way, survey);
    g_auto(MwPath) path =
        mw_path_begin(&ways.painter, (MwPen){.width = DOOR_TOLERANCE}, maze->grid);
    survey->walls = walls;
    mw_stroke_passages(&path, maze, survey->area);
}

double mw_measure_narrowest_door(const MwMaze *maze)
{
    const MwRect bounds = maze->grid->bounds;
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(Segment));
    Survey survey = {.near = near, .narrowest = 1};
    if (mw_grid_has_square_cells(maze->grid) && !maze->grid->mesh)
        return 1;
    for (int down = 0; down * PATCH < mw_rect_height(bounds); down++) {
        for (int across = 0; across * PATCH < mw_rect_width(bounds); across++) {
            const MwPoint corner = {bounds.left + across * PATCH, bounds.top + down * PATCH};
            survey.area = (MwRect){corner.x, corner.y, corner.x + PATCH, corner.y + PATCH};
            measure_patch(&survey, maze);
        }
    }
    return survey.narrowest;
}
