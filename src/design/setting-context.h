/* Tells whether a setting has an effect on a maze that is written in some way. The command line's
 * refusals and the editor's hidden rows both come from here. */
#pragma once

#include "design.h"

/* What a format can show. */
typedef enum {
    MW_SHOWS_PICTURE = 1 << 0,
    MW_SHOWS_PAGES = 1 << 1,
    MW_SHOWS_PIXELS = 1 << 2,
    MW_SHOWS_TILES = 1 << 3, /* a grid of text or tiles */
    MW_SHOWS_DIGITS = 1 << 4,
    MW_SHOWS_COLORS = 1 << 5,
    MW_SHOWS_TITLE = 1 << 6,
    MW_SHOWS_SETTINGS = 1 << 7, /* it keeps them for any later export, as the editor does */
    MW_SHOWS_ITEMS = 1 << 8,    /* the texts in cells, and so a task */
    MW_SHOWS_OUTLINES = 1 << 9, /* the walls as they are cut, whatever the look says */
    MW_SHOWS_SOLID = 1 << 10,
    MW_SHOWS_TILE_GRID = 1 << 11, /* its tiles are all of one size */
    MW_SHOWS_MAP = 1 << 12,
    MW_SHOWS_NAME = 1 << 13,
} MwFormatTraits;

typedef enum {
    MW_ALONE,
    MW_IN_BOOK,
    MW_FROM_BOOK, /* one of a book's mazes, as a file of its own */
} MwBinding;

typedef struct {
    const MwDesign *design; /* its maze may be still to come */
    const MwRecipe *recipe;
    MwGridKind grid;    /* as it is written, which may be as tiles */
    gboolean frameless; /* a tile maze whose edge is all wall tiles */
    gboolean generated, imported;
    MwFormatTraits format;
    gboolean solution;
    MwBinding binding;
} MwSettingContext;

/* Returns the context of a design that is saved. */
MwSettingContext mw_setting_context_of(const MwDesign *design);
/* Returns the first of the setting's conditions that does not hold, or MW_ALWAYS. */
MwCondition mw_setting_context_find_unmet(const MwSettingContext *context,
                                          const MwSetting *setting);
/* The same for one of its choices. */
MwCondition mw_setting_context_find_unmet_for(const MwSettingContext *context,
                                              const MwSetting *setting, guint choice);

/* Whether a file of this kind holds the design's walls as they are to be cut or printed in 3D. */
gboolean mw_is_built(const MwDesign *design, MwFormatTraits format);
