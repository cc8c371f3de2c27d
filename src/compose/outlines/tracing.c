#include "tracing.h"

#include "geometry/polyline.h"
#include "mask.h"

#define STEADYING_STEPS 8U

typedef struct {
    int x, y;
} Pixel;

static gboolean is_in_image(const MwGray *gray, Pixel pixel)
{
    return pixel.x >= 0 && pixel.y >= 0 && pixel.x < gray->width && pixel.y < gray->height;
}

static gsize index_of(const MwGray *gray, Pixel pixel)
{
    return (gsize)pixel.y * (gsize)gray->width + (gsize)pixel.x;
}

static float value_at(const MwGray *gray, Pixel pixel)
{
    return is_in_image(gray, pixel) ? gray->values[index_of(gray, pixel)] : 0;
}

static gboolean is_figure(const MwGray *gray, Pixel pixel)
{
    return value_at(gray, pixel) > MW_FIGURE_EDGE;
}

/* Follows one contour, as in marching squares, with a pixel of the figure on the right and one of
 * the background on the left. Each point is interpolated between those two. */
static GArray *trace_ring(const MwGray *gray, Pixel start, guint8 *passed)
{
    GArray *ring = mw_polyline_new();
    Pixel in = start;
    Pixel out = {start.x - 1, start.y};
    do {
        const double fraction = (double)((value_at(gray, in) - MW_FIGURE_EDGE) /
                                         (value_at(gray, in) - value_at(gray, out)));
        const Pixel step = {in.y - out.y, out.x - in.x};
        const Pixel ahead[] = {{in.x + step.x, in.y + step.y}, {out.x + step.x, out.y + step.y}};
        passed[index_of(gray, in)] |= out.x < in.x;
        mw_polyline_add(ring, mw_point_between((MwPoint){in.x + 0.5, in.y + 0.5},
                                               (MwPoint){out.x + 0.5, out.y + 0.5}, fraction));
        if (!is_figure(gray, ahead[0])) {
            out = ahead[0];
        } else if (is_figure(gray, ahead[1])) {
            in = ahead[1];
        } else {
            in = ahead[0];
            out = ahead[1];
        }
    } while (in.x != start.x || in.y != start.y || out.x >= in.x);
    mw_polyline_steady(ring, TRUE, STEADYING_STEPS);
    return ring;
}

GPtrArray *mw_trace_figure(MwGray *figure, double softness)
{
    mw_gray_blur(figure, softness);
    g_autofree guint8 *passed = g_new0(guint8, mw_gray_count(figure));
    GPtrArray *rings = mw_polylines_new();
    for (int y = 0; y < figure->height; y++) {
        for (int x = 0; x < figure->width; x++) {
            const Pixel pixel = {x, y};
            if (is_figure(figure, pixel) && !is_figure(figure, (Pixel){x - 1, y}) &&
                !passed[index_of(figure, pixel)])
                g_ptr_array_add(rings, trace_ring(figure, pixel, passed));
        }
    }
    return rings;
}
