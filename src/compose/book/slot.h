/* A slot is the part of a book's page that holds one maze and its texts. This measures, checks and
 * draws it. */
#pragma once

#include "book-layout.h"

typedef struct {
    const MwBookLayout *layout;
    const MwDesign *design;
    MwRect box;
    guint index; /* of the maze in the book */
    guint stars;
    const MwSolutionPath *solution;
    gboolean answer;
} MwSlot;

/* Gives the area available to the maze and its markers: first upright, then with the slot turned.
 * The design need not have a maze yet. */
void mw_slot_measure(const MwSlot *slot, MwExtent areas[2]);

/* Refuses a maze whose passages would be too narrow in the slot or on the answer pages. Sets
 * `fitting`, which may be NULL, to a size that would fit both. */
gboolean mw_slot_check(const MwSlot *slot, MwSize *fitting, GError **error);

/* Returns an array of MwCoarsePicture. */
GArray *mw_slot_find_coarse_pictures(const MwSlot *slot);
/* Whether its walls are finer than KDP allows. */
gboolean mw_slot_has_fine_lines(const MwSlot *slot);

/* The maze and its texts are turned by a quarter where that makes the maze much larger. */
void mw_slot_draw(const MwSlot *slot, MwPainter *painter);

/* Draws a maze without any text, as large as fits into the box. */
void mw_draw_bare_maze(const MwDesign *design, MwRect box, MwPainter *painter);

/* Returns the slot on the back of a card that holds its answer. */
MwRect mw_card_answer_box(const MwBookLayout *layout);
