#include "book-plan.h"

#include "batch.h"
#include "built-in-shapes.h"

#define USUAL_COUNT 40U

static gboolean check_list(MwChoices choices, const char *text, GError **error)
{
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    guint index = 0;
    for (char **name = names; *name; name++) {
        if (!mw_choice_find(choices, g_strstrip(*name), &index, error))
            return FALSE;
    }
    return TRUE;
}

static guint pick_from_list(MwChoices choices, const char *text, guint turn)
{
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    guint index = 0;
    mw_choice_find(choices, g_strstrip(names[turn % g_strv_length(names)]), &index, NULL);
    return index;
}

/* Reads both ends into the same setting of two recipes. */
static gboolean parse_range(const char *name, const char *text, MwRecipe ends[2], GError **error)
{
    const MwSetting *setting = mw_schema_find(&mw_recipe_schema, name);
    g_auto(GStrv) parts = g_strsplit(text, "..", 2);
    if (!mw_setting_parse(setting, &ends[0], parts[0], error) ||
        !mw_setting_parse(setting, &ends[1], parts[1] ? parts[1] : parts[0], error))
        return FALSE;
    const gboolean open_ended = !ends[0].size.columns != !ends[1].size.columns ||
                                !ends[0].difficulty != !ends[1].difficulty;
    return !open_ended ||
           mw_fail(error, MW_ERROR_USAGE, _("“%s” needs a definite value at both ends"), text);
}

static gboolean check_grids(const char *text, GError **error)
{
    return check_list(mw_grid_choice, text, error);
}

static gboolean check_shapes(const char *text, GError **error)
{
    return check_list(mw_shape_choice, text, error);
}

static gboolean check_sizes(const char *text, GError **error)
{
    return parse_range("size", text, (MwRecipe[2]){0}, error);
}

static gboolean check_difficulties(const char *text, GError **error)
{
    return parse_range("difficulty", text, (MwRecipe[2]){0}, error);
}

#define SETTING(...) MW_SETTING(MwBookPlan, __VA_ARGS__)

static const MwSetting settings[] = {
    {SETTING(count, "count", number, "0", N_("Number of Mazes"),
             N_("How many in all, your own included")),
     .most = MW_MAX_MAZES, .topic = MW_TOPIC_BOOK},
    {SETTING(grids, "grid", text, "", N_("Grids"),
             N_("Grids to take in turn, such as square,hex,circle")),
     .check = check_grids, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_GENERATED}},
    {SETTING(shapes, "shape", text, "", N_("Shapes"),
             N_("Shapes to take in turn, such as none,heart,star")),
     .check = check_shapes, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_GENERATED, MW_IF_WALLED_GRID}},
    {SETTING(sizes, "size", text, "", N_("Sizes"), N_("A size, or a range such as 10x10..40x40")),
     .check = check_sizes, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_GENERATED}},
    {SETTING(difficulties, "difficulty", text, "", N_("Difficulty"),
             N_("A level, or a range such as easy..expert")),
     .check = check_difficulties, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_GENERATED}},
    {SETTING(per_page, "per-page", number, "1", N_("Mazes a Page"),
             N_("How many mazes share a page")),
     .least = 1, .most = 36, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(answers_per_page, "answers-per-page", number, "4", N_("Answers a Page"),
             N_("How many answers share a page; 0 leaves them out")),
     .most = 36, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(intro, "intro", text, "", N_("Introduction"),
             N_("A page of text after the title page")),
     .most = 6000, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(maze_label, "maze-label", text, "Maze", N_("Word for Maze"),
             N_("The word before each number")),
     .most = 40, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_TITLED}},
    {SETTING(answers_label, "answers-label", text, "Answers", N_("Word for Answers"),
             N_("The heading of the answer section")),
     .most = 40, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND, MW_IF_SOLUTION}},
};

MW_DEFINE_SCHEMA(mw_book_schema, MwBookPlan, "Book", settings);

static guint between(guint from, guint to, double fraction)
{
    return (guint)lround(from + ((double)to - from) * fraction);
}

static MwSize size_at(const MwRecipe ends[2], double fraction)
{
    const MwSize from = ends[0].size;
    const MwSize to = ends[1].size;
    const guint rows = between(mw_size_rows(from), mw_size_rows(to), fraction);
    return (MwSize){between(from.columns, to.columns, fraction), from.rows || to.rows ? rows : 0};
}

/* In a mix of grids, a triangle maze gets as many cells as a square one, in the same proportions.
 * */
static MwSize in_triangles(MwSize size)
{
    const double stretch = sqrt(1 / mw_grid_type(MW_GRID_TRIANGLE)->cell_extent.x);
    return (MwSize){(guint)lround(size.columns * stretch) | 1,
                    (guint)MAX(1, lround(mw_size_rows(size) / stretch))};
}

void mw_book_plan_apply(const MwBookPlan *plan, guint index, guint count, MwRecipe *recipe)
{
    MwRecipe ends[2] = {0};
    guint grid_count = 1;
    if (plan->grids) {
        recipe->grid = pick_from_list(mw_grid_choice, plan->grids, index);
        for (const char *comma = plan->grids; (comma = strchr(comma, ',')); comma++)
            grid_count++;
    }
    /* Each round of grids starts one shape further on, so that all pairs come up. */
    if (plan->shapes && recipe->grid != MW_GRID_TILE)
        recipe->shape =
            pick_from_list(mw_shape_choice, plan->shapes, index / grid_count + index % grid_count);
    if (plan->sizes && parse_range("size", plan->sizes, ends, NULL))
        recipe->size = size_at(ends, count > 1 ? (double)index / (count - 1) : 0);
    if (grid_count > 1 && recipe->grid == MW_GRID_TRIANGLE && recipe->size.columns)
        recipe->size = in_triangles(recipe->size);
    if (plan->difficulties && parse_range("difficulty", plan->difficulties, ends, NULL)) {
        const int span = (int)ends[1].difficulty - (int)ends[0].difficulty;
        const int steps = (int)((guint64)index * (guint)(ABS(span) + 1) / count);
        recipe->difficulty = (MwDifficulty)((int)ends[0].difficulty + (span < 0 ? -steps : steps));
    }
    if (mw_algorithm_makes_tiles(recipe->carving.algorithm) != (recipe->grid == MW_GRID_TILE))
        recipe->carving.algorithm =
            recipe->grid == MW_GRID_TILE ? MW_ALGORITHM_ACYCLIC : MW_ALGORITHM_BACKTRACKER;
}

guint mw_book_plan_count(const MwBookPlan *plan, guint own)
{
    return plan->count ? plan->count : own ? own : USUAL_COUNT;
}
