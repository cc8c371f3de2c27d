/* mazewright-cli generate */
#include "commands.h"

#include "caveats.h"
#include "design-options.h"
#include "output-options.h"
#include "page-filling.h"
#include "unused-options.h"

typedef struct {
    const MwOptions *options;
    const MwDesign *design;
    guint count;
} Series;

static const MwSetting settings[] = {
    {MW_SETTING(Series, count, "count", number, "1", "",
                N_("That many mazes; {n} in a file name is their number")),
     .least = 1, .most = MW_MAX_MAZES, .topic = MW_TOPIC_OUTPUT}};
static MW_DEFINE_SCHEMA(series_schema, Series, "Series", settings);

static MwDesign *design_at(guint index, gconstpointer data, const MwProgress *progress,
                           GError **error)
{
    const Series *series = data;
    g_autoptr(MwDesign) design = mw_design_copy(series->design);
    mw_recipe_advance_seed(&design->recipe, index);
    design->maze = mw_make_maze_for_page(design, NULL, NULL, progress, error);
    if (design->maze)
        mw_mention_shortfall(design, progress);
    return design->maze && mw_options_convert(series->options, design, error)
               ? g_steal_pointer(&design)
               : NULL;
}

static gboolean foresee(const MwDesign *design, const GArray *destinations, GError **error)
{
    for (guint i = 0; i < destinations->len; i++) {
        if (!mw_export_foresee(design, g_array_index(destinations, MwDestination, i).options,
                               error))
            return FALSE;
    }
    return TRUE;
}

static gboolean check_use(const MwOptions *options, const MwDesign *design,
                          const GArray *destinations, GError **error)
{
    g_autoptr(GArray) situations = mw_situations_new();
    MwSituation situation = mw_situation_of(design);
    if (mw_options_want_tiles(options) && situation.grid != MW_GRID_TILE) {
        situation.grid = MW_GRID_TILE;
        situation.frameless = TRUE;
    }
    mw_situations_add(situations, situation, destinations);
    return mw_recipe_check(&design->recipe, error) &&
           mw_options_check_use(options, situations, error);
}

gboolean mw_command_generate(char **arguments, const MwProgress *progress, GError **error)
{
    g_autoptr(MwOptions) options = mw_options_new("generate", NULL);
    Series series = {options, NULL, 1};
    MwBatch batch = {.design_at = design_at, .data = &series};
    mw_options_offer_recipe(options);
    mw_options_offer_writing(options);
    mw_options_offer_conversion(options);
    mw_options_offer(options, &series_schema);
    if (!mw_options_parse(options, arguments, 0, 0, error) ||
        !mw_options_apply(options, &series_schema, &series, error) ||
        !mw_options_threads(options, &batch.threads, error))
        return FALSE;
    g_autoptr(MwDesign) design = mw_options_new_design(options, error);
    g_autoptr(GArray) destinations = design ? mw_options_destinations(options, error) : NULL;
    g_autoptr(GArray) sources = mw_options_sources(options, MW_FORMATS);
    batch.sources = sources;
    series.design = design;
    batch.count = series.count;
    if (!destinations || !check_use(options, design, destinations, error) ||
        !foresee(design, destinations, error) ||
        !mw_batch_write(batch, destinations, progress, error))
        return FALSE;
    mw_mention_font_problem(design, destinations);
    mw_options_report_seed(options, design);
    return TRUE;
}
