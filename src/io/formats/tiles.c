/* The formats with one character a tile: blocks, matrix, CSV and TSV. */
#include "writers.h"

/* Replaces each tile by its character. A row of only wall and floor, the usual case, avoids the
 * table lookup so that the compiler can vectorise it. */
static void spell_row(guint8 *restrict tiles, guint count, const char *glyphs)
{
    const guint8 wall = (guint8)glyphs[MW_TILE_WALL];
    const guint8 floor = (guint8)glyphs[MW_TILE_FLOOR];
    guint8 highest = 0;
    for (guint i = 0; i < count; i++)
        highest = MAX(highest, tiles[i]);
    if (highest > MW_TILE_FLOOR) {
        for (guint i = 0; i < count; i++)
            tiles[i] = (guint8)glyphs[tiles[i]];
        return;
    }
    for (guint i = 0; i < count; i++)
        tiles[i] = tiles[i] ? floor : wall;
}

static void separate(const guint8 *restrict glyphs, guint count, guint8 separator,
                     guint8 *restrict line)
{
    for (gsize i = 0; i < count; i++) {
        line[2 * i] = glyphs[i];
        line[2 * i + 1] = separator;
    }
}

void mw_write_tiles(const MwTileView *tile_view, MwSpelling spelling, MwOutput *output)
{
    const guint columns = tile_view->columns;
    g_autofree guint8 *tiles = g_new0(guint8, columns + 2);
    g_autofree guint8 *line = g_new(guint8, 2 * (gsize)columns);
    for (guint row = 0; row < tile_view->rows && mw_output_report(output, row, tile_view->rows);
         row++) {
        mw_tile_view_read_row(tile_view, row, tiles);
        spell_row(tiles, columns, spelling.glyphs);
        mw_output_puts(output, spelling.row_start);
        if (spelling.separator) {
            separate(tiles, columns, (guint8)spelling.separator, line);
            mw_output_write(output, line, 2 * (gsize)columns - 1);
        } else {
            mw_output_write(output, tiles, columns);
        }
        mw_output_puts(output,
                       row + 1 < tile_view->rows ? spelling.row_end : spelling.last_row_end);
    }
}

const char *mw_tile_digits(const MwExport *export)
{
    return export->design->look.wall_digit ? "10234" : "01234";
}

static void write_lines(const MwExport *export, const char *glyphs, char separator,
                        MwOutput *output)
{
    mw_write_tiles(&export->tile_view, (MwSpelling){glyphs, separator, "", "\n", "\n"}, output);
}

/* Whether the edge is all wall, but for the endpoints. */
static gboolean has_border(const MwTileView *tile_view)
{
    const MwMaze *maze = tile_view->maze;
    if (!mw_maze_has_tiles(maze))
        return !tile_view->trim;
    for (guint row = 0; row < maze->grid->rows; row++) {
        const guint step =
            row == 0 || row + 1 == maze->grid->rows ? 1 : MAX(maze->grid->columns - 1, 1);
        for (guint column = 0; column < maze->grid->columns; column += step) {
            const MwCell tile = maze->grid->row[row].first + column;
            if (mw_maze_is_floor(maze, tile) && tile != mw_maze_end_cell(maze, MW_ENTRY) &&
                tile != mw_maze_end_cell(maze, MW_EXIT))
                return FALSE;
        }
    }
    return MIN(maze->grid->columns, maze->grid->rows) > 2;
}

void mw_write_blocks(const MwExport *export, MwOutput *output)
{
    write_lines(export, has_border(&export->tile_view) ? "# SE+" : "#.SE+", 0, output);
}

void mw_write_matrix(const MwExport *export, MwOutput *output)
{
    write_lines(export, mw_tile_digits(export), ' ', output);
}

void mw_write_csv(const MwExport *export, MwOutput *output)
{
    write_lines(export, mw_tile_digits(export), ',', output);
}

void mw_write_tsv(const MwExport *export, MwOutput *output)
{
    write_lines(export, mw_tile_digits(export), '\t', output);
}
