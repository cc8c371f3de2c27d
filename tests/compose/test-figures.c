/* What is taken as the figure of an image, and what the user is told of that. */
#include "../core/probe.h"

#include "image/image.h"
#include "mesh/mesh.h"
#include "warnings.h"

typedef struct {
    double frame; /* the width of its line, or 0 */
    gboolean on_card, solid;
    double gap;    /* in the body's line, in pixels */
    gboolean bare; /* there is no figure */
} Drawing;

/* A snowman with a body of radius 90 and a head of radius 40, which is 255 pixels tall. */
static char *draw(Drawing drawing)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 400, 400);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    const double edge = drawing.on_card ? 20 : 0;
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, edge, edge, 400 - 2 * edge, 400 - 2 * edge);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_set_line_width(cr, drawing.frame);
    cairo_rectangle(cr, 30, 30, 340, 340);
    cairo_stroke(cr);
    cairo_set_line_width(cr, 4);
    if (!drawing.bare) {
        cairo_arc(cr, 200, 240, 90, drawing.gap / 90, 2 * G_PI);
        cairo_new_sub_path(cr);
        cairo_arc(cr, 200, 115, 40, 0, 2 * G_PI);
        (drawing.solid ? cairo_fill : cairo_stroke)(cr);
    }
    return mw_image_encode(surface);
}

/* Returns the share of its bounds that the outline covers. `words` are NULL if nothing is said. */
static double measure_outline(Drawing drawing, const char *words)
{
    g_autofree char *image = draw(drawing);
    g_autoptr(MwDesign) design = fixture_design("shape-image=%s", image);
    g_autofree char *said = mw_describe_warning(design, NULL);
    const MwMesh *mesh = design->maze->grid->mesh;
    g_autoptr(GPtrArray) rings = mw_mesh_outline(mesh);
    double area = 0;
    for (guint i = 0; i < rings->len; i++)
        area += mw_ring_area(rings->pdata[i]);
    assert_perfect(design->maze);
    g_assert_true(words ? said && strstr(said, words) : !said);
    return area / mw_rect_width(mesh->bounds) / mw_rect_height(mesh->bounds);
}

static void assert_snowman(Drawing drawing, const char *words)
{
    g_assert_cmpfloat_with_epsilon(measure_outline(drawing, words),
                                   G_PI * (90 * 90 + 40 * 40) / (180 * 255), 0.02);
}

static void test_plain_figures(void)
{
    assert_snowman((Drawing){0}, NULL);
    assert_snowman((Drawing){.solid = TRUE}, NULL);
}

static void test_frames_are_left_out(void)
{
    assert_snowman((Drawing){.frame = 3}, "frame");
    assert_snowman((Drawing){.frame = 10}, "frame");
    assert_snowman((Drawing){.frame = 3, .solid = TRUE}, "frame");
    assert_snowman((Drawing){.frame = 3, .on_card = TRUE}, "frame");
    assert_snowman((Drawing){.solid = TRUE, .on_card = TRUE}, "frame");
}

static void test_gaps_are_closed(void)
{
    for (guint gap = 3; gap < 24; gap += 4)
        assert_snowman((Drawing){.gap = gap}, "were closed");
    assert_snowman((Drawing){.gap = 10, .frame = 3}, "frame, with its gaps closed");
}

static void test_other_outlines_are_told_of(void)
{
    g_assert_cmpfloat(measure_outline((Drawing){.frame = 3, .bare = TRUE}, "is a rectangle"), >,
                      0.99);
    g_assert_cmpfloat(measure_outline((Drawing){.gap = 50}, "are open"), <, 0.3);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/figures/plain-figures", test_plain_figures);
    g_test_add_func("/figures/frames-are-left-out", test_frames_are_left_out);
    g_test_add_func("/figures/gaps-are-closed", test_gaps_are_closed);
    g_test_add_func("/figures/other-outlines-are-told-of", test_other_outlines_are_told_of);
    return g_test_run();
}
