/* Decides whether a setting has an effect in a context, which is a design together with the way in
 * which it is written out. The command line uses this to refuse options, and the editor to hide
 * rows. */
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
    MW_SHOWS_SETTINGS = 1 << 7, /* saves the settings for any later export */
    MW_SHOWS_ITEMS = 1 << 8,    /* shows texts in cells, which tasks need */
    MW_SHOWS_OUTLINES = 1 << 9, /* always has the walls as outlines to cut */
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
    const MwDesign *design; /* its maze may not be generated yet */
    const MwRecipe *recipe;
    MwGridKind grid;    /* the grid as written, after any conversion to tiles */
    gboolean frameless; /* a tile maze whose edge is all wall tiles */
    gboolean generated, imported;
    MwFormatTraits format;
    gboolean solution;
    MwBinding binding;
} MwSettingContext;

/* Returns the context of a design that is being edited or saved, where no format is chosen yet. */
MwSettingContext mw_setting_context_of(const MwDesign *design);
/* Returns the first of the setting's conditions that does not hold, or MW_ALWAYS. */
MwCondition mw_setting_context_find_unmet(const MwSettingContext *context,
                                          const MwSetting *setting);
/* Like mw_setting_context_find_unmet(), but also tests the condition of one choice of the
 * setting. */
MwCondition mw_setting_context_find_unmet_for(const MwSettingContext *context,
                                              const MwSetting *setting, guint choice);

/* Whether this design, in this format, is a file for fabrication: laser cutting or 3D printing. */
gboolean mw_is_built(const MwDesign *design, MwFormatTraits format);
