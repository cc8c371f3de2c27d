#include "smooth-grid.h"

#include "bridges.h"
#include "cutting/cutter.h"
#include "image/photo-tones.h"
#include "letter-chain.h"
#include "necks.h"

/* These areas are in cells. A smaller hole would be filled by the stroke of its own wall. */
#define SMALLEST_HOLE 0.1
#define SMALLEST_ISLAND 0.4
/* An island of an image is a speck if the largest is this many times larger. */
#define SPECK_RATIO 200
#define MOST_ENLARGEMENTS 6U
/* A result with fewer cells, or fewer places for an entry or exit, is too small to be a maze. */
#define FEWEST_CELLS 12U
#define FEWEST_CELLS_FOR_AN_AGE 28U
#define FEWEST_GAPS 6U

/* If cutting fails, it is tried again with the necks widened to the next radius. */
static const double neck_radii[] = {0.37, 0.5, 0.64};

static GPtrArray *drop_specks(const GPtrArray *rings, double smallest_island)
{
    GPtrArray *kept = mw_polylines_new();
    for (guint i = 0; i < rings->len; i++) {
        const double area = mw_ring_area(rings->pdata[i]);
        if (area > smallest_island || -area > SMALLEST_HOLE)
            g_ptr_array_add(kept, g_array_ref(rings->pdata[i]));
    }
    return kept;
}

static MwRegion *without_specks(const GPtrArray *rings)
{
    g_autoptr(GPtrArray) kept = drop_specks(rings, SMALLEST_ISLAND);
    return mw_region_new_filled(kept);
}

static double cell_width_at(MwPoint point, gconstpointer tones)
{
    return mw_tone_cell_width(mw_tone_at(tones, point));
}

static gboolean is_too_fine(const GError *error)
{
    return g_error_matches(error, MW_ERROR, MW_ERROR_IMPOSSIBLE);
}

static MwGrid *cut_mended(MwCutOrder order, const MwProgress *progress, GError **error)
{
    g_autoptr(GPtrArray) border = mw_region_rings(order.outline);
    if (!mw_check_memory_along(border, error))
        return NULL;
    g_autoptr(MwRegion) mended = without_specks(border);
    g_autoptr(MwRegion) bridges = mw_bridge_islands(&mended);
    g_autoptr(GPtrArray) rings = mw_region_rings(bridges);
    g_autoptr(GError) cause = NULL;
    MwOutlineNotes notes = *order.notes;
    for (guint i = 0; notes.bridges && i < notes.bridges->len; i++)
        g_ptr_array_add(rings, g_array_ref(notes.bridges->pdata[i]));
    notes.bridges = rings;
    order.notes = &notes;
    if (!mw_regions_check(error))
        return NULL;
    if (mw_region_count_parts(mended) == 0) {
        g_set_error_literal(
            error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
            _("The outline is too fine for a maze of this size; make the maze larger"));
        return NULL;
    }
    for (guint i = 0; i < G_N_ELEMENTS(neck_radii) && (!cause || is_too_fine(cause)); i++) {
        g_clear_error(&cause);
        if (!mw_progress_report(progress, 0, 0, error))
            return NULL;
        mw_widen_necks(&mended, neck_radii[i] * mw_grid_type(order.kind)->clearance);
        g_autoptr(GPtrArray) widened = mw_region_rings(mended);
        mw_region_replace(&mended, without_specks(widened));
        order.outline = mended;
        MwGrid *grid = mw_cut_grid(order, progress, &cause);
        if (grid)
            return grid;
    }
    g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
}

static MwGrid *cut(const MwRecipe *recipe, MwCutOrder order, const MwProgress *progress,
                   GError **error)
{
    g_auto(MwTones) tones = {0};
    MwRect bounds;
    order.fewest_cells = recipe->is_trial ? G_MAXUINT : order.fewest_cells;
    if (recipe->photo && recipe->grid == MW_GRID_ORGANIC) {
        if (!mw_find_grid_bounds(recipe->grid, order.size, &bounds, error) ||
            !mw_tones_init(&tones, recipe->photo, bounds, error))
            return NULL;
        order.spacing = (MwSpacing){cell_width_at, &tones};
    }
    return (order.outline ? cut_mended : mw_cut_grid)(order, progress, error);
}

MwGrid *mw_smooth_grid_cut(const MwRecipe *recipe, MwSize size, const MwRegion *outline,
                           const MwOutlineNotes *notes, const MwProgress *progress, GError **error)
{
    return cut(recipe,
               (MwCutOrder){.kind = recipe->grid, .size = size, .outline = outline, .notes = notes},
               progress, error);
}

static MwRegion *place(const MwSilhouette *silhouette, MwTransform transform)
{
    const MwRect bounds = mw_transform_rect(transform, silhouette->bounds);
    const double longest = MAX(mw_rect_width(bounds), mw_rect_height(bounds));
    g_autoptr(GPtrArray) rings = mw_polylines_new();
    double largest = 0;
    for (guint i = 0; i < silhouette->rings->len; i++) {
        g_autoptr(GArray) ring = g_array_copy(silhouette->rings->pdata[i]);
        for (guint k = 0; k < ring->len; k++)
            g_array_index(ring, MwPoint, k) = mw_transform_point(transform, mw_ring_point(ring, k));
        g_ptr_array_add(rings, mw_ring_thinned(ring, CLAMP(2e-4 * longest, 0.002, 0.02)));
        largest = fmax(largest, mw_ring_area(ring));
    }
    g_autoptr(GPtrArray) kept =
        drop_specks(rings, mw_rect_width(silhouette->image) > 0 ? largest / SPECK_RATIO : 0);
    return mw_region_new_filled(kept);
}

static MwGrid *cut_silhouette(const MwRecipe *recipe, const MwSilhouette *silhouette, MwSize size,
                              guint fewest_cells, const MwProgress *progress, GError **error)
{
    MwRect bounds;
    if (!mw_find_grid_bounds(recipe->grid, size, &bounds, error))
        return NULL;
    const MwTransform transform = mw_fit_transform(silhouette, mw_grid_type(recipe->grid), bounds);
    const MwRect image = mw_transform_rect(transform, silhouette->image);
    g_autoptr(GPtrArray) bridges = mw_polylines_new();
    MwOutlineNotes notes = {.bridges = bridges,
                            .lettered = silhouette->lettered,
                            .remarks = silhouette->remarks,
                            .image = {mw_spot_near((MwPoint){image.left, image.top}),
                                      mw_spot_near((MwPoint){image.right, image.top}),
                                      mw_spot_near((MwPoint){image.left, image.bottom})}};
    g_autoptr(MwRegion) outline = place(silhouette, transform);
    if (silhouette->lettered && mw_recipe_is_planned(recipe))
        mw_chain_letters(&outline, silhouette->lines, &notes);
    return cut(recipe,
               (MwCutOrder){.kind = recipe->grid,
                            .size = size,
                            .outline = outline,
                            .notes = &notes,
                            .fewest_cells = fewest_cells},
               progress, error);
}

static gboolean holds_a_maze(const MwGrid *grid, guint fewest_cells)
{
    const GArray *rim = grid->mesh->border->pdata[0];
    const MwBorderPoint *points = (void *)rim->data;
    guint cells = 0;
    guint gaps = 0;
    for (MwCell cell = 0; cell < grid->slots && cells < fewest_cells; cell++)
        cells += !(grid->mesh->flags[cell] & MW_MESH_OUTSIDE) && !mw_mesh_is_connector(grid, cell);
    for (guint i = 0; i < rim->len; i++)
        gaps += points[i].gap && points[i].gap != points[(i + 1) % rim->len].gap;
    return cells >= fewest_cells && gaps >= FEWEST_GAPS;
}

MwRegion *mw_smooth_grid_outline(const MwRecipe *recipe, MwRect bounds)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    const MwTextSpace space = {.extent = {mw_rect_width(bounds), mw_rect_height(bounds)},
                               .growth = type->is_disc ? 0 : 1};
    g_auto(MwSilhouette) silhouette = {0};
    if (!mw_silhouette_init(&silhouette, recipe, space, NULL))
        return NULL;
    g_autoptr(MwRegion) outline = place(&silhouette, mw_fit_transform(&silhouette, type, bounds));
    return mw_regions_check(NULL) ? g_steal_pointer(&outline) : NULL;
}

/* Returns the factor by which to enlarge a grid that could not be cut. A child's name grows in
 * small steps, since the next size usually works and fewer cells suit a child. */
static double enlargement(const MwRecipe *recipe, const MwSilhouette *silhouette, guint failures)
{
    if (silhouette->lettered && mw_recipe_maturity(recipe) < 1 && failures < 4)
        return 1.02;
    return failures < 2 ? 1.2 : 1.4;
}

MwGrid *mw_smooth_grid_new(const MwRecipe *recipe, MwSize size, const MwProgress *progress,
                           GError **error)
{
    g_auto(MwSilhouette) silhouette = {0};
    if (!mw_fit_outline(&silhouette, recipe, &size, error))
        return NULL;
    for (guint i = 0;; i++, size = mw_size_enlarged(size, enlargement(recipe, &silhouette, i))) {
        g_autoptr(GError) cause = NULL;
        const guint usual = recipe->age ? FEWEST_CELLS_FOR_AN_AGE : FEWEST_CELLS;
        const guint fewest = i < MOST_ENLARGEMENTS ? usual : 0;
        MwGrid *grid = cut_silhouette(recipe, &silhouette, size, fewest, progress, &cause);
        if (grid && fewest > 0 && !holds_a_maze(grid, fewest)) {
            mw_grid_unref(grid);
            continue;
        }
        if (!grid && (i == MOST_ENLARGEMENTS || !is_too_fine(cause)))
            g_propagate_error(error, g_steal_pointer(&cause));
        if (!cause)
            return grid;
    }
}
