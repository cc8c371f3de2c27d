/* The picture of the maze, kept in square tiles of device pixels.
 *
 * A frame paints only the tiles that it lacks, and only for a millisecond. The rest show what was
 * there before, scaled if need be, until they have been painted between frames. */
#pragma once

#include "paint/painter.h"

typedef struct MwTileCache MwTileCache;

/* Paints the whole of a tile. `transform` goes from cell pitches to its pixels. */
typedef void (*MwTileFunc)(cairo_t *cr, MwTransform transform, gconstpointer data);

MwTileCache *mw_tile_cache_new(MwTileFunc paint, gconstpointer data);
void mw_tile_cache_free(MwTileCache *cache);

/* Has the tiles over this area of the maze drawn again in the next frame. */
void mw_tile_cache_damage(MwTileCache *cache, MwRect area);
/* Has all of them drawn again, as time allows. */
void mw_tile_cache_age(MwTileCache *cache);
void mw_tile_cache_empty(MwTileCache *cache);

/* Covers `area` of a context whose units are device pixels; the transform's offset is whole.
 * `at_once` ignores the time. Returns FALSE if some tiles are left to paint. */
gboolean mw_tile_cache_draw(MwTileCache *cache, cairo_t *cr, MwTransform transform, MwRect area,
                            gboolean at_once);
/* Paints a little of what the last frame lacked. Returns whether that was the rest. */
gboolean mw_tile_cache_catch_up(MwTileCache *cache);
