#include "ornaments.h"

#include "paint/path-builder.h"

#define FINEST_LINE 0.31

static void trace_box(MwPainter *painter, MwPen pen, MwRect box, double radius)
{
    g_auto(MwPath) path = mw_path_begin(painter, pen, NULL);
    const MwPoint corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    if (radius == 0) {
        mw_path_rect(&path, box);
        return;
    }
    for (guint i = 0; i < 4; i++) {
        const MwPoint corner = corners[i];
        (i ? mw_path_to : mw_path_move)(
            &path,
            mw_point_advance(corner, mw_point_direction(corner, corners[(i + 3) % 4]), radius));
        mw_path_curve(
            &path, corner,
            mw_point_advance(corner, mw_point_direction(corner, corners[(i + 1) % 4]), radius));
    }
    mw_path_close(&path);
}

static void stroke_box(MwPainter *painter, MwRect box, double width, double radius, MwColor color)
{
    width = MAX(width, FINEST_LINE);
    trace_box(painter, (MwPen){.color = color, .width = width}, mw_rect_grow(box, -width / 2),
              radius);
}

void mw_fill_box(MwPainter *painter, MwRect box, double radius, MwColor color)
{
    trace_box(painter, (MwPen){.color = color}, box, radius);
}

void mw_draw_rule(MwPainter *painter, MwPoint from, double right, double width, MwColor color)
{
    width = MAX(width, FINEST_LINE);
    g_auto(MwPath) path = mw_path_begin(painter, (MwPen){.color = color, .width = width}, NULL);
    mw_path_move(&path, (MwPoint){from.x + width / 2, from.y});
    mw_path_to(&path, (MwPoint){right - width / 2, from.y});
}

void mw_draw_frame(MwPainter *painter, MwPageStyle style, MwRect box, double size, MwColor color)
{
    if (style == MW_STYLE_PLAYFUL) {
        stroke_box(painter, box, 0.09 * size, 0.9 * size, color);
    } else if (style == MW_STYLE_CLASSIC) {
        stroke_box(painter, box, 0.07 * size, 0, color);
        stroke_box(painter, mw_rect_grow(box, -0.12 * size - FINEST_LINE), 0, 0, color);
    } else if (style == MW_STYLE_RULED) {
        mw_draw_rule(painter, (MwPoint){box.left, box.bottom - FINEST_LINE}, box.right, 0, color);
    }
}

void mw_draw_stars(MwPainter *painter, MwRect box, guint filled, guint count, MwColor color)
{
    const double pitch = mw_rect_width(box) / count;
    const MwPen pens[] = {{.color = color, .width = MAX(FINEST_LINE, pitch / 22), .round = TRUE},
                          {.color = color}};
    for (guint star = 0; star < count; star++) {
        for (guint i = 0; i <= (star < filled); i++) {
            g_auto(MwPath) path = mw_path_begin(painter, pens[i], NULL);
            mw_path_star(&path, (MwPoint){box.left + (star + 0.5) * pitch, mw_rect_center(box).y},
                         0.42 * pitch);
        }
    }
}

void mw_draw_badge(MwPainter *painter, guint number, MwRect box, const char *font, MwColor color)
{
    g_autofree char *digits = g_strdup_printf("%u", number);
    const double size = mw_rect_width(box) * MIN(0.52, 1.1 / (double)strlen(digits));
    g_auto(MwText) text = mw_text_new(
        digits, (MwTextStyle){.font = font, .size = MAX(size, MW_SMALLEST_TYPE), .bold = TRUE});
    MwPath disc = mw_path_begin(painter, (MwPen){.color = color}, NULL);
    mw_path_disc(&disc, mw_rect_center(box), mw_rect_width(box) / 2);
    mw_path_end(&disc);
    mw_paint_text_at(painter, &text, mw_point_minus(mw_rect_center(box), mw_rect_center(text.ink)),
                     painter->ground);
}

void mw_draw_blank_line(MwPainter *painter, const char *word, MwRect box, MwTextStyle style,
                        MwColor color)
{
    g_auto(MwText) text = mw_text_new(word, style);
    mw_paint_text_at(painter, &text,
                     (MwPoint){box.left - text.box.left, box.bottom - text.box.bottom}, color);
    mw_draw_rule(painter,
                 (MwPoint){box.left + mw_rect_width(text.box) + 0.4 * style.size,
                           box.bottom - 0.2 * style.size},
                 box.right, 0, color);
}
