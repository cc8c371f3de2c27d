/* The design layer: all that is placed in a maze beside its walls, locks and true endpoints.
 *
 * A layer is a sorted list that never changes, so mazes and undo steps share it. NULL is the empty
 * layer. */
#pragma once

#include "grid/cell-list.h"

typedef enum {
    MW_ITEM_COLOR,      /* `cells` have the colour `text` */
    MW_ITEM_ROOM,       /* `cells` are the central room, with `box` free for a picture */
    MW_ITEM_PICTURE,    /* the stored image `text`, if any, stands in `box` and covers `cells` */
    MW_ITEM_SIGN,       /* likewise, a word that is too long for a cell */
    MW_ITEM_FALSE_PATH, /* `cells` in their order, of which only the first may be on the solution */
    MW_ITEM_FALSE_ENTRY, /* `place` is as for a true endpoint */
    MW_ITEM_FALSE_EXIT,
    MW_ITEM_LABEL,    /* `text` stands in the cell of `place` */
    MW_ITEM_CLUE,     /* likewise, as a part of the task */
    MW_ITEM_QUESTION, /* likewise, and the clues on the ways from there are its answers */
    MW_ITEM_ANSWER,   /* `text` is that of the task; a task without one is broken */
    MW_ITEM_KINDS,
} MwItemKind;

/* Sets of kinds. */
#define MW_KIND(kind) (1U << (kind))
#define MW_COVERING_KINDS (MW_KIND(MW_ITEM_PICTURE) | MW_KIND(MW_ITEM_SIGN))
#define MW_FALSE_END_KINDS (MW_KIND(MW_ITEM_FALSE_ENTRY) | MW_KIND(MW_ITEM_FALSE_EXIT))
#define MW_CLUE_KINDS (MW_KIND(MW_ITEM_CLUE) | MW_KIND(MW_ITEM_QUESTION))
#define MW_TASK_KINDS (MW_CLUE_KINDS | MW_KIND(MW_ITEM_ANSWER))
#define MW_TEXT_KINDS (MW_KIND(MW_ITEM_LABEL) | MW_CLUE_KINDS)
#define MW_ALL_KINDS (MW_KIND(MW_ITEM_KINDS) - 1)

/* Lengths in characters. The answer to a task may list many words. */
#define MW_LONGEST_ITEM_TEXT 60
#define MW_LONGEST_ANSWER 600

typedef struct {
    MwItemKind kind;
    MwEdge place;
    const char *text;
    MwCellList *cells; /* by rising index, except in a false path */
    MwRect box;
} MwItem;

typedef struct {
    guint count;
    guint starts[MW_ITEM_KINDS + 1];
    MwItem items[]; /* by kind, and then by place */
} MwLayer;

/* Both accept NULL. */
MwLayer *mw_layer_ref(MwLayer *layer);
void mw_layer_unref(MwLayer *layer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwLayer, mw_layer_unref)

/* Each of these replaces `*layer` with a new one. The texts of added items are copied, and their
 * cell lists are shared. */
void mw_layer_add(MwLayer **layer, const MwItem *items, guint count);
void mw_layer_remove(MwLayer **layer, const MwItem *item);
void mw_layer_remove_kinds(MwLayer **layer, guint kinds);
void mw_layer_set(MwLayer **layer, MwLayer *other);

gboolean mw_layer_equal(const MwLayer *a, const MwLayer *b);
guint mw_layer_count(const MwLayer *layer, guint kinds);

/* Returns the first item of these kinds after `previous`, which is NULL at the start. */
const MwItem *mw_layer_next(const MwLayer *layer, guint kinds, const MwItem *previous);

#define MW_FOR_EACH_ITEM(item, layer, kinds) \
    for (const MwItem *(item) = NULL; ((item) = mw_layer_next(layer, kinds, item));)

/* Returns an item of these kinds that stands in the cell or has it among its cells, or NULL. */
const MwItem *mw_layer_find(const MwLayer *layer, guint kinds, MwCell cell);
