/* Written pictures read back as pixels, and measured without the product's help. */
#pragma once

#include "fixture.h"

typedef struct {
    int width, height;
    guint8 *gray; /* as seen on white */
} Picture;

void picture_clear(Picture *picture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)

Picture picture_of_surface(cairo_surface_t *surface);
/* The design's PNG export. */
Picture picture_of_design(const MwDesign *design, gboolean solution);
/* Pages count from 1. */
Picture picture_of_pdf(const char *path, guint page, double dpi);

static inline guint8 picture_at(Picture picture, int x, int y)
{
    return picture.gray[y * picture.width + x];
}

/* The box, in pixels, round all that is not nearly white. */
MwRect picture_ink(Picture picture);
/* The connected pieces of dark, or of light, but for specks. */
guint picture_count_pieces(Picture picture, gboolean dark);

/* Returns the picture with all ink grown by this many pixels, in black and white. */
Picture picture_thickened(Picture picture, double by);
/* Greys the light piece that the pixel is in. Returns its size. */
guint picture_flood(Picture picture, int x, int y);
#define PICTURE_FLOODED 200

/* Writes the design to "maze.pdf", or says why not. */
gboolean write_pdf(const MwDesign *design, GError **error);
guint pdf_page_count(const char *path);
/* Of its first page, in mm. */
MwExtent pdf_extent(const char *path);
