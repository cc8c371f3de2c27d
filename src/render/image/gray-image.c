#include "gray-image.h"

static guint opacity_of(guint32 pixel)
{
    return pixel >> 24;
}

static guint darkness_on_white(guint32 pixel)
{
    const guint light =
        (77 * (pixel >> 16 & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel & 255)) >> 8;
    return opacity_of(pixel) - light;
}

static MwGray measure(cairo_surface_t *image, guint (*value_of)(guint32 pixel))
{
    cairo_surface_flush(image);
    const guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    MwGray gray = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    gray.values = g_new(float, mw_gray_count(&gray));
    for (gsize i = 0; i < mw_gray_count(&gray); i++)
        gray.values[i] = (float)value_of(pixels[i]);
    return gray;
}

MwGray mw_gray_of_darkness(cairo_surface_t *image)
{
    return measure(image, darkness_on_white);
}

MwGray mw_gray_of_opacity(cairo_surface_t *image)
{
    return measure(image, opacity_of);
}

MwGray mw_gray_of_figure(cairo_surface_t *image)
{
    const guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    const gsize count =
        (gsize)cairo_image_surface_get_width(image) * (gsize)cairo_image_surface_get_height(image);
    gsize clear = 0;
    for (gsize i = 0; i < count; i++)
        clear += opacity_of(pixels[i]) < 128;
    return measure(image, clear > count / 20 ? opacity_of : darkness_on_white);
}

void mw_gray_clear(MwGray *gray)
{
    g_clear_pointer(&gray->values, g_free);
}

static void add_weighted(float *restrict to, const float *restrict from, int count, float weight)
{
    for (int i = 0; i < count; i++)
        to[i] += weight * from[i];
}

/* Returns a bell-shaped kernel. It is a polynomial because exp() may round differently between
 * machines, which would change seeds. */
static float *bell_weights(int reach, double deviation)
{
    float *weights = g_new0(float, (gsize)(2 * reach + 1));
    float sum = 0;
    for (int i = -reach; i <= reach; i++) {
        const double height = MAX(0, 1 - i * i / (9 * deviation * deviation));
        sum += weights[i + reach] = (float)(height * height * height);
    }
    for (int i = 0; i <= 2 * reach; i++)
        weights[i] /= sum;
    return weights;
}

void mw_gray_blur(MwGray *gray, double deviation)
{
    const int reach = (int)(3 * deviation);
    const int width = gray->width;
    g_autofree float *weights = bell_weights(reach, deviation);
    g_autofree float *source = g_steal_pointer(&gray->values);
    g_autofree float *row = g_new(float, (gsize)(width + 2 * reach));
    gray->values = g_new0(float, mw_gray_count(gray));
    for (int y = 0; y < gray->height; y++) {
        for (int x = 0; x < width + 2 * reach; x++)
            row[x] = 0;
        for (int i = -reach; i <= reach; i++)
            add_weighted(row + reach, source + (gssize)CLAMP(y + i, 0, gray->height - 1) * width,
                         width, weights[i + reach]);
        for (int i = 0; i < reach; i++) {
            row[i] = row[reach];
            row[reach + width + i] = row[reach + width - 1];
        }
        for (int i = 0; i <= 2 * reach; i++)
            add_weighted(gray->values + (gssize)y * width, row + i, width, weights[i]);
    }
}

double mw_gray_at(const MwGray *gray, MwPoint point)
{
    const double x = CLAMP(point.x - 0.5, 0, gray->width - 1);
    const double y = CLAMP(point.y - 0.5, 0, gray->height - 1);
    const float *above = gray->values + (gssize)y * gray->width + (int)x;
    const float *below = (int)y + 1 < gray->height ? above + gray->width : above;
    const int right = (int)x + 1 < gray->width;
    const double across = x - (int)x;
    const double upper = (double)above[0] + across * (double)(above[right] - above[0]);
    const double lower = (double)below[0] + across * (double)(below[right] - below[0]);
    return upper + (y - (int)y) * (lower - upper);
}
