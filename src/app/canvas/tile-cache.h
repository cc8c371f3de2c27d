/* A cache of the maze's picture, in square tiles of device pixels, which keeps large mazes
 * responsive.
 *
 * A frame spends about a millisecond on painting missing or outdated tiles. Any others show their
 * old content, scaled after a zoom, until an idle handler has painted them between frames. */
#pragma once

#include "paint/painter.h"

typedef struct MwTileCache MwTileCache;

/* Paints the whole of a tile. `transform` goes from cell pitches to its pixels. */
typedef void (*MwTileFunc)(cairo_t *cr, MwTransform transform, gconstpointer data);

MwTileCache *mw_tile_cache_new(MwTileFunc paint, gconstpointer data);
void mw_tile_cache_free(MwTileCache *cache);

/* Marks the tiles over this area of the maze for repainting in the next frame. */
void mw_tile_cache_damage(MwTileCache *cache, MwRect area);
/* Marks all tiles as outdated. They stay on show, and are repainted as time allows. */
void mw_tile_cache_age(MwTileCache *cache);
void mw_tile_cache_empty(MwTileCache *cache);

/* Draws `area` of the picture into a context whose units are device pixels. The transform's offset
 * must be whole pixels. `at_once` lifts the time limit. Returns FALSE if tiles are left to
 * paint. */
gboolean mw_tile_cache_draw(MwTileCache *cache, cairo_t *cr, MwTransform transform, MwRect area,
                            gboolean at_once);
/* Paints a few of the tiles that the last frame lacked. Returns TRUE once none are left. */
gboolean mw_tile_cache_catch_up(MwTileCache *cache);
