/* Walls drawn with characters: ASCII art and box drawing. A cell is several characters wide. */
#include "writers.h"

typedef struct {
    const char *posts[16]; /* indexed by the walls that meet there, one bit for each side */
    const char *horizontal_wall, *vertical_wall, *solid_cell;
    const char *wide[5], *narrow[5]; /* the other tiles, by MwTile */
} Alphabet;

static const Alphabet ascii = {
    .posts = {"+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+"},
    .horizontal_wall = "--",
    .vertical_wall = "|",
    .solid_cell = "##",
    .wide = {"", "  ", "S ", "E ", "**"},
    .narrow = {"", " ", "S", "E", "*"},
};

static const Alphabet box_drawing = {
    .posts = {"·", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"},
    .horizontal_wall = "───",
    .vertical_wall = "│",
    .solid_cell = "███",
    .wide = {"", "   ", " S ", " E ", " • "},
    .narrow = {"", " ", "S", "E", "•"},
};

/* Returns the characters for a tile. `rows` holds the row above it, its own and the one below,
 * padded with floor. */
static const char *spell(const Alphabet *alphabet, guint8 *const rows[3], gsize column,
                         gboolean wide, gboolean tall)
{
    const guint8 *here = &rows[1][column];
    if (*here != MW_TILE_WALL)
        return wide ? alphabet->wide[*here] : alphabet->narrow[*here];
    if (wide)
        return tall ? alphabet->solid_cell : alphabet->horizontal_wall;
    if (tall)
        return alphabet->vertical_wall;
    return alphabet->posts[!rows[0][column] << MW_NORTH | !here[1] << MW_EAST |
                           !rows[2][column] << MW_SOUTH | !here[-1] << MW_WEST];
}

static void read_row(const MwTileView *tile_view, guint row, guint8 *tiles)
{
    memset(tiles, MW_TILE_FLOOR, tile_view->columns + 2);
    if (row < tile_view->rows)
        mw_tile_view_read_row(tile_view, row, tiles + 1);
    tiles[tile_view->columns + 1] = MW_TILE_FLOOR;
}

static void write_art(const MwTileView *tile_view, const Alphabet *alphabet, MwOutput *output)
{
    const gsize length = tile_view->columns + 3;
    g_autofree guint8 *store = g_new(guint8, 3 * length);
    read_row(tile_view, G_MAXUINT, store);
    read_row(tile_view, 0, store + length);
    for (guint row = 0; row < tile_view->rows && mw_output_report(output, row, tile_view->rows);
         row++) {
        guint8 *const rows[] = {store + row % 3 * length, store + (row + 1) % 3 * length,
                                store + (row + 2) % 3 * length};
        read_row(tile_view, row + 1, rows[2]);
        for (guint column = 0; column < tile_view->columns; column++) {
            const char *glyphs =
                spell(alphabet, rows, column + 1, (column + tile_view->trim) % 2 == 1,
                      (row + tile_view->trim) % 2 == 1);
            output->next = g_stpcpy(mw_output_reserve(output, 16), glyphs);
        }
        mw_output_puts(output, "\n");
    }
}

void mw_write_ascii(const MwExport *export, MwOutput *output)
{
    write_art(&export->tile_view, &ascii, output);
}

void mw_write_unicode(const MwExport *export, MwOutput *output)
{
    write_art(&export->tile_view, &box_drawing, output);
}
