/* A sheet as rows of pixels, at the smallest depth that is exact, drawn a band at a time. */
#pragma once

#include "progress.h"
#include "sheet-layout.h"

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

/* Takes a row, packed as PNG has it. */
typedef gboolean (*MwRowFunc)(const guint8 *row, gpointer data, GError **error);

/* Draws the bands on several cores, and hands their rows over in order on this thread. */
gboolean mw_raster_draw(const MwRaster *raster, MwRowFunc take, gpointer data,
                        const MwProgress *progress, GError **error);
