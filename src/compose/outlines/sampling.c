/* The silhouette is drawn once into an anti-aliased mask, and each cell reads the mask at its
 * centre. That is far quicker for a large maze than a point-in-polygon test for each cell. */
#include "sampling.h"

#include "fitting.h"
#include "image/image.h"
#include "repair/islands.h"

#define PIXELS_PER_CELL 3
#define LARGEST_MASK 6000
/* Out of 255. It is less than half, which keeps thin strokes from breaking up. */
#define LEAST_COVERAGE 96

/* Returns the area that the silhouette may fill. The middle of a grid of hexagons or triangles need
 * not lie on a mirror axis of the lattice, and a symmetric shape would come out lopsided there. So
 * the area is centred on the nearest point where two such axes cross. */
static MwRect symmetric_area(const MwGrid *grid)
{
    const MwRect bounds = grid->bounds;
    if (grid->type->is_disc || mw_grid_has_square_cells(grid))
        return bounds;
    const MwRow row = grid->row[grid->rows / 2];
    MwPoint middle = mw_grid_center(grid, row.first + row.length / 2);
    if (grid->kind == MW_GRID_TRIANGLE)
        middle.y = bounds.top + mw_rect_height(bounds) / grid->rows * floor(grid->rows / 2.0);
    /* Every other row ends half a cell short, so the area keeps clear of the left and right. */
    const double across = MIN(middle.x - bounds.left, bounds.right - middle.x) - 0.25;
    const double down = MIN(middle.y - bounds.top, bounds.bottom - middle.y);
    return (MwRect){middle.x - across, middle.y - down, middle.x + across, middle.y + down};
}

static int by_falling_area(gconstpointer first, gconstpointer second)
{
    const double a = fabs(mw_ring_area(*(GArray *const *)first));
    const double b = fabs(mw_ring_area(*(GArray *const *)second));
    return mw_compare(b, a);
}

/* Larger rings are drawn first, so a hole clears what is round it, and an island in a hole stays.
 */
static void draw_rings(cairo_surface_t *mask, GPtrArray *rings, MwTransform to_pixels)
{
    g_autoptr(cairo_t) cr = cairo_create(mask);
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, rings, NULL, NULL);
    g_ptr_array_sort(sorted, by_falling_area);
    for (guint i = 0; i < sorted->len; i++) {
        const GArray *ring = sorted->pdata[i];
        for (guint k = 0; k < ring->len; k++) {
            const MwPoint point = mw_transform_point(to_pixels, mw_ring_point(ring, k));
            cairo_line_to(cr, point.x, point.y);
        }
        cairo_set_operator(cr, mw_ring_area(ring) > 0 ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_CLEAR);
        cairo_fill(cr);
    }
    cairo_surface_flush(mask);
}

/* Interpolates between the four pixels round a point, which must be a pixel clear of the edge. */
static double coverage_at(const guint8 *pixels, gsize stride, MwPoint point)
{
    const MwPoint at = {point.x - 0.5, point.y - 0.5};
    const int column = (int)at.x;
    const int row = (int)at.y;
    const guint8 *above = pixels + (gsize)row * stride + column;
    const guint8 *below = above + stride;
    if (above[0] == below[1] && above[1] == below[0] && above[0] == above[1])
        return above[0];
    const double upper = above[0] + (at.x - column) * (above[1] - above[0]);
    const double lower = below[0] + (at.x - column) * (below[1] - below[0]);
    return upper + (at.y - row) * (lower - upper);
}

gboolean mw_sample_silhouette(const MwSilhouette *silhouette, MwMaze *maze, double margin,
                              const MwProgress *progress, GError **error)
{
    g_return_val_if_fail(!maze->grid->mesh, FALSE);
    const MwGrid *grid = maze->grid;
    const MwRect area = mw_rect_grow(symmetric_area(grid), -margin);
    const MwPoint extent = {mw_rect_width(grid->bounds), mw_rect_height(grid->bounds)};
    const double resolution = MIN(PIXELS_PER_CELL, LARGEST_MASK / MAX(extent.x, extent.y));
    /* The mask is centred on the area, and reaches two cells and a pixel past the grid. */
    const int width = (int)ceil((extent.x + 4) * resolution) + 2;
    const int height = (int)ceil((extent.y + 4) * resolution) + 2;
    const MwPoint middle = {width / 2.0, height / 2.0};
    g_autoptr(cairo_surface_t) mask = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    const guint8 *pixels = cairo_image_surface_get_data(mask);
    const gsize stride = (gsize)cairo_image_surface_get_stride(mask);
    if (!pixels)
        return mw_fail(error, MW_ERROR_LIMIT, _("Not enough memory for the outline"));
    const double scale = MAX(mw_fit_transform(silhouette, grid->type, area).scale, 1e-4);
    draw_rings(
        mask, silhouette->rings,
        mw_transform_pinning(scale * resolution, mw_rect_center(silhouette->bounds), middle));

    const MwTransform to_pixels = mw_transform_pinning(resolution, mw_rect_center(area), middle);
    guint32 inside = 0;
    guint32 seen = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (!mw_progress_step(progress, seen++, error))
            return FALSE;
        const MwPoint center = mw_transform_point(to_pixels, mw_grid_center(grid, cell));
        if (coverage_at(pixels, stride, center) < LEAST_COVERAGE)
            maze->cells[cell] = MW_SOLID;
        else
            inside++;
    }
    if (inside < 2)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The outline is too fine for a maze of this size; make the maze larger"));
    return mw_islands_drop_specks(maze, progress, error) &&
           mw_islands_bridge(maze, progress, error);
}
