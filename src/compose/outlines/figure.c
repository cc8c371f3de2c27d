#include "figure.h"

#include "mask.h"

/* An image is a line drawing if its lines are on average thinner than this fraction of its size. */
#define THICKEST_LINE 0.035
/* Ink that covers more of its bounding box is a texture or lettering, whose gaps are intended. */
#define DENSEST_DRAWING 0.2
/* A frame fills this share of its bounds, which allows for round corners and a crooked scan. */
#define RECTANGULAR 0.92
#define THICKEST_FRAME 0.1
#define FINEST_FRAMED 0.012
#define MOST_FRAMES 3U
/* What is in a frame must cover this share of it. Less is a detail of a rectangular figure. */
#define SMALLEST_FRAMED 0.05
/* A gap is closed only if that adds this fraction to the figure's area. A smaller opening may be
 * intended. */
#define LEAST_GAIN 0.5

/* The widths of the gaps that are closed, in this order, as fractions of the figure's size. A gap
 * up to WIDE_GAP is only reported. */
static const double gap_widths[] = {0.025, 0.05, 0.1};
#define WIDE_GAP 0.25

/* Rescales the values so that the threshold becomes MW_FIGURE_EDGE. Anti-aliased edges stay
 * soft. */
static void apply_threshold(const MwGray *gray, guint threshold, gboolean invert)
{
    const float level = 2.55F * (float)threshold - 0.01F;
    const float gain = (invert ? -MW_FIGURE_EDGE : MW_FIGURE_EDGE) / MIN(level, 255 - level);
    for (gsize i = 0; i < mw_gray_count(gray); i++) {
        const float value = MW_FIGURE_EDGE + gain * (gray->values[i] - level);
        gray->values[i] = CLAMP(value, 0, 255);
    }
}

static double size_of(MwMaskMeasures measures)
{
    return MAX(measures.extent.x, measures.extent.y);
}

static gboolean is_drawing(MwMaskMeasures ink)
{
    return ink.thickness < THICKEST_LINE * size_of(ink);
}

static gboolean is_dense(MwMaskMeasures ink)
{
    return ink.area > DENSEST_DRAWING * ink.extent.x * ink.extent.y;
}

static gboolean is_rectangle(MwMaskMeasures shape)
{
    return shape.area > RECTANGULAR * (shape.extent.x + 1) * (shape.extent.y + 1);
}

/* Fills all that the lines enclose, if that at least doubles their area. Returns whether it did. */
static gboolean fill_drawing(const MwGray *figure, const MwMask *ink, double ink_area)
{
    g_auto(MwMask) filled = mw_mask_filled(ink);
    if (mw_mask_measure(&filled).area <= 2 * ink_area)
        return FALSE;
    for (gsize i = 0; i < mw_gray_count(figure); i++)
        figure->values[i] = filled.pixels[i] ? 255 : figure->values[i];
    return TRUE;
}

/* Adds to the ink what it would enclose without gaps of this width, if that is `least_gain` pixels
 * or more. `distances` are those from the ink, and `filled` is what it encloses already. */
static gboolean close_gaps(const MwMask *ink, const MwMask *filled, const float *distances,
                           double width, double least_gain)
{
    const float reach = (float)width / 2;
    g_auto(MwMask) thick = {ink->width, ink->height, g_new0(guint8, mw_mask_count(ink))};
    for (gsize i = 0; i < mw_mask_count(ink); i++)
        thick.pixels[i] = distances[i] <= reach;
    g_auto(MwMask) cores = mw_mask_filled(&thick);
    for (gsize i = 0; i < mw_mask_count(ink); i++)
        cores.pixels[i] = cores.pixels[i] && !thick.pixels[i] && !filled->pixels[i];
    if (mw_mask_measure(&cores).area == 0)
        return FALSE;
    /* A core is an area that the thickened lines enclose. Growing it back to the real lines, and a
     * little into them, seals the gap. */
    g_autofree float *from_cores = mw_mask_distances(&cores, 1);
    gsize gain = 0;
    for (gsize i = 0; i < mw_mask_count(ink); i++)
        gain += from_cores[i] <= reach && !filled->pixels[i];
    if ((double)gain < least_gain)
        return FALSE;
    for (gsize i = 0; i < mw_mask_count(ink); i++)
        ink->pixels[i] |= from_cores[i] <= reach + 2;
    return TRUE;
}

static MwFigureRemarks complete_drawing(const MwGray *figure)
{
    g_auto(MwMask) ink = mw_mask_of_figure(figure);
    const MwMaskMeasures lines = mw_mask_measure(&ink);
    if (!is_drawing(lines))
        return 0;
    if (is_dense(lines)) {
        fill_drawing(figure, &ink, lines.area);
        return 0;
    }
    g_autofree float *distances = mw_mask_distances(&ink, 1);
    g_auto(MwMask) filled = mw_mask_filled(&ink);
    double least_gain = MAX(LEAST_GAIN * mw_mask_measure(&filled).area, 2 * lines.area);
    MwFigureRemarks remarks = 0;
    for (guint i = 0; i < G_N_ELEMENTS(gap_widths); i++) {
        if (!close_gaps(&ink, &filled, distances, gap_widths[i] * size_of(lines), least_gain))
            continue;
        remarks = MW_FIGURE_GAPS_CLOSED;
        mw_mask_clear(&filled);
        filled = mw_mask_filled(&ink);
        /* A drawing that has had one gap is likely to have more. */
        least_gain = lines.area / 4;
    }
    const gboolean encloses = fill_drawing(figure, &ink, lines.area);
    least_gain = LEAST_GAIN * mw_mask_measure(&filled).area;
    if (!encloses || close_gaps(&ink, &filled, distances, WIDE_GAP * size_of(lines), least_gain))
        remarks |= MW_FIGURE_OPEN;
    return remarks;
}

/* Returns the width of a frame: the distance from the outside at which fewer than half of the
 * pixels are ink. Returns 0 if there is no such distance up to `deepest`. */
static guint measure_frame(const MwMask *ink, const float *depths, guint deepest)
{
    g_autofree int *balances = g_new0(int, deepest + 1);
    for (gsize i = 0; i < mw_mask_count(ink); i++) {
        if (depths[i] <= (float)deepest)
            balances[(guint)depths[i]] += ink->pixels[i] ? 1 : -1;
    }
    for (guint depth = 1; depth <= deepest; depth++) {
        if (balances[depth] < 0)
            return depth;
    }
    return 0;
}

/* Erases a rectangular line round all else, and returns the area within it; 0 if there is none. A
 * bold border round a solid figure is part of the design. */
static double erase_frame(const MwGray *figure)
{
    g_auto(MwMask) ink = mw_mask_of_figure(figure);
    g_auto(MwMask) filled = mw_mask_filled(&ink);
    const MwMaskMeasures whole = mw_mask_measure(&filled);
    const MwMaskMeasures lines = mw_mask_measure(&ink);
    /* The ragged edge of a texture is no frame. */
    if (!is_rectangle(whole) ||
        (is_dense(lines) && lines.thickness < FINEST_FRAMED * size_of(lines)))
        return 0;
    g_autofree float *depths = mw_mask_distances(&filled, 0);
    const guint width = measure_frame(&ink, depths, (guint)(THICKEST_FRAME * size_of(whole)));
    if (width == 0 || (width > THICKEST_LINE * size_of(whole) && !is_drawing(lines)))
        return 0;
    /* Erase a little more than the measured width, since frames are uneven and anti-aliased. */
    for (gsize i = 0; i < mw_gray_count(figure); i++)
        figure->values[i] = depths[i] <= 1.4F * (float)width + 1 ? 0 : figure->values[i];
    return whole.area;
}

static MwMaskMeasures measure(const MwGray *figure)
{
    g_auto(MwMask) mask = mw_mask_of_figure(figure);
    return mw_mask_measure(&mask);
}

/* Erases the frames in `inner`. If what remains is large enough to be the subject, it replaces
 * `figure`. `frame_area` is the area of a frame that was removed earlier, or 0. */
static gboolean take_framed(MwGray *figure, MwGray *inner, double frame_area,
                            MwFigureRemarks *remarks)
{
    for (guint i = 0; i < MOST_FRAMES; i++) {
        const double area = erase_frame(inner);
        if (area == 0)
            break;
        frame_area = MAX(frame_area, area);
    }
    if (frame_area == 0)
        return FALSE;
    const MwFigureRemarks own = complete_drawing(inner);
    const MwMaskMeasures subject = measure(inner);
    if (subject.area < SMALLEST_FRAMED * frame_area ||
        (subject.area > frame_area / 2 && is_rectangle(subject)))
        return FALSE;
    mw_gray_clear(figure);
    *figure = (MwGray){inner->width, inner->height, g_steal_pointer(&inner->values)};
    *remarks = own | MW_FIGURE_UNFRAMED;
    return TRUE;
}

static gboolean is_plain_rectangle(const MwGray *figure)
{
    g_auto(MwMask) mask = mw_mask_of_figure(figure);
    const MwMaskMeasures shape = mw_mask_measure(&mask);
    g_auto(MwMask) filled = is_rectangle(shape) ? mw_mask_filled(&mask) : (MwMask){0};
    return filled.pixels && mw_mask_measure(&filled).area < 1.001 * shape.area;
}

MwGray mw_find_figure(cairo_surface_t *image, guint threshold, gboolean invert,
                      MwFigureRemarks *remarks)
{
    MwGray figure = mw_gray_of_figure(image);
    apply_threshold(&figure, threshold, invert);
    g_auto(MwGray) inner = {figure.width, figure.height,
                            g_memdup2(figure.values, mw_gray_count(&figure) * sizeof(float))};
    if (take_framed(&figure, &inner, 0, remarks))
        return figure;
    *remarks = complete_drawing(&figure);
    if (!is_plain_rectangle(&figure))
        return figure;
    /* An opaque rectangle on a transparent background is a frame too, and the figure is what is
     * dark on it. */
    g_auto(MwGray) dark = mw_gray_of_darkness(image);
    apply_threshold(&dark, threshold, invert);
    if (!take_framed(&figure, &dark, measure(&figure).area, remarks))
        *remarks = MW_FIGURE_RECTANGLE;
    return figure;
}

MwGray mw_find_emoji_figure(cairo_surface_t *image)
{
    const MwGray figure = mw_gray_of_opacity(image);
    apply_threshold(&figure, 50, FALSE);
    g_auto(MwMask) ink = mw_mask_of_figure(&figure);
    const MwMaskMeasures lines = mw_mask_measure(&ink);
    if (is_drawing(lines))
        fill_drawing(&figure, &ink, lines.area);
    return figure;
}

const char *mw_describe_figure(MwFigureRemarks remarks)
{
    if (remarks & MW_FIGURE_RECTANGLE)
        return _("The outline is a rectangle, as no other figure was found in the image; crop it, "
                 "or change the threshold");
    if (remarks & MW_FIGURE_OPEN)
        return _(
            "The maze follows lines of the drawing that are open; close them to fill the figure");
    if (remarks & MW_FIGURE_UNFRAMED)
        return remarks & MW_FIGURE_GAPS_CLOSED
                   ? _("The outline is the figure in the image’s frame, with its gaps closed")
                   : _("The outline is the figure in the image’s frame");
    return remarks ? _("Gaps in the lines of the drawing were closed") : NULL;
}
