/* A sheet as rows of pixels, at the smallest depth that is exact, drawn a band at a time. */
#pragma once

#include "sheet.h"

typedef enum {
    MW_PIXELS_INDEXED, /* level and upright lines only, which need no smoothing */
    MW_PIXELS_GRAY,
    MW_PIXELS_RGB,
    MW_PIXELS_RGBA,
} MwPixels;

typedef struct {
    const MwSheet *sheet;
    guint width, height;
    double scale; /* pixels to a millimetre */
    MwPixels pixels;
    guint depth;        /* bits a sample */
    MwColor palette[5]; /* the first is the background */
    guint palette_size;

    cairo_format_t format;
    gsize stride;
    guint band_height;
    guint8 *band, *row;
} MwRaster;

MwRaster *mw_raster_new(const MwSheet *sheet, MwExtent pixels, double dpi, GError **error);
void mw_raster_free(MwRaster *raster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwRaster, mw_raster_free)

/* A row packed as PNG has it, valid until the next call. Rows must be asked for in order. */
const guint8 *mw_raster_row(MwRaster *raster, guint row, GError **error);
