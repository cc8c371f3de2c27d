/* One maze of a book, with its solution and measures. A puzzle is immutable once it is in a book,
 * so that books, their undo steps and other threads can share it. */
#pragma once

#include "carrying/losses.h"
#include "design.h"
#include "maze/solution-path.h"

typedef struct {
    guint id; /* stays the same when the maze is edited or made again */
    MwDesign *design;
    gboolean kept;   /* the user wants to keep it, so regenerating the section spares it */
    char *next_seed; /* a GRefString: the seed of a requested replacement, or NULL */
    /* what could not be carried over from the maze that it replaced; not saved */
    MwLosses losses;
    GStrv own_settings; /* the names of the settings that its row of a list has set; may be NULL */

    MwSolutionPath *solution; /* NULL if it has no way through */
    double score;
    guint64 fingerprint; /* a hash of its inner walls, for finding duplicates */
} MwPuzzle;

/* Takes ownership of the design. If `model` is not NULL, the puzzle gets its id and
 * `own_settings`. */
MwPuzzle *mw_puzzle_new(MwDesign *design, const MwPuzzle *model, const MwProgress *progress,
                        GError **error);
/* Returns a puzzle with the same maze, whose settings and flags may still be changed. */
MwPuzzle *mw_puzzle_copy(const MwPuzzle *puzzle);
/* Like mw_puzzle_copy(), but with a new id. */
MwPuzzle *mw_puzzle_duplicate(const MwPuzzle *puzzle);
/* Refuses one that has no way through. */
gboolean mw_puzzle_check_solvable(const MwPuzzle *puzzle, GError **error);
/* Whether the puzzle stays when its section's count is lowered: it is kept, or comes from a
 * list. */
static inline gboolean mw_puzzle_stays(const MwPuzzle *puzzle)
{
    return puzzle->kept || puzzle->own_settings;
}

MwPuzzle *mw_puzzle_ref(MwPuzzle *puzzle);
void mw_puzzle_unref(MwPuzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwPuzzle, mw_puzzle_unref)
