#include "shape-path.h"

#include "built-in-shapes.h"

static void trace(cairo_t *cr, const char *path, gboolean holes)
{
    while (*path) {
        const char command = *path;
        double n[6] = {0};
        char *rest = NULL;
        path++;
        for (guint i = 0; i < G_N_ELEMENTS(n); i++, path = rest)
            n[i] = g_ascii_strtod(path, &rest);
        path += *path == ' ';
        if (holes != (command == 'H'))
            continue;
        if (command == 'M') {
            cairo_move_to(cr, n[0], n[1]);
        } else if (command == 'L') {
            cairo_line_to(cr, n[0], n[1]);
        } else if (command == 'C') {
            cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
        } else {
            cairo_new_sub_path(cr);
            cairo_arc(cr, n[0], n[1], n[2], 0, 2 * G_PI);
        }
    }
}

void mw_shape_trace(cairo_t *cr, guint shape, gboolean holes, gboolean fine)
{
    const char *own = holes && fine ? mw_shape_fine_holes(shape) : NULL;
    trace(cr, own ? own : mw_shape_path(shape), holes && !own);
}

MwRect mw_shape_bounds(guint shape)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    MwRect bounds;
    mw_shape_trace(cr, shape, FALSE, FALSE);
    cairo_path_extents(cr, &bounds.left, &bounds.top, &bounds.right, &bounds.bottom);
    return bounds;
}

void mw_shape_paint(cairo_t *cr, guint shape)
{
    mw_shape_trace(cr, shape, FALSE, FALSE);
    cairo_fill(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    mw_shape_trace(cr, shape, TRUE, TRUE);
    cairo_fill(cr);
}
