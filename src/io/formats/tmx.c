/* A map for the Tiled editor. Its tile set is embedded, so that the one file is all it takes. */
#include "writers.h"

#define TILE_PIXELS 16

static void write_tile(MwOutput *output, MwTile tile, MwColor color)
{
    static const char *const names[] = {"wall", "floor", "entry", "exit", "solution"};
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, TILE_PIXELS, TILE_PIXELS);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    mw_cairo_set_color(cr, color, 1);
    cairo_paint(cr);
    g_autofree char *png = mw_image_encode(surface);
    mw_output_printf(output,
                     "  <tile id=\"%u\" type=\"%s\">\n"
                     "   <image format=\"png\" width=\"%d\" height=\"%d\"><data "
                     "encoding=\"base64\">%s</data></image>\n"
                     "  </tile>\n",
                     tile, names[tile], TILE_PIXELS, TILE_PIXELS, png);
}

static void write_tile_set(const MwExport *export, MwOutput *output)
{
    const MwLook *look = &export->design->look;
    const MwColor background = look->background.visible ? look->background : MW_WHITE;
    const MwColor colors[] = {look->wall_color,
                              look->floor_color.visible ? look->floor_color : background,
                              {0x2e, 0xc2, 0x7e, TRUE},
                              {0x35, 0x84, 0xe4, TRUE},
                              look->solution_color};
    const guint count = MW_TILE_SOLUTION + (export->solution != NULL);
    mw_output_printf(output,
                     " <tileset firstgid=\"1\" name=\"maze\" tilewidth=\"%d\" tileheight=\"%d\" "
                     "tilecount=\"%u\" columns=\"0\">\n",
                     TILE_PIXELS, TILE_PIXELS, count);
    for (MwTile tile = 0; tile < count; tile++)
        write_tile(output, tile, colors[tile]);
    mw_output_puts(output, " </tileset>\n");
}

void mw_write_tmx(const MwExport *export, MwOutput *output)
{
    const MwTileView *tile_view = &export->tile_view;
    mw_output_printf(
        output,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%u\" "
        "height=\"%u\" "
        "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"2\" nextobjectid=\"1\">\n",
        tile_view->columns, tile_view->rows, TILE_PIXELS, TILE_PIXELS);
    if (export->design->page.title) {
        g_autofree char *printable = mw_text_printable(export->design->page.title);
        g_autofree char *title = g_markup_escape_text(printable, -1);
        mw_output_printf(
            output, " <properties>\n  <property name=\"title\" value=\"%s\"/>\n </properties>\n",
            title);
    }
    write_tile_set(export, output);
    mw_output_printf(
        output,
        " <layer id=\"1\" name=\"maze\" width=\"%u\" height=\"%u\">\n  <data encoding=\"csv\">\n",
        tile_view->columns, tile_view->rows);
    mw_write_tiles(tile_view, (MwSpelling){"12345", ',', "", ",\n", "\n"}, output);
    mw_output_puts(output, "</data>\n </layer>\n</map>\n");
}
