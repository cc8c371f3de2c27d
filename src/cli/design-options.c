#include "design-options.h"

#include "reshape.h"
#include "tasks/numbers.h"
#include "terminal.h"

typedef struct {
    guint value;
} Number;

static const MwSetting read_settings[] = {
    {MW_SETTING(MwReadHints, wall_digit, "read-wall-digit", number, "0", "",
                N_("The digit that is the wall, to settle an ambiguous file")),
     .most = 1, .topic = MW_TOPIC_TEXT, .needs = {MW_IF_IMPORTED}},
    {MW_SETTING(MwReadHints, size, "read-size", size, "auto", "",
                N_("The size of the maze in a picture, to settle a doubtful one")),
     .topic = MW_TOPIC_TEXT, .needs = {MW_IF_IMPORTED}}};
static MW_DEFINE_SCHEMA(read_schema, MwReadHints, "Reading", read_settings);

static const MwSetting thread_settings[] = {
    {MW_SETTING(Number, value, "threads", number, "0", "", N_("How many cores to use; 0 for all")),
     .most = 1024}};
static MW_DEFINE_SCHEMA(thread_schema, Number, "Work", thread_settings);

static const MwSetting conversion_settings[] = {
    {MW_SETTING(Number, value, "to-tiles", flag, "false", "",
                N_("Convert a square maze to a tile maze")),
     .topic = MW_TOPIC_OUTPUT}};
static MW_DEFINE_SCHEMA(conversion_schema, Number, "Conversion", conversion_settings);

void mw_options_offer_recipe(MwOptions *options)
{
    mw_options_offer(options, &mw_recipe_schema);
    mw_options_offer(options, &thread_schema);
}

void mw_options_offer_reading(MwOptions *options)
{
    mw_options_offer(options, &read_schema);
}

void mw_options_offer_conversion(MwOptions *options)
{
    mw_options_offer(options, &conversion_schema);
}

gboolean mw_options_apply_to_design(const MwOptions *options, MwDesign *design, GError **error)
{
    for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
        const MwSettings part = mw_design_part(design, i);
        if (!mw_options_apply(options, part.schema, part.values, error))
            return FALSE;
    }
    return TRUE;
}

MwDesign *mw_options_new_design(const MwOptions *options, GError **error)
{
    g_autoptr(MwDesign) design = mw_design_new();
    MwRecipe *recipe = &design->recipe;
    if (!mw_options_apply_to_design(options, design, error))
        return NULL;
    if (!mw_options_has(options, "grid") && mw_algorithm_makes_tiles(recipe->carving.algorithm))
        recipe->grid = MW_GRID_TILE;
    if (!mw_options_has(options, "algorithm") && recipe->grid == MW_GRID_TILE)
        recipe->carving.algorithm = MW_ALGORITHM_ACYCLIC;
    if (!mw_options_has(options, "sums"))
        mw_task_raise_limit_for_table(&recipe->task);
    g_autofree char *drawn = recipe->seed ? NULL : mw_seed_draw();
    if (drawn)
        mw_set_text(&recipe->seed, drawn);
    return g_steal_pointer(&design);
}

void mw_options_report_seed(const MwOptions *options, const MwDesign *design)
{
    if (!mw_options_has(options, "seed"))
        mw_terminal_say("seed %s", design->recipe.seed);
}

gboolean mw_options_threads(const MwOptions *options, guint *threads, GError **error)
{
    *threads = 0;
    return mw_options_apply(options, &thread_schema, threads, error);
}

MwReading *mw_options_read(const MwOptions *options, guint index, const MwProgress *progress,
                           GError **error)
{
    MwReadHints hints = MW_NO_HINTS;
    if (!mw_options_apply(options, &read_schema, &hints, error))
        return NULL;
    MwReading *reading = mw_read_path(options->files[index], hints, progress, error);
    if (reading && reading->notice)
        mw_terminal_say("%s", reading->notice);
    return reading;
}

gboolean mw_options_want_tiles(const MwOptions *options)
{
    return g_strcmp0(mw_options_text(options, conversion_settings), "true") == 0;
}

gboolean mw_options_convert(const MwOptions *options, MwDesign *design, GError **error)
{
    MwLosses losses = 0;
    if (mw_options_want_tiles(options) && !mw_design_to_tiles(design, &losses, error))
        return FALSE;
    g_autofree char *lost = mw_losses_describe(losses);
    if (lost)
        mw_terminal_mention("%s", lost);
    return TRUE;
}
