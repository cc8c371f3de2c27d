/* The frames, rules and stars of a designed page. All lengths are in mm, and no line is finer than
 * print on demand allows. */
#pragma once

#include "page-setup.h"
#include "paint/painter.h"

/* The ink stays inside the box. `size` is that of a title on the page. */
void mw_draw_frame(MwPainter *painter, MwPageStyle style, MwRect box, double size, MwColor color);
void mw_draw_rule(MwPainter *painter, MwPoint from, double right, double width, MwColor color);
void mw_fill_box(MwPainter *painter, MwRect box, double radius, MwColor color);

/* A row of `count` stars that is as wide as the box, of which the first `filled` are solid. */
void mw_draw_stars(MwPainter *painter, MwRect box, guint filled, guint count, MwColor color);
/* A number in the painter's ground colour on a disc that fills the box. */
void mw_draw_badge(MwPainter *painter, guint number, MwRect box, const char *font, MwColor color);
/* A word with a line to write on after it, along the bottom of the box. */
void mw_draw_blank_line(MwPainter *painter, const char *word, MwRect box, MwTextStyle style,
                        MwColor color);
