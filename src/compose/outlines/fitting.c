#include "fitting.h"

#include "tasks/tasks.h"

/* The mean width of an outline's strokes, in cells: the least allowed, and what an automatic size
 * aims for. */
#define THINNEST_STROKE 0.95
#define THINNEST_LETTER_STROKE 1.6
#define USUAL_STROKE 2.5
/* The longer side at an automatic size, in cells. Thin strokes raise it, up to the largest. */
#define USUAL_EXTENT 32
#define USUAL_IMAGE_EXTENT 40
#define LARGEST_AUTOMATIC_EXTENT 80
/* For the youngest children, the strokes of letters may be one passage wide, and letters are not
 * stretched. Both allowances fade out over this many years of age. */
#define YOUNGEST_LETTER_STROKE 1.05
#define YEARS_OF_GROWTH 6.0
/* An outline must be this much wider than a square to have as many cells. */
#define TASK_OUTLINE_GROWTH 1.35
/* The square cells that fit on both A4 and Letter. An automatic size uses this fixed paper, so that
 * a seed gives the same maze in every format. */
#define PAPER_CELLS ((MwPoint){130, 92})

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

MwSize mw_size_enlarged(MwSize size, double factor)
{
    return (MwSize){(guint)MIN(ceil(size.columns * factor), G_MAXINT),
                    (guint)MIN(ceil(size.rows * factor), G_MAXINT)};
}

double mw_recipe_maturity(const MwRecipe *recipe)
{
    return recipe->age == MW_ANY_AGE ? 1 : MIN((recipe->age - 1) / YEARS_OF_GROWTH, 1);
}

MwTransform mw_fit_transform(const MwSilhouette *silhouette, const MwGridType *type, MwRect bounds)
{
    const MwPoint middle = mw_rect_center(silhouette->bounds);
    if (!type->is_disc)
        return mw_transform_pinning(mw_rect_fit(silhouette->bounds, bounds), middle,
                                    mw_rect_center(bounds));
    /* The point that is farthest from the middle must stay within the rim. */
    double reach = 0;
    for (guint i = 0; i < silhouette->rings->len; i++) {
        const GArray *ring = silhouette->rings->pdata[i];
        for (guint k = 0; k < ring->len && ring->len > 2; k++)
            reach = fmax(reach, mw_point_distance(middle, mw_ring_point(ring, k)));
    }
    return mw_transform_pinning(bounds.right / reach, middle, mw_rect_center(bounds));
}

/* Returns the width that one cell of the outline takes. In a hidden picture that is two cells. */
static double cell_width(const MwRecipe *recipe)
{
    return mw_recipe_has_picture(recipe) ? 2 : mw_grid_type(recipe->grid)->clearance;
}

/* Returns the size of the smallest grid that holds the silhouette at this scale. */
static MwSize size_at_scale(const MwRecipe *recipe, const MwSilhouette *silhouette, double scale)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    MwPoint extent = {mw_rect_width(silhouette->bounds) * scale - 1e-6,
                      mw_rect_height(silhouette->bounds) * scale - 1e-6};
    if (mw_recipe_has_picture(recipe))
        extent = (MwPoint){2 * ceil(extent.x / 2 + 2 * MW_PICTURE_MARGIN),
                           2 * ceil(extent.y / 2 + 2 * MW_PICTURE_MARGIN)};
    return type->size_covering(type, extent);
}

/* Returns the square cells of the paper that the silhouette itself may take. */
static MwPoint paper_cells(const MwRecipe *recipe)
{
    const double margins = mw_recipe_has_picture(recipe) ? 4 * MW_PICTURE_MARGIN : 0;
    return (MwPoint){PAPER_CELLS.x - margins, PAPER_CELLS.y - margins};
}

static MwSize automatic_size(const MwRecipe *recipe, const MwSilhouette *silhouette)
{
    const MwRect own = silhouette->bounds;
    const MwPoint paper = paper_cells(recipe);
    const double longest = MAX(mw_rect_width(own), mw_rect_height(own));
    const double for_task = mw_task_usual_extent(recipe).x;
    const double usual = mw_rect_width(silhouette->image) > 0 ? USUAL_IMAGE_EXTENT : USUAL_EXTENT;
    const double least = (for_task > 0 ? TASK_OUTLINE_GROWTH * for_task : usual) / longest;
    const double wanted = USUAL_STROKE * cell_width(recipe) / silhouette->stroke_width;
    double most = LARGEST_AUTOMATIC_EXTENT / longest;
    if (silhouette->lettered)
        most = MAX(mw_rect_fit(own, (MwRect){0, 0, paper.x, paper.y}),
                   mw_rect_fit(own, (MwRect){0, 0, paper.y, paper.x})) *
               mw_grid_type(recipe->grid)->door_width;
    return size_at_scale(recipe, silhouette, MAX(least, MIN(wanted, most)));
}

/* Returns the size, or a larger one if the silhouette's strokes would be too thin in its bounds. */
static MwSize size_for_strokes(const MwRecipe *recipe, const MwSilhouette *silhouette, MwSize size,
                               MwRect bounds)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    const double for_letters =
        THINNEST_LETTER_STROKE -
        (1 - mw_recipe_maturity(recipe)) * (THINNEST_LETTER_STROKE - YOUNGEST_LETTER_STROKE);
    const double thinnest =
        (silhouette->lettered ? for_letters : THINNEST_STROKE) * cell_width(recipe);
    const double lack =
        thinnest / (silhouette->stroke_width * mw_fit_transform(silhouette, type, bounds).scale);
    const double scale = thinnest / silhouette->stroke_width;
    if (lack <= 1)
        return size;
    /* An age gives only a first guess at the size, so a name takes the smallest grid that works. */
    if (silhouette->lettered && recipe->age != MW_ANY_AGE)
        return type->size_covering(type, (MwPoint){scale * mw_rect_width(silhouette->bounds),
                                                   scale * mw_rect_height(silhouette->bounds)});
    return mw_size_enlarged(size, lack);
}

gboolean mw_fit_outline(MwSilhouette *silhouette, const MwRecipe *recipe, MwSize *size,
                        GError **error)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    MwRect bounds;
    if (size->columns == 0) {
        const MwPoint paper = paper_cells(recipe);
        const MwTextSpace space = {
            .extent = {paper.x * type->door_width, paper.y * type->door_width},
            .may_turn = TRUE,
            .thinnest = THINNEST_LETTER_STROKE * cell_width(recipe),
        };
        if (!mw_silhouette_init(silhouette, recipe, space, error))
            return FALSE;
        *size = automatic_size(recipe, silhouette);
        if (!mw_find_grid_bounds(recipe->grid, *size, &bounds, error))
            return FALSE;
    } else {
        if (!mw_find_grid_bounds(recipe->grid, *size, &bounds, error))
            return FALSE;
        const MwTextSpace space = {.extent = {mw_rect_width(bounds), mw_rect_height(bounds)},
                                   .growth = type->is_disc ? 0 : mw_recipe_maturity(recipe)};
        if (!mw_silhouette_init(silhouette, recipe, space, error))
            return FALSE;
        const gboolean name_for_age = recipe->shape_text && recipe->age != MW_ANY_AGE;
        if (!mw_recipe_cuts_cells(recipe) && !name_for_age)
            return TRUE;
    }
    *size = size_for_strokes(recipe, silhouette, *size, bounds);
    return TRUE;
}
