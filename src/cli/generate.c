/* The command `generate`, which makes one maze or a batch. */
#include "commands.h"

#include "design-options.h"
#include "early-refusal.h"
#include "list-option.h"
#include "mentions.h"
#include "output-options.h"
#include "page-filling.h"
#include "unused-options.h"

/* How many seeds are tried for one maze before the batch fails. */
#define MOST_TRIES 6U

typedef struct {
    const MwOptions *options;
    const MwDesign *design;
    guint count;
    const MwList *list;
} Series;

/* The options are checked against this many rows of a list. */
#define CHECKED_ROWS 256U

static const MwSetting settings[] = {
    {MW_SETTING(Series, count, "count", number, "1", "",
                N_("That many mazes; {n} in a file name is their number")),
     .least = 1, .most = MW_MAX_MAZES, .topic = MW_TOPIC_OUTPUT}};
static MW_DEFINE_SCHEMA(series_schema, Series, "Series", settings);

/* The planner may fail with one seed and succeed with the next, so a batch tries again instead of
 * stopping. */
static MwMaze *make_with_next_seed(const Series *series, guint index, MwDesign *design,
                                   const MwProgress *progress, GError **error)
{
    const guint tries = series->count > 1 && mw_recipe_is_planned(&design->recipe) ? MOST_TRIES : 1;
    g_autofree char *seed = g_strdup(design->recipe.seed);
    for (guint try = 0;; try++) {
        g_autoptr(GError) cause = NULL;
        mw_set_text(&design->recipe.seed, seed);
        mw_recipe_advance_seed(&design->recipe, index + (guint64)try * MW_MAX_MAZES);
        MwMaze *maze = mw_make_maze_for_page(design, NULL, NULL, progress, &cause);
        if (maze)
            return maze;
        const gboolean impossible = g_error_matches(cause, MW_ERROR, MW_ERROR_IMPOSSIBLE);
        if (impossible && try + 1 < tries)
            continue;
        if (impossible && series->count > 1 && !series->list)
            g_prefix_error(&cause, _("Maze %u: "), index + 1);
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
}

static MwDesign *design_at(guint index, gconstpointer data, const MwProgress *progress,
                           GError **error)
{
    const Series *series = data;
    g_autoptr(MwDesign) design = mw_design_copy(series->design);
    g_auto(GStrv) own = NULL;
    if (series->list && !mw_list_apply(series->list, index, design, &own, error))
        return NULL;
    if (own && g_strv_contains((gconstpointer)own, "seed"))
        design->maze = mw_make_maze_for_page(design, NULL, NULL, progress, error);
    else
        design->maze = make_with_next_seed(series, index, design, progress, error);
    if (design->maze)
        mw_mention_warning(design, progress);
    else if (series->list)
        mw_list_name_row(series->list, index, error);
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

static void add_contexts(const MwOptions *options, const MwDesign *design,
                         const GArray *destinations, GArray *contexts)
{
    MwSettingContext context = mw_setting_context_of(design);
    if (mw_options_want_tiles(options) && context.grid != MW_GRID_TILE) {
        context.grid = MW_GRID_TILE;
        context.frameless = TRUE;
    }
    mw_setting_contexts_add(contexts, context, destinations);
}

/* Checks that the options have an effect, and finds a bad row of a list before any file is
 * written. */
static gboolean check_use(const Series *series, const GArray *destinations, GError **error)
{
    g_autoptr(GArray) contexts = mw_setting_contexts_new();
    g_autoptr(GPtrArray) kinds = g_ptr_array_new_with_free_func((GDestroyNotify)mw_design_free);
    for (guint row = 0; row < (series->list ? series->count : 1); row++) {
        g_autoptr(MwDesign) design = mw_design_copy(series->design);
        if (series->list ? !mw_list_check_row(series->list, row, design, error)
                         : !mw_recipe_check(&design->recipe, error))
            return FALSE;
        if (row >= CHECKED_ROWS)
            continue;
        add_contexts(series->options, design, destinations, contexts);
        g_ptr_array_add(kinds, g_steal_pointer(&design));
    }
    if (!mw_options_check_use(series->options, contexts, error))
        return FALSE;
    for (guint row = 0; row < kinds->len; row++) {
        if (foresee(kinds->pdata[row], destinations, error))
            continue;
        if (series->list)
            mw_list_name_row(series->list, row, error);
        return FALSE;
    }
    return TRUE;
}

gboolean mw_command_generate(char **arguments, const MwProgress *progress, GError **error)
{
    g_autoptr(MwOptions) options = mw_options_new("generate", NULL);
    Series series = {options, NULL, 1};
    MwBatch batch = {.design_at = design_at, .data = &series, .mention = mw_mention_remark};
    mw_options_offer_recipe(options);
    mw_options_offer_writing(options);
    mw_options_offer_conversion(options);
    mw_options_offer(options, &series_schema);
    mw_options_offer_list(options);
    if (!mw_options_parse(options, arguments, 0, 0, error) ||
        !mw_options_apply(options, &series_schema, &series, error) ||
        !mw_options_threads(options, &batch.threads, error))
        return FALSE;
    g_autoptr(MwDesign) design = mw_options_new_design(options, error);
    g_autoptr(GArray) destinations = design ? mw_options_destinations(options, error) : NULL;
    g_autoptr(GArray) sources = mw_options_sources(options, MW_FORMATS);
    g_autoptr(MwList) list = NULL;
    if (!destinations || !mw_options_read_list(options, destinations, &list, error))
        return FALSE;
    mw_options_protect_list(options, list, sources);
    series = (Series){options, design, list ? mw_list_count(list) : series.count, list};
    batch.sources = sources;
    batch.count = series.count;
    if (!check_use(&series, destinations, error) ||
        !mw_batch_write(batch, destinations, progress, error))
        return FALSE;
    mw_mention_font_problem(design, destinations);
    mw_options_report_seed(options, design);
    return TRUE;
}
