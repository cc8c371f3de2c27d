/* A maze may have several entries or exits, of which only one pair is connected. That pair is the
 * maze's own endpoints. The others, the false ends, are items in its layer. */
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

/* All entries or all exits in the order of their letters, which follows their position and so does
 * not reveal the true one. */
typedef struct {
    guint count;
    MwEdge places[MW_MAX_ENDS + 1];
    char first_letter; /* 0 for a single one. The letters of exits follow those of entries. */
} MwEndList;

MwEndList mw_list_ends(const MwMaze *maze, MwEnd end);

/* Spreads `count` entries or exits along the side of the outline that the true one is on, or all
 * round it if the other endpoint is inside. Unless it is `fixed`, the true one moves to a random
 * one of these places. `roaming` makes the spacing wider and less regular. No gap is opened yet. */
gboolean mw_false_ends_spread(MwMaze *maze, MwEnd end, guint count, gboolean fixed,
                              gboolean roaming, MwRandom *random, GError **error);

void mw_false_ends_open(MwMaze *maze);

/* Both close the gaps that the false ends leave behind. */
void mw_false_end_move(MwMaze *maze, const MwItem *item, MwEdge place);
void mw_false_ends_remove_all(MwMaze *maze);
