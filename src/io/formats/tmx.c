/* Writes a map for the Tiled editor, and the image of its tile set. If no such image is asked for,
 * the tiles are embedded in the map. */
#include "writers.h"

#define USUAL_TILE_SIZE 16U
#define TILES (MW_TILE_SOLUTION + 1U)

static const char *const names[TILES] = {"wall", "floor", "entry", "exit", "solution"};

static guint tile_size(const MwExport *export)
{
    return export->options.tile_size ? export->options.tile_size : USUAL_TILE_SIZE;
}

/* Returns a row of tiles as a PNG in base64. */
static char *draw_tiles(const MwExport *export, MwTile first, guint count)
{
    const MwLook *look = &export->design->look;
    const MwColor background = look->background.visible ? look->background : MW_WHITE;
    const MwColor colors[TILES] = {look->wall_color,
                                   look->floor_color.visible ? look->floor_color : background,
                                   {0x2e, 0xc2, 0x7e, TRUE},
                                   {0x35, 0x84, 0xe4, TRUE},
                                   look->solution_color};
    const guint size = tile_size(export);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(count * size), (int)size);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    for (guint i = 0; i < count; i++) {
        mw_cairo_set_color(cr, colors[first + i], 1);
        cairo_rectangle(cr, i * size, 0, size, size);
        cairo_fill(cr);
    }
    return mw_image_encode(surface);
}

void mw_write_tile_set(const MwExport *export, MwOutput *output)
{
    g_autofree char *png = draw_tiles(export, 0, TILES);
    gsize length = 0;
    g_base64_decode_inplace(png, &length);
    mw_output_write(output, png, length);
}

static void write_embedded_tile(const MwExport *export, MwTile tile, MwOutput *output)
{
    g_autofree char *png = draw_tiles(export, tile, 1);
    mw_output_printf(output,
                     "  <tile id=\"%u\" type=\"%s\">\n"
                     "   <image format=\"png\" width=\"%u\" height=\"%u\"><data "
                     "encoding=\"base64\">%s</data></image>\n"
                     "  </tile>\n",
                     tile, names[tile], tile_size(export), tile_size(export), png);
}

static char *escape(const char *text)
{
    g_autofree char *printable = mw_text_printable(text);
    return g_markup_escape_text(printable, -1);
}

static void write_tiles(const MwExport *export, MwOutput *output)
{
    const guint size = tile_size(export);
    g_autofree char *image = export->options.tile_set ? escape(export->options.tile_set) : NULL;
    const guint count = image || export->solution ? TILES : TILES - 1;
    mw_output_printf(output,
                     " <tileset firstgid=\"1\" name=\"maze\" tilewidth=\"%u\" tileheight=\"%u\" "
                     "tilecount=\"%u\" columns=\"%u\">\n",
                     size, size, count, image ? count : 0);
    if (image)
        mw_output_printf(output, "  <image source=\"%s\" width=\"%u\" height=\"%u\"/>\n", image,
                         count * size, size);
    for (MwTile tile = 0; tile < count; tile++) {
        if (image)
            mw_output_printf(output, "  <tile id=\"%u\" type=\"%s\"/>\n", tile, names[tile]);
        else
            write_embedded_tile(export, tile, output);
    }
    mw_output_puts(output, " </tileset>\n");
}

static void write_objects(const MwExport *export, MwOutput *output)
{
    const guint size = tile_size(export);
    mw_output_puts(output, " <objectgroup id=\"2\" name=\"endpoints\">\n");
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwPosition at = export->tile_view.ends[end];
        const char *name = names[MW_TILE_ENTRY + end];
        if (at.row >= 0)
            mw_output_printf(output,
                             "  <object id=\"%u\" name=\"%s\" type=\"%s\" x=\"%u\" y=\"%u\" "
                             "width=\"%u\" height=\"%u\"/>\n",
                             end + 1, name, name, (guint)at.column * size, (guint)at.row * size,
                             size, size);
    }
    mw_output_puts(output, " </objectgroup>\n");
}

void mw_write_tmx(const MwExport *export, MwOutput *output)
{
    const MwTileView *tile_view = &export->tile_view;
    mw_output_printf(
        output,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%u\" "
        "height=\"%u\" "
        "tilewidth=\"%u\" tileheight=\"%u\" infinite=\"0\" nextlayerid=\"3\" nextobjectid=\"3\">\n",
        tile_view->columns, tile_view->rows, tile_size(export), tile_size(export));
    if (export->design->page.title) {
        g_autofree char *title = escape(export->design->page.title);
        mw_output_printf(
            output, " <properties>\n  <property name=\"title\" value=\"%s\"/>\n </properties>\n",
            title);
    }
    write_tiles(export, output);
    mw_output_printf(
        output,
        " <layer id=\"1\" name=\"maze\" width=\"%u\" height=\"%u\">\n  <data encoding=\"csv\">\n",
        tile_view->columns, tile_view->rows);
    mw_write_tiles(tile_view, (MwSpelling){"12345", ',', "", ",\n", "\n"}, output);
    mw_output_puts(output, "</data>\n </layer>\n");
    write_objects(export, output);
    mw_output_puts(output, "</map>\n");
}
