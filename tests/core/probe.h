/* Ways for tests to measure and to damage a maze, apart from the product's own searches. */
#pragma once

#include "fixture.h"
#include "judge.h"
#include "random.h"

#define PROBE_UNREACHED G_MAXUINT

/* The grids that have walls, by name; NULL-terminated. */
extern const char *const probe_wall_grids[];

/* The head of a for loop over a NULL-terminated list. */
#define EACH_WORD(word, words)                       \
    const char *const *at_##word = (words), *(word); \
    ((word) = *at_##word);                           \
    at_##word++
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The maze of fixture_design(). */
#define probe_maze(...) probe_take_maze(fixture_design(__VA_ARGS__))
MwMaze *probe_take_maze(MwDesign *design);

/* The settings must be refused with a message that holds `words`. */
void probe_refusal(const char *settings, const char *words);
void probe_message(const GError *error, const char *words);

MwCell probe_cell(const MwMaze *maze, int column, int row);
MwPosition probe_end(const MwMaze *maze, MwEnd end);
MwCell probe_random_floor(const MwMaze *maze, MwRandom *random);
/* A side between two floor cells that is not pinned. */
MwEdge probe_random_side(const MwMaze *maze, MwRandom *random);

/* Toggles sides, or tiles other than the endpoints. */
void probe_damage(MwMaze *maze, guint count, MwRandom *random);
/* Locks sides as they are. */
void probe_lock(MwMaze *maze, guint count, MwRandom *random);

/* The sides that differ between mazes of one outline, or the tiles that do. */
guint probe_changes(const MwMaze *a, const MwMaze *b);
void probe_assert_locks_kept(const MwMaze *before, const MwMaze *after);
/* Both endpoints are there, a side of theirs is an open gap, and the border has no other gap. */
void probe_assert_ends(const MwMaze *maze);

/* The steps from `start` to each cell, or PROBE_UNREACHED. */
guint *probe_distances(const MwMaze *maze, MwCell start);
guint probe_greatest_distance(const MwMaze *maze, MwCell start);

/* The side passages along the solution. */
guint probe_wrong_turns(const MwMaze *maze);
/* The cells seen by a depth-first solver who always tries the cell nearest to the exit first. */
guint probe_greedy_visits(const MwMaze *maze);
