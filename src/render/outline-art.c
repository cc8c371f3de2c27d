#include "outline-art.h"

#include "mesh/mesh.h"

#define MOST_PIXELS_A_SIDE 1400.0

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

cairo_surface_t *mw_outline_art_new(const MwDesign *design, MwRect *box)
{
    const MwMesh *mesh = design->maze->grid->mesh;
    if (!mesh || !design->recipe.shape_image || design->look.shape_art == 0 ||
        mw_spot_equal(mesh->notes.image[0], mesh->notes.image[1]))
        return NULL;
    g_autoptr(cairo_surface_t) image = mw_image_decode(design->recipe.shape_image, NULL);
    if (!image)
        return NULL;
    const MwSpot *frame = mesh->notes.image;
    const double own_scale = cairo_image_surface_get_width(image) /
                             mw_point_distance(mw_spot_point(frame[0]), mw_spot_point(frame[1]));
    const double longest = MAX(mw_rect_width(mesh->bounds), mw_rect_height(mesh->bounds));
    const double scale =
        CLAMP(own_scale * longest, MOST_PIXELS_A_SIDE / 2, MOST_PIXELS_A_SIDE) / longest;
    const int width = (int)ceil(mw_rect_width(mesh->bounds) * scale);
    const int height = (int)ceil(mw_rect_height(mesh->bounds) * scale);
    cairo_surface_t *art = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_t) cr = cairo_create(art);
    *box = (MwRect){mesh->bounds.left, mesh->bounds.top, mesh->bounds.left + width / scale,
                    mesh->bounds.top + height / scale};
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -box->left, -box->top);
    clip_to_outline(cr, mesh);
    paint_in_frame(cr, image, frame, design->look.shape_art / 100.0);
    cairo_surface_flush(art);
    mw_image_take_name(art, g_strdup_printf("%s %u %u", mw_image_name(image),
                                            design->look.shape_art, design->maze->grid->digest));
    return art;
}
