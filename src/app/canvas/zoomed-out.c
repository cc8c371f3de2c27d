#include "zoomed-out.h"

#include "layer/false-ends.h"

#include "paint/cairo-painter.h"

/* One sample covers this many pixels a side. */
#define SAMPLE 2
#define MARK_RADIUS 5.0

typedef struct {
    guint32 *pixels;
    int width, height;
} Image;

static guint32 pixel_of(MwColor color)
{
    return (guint32)(color.red << 16 | color.green << 8 | color.blue);
}

static void plot_solution(const MwScene *scene, Image image, MwTransform transform)
{
    const MwSolutionPath *solution = scene->solution;
    const MwGrid *grid = scene->design->maze->grid;
    const MwRect area = mw_transform_rect(mw_transform_invert(transform),
                                          (MwRect){0, 0, image.width, image.height});
    const guint32 ink = pixel_of(scene->design->look.solution_color);
    const guint stride = (guint)CLAMP(1 / transform.scale, 1, 16);
    for (guint stretch = 0; stretch < solution->bounds->len; stretch++) {
        if (!mw_rect_overlaps(g_array_index(solution->bounds, MwRect, stretch), area))
            continue;
        for (guint i = stretch * MW_SOLUTION_STRETCH;
             i < MIN((stretch + 1) * MW_SOLUTION_STRETCH, solution->cells->len); i += stride) {
            const MwPoint at =
                mw_transform_point(transform, mw_grid_center(grid, solution->cells->at[i]));
            if (at.x >= 0 && at.y >= 0 && at.x < image.width && at.y < image.height)
                image.pixels[(int)at.y * image.width + (int)at.x] = ink;
        }
    }
}

static void paint_tone(const MwEditorScene *view, cairo_surface_t *surface, MwTransform transform)
{
    const MwLook *look = &view->scene.design->look;
    const MwMaze *maze = view->scene.design->maze;
    const MwColor paper = mw_editor_scene_paper(view);
    const MwColor floor = mw_color_blend(look->floor_color.visible ? look->floor_color : paper,
                                         look->wall_color, 0.38);
    const Image image = {(void *)cairo_image_surface_get_data(surface),
                         cairo_image_surface_get_width(surface),
                         cairo_image_surface_get_height(surface)};
    const MwTransform back = mw_transform_invert(transform);
    const gboolean tinted = view->faults || view->heat;
    for (int y = 0; y < image.height; y += SAMPLE) {
        for (int x = 0; x < image.width; x += SAMPLE) {
            const MwCell cell =
                mw_grid_cell_near(maze->grid, mw_transform_point(back, (MwPoint){x + 1, y + 1}));
            const gboolean inside =
                mw_maze_has_tiles(maze) ? cell != MW_NO_CELL : mw_maze_is_floor(maze, cell);
            const MwColor tint = inside && tinted ? mw_editor_scene_tint(view, cell) : (MwColor){0};
            const guint32 pixel = pixel_of(tint.visible ? tint : inside ? floor : paper);
            for (int i = 0; i < SAMPLE * SAMPLE; i++)
                image.pixels[(y + i / SAMPLE) * image.width + x + i % SAMPLE] = pixel;
        }
    }
    if (view->scene.solution)
        plot_solution(&view->scene, image, transform);
    cairo_surface_mark_dirty(surface);
}

/* Marks the entries and the exits at a size that can be seen. */
static void mark_ends(const MwEditorScene *view, MwPainter *painter)
{
    const MwMaze *maze = view->scene.design->maze;
    const double radius = MARK_RADIUS / painter->transform.scale;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        g_auto(MwPath) path =
            mw_path_begin(painter, (MwPen){.color = view->scene.design->look.wall_color}, NULL);
        const MwEndList ends = mw_list_ends(maze, end);
        for (guint i = 0; i < ends.count; i++)
            (end == MW_ENTRY ? mw_path_disc : mw_path_star)(
                &path, mw_grid_center(maze->grid, mw_edge_cell(ends.places[i])),
                end == MW_ENTRY ? radius : 1.6 * radius);
    }
}

void mw_zoomed_out_paint(const MwEditorScene *view, cairo_t *cr, MwTransform transform)
{
    MwCairoPainter painter = mw_cairo_painter(cr, transform);
    painter.pixels = TRUE;
    paint_tone(view, cairo_get_target(cr), transform);
    mark_ends(view, &painter.painter);
}
