#include "flat-painter.h"

#include "geometry/polyline.h"

#define LONGEST_CURVED_LINE 0.25

static MwPoint point_on(const MwStep *step, MwPoint from, double fraction)
{
    const MwPoint straight = mw_point_between(from, step->to, fraction);
    if (step->kind == MW_STEP_CURVE)
        return mw_point_between(mw_point_between(from, step->via, fraction),
                                mw_point_between(step->via, step->to, fraction), fraction);
    if (step->kind != MW_STEP_ARC)
        return straight;
    return mw_point_advance(step->via, mw_point_direction(step->via, straight),
                            mw_point_distance(step->via, from));
}

static guint count_lines(const MwFlatPainter *self, const MwStep *step, MwPoint from)
{
    const double length = mw_point_distance(from, step->to);
    const guint by_length = (guint)(length / self->longest_line - 1e-6) + 1;
    if (step->kind == MW_STEP_LINE)
        return by_length;
    if (self->tolerance == 0)
        return (guint)(length / LONGEST_CURVED_LINE - 1e-6) + 1;
    /* The error falls with the square of the number of lines. The factor 1.3 allows for an arc's
     * lines being of unequal length. */
    const double bulge =
        mw_point_distance(point_on(step, from, 0.5), mw_point_between(from, step->to, 0.5));
    return MAX((guint)(1.3 * sqrt(bulge / self->tolerance)) + 1, by_length);
}

static void draw(MwPainter *painter, const MwStep *steps, guint count)
{
    const MwFlatPainter *self = (MwFlatPainter *)painter;
    MwPoint start = steps[0].to;
    for (const MwStep *step = steps + 1; step < steps + count; step++) {
        MwPoint from = step[-1].to;
        if (step->kind == MW_STEP_MOVE)
            start = step->to;
        if (step->kind == MW_STEP_CLOSE && mw_point_distance(from, start) > 1e-6)
            self->take(from, start, self->data);
        if (step->kind == MW_STEP_MOVE || step->kind == MW_STEP_CLOSE)
            continue;
        for (guint line = 1, lines = count_lines(self, step, from); line <= lines; line++) {
            const MwPoint to =
                line < lines ? point_on(step, step[-1].to, (double)line / lines) : step->to;
            self->take(from, to, self->data);
            from = to;
        }
    }
}

static void skip_text(MwPainter *painter G_GNUC_UNUSED, const MwText *text G_GNUC_UNUSED,
                      MwPoint origin G_GNUC_UNUSED, MwColor color G_GNUC_UNUSED)
{
}

static void skip_image(MwPainter *painter G_GNUC_UNUSED, cairo_surface_t *image G_GNUC_UNUSED,
                       MwRect box G_GNUC_UNUSED)
{
}

static void begin(MwPainter *painter G_GNUC_UNUSED, const MwPen *pen G_GNUC_UNUSED)
{
}

static void end(MwPainter *painter G_GNUC_UNUSED)
{
}

MwFlatPainter mw_flat_painter(const MwPainter *model, double longest_line, MwLineFunc take,
                              gpointer data)
{
    return (MwFlatPainter){{.transform = model->transform,
                            .clip = model->clip,
                            .longest_stroke = G_MAXUINT,
                            .error = model->error,
                            .begin = begin,
                            .draw = draw,
                            .end = end,
                            .text = skip_text,
                            .image = skip_image},
                           longest_line,
                           take,
                           data};
}

static void add_line(MwPoint from, MwPoint to, gpointer data)
{
    GPtrArray *polylines = data;
    GArray *last = polylines->len > 0 ? polylines->pdata[polylines->len - 1] : NULL;
    if (!last || mw_point_distance(mw_ring_point(last, last->len - 1), from) > 1e-9) {
        g_ptr_array_add(polylines, last = mw_polyline_new());
        mw_polyline_add(last, from);
    }
    mw_polyline_add(last, to);
}

MwFlatPainter mw_flat_recorder(const MwPainter *model, double longest_line, GPtrArray *polylines)
{
    return mw_flat_painter(model, longest_line, add_line, polylines);
}
