#include "image-detail.h"

#include <math.h>

/* Cairo cannot draw an image of twice this. */
#define LARGEST_SIDE 16384U
#define CACHE_BYTES ((gsize)160 << 20)

static const cairo_user_data_key_t detail_key, pixels_key;

/* Every page of a book and every band of a PNG asks for the same images. The latest come first. The
 * lock is recursive, as one image may be rendered from another. */
static GQueue cache;
static GRecMutex cache_lock;

static void free_detail(void *pointer)
{
    MwImageDetail *detail = pointer;
    detail->free_data(detail->data);
    g_free(detail);
}

void mw_image_set_detail(cairo_surface_t *image, MwImageDetail detail)
{
    MwImageDetail *copy = g_memdup2(&detail, sizeof detail);
    if (cairo_surface_set_user_data(image, &detail_key, copy, free_detail) != CAIRO_STATUS_SUCCESS)
        free_detail(copy);
}

guint mw_image_side(cairo_surface_t *image)
{
    return (guint)MAX(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
}

double mw_image_true_side(cairo_surface_t *image)
{
    const MwImageDetail *detail = cairo_surface_get_user_data(image, &detail_key);
    return detail ? detail->side : mw_image_side(image);
}

static gsize bytes_of(cairo_surface_t *image)
{
    return (gsize)cairo_image_surface_get_stride(image) *
           (gsize)cairo_image_surface_get_height(image);
}

static void put_in_cache(cairo_surface_t *image)
{
    gsize total = bytes_of(image);
    guint kept = 0;
    for (const GList *link = cache.head; link; link = link->next) {
        total += bytes_of(link->data);
        kept += total <= CACHE_BYTES;
    }
    while (cache.length > kept)
        cairo_surface_destroy(g_queue_pop_tail(&cache));
    g_queue_push_head(&cache, image);
}

static cairo_surface_t *take_from_cache(const char *name)
{
    for (guint i = 0; i < cache.length; i++) {
        if (g_str_equal(mw_image_name(g_queue_peek_nth(&cache, i)), name))
            return g_queue_pop_nth(&cache, i);
    }
    return NULL;
}

/* Drawing a surface changes it, so each caller gets one of its own on the same pixels. */
static cairo_surface_t *share_pixels(cairo_surface_t *image)
{
    cairo_surface_t *view = cairo_image_surface_create_for_data(
        cairo_image_surface_get_data(image), cairo_image_surface_get_format(image),
        cairo_image_surface_get_width(image), cairo_image_surface_get_height(image),
        cairo_image_surface_get_stride(image));
    if (cairo_surface_set_user_data(view, &pixels_key, image,
                                    (cairo_destroy_func_t)cairo_surface_destroy) ==
        CAIRO_STATUS_SUCCESS)
        cairo_surface_reference(image);
    mw_image_take_name(view, g_strdup(mw_image_name(image)));
    return view;
}

/* Sizes double, so that uses of about the same size share one image. */
static guint choose_side(guint own, double wanted, double most)
{
    guint side = own;
    while (side < wanted && side < most)
        side *= 2;
    return MAX(own, (guint)MIN(MIN(side, LARGEST_SIDE), ceil(most)));
}

cairo_surface_t *mw_image_with_detail(cairo_surface_t *image, double side)
{
    const MwImageDetail *detail = cairo_surface_get_user_data(image, &detail_key);
    const guint own = mw_image_side(image);
    const guint chosen = detail ? choose_side(own, side, detail->side) : own;
    if (!detail || (chosen == own && !detail->false_colors))
        return cairo_surface_reference(image);
    g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&cache_lock);
    g_autofree char *name = g_strdup_printf("%s %u", mw_image_name(image), chosen);
    g_autoptr(cairo_surface_t) known = take_from_cache(name);
    g_autoptr(cairo_surface_t) detailed =
        known ? cairo_surface_reference(known) : detail->render(detail->data, chosen);
    if (!detailed || cairo_surface_status(detailed) != CAIRO_STATUS_SUCCESS)
        return cairo_surface_reference(image);
    mw_image_take_name(detailed, g_steal_pointer(&name));
    put_in_cache(cairo_surface_reference(detailed));
    return share_pixels(detailed);
}
