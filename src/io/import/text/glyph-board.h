/* The board is the matrix that the importers work on. It first holds the glyphs of a text (its
 * characters or values), which are then replaced by tiles: wall, floor, entry, exit or solution. */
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
    guint8 ascii[128];    /* the index of each ASCII glyph that has been seen */
    guint padded_line;    /* a line that ends well before the others, or 0 */
    gboolean blank_floor; /* blanks are floor, so short lines were padded with floor */
    gboolean parted;      /* an empty column inside the board was removed */
    guint wall_digit;     /* in a matrix of 0 and 1, the digit that was read as wall */
    const MwProgress *progress;
} MwBoard;

gboolean mw_board_init(MwBoard *board, guint columns, guint rows, const MwProgress *progress,
                       GError **error);
/* Makes a blank board with a row for each line, and a column for each byte of the longest. */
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

/* Returns the glyph's index, and adds the glyph if it is new. Once the table is full, all new
 * glyphs share the last index, which is no valid tile. */
guint8 mw_board_add_glyph(MwBoard *board, gunichar glyph);

static inline guint8 mw_board_index(MwBoard *board, gunichar glyph)
{
    if (glyph < 128 && (board->ascii[glyph] || glyph == ' '))
        return board->ascii[glyph];
    return mw_board_add_glyph(board, glyph);
}

/* Removes the blank columns at the left and right. With `within`, it also removes those inside,
 * provided that the board has no other blanks. All columns from `used` on must be blank. */
void mw_board_crop(MwBoard *board, guint used, gboolean within);
/* Replaces each byte by its entry in the table. */
void mw_board_translate(MwBoard *board, const guint8 table[MW_BOARD_GLYPHS]);
/* Returns the file's line number for the nth occurrence of the byte, counted from 0. Returns 0 if
 * there are not that many. */
guint mw_board_line_of(const MwBoard *board, guint8 byte, guint nth);
gboolean mw_board_refuse_glyph(gunichar glyph, guint line, GError **error);

/* Appends a sentence to the notice that the user sees after the import. */
void mw_notice(GString *notice, const char *format, ...) G_GNUC_PRINTF(2, 3);
