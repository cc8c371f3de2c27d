/* What a change of the recipe does to the maze in hand: as little as it can. A new entry only moves
 * the entry; a new seed or algorithm keeps the outline and the locks; a new size starts afresh. */
#pragma once

#include "design.h"

typedef struct {
    MwRecipe recipe;
    gboolean moves[MW_ENDS];
    gboolean carves, reshapes;
    const char *topic; /* the setting changed last */
} MwRemake;

MwRemake *mw_remake_new(const MwRecipe *recipe);
MwRemake *mw_remake_copy(const MwRemake *remake);
void mw_remake_free(MwRemake *remake);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwRemake, mw_remake_free)

gboolean mw_remake_set(MwRemake *remake, const MwSetting *setting, const char *text,
                       GError **error);

/* Gives the design the recipe and its maze. */
gboolean mw_remake_run(const MwRemake *remake, MwDesign *design, const MwProgress *progress,
                       GError **error);

/* Makes the recipe say where an endpoint has been put by hand. */
void mw_remake_note_end(MwRecipe *recipe, const MwMaze *maze, MwEnd end);

/* The design that a new window opens on. */
MwDesign *mw_remake_first_design(void);
