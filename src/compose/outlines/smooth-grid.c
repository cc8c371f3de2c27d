#include "smooth-grid.h"

#include "bridges.h"
#include "cutting/cutter.h"
#include "image/photo-tones.h"
#include "letter-chain.h"
#include "necks.h"
#include "paint/painter.h"
#include "silhouette.h"
#include "tasks/tasks.h"

/* These areas are in cells. A smaller hole would be all ink. */
#define SMALLEST_HOLE 0.1
#define SMALLEST_ISLAND 0.4
/* An island of an image is a speck if the largest is this many times larger. */
#define SPECK_RATIO 200
/* The mean width of an outline's parts, in cells: the least, and what an automatic size gives. */
#define THINNEST_STROKE 0.95
#define THINNEST_LETTER_STROKE 1.6
#define USUAL_STROKE 2.5
#define USUAL_EXTENT 32
#define USUAL_IMAGE_EXTENT 40
/* For the youngest, the strokes of letters may be one passage wide, and they do not grow taller.
 * Within this many years they become like any others. */
#define YOUNGEST_LETTER_STROKE 1.05
#define YEARS_OF_GROWTH 6.0
/* An outline must be this much wider than a square to have as many cells. */
#define TASK_OUTLINE_GROWTH 1.35
#define LARGEST_AUTOMATIC_EXTENT 80
/* The cells of a text that fit on A4 and Letter alike. */
#define PAPER_CELLS ((MwPoint){130, 92})
#define MOST_ENLARGEMENTS 6U
/* With fewer cells, or places for an opening, there is an outline, and no maze in it. */
#define FEWEST_CELLS 12U
#define FEWEST_CELLS_FOR_AN_AGE 28U
#define FEWEST_GAPS 6U

/* Each try widens the necks to a larger disc. */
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

gboolean mw_find_grid_bounds(MwGridKind kind, MwSize size, MwRect *bounds, GError **error)
{
    *bounds = mw_free_form_bounds(size);
    if (mw_grid_type(kind)->is_free_form)
        return mw_grid_check_size(kind, size, error);
    g_autoptr(MwGrid) lattice = mw_grid_new(kind, size, error);
    if (lattice)
        *bounds = lattice->bounds;
    return lattice != NULL;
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
    return cut(recipe, (MwCutOrder){recipe->grid, size, outline, notes}, progress, error);
}

/* In a disc, the point that is farthest from the silhouette's middle must stay within the rim. */
static MwTransform fit(const MwSilhouette *silhouette, const MwGridType *type, MwRect bounds)
{
    const MwPoint middle = mw_rect_center(silhouette->bounds);
    double reach = 0;
    for (guint i = 0; type->is_disc && i < silhouette->rings->len; i++) {
        const GArray *ring = silhouette->rings->pdata[i];
        for (guint k = 0; k < ring->len && ring->len > 2; k++)
            reach = fmax(reach, mw_point_distance(middle, mw_ring_point(ring, k)));
    }
    return mw_transform_pinning(type->is_disc ? bounds.right / reach
                                              : mw_rect_fit(silhouette->bounds, bounds),
                                middle, mw_rect_center(bounds));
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
    const MwTransform transform = fit(silhouette, mw_grid_type(recipe->grid), bounds);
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
               (MwCutOrder){recipe->grid, size, outline, &notes, .fewest_cells = fewest_cells},
               progress, error);
}

static MwSize automatic_size(const MwSilhouette *silhouette, const MwGridType *type,
                             double for_task)
{
    const MwPoint own = {mw_rect_width(silhouette->bounds), mw_rect_height(silhouette->bounds)};
    const double longest = MAX(own.x, own.y);
    const double usual = mw_rect_width(silhouette->image) > 0 ? USUAL_IMAGE_EXTENT : USUAL_EXTENT;
    const double least = (for_task > 0 ? TASK_OUTLINE_GROWTH * for_task : usual) / longest;
    const double most =
        silhouette->lettered
            ? MAX(mw_rect_fit(silhouette->bounds, (MwRect){0, 0, PAPER_CELLS.x, PAPER_CELLS.y}),
                  mw_rect_fit(silhouette->bounds, (MwRect){0, 0, PAPER_CELLS.y, PAPER_CELLS.x})) *
                  type->door_width
            : LARGEST_AUTOMATIC_EXTENT / longest;
    const double scale =
        MAX(least, MIN(USUAL_STROKE * type->clearance / silhouette->stroke_width, most));
    return type->size_covering(type, (MwPoint){own.x * scale - 1e-6, own.y * scale - 1e-6});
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

static MwSize enlarged(MwSize size, double factor)
{
    return (MwSize){(guint)MIN(ceil(size.columns * factor), G_MAXINT),
                    (guint)MIN(ceil(size.rows * factor), G_MAXINT)};
}

MwRegion *mw_smooth_grid_outline(const MwRecipe *recipe, MwRect bounds)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    const MwTextRoom room = {{mw_rect_width(bounds), mw_rect_height(bounds)},
                             .growth = type->is_disc ? 0 : 1};
    g_auto(MwSilhouette) silhouette = {0};
    if (!mw_silhouette_init(&silhouette, recipe, room, NULL))
        return NULL;
    g_autoptr(MwRegion) outline = place(&silhouette, fit(&silhouette, type, bounds));
    return mw_regions_check(NULL) ? g_steal_pointer(&outline) : NULL;
}

/* It runs from 0 for the youngest age to 1, which is also that of a recipe without an age. */
static double maturity(const MwRecipe *recipe)
{
    return recipe->age == MW_ANY_AGE ? 1 : MIN((recipe->age - 1) / YEARS_OF_GROWTH, 1);
}

/* Returns the size, or a larger one if the silhouette's strokes would be too thin in its bounds. */
static MwSize size_for_strokes(const MwRecipe *recipe, const MwSilhouette *silhouette, MwSize size,
                               MwRect bounds)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    const double for_letters =
        THINNEST_LETTER_STROKE -
        (1 - maturity(recipe)) * (THINNEST_LETTER_STROKE - YOUNGEST_LETTER_STROKE);
    const double thinnest =
        (silhouette->lettered ? for_letters : THINNEST_STROKE) * type->clearance;
    const double lack = thinnest / (silhouette->stroke_width * fit(silhouette, type, bounds).scale);
    const double scale = thinnest / silhouette->stroke_width;
    if (lack <= 1)
        return size;
    /* The size for an age is only a guess, and must not show in the number of cells. */
    if (silhouette->lettered && recipe->age != MW_ANY_AGE)
        return type->size_covering(type, (MwPoint){scale * mw_rect_width(silhouette->bounds),
                                                   scale * mw_rect_height(silhouette->bounds)});
    return enlarged(size, lack);
}

/* A child's name that cannot be cut mostly can at the very next size. */
static double enlargement(const MwRecipe *recipe, const MwSilhouette *silhouette, guint failures)
{
    if (silhouette->lettered && maturity(recipe) < 1 && failures < 4)
        return 1.02;
    return failures < 2 ? 1.2 : 1.4;
}

MwGrid *mw_smooth_grid_new(const MwRecipe *recipe, MwSize size, const MwProgress *progress,
                           GError **error)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    const gboolean automatic = size.columns == 0;
    MwRect bounds = {0, 0, PAPER_CELLS.x * type->door_width, PAPER_CELLS.y * type->door_width};
    g_auto(MwSilhouette) silhouette = {0};
    if ((!automatic && !mw_find_grid_bounds(recipe->grid, size, &bounds, error)) ||
        !mw_silhouette_init(&silhouette, recipe,
                            (MwTextRoom){{mw_rect_width(bounds), mw_rect_height(bounds)},
                                         automatic,
                                         automatic ? THINNEST_LETTER_STROKE * type->clearance : 0,
                                         automatic || type->is_disc ? 0 : maturity(recipe)},
                            error))
        return NULL;
    size = automatic ? automatic_size(&silhouette, type, mw_task_usual_extent(recipe).x) : size;
    if (!mw_find_grid_bounds(recipe->grid, size, &bounds, error))
        return NULL;
    size = size_for_strokes(recipe, &silhouette, size, bounds);
    for (guint i = 0;; i++, size = enlarged(size, enlargement(recipe, &silhouette, i))) {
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
