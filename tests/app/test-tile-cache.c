/* The canvas's cache paints only what it must, and shows what it has painted. */
#include "canvas/tile-cache.h"
#include "fixture.h"

typedef struct {
    guint painted;
    double red;
} Source;

static Source source;

static void paint(cairo_t *cr, MwTransform transform G_GNUC_UNUSED,
                  gconstpointer data G_GNUC_UNUSED)
{
    source.painted++;
    cairo_set_source_rgb(cr, source.red, 0, 0);
    cairo_paint(cr);
}

/* Draws a frame of four by two tiles, and returns how many were painted for it. */
static guint draw(MwTileCache *cache, cairo_surface_t *frame, MwTransform transform)
{
    g_autoptr(cairo_t) cr = cairo_create(frame);
    source.painted = 0;
    g_assert_true(mw_tile_cache_draw(cache, cr, transform, (MwRect){0, 0, 512, 256}, TRUE));
    cairo_surface_flush(frame);
    return source.painted;
}

static guint red_at(cairo_surface_t *frame, int x, int y)
{
    const guint32 *pixels = (void *)cairo_image_surface_get_data(frame);
    return pixels[y * 512 + x] >> 16 & 255;
}

static void test_paints_only_what_changed(void)
{
    g_autoptr(cairo_surface_t) frame = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 512, 256);
    MwTileCache *cache = mw_tile_cache_new(paint, NULL);
    const MwTransform view = {10, {0, 0}};
    source.red = 0;
    g_assert_cmpuint(draw(cache, frame, view), ==, 8);
    g_assert_cmpuint(draw(cache, frame, view), ==, 0);

    source.red = 1;
    mw_tile_cache_damage(cache, (MwRect){15, 5, 16, 6});
    g_assert_cmpuint(draw(cache, frame, view), ==, 1);
    g_assert_cmpuint(red_at(frame, 155, 55), ==, 255);
    g_assert_cmpuint(red_at(frame, 100, 55), ==, 0);

    /* Panning by a tile paints the new column, and moves the rest. */
    g_assert_cmpuint(draw(cache, frame, (MwTransform){10, {-128, 0}}), ==, 2);
    g_assert_cmpuint(red_at(frame, 155 - 128, 55), ==, 255);
    g_assert_cmpuint(red_at(frame, 155, 55), ==, 0);

    mw_tile_cache_age(cache);
    g_assert_cmpuint(draw(cache, frame, view), ==, 8);
    g_assert_cmpuint(draw(cache, frame, (MwTransform){11, {0, 0}}), ==, 8);
    mw_tile_cache_free(cache);
}

static void test_catches_up_between_frames(void)
{
    g_autoptr(cairo_surface_t) frame = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 512, 256);
    MwTileCache *cache = mw_tile_cache_new(paint, NULL);
    const MwTransform view = {10, {0, 0}};
    source.red = 0;
    draw(cache, frame, view);
    source.red = 1;
    mw_tile_cache_age(cache);
    while (!mw_tile_cache_catch_up(cache))
        continue;
    g_assert_cmpuint(draw(cache, frame, view), ==, 0);
    g_assert_cmpuint(red_at(frame, 500, 250), ==, 255);
    mw_tile_cache_free(cache);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/tile-cache/paints-only-what-changed", test_paints_only_what_changed);
    g_test_add_func("/tile-cache/catches-up-between-frames", test_catches_up_between_frames);
    return g_test_run();
}
