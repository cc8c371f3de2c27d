#include "setting-rules.h"

#define ONE_TASK N_("a maze has only one task")

static const struct {
    MwUnmet severity;
    const char *reason;
} conditions[] = {
    /* Translators: this and the reasons after it follow "--option has no effect: ". */
    [MW_IF_GENERATED] = {MW_UNMET_MENTIONED, N_("the book has only your own mazes")},
    [MW_IF_WALLED_GRID] = {MW_UNMET_IMPOSSIBLE, N_("tile mazes cannot have it")},
    [MW_IF_SQUARE_GRID] = {MW_UNMET_IMPOSSIBLE, N_("only the square grid can have it")},
    [MW_IF_CHOICE_OF_EDGE] = {MW_UNMET_MENTIONED, N_("this grid has an edge of its own")},
    [MW_IF_TRACED_IMAGE] = {MW_UNMET_REFUSED, N_("it is for --shape-image with a smooth edge")},
    [MW_IF_WEAVE] = {MW_UNMET_REFUSED, N_("only --grid weave has crossings")},
    [MW_IF_GROWING_TREE] = {MW_UNMET_REFUSED, N_("only --algorithm growing-tree mixes")},
    [MW_IF_ROOM] = {MW_UNMET_REFUSED, N_("it is for --room")},
    [MW_IF_ROOMS] = {MW_UNMET_REFUSED, N_("it is for --algorithm rooms")},
    [MW_IF_SPELLING] = {MW_UNMET_REFUSED, ONE_TASK},
    [MW_IF_WORDS] = {MW_UNMET_REFUSED, ONE_TASK},
    [MW_IF_COUNTING] = {MW_UNMET_REFUSED, ONE_TASK},
    [MW_IF_SUMS] = {MW_UNMET_REFUSED, ONE_TASK},
    [MW_IF_TIMES_TABLES] = {MW_UNMET_REFUSED, N_("it is for --operation multiply or divide")},
    [MW_IF_COLLECTING] = {MW_UNMET_REFUSED, ONE_TASK},
    [MW_IF_QUESTIONS] = {MW_UNMET_REFUSED, ONE_TASK},
    [MW_IF_ITEMS] = {MW_UNMET_MENTIONED, N_("it is for PDF, SVG, PNG and JSON")},
    [MW_IF_TEXT_OUTLINE] = {MW_UNMET_REFUSED, N_("it is for --shape-text and --picture-text")},
    [MW_IF_IMAGE_OUTLINE] = {MW_UNMET_REFUSED, N_("it is for --shape-image and --picture-image")},
    [MW_IF_CHOICE_OF_WALLS] = {MW_UNMET_MENTIONED,
                               N_("tile mazes, weaves, DXF and STL have walls of their own")},
    [MW_IF_CHOICE_OF_CORNERS] = {MW_UNMET_MENTIONED, N_("this grid has corners of its own")},
    [MW_IF_LINES] = {MW_UNMET_MENTIONED, N_("the walls are tiles, as wide as the passages")},
    [MW_IF_ENTRY] = {MW_UNMET_MENTIONED, N_("the maze has no entry")},
    [MW_IF_EXIT] = {MW_UNMET_MENTIONED, N_("the maze has no exit")},
    [MW_IF_NO_ENTRY_IMAGE] = {MW_UNMET_MENTIONED, N_("the image takes its place")},
    [MW_IF_NO_EXIT_IMAGE] = {MW_UNMET_MENTIONED, N_("the image takes its place")},
    [MW_IF_PICTURE] = {MW_UNMET_MENTIONED, N_("it is for PDF, SVG and PNG")},
    [MW_IF_SIZED] = {MW_UNMET_MENTIONED, N_("it is for PDF, SVG, PNG, DXF and STL")},
    [MW_IF_BUILT] = {MW_UNMET_MENTIONED, N_("it is for --walls cut, DXF and STL")},
    [MW_IF_CUT] = {MW_UNMET_MENTIONED, N_("it is for --walls cut and DXF")},
    [MW_IF_UNCUT] = {MW_UNMET_MENTIONED,
                     N_("a cut file has only hairlines, in a colour for each layer")},
    [MW_IF_SOLID] = {MW_UNMET_MENTIONED, N_("it is for STL")},
    [MW_IF_MAP] = {MW_UNMET_MENTIONED, N_("it is for Tiled maps")},
    [MW_IF_C] = {MW_UNMET_MENTIONED, N_("it is for C arrays")},
    [MW_IF_TILE_GRID] = {MW_UNMET_MENTIONED,
                         N_("it is for formats with a character or a number for each tile")},
    [MW_IF_COLORS] = {MW_UNMET_MENTIONED, N_("it is for PDF, SVG, PNG and Tiled maps")},
    [MW_IF_MARKERS] = {MW_UNMET_MENTIONED, N_("JSON has no markers")},
    [MW_IF_PDF] = {MW_UNMET_MENTIONED, N_("only a PDF has several pages")},
    [MW_IF_PIXELS] = {MW_UNMET_MENTIONED, N_("it is for PNG and for lengths in pixels")},
    [MW_IF_DIGITS] = {MW_UNMET_MENTIONED, N_("it is for matrix, CSV, TSV and C")},
    [MW_IF_SQUARE_AS_TEXT] = {MW_UNMET_MENTIONED, N_("it is for a square maze as text or tiles")},
    [MW_IF_TILES_AS_TEXT] = {MW_UNMET_MENTIONED, N_("it is for a tile maze as text or tiles")},
    [MW_IF_SOLUTION] = {MW_UNMET_MENTIONED, N_("no solution is drawn")},
    [MW_IF_EXPORTED] = {MW_UNMET_MENTIONED, N_("a saved maze holds no solution")},
    [MW_IF_TITLED] = {MW_UNMET_MENTIONED, N_("this format has no title")},
    [MW_IF_OWN_TITLE] = {MW_UNMET_MENTIONED, N_("the single files of a book have no title page")},
    [MW_IF_CAPTIONED] = {MW_UNMET_MENTIONED,
                         N_("it is the subtitle of a book, which needs --title")},
    [MW_IF_TEXT] = {MW_UNMET_MENTIONED, N_("there is no title, caption or label")},
    [MW_IF_PAGE] = {MW_UNMET_MENTIONED, N_("a poster has its own size as SVG or PNG")},
    [MW_IF_PAPER] = {MW_UNMET_MENTIONED, N_("the page fits the maze; choose one with --page")},
    [MW_IF_UNBOUND] = {MW_UNMET_MENTIONED, N_("a book has its answers at the end")},
    [MW_IF_OWN_SIZE] = {MW_UNMET_REFUSED,
                        N_("it is for single files; a book fits its mazes to the page")},
    [MW_IF_BOUND] = {MW_UNMET_MENTIONED, N_("it is for a book as one PDF")},
    [MW_IF_IMPORTED] = {MW_UNMET_MENTIONED, N_("no text grid is read")},
};

MwUnmet mw_condition_severity(MwCondition condition)
{
    return conditions[condition].severity;
}

const char *mw_condition_reason(MwCondition condition)
{
    return _(conditions[condition].reason);
}

const char *mw_setting_display_name(const MwSetting *setting)
{
    return setting->claims & MW_CLAIM_OUTLINE ? _(setting->topic) : _(setting->label);
}
