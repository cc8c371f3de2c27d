/* The forks of a solution at which a task must steer, and whether its clues can. A clue on the
 * right way has to come before the next fork, or at it, so that no fork is passed unguided. */
#pragma once

#include "analysis/branches.h"
#include "task-setup.h"

/* The choice among several entries is a fork before the first cell. */
#define MW_BEFORE_ENTRY (-1)

typedef struct {
    MwTaskKind kind;
    guint letters; /* of the words that are spelled, which have no more clues to give; or 0 */
    MwBranches branches;
    guint8 *blocked; /* the cells that can hold no clue */
    GArray *places;  /* of int: the forks, as indices on the path */
    GArray *crowded; /* those of them that have no room for their clues */
    guint faults;    /* 0 if the task can be laid */
} MwForks;

/* The maze must have both endpoints. Its walls may change afterwards, and nothing else. */
gboolean mw_forks_init(MwForks *forks, const MwMaze *maze, MwTaskKind kind, guint letters,
                       GError **error);
void mw_forks_clear(MwForks *forks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwForks, mw_forks_clear)

/* Finds them as the walls now stand. */
gboolean mw_forks_find(MwForks *forks, GError **error);

/* Returns the index on the path of the first cell after this one that can hold a clue, or the
 * path's length. */
int mw_forks_next_free(const MwForks *forks, int index);
