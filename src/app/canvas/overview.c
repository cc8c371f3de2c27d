#include "overview.h"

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
    const MwWay *way = scene->solution;
    const MwGrid *grid = scene->design->maze->grid;
    const MwRect area = mw_transform_rect(mw_transform_invert(transform),
                                          (MwRect){0, 0, image.width, image.height});
    const guint32 ink = pixel_of(scene->design->look.solution_color);
    const guint stride = (guint)CLAMP(1 / transform.scale, 1, 16);
    for (guint stretch = 0; stretch < way->bounds->len; stretch++) {
        if (!mw_rect_overlaps(g_array_index(way->bounds, MwRect, stretch), area))
            continue;
        for (guint i = stretch * MW_WAY_STRETCH;
             i < MIN((stretch + 1) * MW_WAY_STRETCH, way->cells->len); i += stride) {
            const MwPoint at = mw_transform_point(
                transform, mw_grid_center(grid, g_array_index(way->cells, MwCell, i)));
            if (at.x >= 0 && at.y >= 0 && at.x < image.width && at.y < image.height)
                image.pixels[(int)at.y * image.width + (int)at.x] = ink;
        }
    }
}

void mw_overview_paint(const MwBackdrop *backdrop, cairo_surface_t *surface, MwTransform transform)
{
    const MwLook *look = &backdrop->scene.design->look;
    const MwMaze *maze = backdrop->scene.design->maze;
    const MwColor paper = mw_backdrop_paper(backdrop);
    const MwColor floor = mw_color_blend(look->floor_color.visible ? look->floor_color : paper,
                                         look->wall_color, 0.38);
    const Image image = {(void *)cairo_image_surface_get_data(surface),
                         cairo_image_surface_get_width(surface),
                         cairo_image_surface_get_height(surface)};
    const MwTransform back = mw_transform_invert(transform);
    const gboolean tinted = backdrop->faults || backdrop->heat;
    for (int y = 0; y < image.height; y += SAMPLE) {
        for (int x = 0; x < image.width; x += SAMPLE) {
            const MwCell cell =
                mw_grid_cell_at(maze->grid, mw_transform_point(back, (MwPoint){x + 1, y + 1}));
            const gboolean inside =
                mw_maze_has_tiles(maze) ? cell != MW_NO_CELL : mw_maze_is_floor(maze, cell);
            const MwColor tint = inside && tinted ? mw_backdrop_tint(backdrop, cell) : (MwColor){0};
            const guint32 pixel = pixel_of(tint.visible ? tint : inside ? floor : paper);
            for (int i = 0; i < SAMPLE * SAMPLE; i++)
                image.pixels[(y + i / SAMPLE) * image.width + x + i % SAMPLE] = pixel;
        }
    }
    if (backdrop->scene.solution)
        plot_solution(&backdrop->scene, image, transform);
    cairo_surface_mark_dirty(surface);
}

void mw_overview_mark_ends(const MwBackdrop *backdrop, MwPainter *painter)
{
    const MwMaze *maze = backdrop->scene.design->maze;
    const double radius = MARK_RADIUS / painter->transform.scale;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        g_auto(MwPath) path =
            mw_path_begin(painter, (MwPen){.color = backdrop->scene.design->look.wall_color}, NULL);
        if (maze->ends[end] != MW_NO_EDGE)
            (end == MW_ENTRY ? mw_path_disc : mw_path_star)(
                &path, mw_grid_center(maze->grid, mw_maze_end_cell(maze, end)),
                end == MW_ENTRY ? radius : 1.6 * radius);
    }
}
