/* Rasterises a sheet one band of rows at a time, at the smallest bit depth that loses nothing. */
#pragma once

#include "page/sheet-layout.h"

typedef enum {
    MW_PIXELS_INDEXED, /* horizontal and vertical lines only, which need no smoothing */
    MW_PIXELS_GRAY,
    MW_PIXELS_RGB,
    MW_PIXELS_RGBA,
} MwPixels;

typedef struct {
    const MwSheetLayout *sheet;
    guint width, height;
    double scale; /* pixels to a millimetre */
    MwPixels pixels;
    guint depth;        /* bits a sample */
    MwColor palette[5]; /* the first is the background */
    guint palette_size;

    cairo_format_t format;
    gsize stride;
    guint band_height;
} MwRaster;

MwRaster mw_raster_plan(const MwSheetLayout *sheet, MwExtent pixels, double dpi);

guint mw_raster_count_bands(const MwRaster *raster);
/* Returns the bytes of a row, packed as PNG has it. */
gsize mw_raster_row_size(const MwRaster *raster);

/* Receives a packed row, which stays valid during this call and the next. */
typedef void (*MwRowFunc)(const guint8 *row, gpointer data);

/* Draws a band, and hands its rows over in order. Several threads may do so at once. */
gboolean mw_raster_draw_band(const MwRaster *raster, guint index, MwRowFunc take, gpointer data,
                             GError **error);
