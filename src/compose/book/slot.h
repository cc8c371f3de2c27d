/* One maze with its texts in a part of a book's page: the room that it has, and its drawing. */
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

/* Gives the room for the maze and its markers, upright and with the slot turned. The design need
 * not have a maze yet. */
void mw_slot_measure(const MwSlot *slot, MwExtent rooms[2]);

/* Refuses a maze that would be too fine in the slot, or in one of the book's answers. It then sets
 * `fitting`, which may be NULL, to a size that would do. */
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
