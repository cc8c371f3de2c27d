/* SVG at true size: plain paths in named groups, without transforms. One user unit is one cell
 * pitch, which makes the path data of a square maze small whole numbers. */
#include "image/image-detail.h"
#include "paint/fonts.h"
#include "writers.h"

typedef struct {
    gint64 x, y;
} Fixed;

typedef struct {
    MwPainter painter;
    MwOutput *output;
    gboolean layered; /* its groups are layers in Inkscape */
    double cell_size; /* in mm */
    guint decimals;
    double precision; /* 10^decimals */
    guint64 steps, expected_steps;
} Svg;

static inline gint64 fixed(const Svg *svg, double value)
{
    value *= svg->precision;
    return (gint64)(value + (value < 0 ? -0.5 : 0.5));
}

static inline Fixed fixed_point(const Svg *svg, MwPoint point)
{
    point = mw_transform_point(svg->painter.transform, point);
    return (Fixed){fixed(svg, point.x), fixed(svg, point.y)};
}

static inline char *put_number(const Svg *svg, char *to, gint64 value)
{
    return mw_format_fixed(to, value, svg->decimals, TRUE);
}

static inline char *put_pair(const Svg *svg, char *to, gint64 x, gint64 y)
{
    to = put_number(svg, to, x);
    *to = ' ';
    return put_number(svg, to + (y >= 0), y);
}

static inline char *put_line(const Svg *svg, char *to, Fixed by)
{
    if (by.x != 0 && by.y != 0) {
        *to = 'l';
        return put_pair(svg, to + 1, by.x, by.y);
    }
    *to = by.y == 0 ? 'h' : 'v';
    return put_number(svg, to + 1, by.x + by.y);
}

static char *put_arc(const Svg *svg, char *to, const MwStep *step, Fixed by)
{
    const MwPoint from = mw_point_minus(step[-1].to, step->via);
    const gint64 radius = fixed(svg, mw_point_length(from) * svg->painter.transform.scale);
    *to = 'a';
    to = put_pair(svg, to + 1, radius, radius);
    to = g_stpcpy(to, mw_point_cross(from, mw_point_minus(step->to, step->via)) > 0 ? " 0 0 1 "
                                                                                    : " 0 0 0 ");
    return put_pair(svg, to - (by.x < 0), by.x, by.y);
}

/* Relative coordinates are differences of rounded absolute ones, so rounding errors do not add
 * up. */
static void draw(MwPainter *painter, const MwStep *steps, guint count)
{
    Svg *svg = (Svg *)painter;
    Fixed at = {0, 0};
    mw_output_puts(svg->output, "<path d=\"");
    for (const MwStep *step = steps; step < steps + count; step++) {
        char *to = mw_output_reserve(svg->output, (gsize)6 * MW_LONGEST_NUMBER);
        const Fixed next = fixed_point(svg, step->to);
        const Fixed by = {next.x - at.x, next.y - at.y};
        if (step->kind == MW_STEP_LINE) {
            to = put_line(svg, to, by);
        } else if (step->kind == MW_STEP_MOVE) {
            *to = 'M';
            to = put_pair(svg, to + 1, next.x, next.y);
        } else if (step->kind == MW_STEP_ARC) {
            to = put_arc(svg, to, step, by);
        } else if (step->kind == MW_STEP_CURVE) {
            const Fixed via = fixed_point(svg, step->via);
            *to = 'q';
            to = put_pair(svg, to + 1, via.x - at.x, via.y - at.y);
            *to = ' ';
            to = put_pair(svg, to + 1, by.x, by.y);
        } else {
            *to++ = 'z';
        }
        svg->output->next = to;
        at = next;
    }
    mw_output_puts(svg->output, "\"/>\n");
    svg->steps += count;
    painter->stopped = !mw_output_report(svg->output, svg->steps, svg->expected_steps);
}

static void write_attribute(MwOutput *output, const char *name, double value, const char *unit)
{
    mw_output_printf(output, " %s=\"", name);
    mw_output_number(output, value);
    mw_output_printf(output, "%s\"", unit);
}

static void begin(MwPainter *painter, const MwPen *pen)
{
    MwOutput *output = ((Svg *)painter)->output;
    g_autofree char *color = mw_color_format(pen->color);
    mw_output_puts(output, "<g");
    if (pen->group)
        mw_output_printf(output, " id=\"%s\"", pen->group);
    if (pen->group && ((Svg *)painter)->layered)
        mw_output_printf(output, " inkscape:groupmode=\"layer\" inkscape:label=\"%s\"", pen->group);
    if (pen->width == 0) {
        mw_output_printf(output, " fill=\"%s\" fill-rule=\"%s\">\n", color,
                         pen->overlapping ? "nonzero" : "evenodd");
        return;
    }
    mw_output_printf(output, " fill=\"none\" stroke=\"%s\"", color);
    write_attribute(output, "stroke-width", pen->width * painter->transform.scale, "");
    mw_output_printf(output, " stroke-linecap=\"%s\" stroke-linejoin=\"%s\">\n",
                     pen->round ? "round" : "square", pen->round ? "round" : "miter");
}

static void end(MwPainter *painter)
{
    mw_output_puts(((Svg *)painter)->output, "</g>\n");
}

/* Returns the families as a CSS list inside an attribute, which ends in a generic one. */
static char *quote_families(const PangoFontDescription *font)
{
    const char *list = pango_font_description_get_family(font);
    g_autofree char *plain = g_strdelimit(mw_text_printable(list ? list : ""), "'\\\n", ' ');
    g_auto(GStrv) families = g_strsplit(plain, ",", -1);
    GString *quoted = g_string_new(NULL);
    const char *generic = NULL;
    for (char **family = families; *family && !generic; family++) {
        generic = mw_font_generic_name(g_strstrip(*family));
        g_autofree char *escaped = g_markup_escape_text(*family, -1);
        if (!generic && *escaped)
            g_string_append_printf(quoted, "'%s', ", escaped);
    }
    return g_string_free(g_string_append(quoted, generic ? generic : "sans-serif"), FALSE);
}

static char *escape_line(const PangoLayoutLine *line, const MwText *text)
{
    const char *words = pango_layout_get_text(text->layout);
    const MwTextRange stressed = mw_text_stressed_range(text);
    const int end = line->start_index + line->length;
    const int from = CLAMP(stressed.start, line->start_index, end);
    const int to = CLAMP(stressed.end, from, end);
    g_autofree char *before =
        g_markup_escape_text(words + line->start_index, from - line->start_index);
    g_autofree char *bold = g_markup_escape_text(words + from, to - from);
    g_autofree char *after = g_markup_escape_text(words + to, end - to);
    return *bold ? g_strdup_printf("%s<tspan font-weight=\"700\">%s</tspan>%s", before, bold, after)
                 : g_strconcat(before, after, NULL);
}

static void write_text_line(MwOutput *output, PangoLayoutIter *line, const MwText *text)
{
    const PangoLayoutLine *own = pango_layout_iter_get_line_readonly(line);
    PangoRectangle box;
    pango_layout_iter_get_line_extents(line, NULL, &box);
    g_autofree char *escaped = escape_line(own, text);
    mw_output_puts(output, "<text");
    write_attribute(output, "x", (box.x + box.width / 2.0) / PANGO_SCALE, "");
    write_attribute(output, "y", (double)pango_layout_iter_get_baseline(line) / PANGO_SCALE, "");
    mw_output_printf(output, "%s>%s</text>\n",
                     own->resolved_dir == PANGO_DIRECTION_RTL ? " direction=\"rtl\"" : "", escaped);
}

/* Only text gets a transform, because viewers distort the glyphs of a font that is one unit
 * high. */
static void draw_text(MwPainter *painter, const MwText *text, MwPoint origin, MwColor color)
{
    MwOutput *output = ((Svg *)painter)->output;
    const PangoFontDescription *font = pango_layout_get_font_description(text->layout);
    const MwPoint at = mw_transform_point(painter->transform, origin);
    g_autofree char *fill = mw_color_format(color);
    g_autofree char *family = quote_families(font);
    char numbers[3][G_ASCII_DTOSTR_BUF_SIZE];
    const double values[] = {at.x, at.y, text->scale * painter->transform.scale};
    for (guint i = 0; i < G_N_ELEMENTS(values); i++)
        g_ascii_formatd(numbers[i], sizeof numbers[i], "%.7g", values[i]);
    mw_output_printf(
        output,
        "<g class=\"text\" transform=\"translate(%s %s) scale(%s)\" fill=\"%s\" font-family=\"%s\" "
        "font-size=\"%d\" "
        "font-weight=\"%d\" font-style=\"%s\" text-anchor=\"middle\" xml:space=\"preserve\">\n",
        numbers[0], numbers[1], numbers[2], fill, family, (int)MW_TEXT_EM,
        pango_font_description_get_weight(font),
        pango_font_description_get_style(font) == PANGO_STYLE_NORMAL ? "normal" : "italic");
    g_autoptr(PangoLayoutIter) line = pango_layout_get_iter(text->layout);
    do
        write_text_line(output, line, text);
    while (pango_layout_iter_next_line(line));
    end(painter);
}

static void draw_image(MwPainter *painter, cairo_surface_t *image, MwRect box)
{
    MwOutput *output = ((Svg *)painter)->output;
    box = mw_transform_rect(painter->transform, box);
    const double side = MAX(mw_rect_width(box), mw_rect_height(box)) * ((Svg *)painter)->cell_size;
    g_autoptr(cairo_surface_t) sharp =
        mw_image_with_detail(image, side * MW_USUAL_DPI / MW_MM_PER_INCH);
    g_autofree char *png = mw_image_encode(sharp);
    mw_output_puts(output, "<image");
    write_attribute(output, "x", box.left, "");
    write_attribute(output, "y", box.top, "");
    write_attribute(output, "width", mw_rect_width(box), "");
    write_attribute(output, "height", mw_rect_height(box), "");
    mw_output_printf(
        output,
        " xmlns:xlink=\"http://www.w3.org/1999/xlink\" xlink:href=\"data:image/png;base64,%s\"/>\n",
        png);
}

static void write_header(MwOutput *output, const MwSheetLayout *sheet, MwRect view)
{
    const MwColor background = sheet->scene.design->look.background;
    mw_output_puts(
        output,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"");
    if (sheet->scene.cut)
        mw_output_puts(output, " xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"");
    write_attribute(output, "width", sheet->extent.width, "mm");
    write_attribute(output, "height", sheet->extent.height, "mm");
    const double box[] = {view.left, view.top, mw_rect_width(view), mw_rect_height(view)};
    for (guint i = 0; i < G_N_ELEMENTS(box); i++) {
        mw_output_puts(output, i ? " " : " viewBox=\"");
        mw_output_number(output, box[i]);
    }
    mw_output_puts(output, "\">\n");
    if (!background.visible)
        return;
    /* The background is no path, so that a plotter does not take it for a line to draw. */
    static const char *const names[] = {"x", "y", "width", "height"};
    g_autofree char *fill = mw_color_format(background);
    mw_output_printf(output, "<rect id=\"background\" fill=\"%s\"", fill);
    for (guint i = 0; i < G_N_ELEMENTS(box); i++)
        write_attribute(output, names[i], box[i], "");
    mw_output_puts(output, "/>\n");
}

void mw_write_svg(const MwExport *export, MwOutput *output)
{
    const MwSheetLayout *sheet = export->sheet;
    const MwGrid *grid = export->design->maze->grid;
    /* In a large maze two decimals are enough, and long paths are split so that any viewer reads
     * them. */
    const gboolean large = grid->cell_count > MW_LARGE_MAZE;
    const MwTransform to_cells = mw_transform_invert(sheet->placement);
    const MwRect view =
        mw_transform_rect(to_cells, (MwRect){0, 0, sheet->extent.width, sheet->extent.height});
    Svg svg = {.painter = {.transform = to_cells,
                           .clip = view,
                           .longest_stroke = large ? 3000 : G_MAXUINT,
                           .error = &output->error,
                           .begin = begin,
                           .draw = draw,
                           .end = end,
                           .text = draw_text,
                           .image = draw_image},
               .output = output,
               .layered = sheet->scene.cut,
               .cell_size = sheet->placement.scale,
               .decimals = large ? 2 : 4,
               .precision = large ? 1e2 : 1e4,
               .expected_steps = (guint64)grid->cell_count * grid->links.sides / 4};
    write_header(output, sheet, view);
    mw_sheet_layout_draw(sheet, &svg.painter);
    mw_output_puts(output, "</svg>\n");
}
