/* Several entries or exits, of which one pair is joined. The maze's own endpoints are the true
 * ones, and the others are in its layer. */
#pragma once

#include "maze/place.h"
#include "random.h"

#define MW_MAX_ENDS 6U

static inline MwItemKind mw_false_end_kind(MwEnd end)
{
    return end == MW_ENTRY ? MW_ITEM_FALSE_ENTRY : MW_ITEM_FALSE_EXIT;
}

static inline guint mw_count_false_ends(const MwMaze *maze)
{
    return mw_layer_count(maze->layer, MW_FALSE_END_KINDS);
}

static inline gboolean mw_end_is_secret(const MwMaze *maze, MwEnd end)
{
    return mw_layer_count(maze->layer, MW_KIND(mw_false_end_kind(end))) > 0;
}

/* The entries or the exits in the order of their letters, which does not tell the true one. */
typedef struct {
    guint count;
    MwEdge places[MW_MAX_ENDS + 1];
    char first_letter; /* 0 for a single one. The letters of exits follow those of entries. */
} MwEndList;

MwEndList mw_list_ends(const MwMaze *maze, MwEnd end);

/* Spreads this many along the side of the outline that the true one is on, or all round if the
 * other endpoint is inside. The true one moves to any of these places, unless it is `fixed`. No gap
 * is opened. With `roaming`, the places are less regular, and may lie farther apart. */
gboolean mw_false_ends_spread(MwMaze *maze, MwEnd end, guint count, gboolean fixed,
                              gboolean roaming, MwRandom *random, GError **error);

void mw_false_ends_open(MwMaze *maze);

/* These close the old gaps. */
void mw_false_end_move(MwMaze *maze, const MwItem *item, MwEdge place);
void mw_false_ends_remove_all(MwMaze *maze);
