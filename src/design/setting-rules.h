/* The constants with which a row of a schema (MwSetting) states its rules. setting-context.h
 * evaluates the conditions. */
#pragma once

#include "errors.h"
#include "setting.h"

/* Values of MwSetting.needs. Those up to MW_LAST_RECIPE_CONDITION depend only on the recipe. The
 * table in setting-rules.c has the message for each. */
typedef enum {
    MW_ALWAYS,
    MW_IF_WALLED_GRID,
    MW_IF_SQUARE_GRID,
    MW_IF_CHOICE_OF_EDGE,
    MW_IF_TRACED_IMAGE,
    MW_IF_WEAVE,
    MW_IF_GROWING_TREE,
    MW_IF_ROOM,
    MW_IF_ROOMS,
    MW_IF_SPELLING,
    MW_IF_WORDS,
    MW_IF_COUNTING,
    MW_IF_SUMS,
    MW_IF_TIMES_TABLES,
    MW_IF_COLLECTING,
    MW_IF_QUESTIONS,
    MW_IF_TEXT_OUTLINE,
    MW_IF_IMAGE_OUTLINE,
    MW_IF_GENERATED,
    MW_IF_CHOICE_OF_WALLS,
    MW_IF_CHOICE_OF_CORNERS,
    MW_IF_LINES,
    MW_IF_ENTRY,
    MW_IF_EXIT,
    MW_IF_NO_ENTRY_IMAGE,
    MW_IF_NO_EXIT_IMAGE,
    MW_IF_PICTURE,
    MW_IF_SIZED,
    MW_IF_BUILT,
    MW_IF_CUT,
    MW_IF_UNCUT,
    MW_IF_SOLID,
    MW_IF_MAP,
    MW_IF_C,
    MW_IF_TILE_GRID,
    MW_IF_COLORS,
    MW_IF_MARKERS,
    MW_IF_PDF,
    MW_IF_PIXELS,
    MW_IF_DIGITS,
    MW_IF_SQUARE_AS_TEXT,
    MW_IF_TILES_AS_TEXT,
    MW_IF_SOLUTION,
    MW_IF_EXPORTED,
    MW_IF_ITEMS,
    MW_IF_TITLED,
    MW_IF_OWN_TITLE,
    MW_IF_CAPTIONED,
    MW_IF_TEXT,
    MW_IF_PAGE,
    MW_IF_PAPER,
    MW_IF_UNBOUND,
    MW_IF_OWN_SIZE,
    MW_IF_BOUND,
    MW_IF_IMPORTED,
} MwCondition;

#define MW_LAST_RECIPE_CONDITION MW_IF_IMAGE_OUTLINE

/* What happens when a setting is given although one of its conditions does not hold. */
typedef enum {
    MW_UNMET_MENTIONED,  /* the command line prints a note and goes on */
    MW_UNMET_REFUSED,    /* the command line refuses it; the editor keeps it for later */
    MW_UNMET_IMPOSSIBLE, /* there is no such maze, so the editor resets it */
} MwUnmet;

MwUnmet mw_condition_severity(MwCondition condition);
/* Returns the translated end of a sentence that says why the setting has no effect. */
const char *mw_condition_reason(MwCondition condition);

/* Flags of MwSetting.claims and MwSetting.excludes: the aspects of a maze that only one setting can
 * decide. */
enum {
    MW_CLAIM_OUTLINE = 1 << 0,
    MW_CLAIM_SOLUTION = 1 << 1, /* the course of the solution, or its ends */
    MW_CLAIM_SCALE = 1 << 2,
    MW_CLAIM_LOOPS = 1 << 3,
    MW_CLAIM_WALLS = 1 << 4, /* it constrains where walls may stand */
};

/* Values of MwSetting.remakes: how much of a maze is generated again when the setting changes. Each
 * includes those before it. A setting of the page affects only a maze that fills the page. */
typedef enum {
    MW_REMAKES_NOTHING,
    MW_REMAKES_ENDPOINT,
    MW_REMAKES_TASK, /* the clues, and also the walls unless they were edited by hand */
    MW_REMAKES_WALLS,
    MW_REMAKES_GRID,
    MW_REMAKES_SIZE, /* the setting brings its own proportions, so the size is reset */
} MwRemakes;

/* Values of MwSetting.space. A setting that takes space on the page also affects the size of a maze
 * that fills its page, even if that maze is then exported in a format without pages. */
enum {
    MW_TAKES_NO_SPACE,
    MW_TAKES_SPACE,
    MW_TAKES_SPACE_ON_KDP, /* only on a trim size of Kindle Direct Publishing */
};

/* Flags of MwSetting.traits. */
enum {
    /* Every setting of a book applies to a bound book. These mark the ones that also apply to its
     * other layouts. */
    MW_FOR_CARDS = 1 << 0,
    MW_FOR_WORKSHEETS = 1 << 1,
    MW_FOR_ALL_LAYOUTS = MW_FOR_CARDS | MW_FOR_WORKSHEETS,

    MW_NOT_INHERITED = 1 << 2,       /* a book does not pass its value on to its mazes */
    MW_ADJUSTS_OUTLINE = 1 << 3,     /* it changes how a text or an image becomes an outline */
    MW_TAKES_EMOJI = 1 << 4,         /* its text entry has an emoji chooser */
    MW_NOT_FOR_FABRICATION = 1 << 5, /* the export dialog hides it for DXF and STL */
};

/* Values of MwSetting.topic. */
#define MW_TOPIC_MAZE N_("Maze")
#define MW_TOPIC_TASK N_("Task")
#define MW_TOPIC_TEXTURE N_("Texture")
#define MW_TOPIC_OUTLINE N_("Outline")
#define MW_TOPIC_PICTURE N_("Hidden Picture")
#define MW_TOPIC_LOOK N_("Look")
#define MW_TOPIC_MARKERS N_("Markers")
#define MW_TOPIC_PAGE N_("Page")
#define MW_TOPIC_BUILDING N_("Cutting and 3D Printing")
#define MW_TOPIC_TEXT N_("Text Grids and Games")
#define MW_TOPIC_BOOK N_("Book")
#define MW_TOPIC_OUTPUT N_("Output")

/* Returns a translated name that is clear outside the setting's form. The outline and the hidden
 * picture both have settings labelled "Shape", "Text" and "Image", so those go by their topic. */
const char *mw_setting_display_name(const MwSetting *setting);
