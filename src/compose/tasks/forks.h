/* Finds the forks on the solution, at which a task must guide the solver, and checks that there is
 * space for the clues. The clue for one fork must lie no further on than the next fork. */
#pragma once

#include "analysis/branches.h"
#include "task-setup.h"

/* The choice among several entries is a fork before the first cell. */
#define MW_BEFORE_ENTRY (-1)

typedef struct {
    MwTaskKind kind;
    guint letters; /* the number of letters to spell, which limits the clues; 0 for other tasks */
    MwBranches branches;
    guint8 *blocked; /* the cells that can hold no clue */
    GArray *places;  /* of int: the forks, as indices on the path */
    GArray *crowded; /* the forks that have no space for their clues */
    guint faults;    /* 0 if the task can be laid */
} MwForks;

/* The maze must have both endpoints. While `forks` is in use, only its walls may change. */
gboolean mw_forks_init(MwForks *forks, const MwMaze *maze, MwTaskKind kind, guint letters,
                       GError **error);
void mw_forks_clear(MwForks *forks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwForks, mw_forks_clear)

/* Finds the forks again after the walls have changed. */
gboolean mw_forks_find(MwForks *forks, GError **error);

/* Returns the index on the path of the first cell after this one that can hold a clue, or the
 * path's length. */
int mw_forks_next_free(const MwForks *forks, int index);
