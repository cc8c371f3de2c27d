#include "outline-art.h"

#include "image/image-detail.h"
#include "mesh/mesh.h"

/* The working copy has from half of this many pixels a side to all of them. */
#define WORKING_SIDE 1400.0

typedef struct {
    MwGrid *grid;
    cairo_surface_t *image;
    double alpha;
    MwRect box;
} Art;

static void clip_to_outline(cairo_t *cr, const MwMesh *mesh)
{
    g_autoptr(GPtrArray) rings = mw_mesh_outline(mesh);
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        cairo_new_sub_path(cr);
        for (guint k = 0; k < ring->len; k++)
            cairo_line_to(cr, mw_ring_point(ring, k).x, mw_ring_point(ring, k).y);
    }
    cairo_clip(cr);
}

static void paint_in_frame(cairo_t *cr, cairo_surface_t *image, const MwSpot frame[3], double alpha)
{
    const double width = cairo_image_surface_get_width(image);
    const double height = cairo_image_surface_get_height(image);
    const MwPoint origin = mw_spot_point(frame[0]);
    const MwPoint across = mw_point_minus(mw_spot_point(frame[1]), origin);
    const MwPoint down = mw_point_minus(mw_spot_point(frame[2]), origin);
    cairo_transform(cr, &(cairo_matrix_t){across.x / width, across.y / width, down.x / height,
                                          down.y / height, origin.x, origin.y});
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint_with_alpha(cr, alpha);
}

/* Returns the length of the image's longer side, in pitches. */
static double image_length(const MwMesh *mesh, cairo_surface_t *image)
{
    const MwSpot *frame = mesh->notes.image;
    return mw_point_distance(mw_spot_point(frame[0]), mw_spot_point(frame[1])) *
           mw_image_side(image) / cairo_image_surface_get_width(image);
}

static cairo_surface_t *render(gconstpointer data, guint side)
{
    const Art *art = data;
    const MwMesh *mesh = art->grid->mesh;
    const MwExtent extent = mw_rect_extent(art->box);
    const double scale = side / MAX(extent.width, extent.height);
    const int width = (int)ceil(extent.width * scale - 1e-6);
    const int height = (int)ceil(extent.height * scale - 1e-6);
    g_autoptr(cairo_surface_t) image =
        mw_image_with_detail(art->image, scale * image_length(mesh, art->image) - 1);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_scale(cr, width / extent.width, height / extent.height);
    cairo_translate(cr, -art->box.left, -art->box.top);
    clip_to_outline(cr, mesh);
    paint_in_frame(cr, image, mesh->notes.image, art->alpha);
    cairo_surface_flush(surface);
    return surface;
}

static void free_art(gpointer art)
{
    cairo_surface_destroy(((Art *)art)->image);
    mw_grid_unref(((Art *)art)->grid);
    g_free(art);
}

cairo_surface_t *mw_outline_art_new(const MwDesign *design, MwRect *box)
{
    const MwMesh *mesh = design->maze->grid->mesh;
    if (!mesh || !design->recipe.shape_image || design->look.shape_art == 0 ||
        mw_spot_equal(mesh->notes.image[0], mesh->notes.image[1]))
        return NULL;
    cairo_surface_t *image = mw_image_decode(design->recipe.shape_image, NULL);
    if (!image)
        return NULL;
    const MwSpot *frame = mesh->notes.image;
    const Art art = {mw_grid_ref(design->maze->grid), image, design->look.shape_art / 100.0,
                     mesh->bounds};
    const double share =
        MAX(mw_rect_width(art.box), mw_rect_height(art.box)) / image_length(mesh, image);
    cairo_surface_t *surface =
        render(&art, (guint)CLAMP(share * mw_image_side(image), WORKING_SIDE / 2, WORKING_SIDE));
    mw_image_take_name(surface, g_strdup_printf("%s %u %u %d,%d %d,%d", mw_image_name(image),
                                                design->look.shape_art, design->maze->grid->digest,
                                                frame[0].x, frame[0].y, frame[1].x, frame[1].y));
    mw_image_set_detail(surface, (MwImageDetail){.side = share * mw_image_true_side(image),
                                                 .render = render,
                                                 .data = g_memdup2(&art, sizeof art),
                                                 .free_data = free_art});
    *box = art.box;
    return surface;
}
