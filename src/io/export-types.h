/* The formats, and an export as it is prepared for the writer of its format. */
#pragma once

#include "cut-plan.h"
#include "page/sheet-layout.h"
#include "tiles/tile-view.h"

typedef enum {
    MW_FORMAT_PDF,
    MW_FORMAT_SVG,
    MW_FORMAT_PNG,
    MW_FORMAT_DXF,
    MW_FORMAT_STL,
    MW_FORMAT_TILE_SET,
    MW_FORMAT_BLOCKS,
    MW_FORMAT_ASCII,
    MW_FORMAT_UNICODE,
    MW_FORMAT_MATRIX,
    MW_FORMAT_CSV,
    MW_FORMAT_TSV,
    MW_FORMAT_JSON,
    MW_FORMAT_C,
    MW_FORMAT_TMX,
    MW_FORMAT_MZW,
    MW_FORMATS,
} MwFormat;

typedef struct {
    MwFormat format;
    gboolean solution;
    guint dpi;
    gboolean wall_ring;
    guint passage_tiles, wall_tiles, tile_size; /* 0 for the default */
    const char *tile_set, *c_name;              /* interned; NULL for none */
} MwExportOptions;

typedef struct {
    MwDesign *design;
    MwExportOptions options;
    MwSolutionPath *solution; /* NULL unless it is to be written */
    MwSheetLayout *sheet;     /* for a picture, laser cutting or 3D printing */
    MwCutPlan *cut_plan;      /* for a maze to cut with a laser or print in 3D */
    MwTileView tile_view;     /* for a grid of text or tiles */
} MwExport;
