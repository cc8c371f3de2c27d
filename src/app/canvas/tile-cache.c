#include "tile-cache.h"

#define TILE 128
#define BUDGET_MICROSECONDS 1000
/* The time allowed for painting a small maze: nearly always enough for all of it, and still less
 * than a frame. */
#define SMALL_MAZE_MICROSECONDS 6000
/* At most this many damaged tiles are repainted at once. A click touches up to four; a larger edit
 * is painted as time allows. */
#define MOST_URGENT 4
/* How far beyond the view tiles are kept. */
#define KEPT_MARGIN (4 * TILE)

typedef enum {
    FRESH,
    AGED,
    DAMAGED,
} Condition;

typedef struct {
    gint64 key;
    MwRect pixels;
    cairo_surface_t *surface;
    Condition condition;
} Tile;

typedef struct {
    GHashTable *tiles;
    double scale;
} Layer;

struct MwTileCache {
    MwTileFunc paint;
    gconstpointer data;
    Layer present;
    Layer stand_in; /* the last complete picture, shown scaled after a zoom */
    gboolean complete;
    MwRect wanted; /* the pixels of the last frame */
};

static void tile_free(gpointer data)
{
    Tile *tile = data;
    cairo_surface_destroy(tile->surface);
    g_free(tile);
}

MwTileCache *mw_tile_cache_new(MwTileFunc paint, gconstpointer data)
{
    MwTileCache *cache = g_new0(MwTileCache, 1);
    cache->paint = paint;
    cache->data = data;
    cache->present =
        (Layer){g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, tile_free), 1};
    cache->stand_in =
        (Layer){g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, tile_free), 1};
    return cache;
}

void mw_tile_cache_free(MwTileCache *cache)
{
    g_hash_table_unref(cache->present.tiles);
    g_hash_table_unref(cache->stand_in.tiles);
    g_free(cache);
}

static void mark(MwTileCache *cache, MwRect pixels, Condition condition)
{
    GHashTableIter tiles;
    g_hash_table_iter_init(&tiles, cache->present.tiles);
    for (gpointer value; g_hash_table_iter_next(&tiles, NULL, &value);) {
        Tile *tile = value;
        if (mw_rect_overlaps(tile->pixels, pixels))
            tile->condition = MAX(tile->condition, condition);
    }
}

void mw_tile_cache_damage(MwTileCache *cache, MwRect area)
{
    if (mw_rect_width(area) >= 0)
        mark(cache,
             mw_rect_grow(mw_transform_rect((MwTransform){cache->present.scale, {0, 0}}, area), 2),
             DAMAGED);
}

void mw_tile_cache_age(MwTileCache *cache)
{
    mark(cache, (MwRect){-HUGE_VAL, -HUGE_VAL, HUGE_VAL, HUGE_VAL}, AGED);
}

void mw_tile_cache_empty(MwTileCache *cache)
{
    g_hash_table_remove_all(cache->present.tiles);
    g_hash_table_remove_all(cache->stand_in.tiles);
}

static void set_scale(MwTileCache *cache, double scale)
{
    if (scale == cache->present.scale)
        return;
    if (cache->complete) {
        const Layer older = cache->stand_in;
        cache->stand_in = cache->present;
        cache->present = older;
    }
    g_hash_table_remove_all(cache->present.tiles);
    cache->present.scale = scale;
}

static Tile *find_tile(const MwTileCache *cache, int column, int row)
{
    const gint64 key = (gint64)row * 1000003 + column;
    Tile *tile = g_hash_table_lookup(cache->present.tiles, &key);
    if (!tile) {
        tile = g_new(Tile, 1);
        *tile = (Tile){
            key,
            {(double)column * TILE, (double)row * TILE, (column + 1.0) * TILE, (row + 1.0) * TILE},
            NULL,
            AGED};
        g_hash_table_insert(cache->present.tiles, &tile->key, tile);
    }
    return tile;
}

/* Paints into a new surface each time, because frames that GTK has yet to render still refer to the
 * old one. */
static void paint_tile(const MwTileCache *cache, Tile *tile)
{
    cairo_surface_destroy(tile->surface);
    tile->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, TILE, TILE);
    g_autoptr(cairo_t) cr = cairo_create(tile->surface);
    cache->paint(cr, (MwTransform){cache->present.scale, {-tile->pixels.left, -tile->pixels.top}},
                 cache->data);
    tile->condition = FRESH;
}

static void show_layer(const Layer *layer, cairo_t *cr, MwTransform transform, MwRect area)
{
    const MwTransform placed = {transform.scale / layer->scale, transform.offset};
    GHashTableIter tiles;
    g_hash_table_iter_init(&tiles, layer->tiles);
    for (gpointer value; g_hash_table_iter_next(&tiles, NULL, &value);) {
        const Tile *tile = value;
        const MwRect box = mw_transform_rect(placed, tile->pixels);
        if (!tile->surface || !mw_rect_overlaps(box, area))
            continue;
        cairo_save(cr);
        cairo_rectangle(cr, round(box.left), round(box.top), round(box.right) - round(box.left),
                        round(box.bottom) - round(box.top));
        cairo_translate(cr, box.left, box.top);
        cairo_scale(cr, placed.scale, placed.scale);
        cairo_set_source_surface(cr, tile->surface, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
        cairo_fill(cr);
        cairo_restore(cr);
    }
}

static gboolean is_far_away(gpointer key G_GNUC_UNUSED, gpointer tile, gpointer near)
{
    return !mw_rect_overlaps(((const Tile *)tile)->pixels, *(const MwRect *)near);
}

/* Returns whether all the wanted tiles are fresh. */
static gboolean paint_wanted(MwTileCache *cache, gint64 deadline)
{
    const MwRect wanted = cache->wanted;
    gboolean complete = TRUE;
    guint urgent = 0;
    for (int row = (int)floor(wanted.top / TILE); row * TILE < wanted.bottom; row++) {
        for (int column = (int)floor(wanted.left / TILE); column * TILE < wanted.right; column++) {
            Tile *tile = find_tile(cache, column, row);
            if (tile->condition == FRESH)
                continue;
            if ((tile->condition == DAMAGED && urgent++ < MOST_URGENT) ||
                g_get_monotonic_time() < deadline)
                paint_tile(cache, tile);
            else
                complete = FALSE;
        }
    }
    return complete;
}

gboolean mw_tile_cache_catch_up(MwTileCache *cache)
{
    return paint_wanted(cache, g_get_monotonic_time() + BUDGET_MICROSECONDS);
}

gboolean mw_tile_cache_draw(MwTileCache *cache, cairo_t *cr, MwTransform transform, MwRect area,
                            gboolean at_once)
{
    const MwRect wanted = cache->wanted =
        mw_transform_rect((MwTransform){1, {-transform.offset.x, -transform.offset.y}}, area);
    set_scale(cache, transform.scale);
    cache->complete = paint_wanted(
        cache, g_get_monotonic_time() + (at_once ? SMALL_MAZE_MICROSECONDS : BUDGET_MICROSECONDS));
    MwRect near = mw_rect_grow(wanted, KEPT_MARGIN);
    g_hash_table_foreach_remove(cache->present.tiles, is_far_away, &near);
    if (cache->complete)
        g_hash_table_remove_all(cache->stand_in.tiles);
    show_layer(&cache->stand_in, cr, transform, area);
    show_layer(&cache->present, cr, transform, area);
    return cache->complete;
}
