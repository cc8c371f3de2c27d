/* The matrix that every reader of text yields: first of glyphs, and then of tiles. */
#pragma once

#include "lines.h"
#include "tiles/tile-view.h"

#define MW_BOARD_BLANK 0U
#define MW_BOARD_GLYPHS 256U

typedef struct {
    guint columns, rows;
    guint8 *at;   /* row by row: an index into `glyphs`, or an MwTile once those are resolved */
    guint *lines; /* the number of each row's line in the file */
    guint indent; /* the blank columns that were cut off on the left */
    gunichar glyphs[MW_BOARD_GLYPHS];
    guint glyph_count;
    guint8 ascii[128];    /* the index of each such glyph, once it has one */
    guint padded_line;    /* a line that ends well before the others, or 0 */
    gboolean blank_floor; /* so the ends of short lines were filled up with floor */
    gboolean parted;      /* an empty column was taken out */
    guint wall_digit;     /* of a matrix of digits, once that is settled */
    const MwProgress *progress;
} MwBoard;

gboolean mw_board_init(MwBoard *board, guint columns, guint rows, const MwProgress *progress,
                       GError **error);
/* Blank, and with a column for each byte of the longest line. */
gboolean mw_board_init_for(MwBoard *board, const MwLines *lines, GError **error);
void mw_board_clear(MwBoard *board);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwBoard, mw_board_clear)

static inline guint8 *mw_board_row(const MwBoard *board, guint row)
{
    return board->at + (gsize)row * board->columns;
}

static inline gsize mw_board_area(const MwBoard *board)
{
    return (gsize)board->columns * board->rows;
}

/* Glyphs beyond the room for them share the last index, which stands for no tile. */
guint8 mw_board_add_glyph(MwBoard *board, gunichar glyph);

static inline guint8 mw_board_index(MwBoard *board, gunichar glyph)
{
    if (glyph < 128 && (board->ascii[glyph] || glyph == ' '))
        return board->ascii[glyph];
    return mw_board_add_glyph(board, glyph);
}

/* Cuts off the blank columns on both sides, and if asked those `within` a board that has no other
 * blank. Nothing may stand beyond the first `used`. */
void mw_board_crop(MwBoard *board, guint used, gboolean within);
/* Replaces each byte by its entry in the table. */
void mw_board_translate(MwBoard *board, const guint8 table[MW_BOARD_GLYPHS]);
/* The line on which the byte stands for the nth time, from 0; or 0. */
guint mw_board_line_of(const MwBoard *board, guint8 byte, guint nth);
gboolean mw_board_refuse_glyph(gunichar glyph, guint line, GError **error);

/* Adds a sentence to what the user is told. */
void mw_notice(GString *notice, const char *format, ...) G_GNUC_PRINTF(2, 3);
