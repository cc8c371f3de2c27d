#include "cairo-painter.h"

#include "cairo-pictures.h"

void mw_cairo_set_color(cairo_t *cr, MwColor color, double opacity)
{
    cairo_set_source_rgba(cr, color.red / 255.0, color.green / 255.0, color.blue / 255.0, opacity);
}

static void set_color(const MwCairoPainter *self, MwColor color)
{
    if (self->alpha_of) {
        cairo_set_operator(self->cr, CAIRO_OPERATOR_SOURCE);
        cairo_set_source_rgba(self->cr, 0, 0, 0, self->alpha_of(color, self->alpha_data) / 255.0);
    } else {
        mw_cairo_set_color(self->cr, color, 1 - self->transparency);
    }
}

static void begin(MwPainter *painter, const MwPen *pen)
{
    MwCairoPainter *self = (MwCairoPainter *)painter;
    self->pen = *pen;
    self->pen.on_pixels = pen->on_pixels && self->pixels;
    double width = pen->width * painter->transform.scale;
    if (self->pixels && width > 0 && !pen->toned)
        width = MAX(1, self->pen.on_pixels ? round(width) : width);
    self->pixel_shift = fmod(width, 2) / 2;
    set_color(self, pen->color);
    cairo_set_fill_rule(self->cr,
                        pen->overlapping ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_line_width(self->cr, width);
    /* Rounding a line of a pixel or two shows nothing, and costs several times as much. */
    const gboolean round = pen->round && (!self->pixels || width > 2);
    cairo_set_line_cap(self->cr, round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_join(self->cr, round                           ? CAIRO_LINE_JOIN_ROUND
                                  : pen->round && !pen->on_pixels ? CAIRO_LINE_JOIN_BEVEL
                                                                  : CAIRO_LINE_JOIN_MITER);
}

/* Rounds half up, without a call to the maths library. Coordinates are within a few cells of the
 * clip, far inside this range. */
static inline double nearest_whole(double value)
{
    const double range = 1 << 30;
    return (double)(gint64)(value + (range + 0.501)) - range;
}

static inline MwPoint place(const MwCairoPainter *self, MwPoint point)
{
    point = mw_transform_point(self->painter.transform, point);
    if (!self->pen.on_pixels)
        return point;
    return (MwPoint){nearest_whole(point.x - self->pixel_shift) + self->pixel_shift,
                     nearest_whole(point.y - self->pixel_shift) + self->pixel_shift};
}

/* One cubic for each eighth of a turn or less, which is off by four millionths of the radius. */
static void add_arc(cairo_t *cr, MwPoint center, MwPoint from, MwPoint to)
{
    MwPoint ends[3] = {mw_point_minus(from, center), mw_point_minus(to, center)};
    const double radius = mw_point_length(ends[0]);
    guint pieces = 1;
    if (mw_point_dot(ends[0], ends[1]) < G_SQRT2 / 2 * radius * radius) {
        ends[2] = ends[1];
        ends[1] = mw_point_with_length(mw_point_between(ends[0], ends[2], 0.5), radius);
        pieces = 2;
    }
    for (guint i = 0; i < pieces; i++) {
        const MwPoint a = ends[i];
        const MwPoint b = ends[i + 1];
        const double cosine = mw_point_dot(a, b) / (radius * radius);
        const double half_cosine = sqrt((1 + cosine) / 2);
        const double reach =
            2 * mw_point_cross(a, b) / (radius * radius) / (3 * half_cosine * (1 + half_cosine));
        cairo_curve_to(cr, center.x + a.x - reach * a.y, center.y + a.y + reach * a.x,
                       center.x + b.x + reach * b.y, center.y + b.y - reach * b.x, center.x + b.x,
                       center.y + b.y);
    }
}

static void add_curve(cairo_t *cr, MwPoint via, MwPoint from, MwPoint to)
{
    const MwPoint first = mw_point_between(from, via, 2.0 / 3);
    const MwPoint second = mw_point_between(to, via, 2.0 / 3);
    cairo_curve_to(cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

static void draw(MwPainter *painter, const MwStep *steps, guint count)
{
    const MwCairoPainter *self = (MwCairoPainter *)painter;
    cairo_t *cr = self->cr;
    MwPoint from = {0, 0};
    painter->stopped = painter->stopped || !mw_progress_report(self->progress, 0, 0, NULL);
    if (painter->stopped)
        return;
    for (guint i = 0; i < count; i++) {
        const MwPoint to = place(self, steps[i].to);
        if (steps[i].kind == MW_STEP_LINE)
            cairo_line_to(cr, to.x, to.y);
        else if (steps[i].kind == MW_STEP_MOVE)
            cairo_move_to(cr, to.x, to.y);
        else if (steps[i].kind == MW_STEP_ARC)
            add_arc(cr, place(self, steps[i].via), from, to);
        else if (steps[i].kind == MW_STEP_CURVE)
            add_curve(cr, place(self, steps[i].via), from, to);
        else
            cairo_close_path(cr);
        from = to;
    }
    if (self->pen.width > 0)
        cairo_stroke(cr);
    else
        cairo_fill(cr);
}

static void end(MwPainter *painter G_GNUC_UNUSED)
{
}

static MwPictureTarget target_of(MwCairoPainter *self)
{
    return (MwPictureTarget){self->cr, self->flattens ? self->painter.ground : (MwColor){0},
                             &self->images_shown};
}

static void draw_image(MwPainter *painter, cairo_surface_t *image, MwRect box)
{
    mw_show_image(target_of((MwCairoPainter *)painter), image,
                  mw_transform_rect(painter->transform, box));
}

static void draw_text(MwPainter *painter, const MwText *text, MwPoint origin, MwColor color)
{
    MwCairoPainter *self = (MwCairoPainter *)painter;
    const MwPoint at = mw_transform_point(painter->transform, origin);
    const double scale = text->scale * painter->transform.scale;
    cairo_save(self->cr);
    set_color(self, color);
    cairo_translate(self->cr, at.x, at.y);
    cairo_scale(self->cr, scale, scale);
    if (self->prints && mw_text_has_color(text))
        mw_show_text_with_emoji(target_of(self), text->layout, scale);
    else
        pango_cairo_show_layout(self->cr, text->layout);
    cairo_new_path(self->cr);
    cairo_restore(self->cr);
}

static void turn(MwPainter *painter, MwPoint center, int quarters)
{
    cairo_t *cr = ((MwCairoPainter *)painter)->cr;
    const MwPoint at = mw_transform_point(painter->transform, center);
    MwRect *clip = &painter->clip;
    cairo_translate(cr, at.x, at.y);
    cairo_transform(cr, &(cairo_matrix_t){0, quarters, -quarters, 0, 0, 0});
    cairo_translate(cr, -at.x, -at.y);
    cairo_clip_extents(cr, &clip->left, &clip->top, &clip->right, &clip->bottom);
}

MwCairoPainter mw_cairo_painter(cairo_t *cr, MwTransform transform)
{
    MwRect clip;
    cairo_clip_extents(cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
    return (MwCairoPainter){.painter = {.transform = transform,
                                        .clip = clip,
                                        .longest_stroke = 4000,
                                        .ground = MW_WHITE,
                                        .begin = begin,
                                        .draw = draw,
                                        .end = end,
                                        .text = draw_text,
                                        .image = draw_image,
                                        .turn = turn},
                            .cr = cr};
}
