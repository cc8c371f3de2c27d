#include "setting-context.h"

#include "instructions.h"
#include "tiles/tile-view.h"

MwSettingContext mw_setting_context_of(const MwDesign *design)
{
    const MwRecipe *recipe = &design->recipe;
    return (MwSettingContext){
        .design = design,
        .recipe = recipe,
        .grid = recipe->grid,
        .frameless = design->maze ? mw_maze_is_walled_by_tiles(design->maze)
                                  : mw_algorithm_makes_levels(recipe->carving.algorithm),
        .generated = TRUE,
        .format = MW_SHOWS_SETTINGS,
        .solution = TRUE};
}

gboolean mw_is_built(const MwDesign *design, MwFormatTraits format)
{
    return format & (MW_SHOWS_OUTLINES | MW_SHOWS_SOLID) ||
           (format & MW_SHOWS_PICTURE && design->look.walls == MW_WALLS_CUT);
}

static gboolean has_end(const MwSettingContext *context, MwEnd end)
{
    const MwMaze *maze = context->design->maze;
    return maze ? maze->ends[end] != MW_NO_EDGE
                : context->recipe->places[end].kind != MW_PLACE_NONE;
}

static gboolean counts_in_pixels(const MwDesign *design)
{
    const MwPageSetup *page = &design->page;
    const MwLength lengths[] = {
        design->look.wall_width, page->margin,      page->cell_size,   page->width,
        page->passage_width,     design->look.kerf, page->paper.width, page->paper.height};
    for (guint i = 0; i < G_N_ELEMENTS(lengths); i++) {
        if (lengths[i].unit == MW_UNIT_PIXEL)
            return TRUE;
    }
    return FALSE;
}

static gboolean has_text(const MwSettingContext *context)
{
    const MwDesign *design = context->design;
    g_autofree char *instruction = mw_design_instruction(design);
    return context->binding != MW_ALONE || design->page.title || design->page.caption ||
           design->page.story || design->page.name_line || design->look.labels[MW_ENTRY] ||
           design->look.labels[MW_EXIT] || instruction || (design->maze && design->maze->layer);
}

/* Tests a condition that depends on the output format. A saved maze meets them all, because it may
 * later be exported in any format. */
static gboolean format_meets(const MwSettingContext *context, MwCondition condition)
{
    const MwFormatTraits format = context->format;
    const MwPageSetup *page = &context->design->page;
    const gboolean tiles = context->grid == MW_GRID_TILE;
    const gboolean built = mw_is_built(context->design, format);
    const gboolean met[] = {
        [MW_IF_SIZED] = format & MW_SHOWS_PICTURE || built,
        [MW_IF_BUILT] = built,
        [MW_IF_CUT] = built && !(format & MW_SHOWS_SOLID),
        [MW_IF_UNCUT] = !built,
        [MW_IF_SOLID] = (format & MW_SHOWS_SOLID) != 0,
        [MW_IF_MAP] = (format & MW_SHOWS_MAP) != 0,
        [MW_IF_C] = (format & MW_SHOWS_NAME) != 0,
        [MW_IF_TILE_GRID] = (format & MW_SHOWS_TILE_GRID) != 0,
        [MW_IF_PICTURE] = (format & MW_SHOWS_PICTURE) != 0,
        [MW_IF_COLORS] = format & MW_SHOWS_COLORS || built,
        [MW_IF_MARKERS] = format & (MW_SHOWS_PICTURE | MW_SHOWS_TILES) || built,
        [MW_IF_PDF] = (format & MW_SHOWS_PAGES) != 0,
        [MW_IF_DIGITS] = (format & MW_SHOWS_DIGITS) != 0,
        [MW_IF_SQUARE_AS_TEXT] = format & MW_SHOWS_TILES && !tiles,
        [MW_IF_TILES_AS_TEXT] = format & MW_SHOWS_TILES && tiles,
        [MW_IF_ITEMS] = (format & MW_SHOWS_ITEMS) != 0,
        [MW_IF_SOLUTION] = context->solution,
        [MW_IF_TITLED] = (format & MW_SHOWS_TITLE) != 0,
        [MW_IF_TEXT] = has_text(context),
        [MW_IF_PAGE] = format & MW_SHOWS_PAGES || !page->poster,
        [MW_IF_PAPER] = format & MW_SHOWS_PAGES ? page->poster || page->paper.choice != MW_PAPER_FIT
                                                : !page->poster && mw_paper_is_chosen(page->paper),
    };
    return format & MW_SHOWS_SETTINGS || met[condition];
}

static gboolean meets(const MwSettingContext *context, MwCondition condition)
{
    const MwDesign *design = context->design;
    const gboolean tiles = context->grid == MW_GRID_TILE;
    const gboolean built = mw_is_built(design, context->format);
    switch (condition) {
    case MW_IF_GENERATED:
        return context->generated;
    case MW_IF_IMPORTED:
        return context->imported;
    case MW_IF_CHOICE_OF_WALLS:
        return !tiles && context->grid != MW_GRID_WEAVE &&
               !(context->format & (MW_SHOWS_OUTLINES | MW_SHOWS_SOLID));
    case MW_IF_CHOICE_OF_CORNERS:
        return !tiles && (built ? mw_grid_type(context->grid)->square_cells
                                : !mw_grid_type(context->grid)->acute_corners);
    case MW_IF_LINES:
        return !context->frameless && !(tiles && built);
    case MW_IF_ENTRY:
    case MW_IF_EXIT:
        return has_end(context, condition == MW_IF_ENTRY ? MW_ENTRY : MW_EXIT);
    case MW_IF_NO_ENTRY_IMAGE:
    case MW_IF_NO_EXIT_IMAGE:
        return !design->look.images[condition == MW_IF_NO_ENTRY_IMAGE ? MW_ENTRY : MW_EXIT];
    case MW_IF_PIXELS:
        return context->format & MW_SHOWS_PIXELS ||
               (context->format & MW_SHOWS_PICTURE && context->binding != MW_IN_BOOK &&
                counts_in_pixels(design));
    case MW_IF_EXPORTED:
        return !(context->format & MW_SHOWS_SETTINGS);
    case MW_IF_OWN_TITLE:
        return context->binding != MW_FROM_BOOK;
    case MW_IF_CAPTIONED:
        return context->binding == MW_ALONE || design->page.title;
    case MW_IF_UNBOUND:
    case MW_IF_OWN_SIZE:
        return context->binding != MW_IN_BOOK;
    case MW_IF_BOUND:
        return context->binding == MW_IN_BOOK;
    default:
        return condition <= MW_LAST_RECIPE_CONDITION ? mw_recipe_meets(context->recipe, condition)
                                                     : format_meets(context, condition);
    }
}

static MwCondition find_first_unmet(const MwSettingContext *context, const MwSetting *setting,
                                    MwCondition further)
{
    for (guint i = 0; i < G_N_ELEMENTS(setting->needs); i++) {
        if (!meets(context, setting->needs[i]))
            return setting->needs[i];
    }
    return meets(context, further) ? MW_ALWAYS : further;
}

/* Whether the setting affects the size of a maze that fills its page. Such a maze is measured as it
 * would be printed, so the setting has an effect even if the output format ignores it. */
static gboolean sizes_maze(const MwSettingContext *context, const MwSetting *setting,
                           MwCondition further)
{
    const MwDesign *design = context->design;
    const gboolean takes_space =
        setting->space == MW_TAKES_SPACE ||
        (setting->space == MW_TAKES_SPACE_ON_KDP && mw_paper_is_kdp(design->page.paper));
    if (!takes_space || !context->generated || design->maze ||
        !mw_recipe_fills_page(context->recipe))
        return FALSE;
    MwDesign on_paper = *design; /* borrows the strings */
    if (on_paper.page.paper.choice == MW_PAPER_FIT)
        on_paper.page.paper.choice = MW_PAPER_AUTO;
    MwSettingContext measured = *context;
    measured.design = &on_paper;
    measured.grid = context->recipe->grid;
    measured.frameless = FALSE;
    measured.format =
        MW_SHOWS_PICTURE | MW_SHOWS_PAGES | MW_SHOWS_COLORS | MW_SHOWS_TITLE | MW_SHOWS_ITEMS;
    return find_first_unmet(&measured, setting, further) == MW_ALWAYS;
}

static MwCondition find_unmet(const MwSettingContext *context, const MwSetting *setting,
                              MwCondition further)
{
    const MwCondition unmet = find_first_unmet(context, setting, further);
    return unmet && sizes_maze(context, setting, further) ? MW_ALWAYS : unmet;
}

MwCondition mw_setting_context_find_unmet(const MwSettingContext *context, const MwSetting *setting)
{
    return find_unmet(context, setting, MW_ALWAYS);
}

MwCondition mw_setting_context_find_unmet_for(const MwSettingContext *context,
                                              const MwSetting *setting, guint choice)
{
    return find_unmet(context, setting,
                      setting->choice_needs ? setting->choice_needs[choice] : MW_ALWAYS);
}
