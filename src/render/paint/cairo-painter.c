#include "cairo-painter.h"

#include "cairo-pictures.h"
#include "cubics.h"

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

static void add_curve(cairo_t *cr, MwStepKind kind, MwPoint from, MwPoint via, MwPoint to)
{
    MwCubic cubics[2];
    const MwCubic *end = cubics + mw_cubics_for(kind, from, via, to, cubics);
    for (const MwCubic *cubic = cubics; cubic < end; cubic++)
        cairo_curve_to(cr, cubic->first.x, cubic->first.y, cubic->second.x, cubic->second.y,
                       cubic->to.x, cubic->to.y);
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
        const MwPoint to = mw_cairo_painter_place(self, steps[i].to);
        if (steps[i].kind == MW_STEP_LINE)
            cairo_line_to(cr, to.x, to.y);
        else if (steps[i].kind == MW_STEP_MOVE)
            cairo_move_to(cr, to.x, to.y);
        else if (steps[i].kind == MW_STEP_CLOSE)
            cairo_close_path(cr);
        else
            add_curve(cr, steps[i].kind, from, mw_cairo_painter_place(self, steps[i].via), to);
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
        mw_show_text_with_emoji(target_of(self), text, color, scale);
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
