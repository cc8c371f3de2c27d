/* Draws what a maze's layer shows: colours, pictures, signs, and the texts in cells. */
#pragma once

#include "design.h"
#include "paint/path-builder.h"

/* From the box of a picture or a sign to its ink. */
#define MW_ITEM_MARGIN 0.28

/* The size of the text on a sign, as a share of its height. */
#define MW_SIGN_TEXT_SHARE 0.62

typedef struct {
    const MwDesign *design;
    MwLayer *layer;            /* the one that was measured */
    GHashTable *images;        /* from the text of a stored image to its surface */
    GHashTable *letterings[2]; /* from the text of a label, and of a clue, to its size and lines */
    double clue_sizes[2];      /* for a free width of 1: of all clues, and of all questions */
    double smallest_size;      /* of any clue or label there; HUGE_VAL without one */
    gboolean has_color;
} MwPlacedItems;

/* The design must outlive them. */
void mw_placed_items_init(MwPlacedItems *things, const MwDesign *design);
void mw_placed_items_clear(MwPlacedItems *things);

/* Follows the design's maze to its present layer. Returns whether that is another. */
gboolean mw_placed_items_update(MwPlacedItems *things);

/* Returns the image of a room or of a picture, or NULL. */
cairo_surface_t *mw_placed_items_image(const MwPlacedItems *things, const MwItem *item);

typedef struct {
    double free_width; /* in a cell */
    MwColor color;
    /* The cells of a line that runs under the texts, or NULL. It goes round each text there. */
    const MwCellList *line;
    MwColor line_color;
    double smallest; /* a text that would be smaller is left out */
} MwItemStyle;

/* Returns the size of a text in a cell whose free width is 1. */
double mw_item_size_in_cell(const MwDesign *design, const char *text);

/* Returns the area of the ink in a box. An image, which may be NULL, keeps its proportions. */
MwRect mw_item_area(cairo_surface_t *image, MwRect box);

void mw_placed_items_draw_floor(const MwPlacedItems *things, MwPainter *painter);
void mw_placed_items_draw_texts(const MwPlacedItems *things, MwPainter *painter, MwItemStyle style);
