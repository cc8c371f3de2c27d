/* The interface through which every picture is drawn, whether by Cairo or by the SVG and fast PDF
 * writers. Paths arrive in batches of a bounded size, so that no picture is ever held whole. */
#pragma once

#include "geometry/geometry.h"
#include "text.h"
#include "units.h"

typedef struct {
    double scale;
    MwPoint offset;
} MwTransform;

static inline MwPoint mw_transform_point(MwTransform transform, MwPoint point)
{
    return mw_point_advance(transform.offset, point, transform.scale);
}

static inline MwPoint mw_transform_back(MwTransform transform, MwPoint point)
{
    return (MwPoint){(point.x - transform.offset.x) / transform.scale,
                     (point.y - transform.offset.y) / transform.scale};
}

static inline MwRect mw_transform_rect(MwTransform transform, MwRect rect)
{
    const MwPoint corner = mw_transform_point(transform, (MwPoint){rect.left, rect.top});
    return (MwRect){corner.x, corner.y, corner.x + mw_rect_width(rect) * transform.scale,
                    corner.y + mw_rect_height(rect) * transform.scale};
}

static inline MwTransform mw_transform_invert(MwTransform transform)
{
    return (MwTransform){1 / transform.scale, mw_transform_back(transform, (MwPoint){0, 0})};
}

/* First `inner`, then `outer`. */
static inline MwTransform mw_transform_chain(MwTransform outer, MwTransform inner)
{
    return (MwTransform){outer.scale * inner.scale, mw_transform_point(outer, inner.offset)};
}

/* At this scale, puts the point `from` on the point `to`. */
static inline MwTransform mw_transform_pinning(double scale, MwPoint from, MwPoint to)
{
    return (MwTransform){scale, mw_point_advance(to, from, -scale)};
}

typedef enum {
    MW_STEP_MOVE,
    MW_STEP_LINE,
    MW_STEP_ARC,   /* the short way round `via`, by at most a quarter turn */
    MW_STEP_CURVE, /* quadratic, with `via` as its control point */
    MW_STEP_CLOSE,
} MwStepKind;

typedef struct {
    MwStepKind kind;
    MwPoint to, via;
} MwStep;

typedef struct {
    const char *group; /* its SVG id, unique in a picture; NULL for part of another group */
    MwColor color;
    double width; /* 0 fills, by the even-odd rule */
    gboolean round;
    gboolean on_pixels;   /* lines are horizontal or vertical, and may be moved onto whole pixels */
    gboolean toned;       /* its width stands for a tone, and is kept even below a pixel */
    gboolean overlapping; /* a fill of small clockwise shapes that may overlap: their union */
} MwPen;

/* What a drawing needs from a bitmap. One that needs neither fits into a small palette. */
typedef enum {
    MW_NEEDS_ANTIALIASING = 1 << 0, /* it has text, curves or slanting lines */
    MW_NEEDS_FULL_COLOR = 1 << 1,   /* it has images, emoji or coloured cells */
} MwPaintNeeds;

/* Returns what a text needs in this font. The text may be NULL. */
static inline MwPaintNeeds mw_text_needs(const char *text, const char *font)
{
    if (!text)
        return 0;
    g_auto(MwText) laid_out = mw_text_new(text, (MwTextStyle){.font = font, .size = 1});
    return MW_NEEDS_ANTIALIASING | (mw_text_has_color(&laid_out) ? MW_NEEDS_FULL_COLOR : 0);
}

typedef struct MwPainter MwPainter;

struct MwPainter {
    MwTransform transform; /* from what is drawn to the painter's own units */
    MwRect clip;           /* in its own units: nothing outside need be drawn */
    guint longest_stroke;  /* in steps; a longer stroke is split */
    MwColor ground;        /* the colour under the text or image that is drawn next */

    double hairline;  /* in its own units; if set, all is drawn as outlines of this width */
    double finest;    /* the least width of a hairline, so that it shows on screen */
    gboolean stopped; /* set after an error or cancellation */

    GError **error; /* where to report a lack of memory, which also stops it; may be NULL */

    void (*begin)(MwPainter *painter, const MwPen *pen);
    void (*draw)(MwPainter *painter, const MwStep *steps, guint count);
    void (*end)(MwPainter *painter);
    /* `origin` is where the layout's own origin goes. */
    void (*text)(MwPainter *painter, const MwText *text, MwPoint origin, MwColor color);
    void (*image)(MwPainter *painter, cairo_surface_t *image, MwRect box);
    /* Rotates all later drawing about the point, by 1 (clockwise) or -1 quarter turns. Only the
     * Cairo painter has it. */
    void (*turn)(MwPainter *painter, MwPoint center, int quarters);
};

/* Zeroed memory for drawing, or NULL once the painter has stopped. */
static inline gpointer mw_painter_allocate(MwPainter *painter, gsize count, gsize size)
{
    if (painter->error && *painter->error)
        painter->stopped = TRUE;
    gpointer memory = painter->stopped ? NULL : mw_allocate(count, size, painter->error);
    painter->stopped = !memory;
    return memory;
}

/* The clip, in the units that are being drawn in. */
static inline MwRect mw_painter_area(const MwPainter *painter)
{
    return mw_transform_rect(mw_transform_invert(painter->transform), painter->clip);
}
