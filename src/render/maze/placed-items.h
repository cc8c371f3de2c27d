/* Draws what a maze's layer shows: colours, pictures, signs, and the texts in cells. */
#pragma once

#include "design.h"
#include "paint/path-builder.h"

/* The padding between the box of a picture or a sign and its ink. */
#define MW_ITEM_MARGIN 0.28

/* The size of the text on a sign, as a share of its height. */
#define MW_SIGN_TEXT_SHARE 0.62

typedef struct {
    const MwDesign *design;
    MwLayer *layer;     /* the one that was measured */
    GHashTable *images; /* from the text of a stored image to its surface */
    /* for labels and for clues: from a text to its size and line breaks */
    GHashTable *letterings[2];
    /* the common font size of clues and of questions, for a free width of 1 */
    double clue_sizes[2];
    double smallest_size; /* of any clue or label there; HUGE_VAL without one */
    gboolean has_color;
} MwPlacedItems;

/* The design must outlive them. */
void mw_placed_items_init(MwPlacedItems *items, const MwDesign *design);
void mw_placed_items_clear(MwPlacedItems *items);

/* Measures the items again if the maze's layer has changed. Returns whether it had. */
gboolean mw_placed_items_update(MwPlacedItems *items);

/* Returns the image of a room or of a picture, or NULL. */
cairo_surface_t *mw_placed_items_image(const MwPlacedItems *items, const MwItem *item);

typedef struct {
    double free_width; /* in a cell */
    MwColor color;
    /* The cells of the solution line, or NULL. A text on that line gets a ring in its colour. */
    const MwCellList *line;
    MwColor line_color;
    double smallest; /* a text that would be smaller is left out */
} MwItemStyle;

/* Returns the size of a text in a cell whose free width is 1. */
double mw_item_size_in_cell(const MwDesign *design, const char *text);

/* Returns the area of the ink in a box. An image, which may be NULL, keeps its proportions. */
MwRect mw_item_area(cairo_surface_t *image, MwRect box);

void mw_placed_items_draw_floor(const MwPlacedItems *items, MwPainter *painter);
void mw_placed_items_draw_texts(const MwPlacedItems *items, MwPainter *painter, MwItemStyle style);
