#include "flat-painter.h"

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

static void draw(MwPainter *painter, const MwStep *steps, guint count)
{
    const MwFlatPainter *self = (MwFlatPainter *)painter;
    for (guint i = 1; i < count; i++) {
        const MwStep *step = &steps[i];
        if (step->kind == MW_STEP_MOVE || step->kind == MW_STEP_CLOSE)
            continue;
        const double longest =
            step->kind == MW_STEP_LINE ? self->longest_line : LONGEST_CURVED_LINE;
        const guint lines = (guint)(mw_point_distance(step[-1].to, step->to) / longest - 1e-6) + 1;
        MwPoint from = step[-1].to;
        for (guint line = 1; line <= lines; line++) {
            const MwPoint to =
                line < lines ? point_on(step, step[-1].to, (double)line / lines) : step->to;
            self->take(from, to, self->data);
            from = to;
        }
    }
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
                            .end = end},
                           longest_line,
                           take,
                           data};
}
