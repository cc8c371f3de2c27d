#include "image-detail.h"

#include <math.h>
#include <string.h>

/* Cairo cannot draw an image of twice this. */
#define LARGEST_SIDE 16384U
#define CACHE_BYTES ((gsize)160 << 20)
#define MOST_ENTRIES 64U

static const cairo_user_data_key_t detail_key, pixels_key;

typedef struct {
    char *key;
    cairo_surface_t *image;
    gsize bytes;
} Entry;

/* A cache with the most recently used entry first: every page of a book and every band of a PNG
 * asks for the same images. The lock is recursive, as one image may be made from another. */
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

/* Takes ownership of the image. */
static Entry *entry_new(const char *key, cairo_surface_t *image)
{
    const gsize pixels =
        (gsize)cairo_image_surface_get_stride(image) * (gsize)cairo_image_surface_get_height(image);
    /* A stored image also holds its original file, which is about as large as the key. */
    const Entry entry = {g_strdup(key), image, pixels + 2 * strlen(key)};
    return g_memdup2(&entry, sizeof entry);
}

static void put_in_cache(Entry *latest)
{
    gsize total = latest->bytes;
    guint kept = 0;
    for (const GList *link = cache.head; link; link = link->next) {
        total += ((const Entry *)link->data)->bytes;
        kept += total <= CACHE_BYTES;
    }
    while (cache.length > MIN(kept, MOST_ENTRIES)) {
        g_autofree Entry *oldest = g_queue_pop_tail(&cache);
        cairo_surface_destroy(oldest->image);
        g_free(oldest->key);
    }
    g_queue_push_head(&cache, latest);
}

static int compare_key(gconstpointer entry, gconstpointer key)
{
    return strcmp(((const Entry *)entry)->key, key);
}

static Entry *take_from_cache(const char *key)
{
    GList *link = g_queue_find_custom(&cache, key, compare_key);
    Entry *entry = link ? link->data : NULL;
    if (link)
        g_queue_delete_link(&cache, link);
    return entry;
}

/* Cairo modifies a surface object even when it is only a source, so each caller gets its own
 * surface that shares the pixels. */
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
    cairo_surface_set_user_data(view, &detail_key, cairo_surface_get_user_data(image, &detail_key),
                                NULL);
    mw_image_take_name(view, g_strdup(mw_image_name(image)));
    return view;
}

cairo_surface_t *mw_image_cached(const char *key, MwImageMaker make, gconstpointer data,
                                 GError **error)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&cache_lock);
    Entry *entry = take_from_cache(key);
    cairo_surface_t *image = entry ? entry->image : make(key, data, error);
    if (!image || cairo_surface_status(image) != CAIRO_STATUS_SUCCESS)
        return image;
    put_in_cache(entry ? entry : entry_new(key, image));
    return share_pixels(image);
}

typedef struct {
    const MwImageDetail *detail;
    guint side;
} Order;

static cairo_surface_t *make_detailed(const char *name, gconstpointer data,
                                      GError **error G_GNUC_UNUSED)
{
    const Order *order = data;
    cairo_surface_t *image = order->detail->render(order->detail->data, order->side);
    if (image)
        mw_image_take_name(image, g_strdup(name));
    return image;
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
    g_autofree char *name = g_strdup_printf("%s %u", mw_image_name(image), chosen);
    g_autoptr(cairo_surface_t) detailed =
        mw_image_cached(name, make_detailed, &(Order){detail, chosen}, NULL);
    return cairo_surface_reference(
        detailed && cairo_surface_status(detailed) == CAIRO_STATUS_SUCCESS ? detailed : image);
}
