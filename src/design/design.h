/* A design: a maze with its recipe, look and page. It is what a .mzw file holds. */
#pragma once

#include "look.h"
#include "page-setup.h"
#include "recipe.h"

typedef struct {
    MwMaze *maze; /* NULL until one is made */
    /* The maze as it was before the first edit by hand; NULL while it is unedited. It is not
     * saved. */
    MwMaze *unedited;
    /* The maze was read from a file, so edits can only be found by generating it again from its
     * recipe. This is not saved either. */
    gboolean opened;
    MwRecipe recipe;
    MwLook look;
    MwPageSetup page;
} MwDesign;

#define MW_DESIGN_PARTS 3U

MwDesign *mw_design_new(void);
/* Shares the maze, so that it is cheap at any size. See mw_maze_make_writable(). */
MwDesign *mw_design_copy(const MwDesign *design);
/* The copy has no maze. */
MwDesign *mw_design_copy_settings(const MwDesign *design);
void mw_design_free(MwDesign *design);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwDesign, mw_design_free)

/* Takes over the reference. */
void mw_design_take_maze(MwDesign *design, MwMaze *maze);

/* Moves the maze, and what is known of its edits, to a design that has none. */
void mw_design_move_maze(MwDesign *to, MwDesign *from);
/* Call this before the maze is changed by hand. */
void mw_design_begin_editing(MwDesign *design);
/* Call this when the maze has been generated anew. */
void mw_design_forget_edits(MwDesign *design);

/* Returns the recipe, the look or the page setup. `index` is below MW_DESIGN_PARTS. */
MwSettings mw_design_part(MwDesign *design, guint index);

/* Sets a setting of the recipe, the look or the page by name, as a user would: a preset is
 * expanded, and conflicting settings are reset. */
gboolean mw_design_set(MwDesign *design, const char *name, const char *text, GError **error);
char *mw_design_get(const MwDesign *design, const char *name);
const MwSetting *mw_design_find_setting(const char *name);
