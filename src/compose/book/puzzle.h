/* One maze of a book, with what the book needs to know of it. It never changes once a book has it,
 * so that books, their undo steps and other threads can share it. */
#pragma once

#include "carrying/losses.h"
#include "design.h"
#include "maze/solution-path.h"

typedef struct {
    guint id; /* stays the same when the maze is edited or made again */
    MwDesign *design;
    gboolean kept;      /* it is the user's, and no change of a rule replaces it */
    char *next_seed;    /* a GRefString, while another maze is to be made in its place */
    MwLosses losses;    /* what it could not take over from the maze that it replaces; not saved */
    GStrv own_settings; /* the names of those that come from its row of a list; may be NULL */

    MwSolutionPath *solution; /* NULL if it has no way through */
    double score;
    guint64 fingerprint; /* of its walls, wherever its endpoints are */
} MwPuzzle;

/* Takes the design over. With a `model`, it has that one's id and list row. */
MwPuzzle *mw_puzzle_new(MwDesign *design, const MwPuzzle *model, const MwProgress *progress,
                        GError **error);
/* Returns a puzzle with the same maze, whose settings and flags may still be changed. */
MwPuzzle *mw_puzzle_copy(const MwPuzzle *puzzle);
/* The same, with an id of its own. */
MwPuzzle *mw_puzzle_duplicate(const MwPuzzle *puzzle);
/* Refuses one that has no way through. */
gboolean mw_puzzle_check_solvable(const MwPuzzle *puzzle, GError **error);
/* Whether it is the user's or a row of a list, which no number of mazes takes away. */
static inline gboolean mw_puzzle_stays(const MwPuzzle *puzzle)
{
    return puzzle->kept || puzzle->own_settings;
}

MwPuzzle *mw_puzzle_ref(MwPuzzle *puzzle);
void mw_puzzle_unref(MwPuzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwPuzzle, mw_puzzle_unref)
