#include "painting.h"

#include "smooth-grid.h"

/* These are fractions of the grid's clearance. The brush also takes away what it would leave
 * thinner than twice the fillet. */
#define BRUSH_RADIUS 0.6
#define FILLET 0.38
#define STEADYING_STEPS 6U
#define DISC_CORNERS 360U

gboolean mw_design_paints_smoothly(const MwDesign *design)
{
    const MwMaze *maze = design->maze;
    return maze->grid->mesh ||
           (mw_recipe_cuts_cells(&design->recipe) && !mw_maze_has_stepped_outline(maze));
}

double mw_brush_radius(const MwGrid *grid)
{
    return BRUSH_RADIUS * grid->type->clearance;
}

static MwRegion *whole_area(const MwGrid *grid)
{
    if (!grid->type->is_disc)
        return mw_region_new_rect(grid->bounds);
    g_autoptr(GPtrArray) rings = mw_polylines_new();
    g_ptr_array_add(rings, mw_polyline_new());
    for (guint i = 0; i < DISC_CORNERS; i++) {
        const double angle = 2 * G_PI * i / DISC_CORNERS;
        mw_polyline_add(rings->pdata[0],
                        (MwPoint){grid->rows * cos(angle), grid->rows * sin(angle)});
    }
    return mw_region_new_filled(rings);
}

static MwRegion *outline_of(const MwGrid *grid)
{
    g_autoptr(GPtrArray) rings = grid->mesh ? mw_mesh_outline(grid->mesh) : NULL;
    return rings ? mw_region_new_filled(rings) : whole_area(grid);
}

/* Returns the area that a stroke covers, after smoothing out jitter and pixel steps. */
static MwRegion *brush_along(const GArray *stroke, double radius)
{
    g_autoptr(GPtrArray) lines = mw_polylines_new();
    GArray *line = g_array_append_vals(mw_polyline_new(), stroke->data, stroke->len);

    g_ptr_array_add(lines, line);
    mw_polyline_steady(line, FALSE, STEADYING_STEPS);
    return mw_region_new_around(lines, radius, TRUE);
}

/* Returns the brush, extended by the sharp corners and slivers that it would leave in `rest`. */
static MwRegion *with_fillets(const MwRegion *brush, const MwRegion *rest, double fillet)
{
    g_autoptr(MwRegion) near = mw_region_grow(brush, 2.2 * fillet, TRUE);
    g_autoptr(MwRegion) around = mw_region_grow(brush, 5 * fillet, TRUE);
    g_autoptr(MwRegion) left = mw_region_intersect(rest, around);
    mw_region_replace(&left, mw_region_subtract(left, brush));
    g_autoptr(MwRegion) thick = mw_region_grow(left, -fillet, TRUE);
    mw_region_replace(&thick, mw_region_grow(thick, 1.03 * fillet, TRUE));
    g_autoptr(MwRegion) thin = mw_region_subtract(left, thick);
    mw_region_replace(&thin, mw_region_intersect(thin, near));
    mw_region_replace(&thin, mw_region_grow(thin, 0.02, FALSE));
    return mw_region_unite(brush, thin);
}

/* Cuts the grid to an edited outline. What remains of the bridges is still marked as bridges. */
static MwGrid *cut_again(const MwDesign *design, MwSize size, const MwRegion *outline,
                         const MwProgress *progress, GError **error)
{
    const MwMesh *mesh = design->maze->grid->mesh;
    MwOutlineNotes notes = mesh ? mesh->notes : (MwOutlineNotes){0};
    g_autoptr(MwRegion) bridges =
        mesh ? mw_region_new_filled(notes.bridges) : mw_region_new_empty();
    mw_region_replace(&bridges, mw_region_intersect(bridges, outline));
    g_autoptr(GPtrArray) rings = mw_region_rings(bridges);
    notes.bridges = rings;
    notes.painted = TRUE;
    notes.remarks = 0;
    return mw_smooth_grid_cut(&design->recipe, size, outline, &notes, progress, error);
}

MwGrid *mw_paint_outline(const MwDesign *design, const GArray *stroke, gboolean removes,
                         const MwProgress *progress, GError **error)
{
    const MwGrid *grid = design->maze->grid;
    g_autoptr(MwRegion) whole = whole_area(grid);
    g_autoptr(MwRegion) outline = outline_of(grid);
    g_autoptr(MwRegion) outside = mw_region_subtract(whole, outline);
    g_autoptr(MwRegion) brush = brush_along(stroke, mw_brush_radius(grid));
    mw_region_replace(
        &brush, with_fillets(brush, removes ? outline : outside, FILLET * grid->type->clearance));
    if (!removes)
        mw_region_replace(&brush, mw_region_intersect(brush, whole));
    mw_region_replace(&outline, (removes ? mw_region_subtract : mw_region_unite)(outline, brush));
    return cut_again(design, mw_grid_size(grid), outline, progress, error);
}

MwGrid *mw_crop_outline(const MwDesign *design, MwSize size, const MwProgress *progress,
                        GError **error)
{
    g_return_val_if_fail(design->maze->grid->mesh, NULL);
    MwRect bounds;
    if (!mw_find_grid_bounds(design->maze->grid->kind, size, &bounds, error))
        return NULL;
    g_autoptr(MwRegion) whole = mw_region_new_rect(bounds);
    g_autoptr(MwRegion) outline = outline_of(design->maze->grid);
    mw_region_replace(&outline, mw_region_intersect(outline, whole));
    return cut_again(design, size, outline, progress, error);
}
