#include "section-rule.h"

#include "built-in-shapes.h"
#include "setting-rules.h"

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

/* Parses "a..b", or a single value, into the named setting of the two recipes in `ends`. */
static gboolean parse_range(const char *name, const char *text, MwRecipe ends[2], GError **error)
{
    const MwSetting *setting = mw_schema_find(&mw_recipe_schema, name);
    g_auto(GStrv) parts = g_strsplit(text, "..", 2);
    if (!mw_setting_parse(setting, &ends[0], parts[0], error) ||
        !mw_setting_parse(setting, &ends[1], parts[1] ? parts[1] : parts[0], error))
        return FALSE;
    const gboolean open_ended = !ends[0].size.columns != !ends[1].size.columns ||
                                !ends[0].difficulty != !ends[1].difficulty ||
                                !ends[0].age != !ends[1].age;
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

static gboolean check_ages(const char *text, GError **error)
{
    return parse_range("age", text, (MwRecipe[2]){0}, error);
}

/* Ages determine the sizes, unless the section has sizes of its own. */
static gboolean needs_sizes(gconstpointer values)
{
    const MwSectionRule *rule = values;
    return rule->sizes || !rule->ages;
}

static gboolean has_title(gconstpointer rule)
{
    return ((const MwSectionRule *)rule)->title != NULL;
}

#define SETTING(...) MW_SETTING(MwSectionRule, __VA_ARGS__)

static const MwSetting settings[] = {
    {SETTING(count, "count", number, "0", N_("Number of Mazes"),
             N_("How many in all, your own included")),
     .most = MW_MAX_MAZES, .topic = MW_TOPIC_BOOK},
    {SETTING(grids, "grid", text, "", N_("Grids"),
             N_("Grids to take in turn, such as square,hex,circle")),
     .check = check_grids, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_GENERATED},
     .remakes = MW_REMAKES_WALLS},
    {SETTING(shapes, "shape", text, "", N_("Shapes"),
             N_("Shapes to take in turn, such as none,heart,star")),
     .check = check_shapes, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_GENERATED, MW_IF_WALLED_GRID},
     .remakes = MW_REMAKES_WALLS},
    {SETTING(sizes, "size", text, "", N_("Sizes"), N_("A size, or a range such as 10x10..40x40")),
     .check = check_sizes, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_GENERATED},
     .remakes = MW_REMAKES_WALLS, .is_relevant = needs_sizes},
    {SETTING(difficulties, "difficulty", text, "", N_("Difficulty"),
             N_("A level, or a range such as easy..expert")),
     .check = check_difficulties, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_GENERATED},
     .remakes = MW_REMAKES_WALLS},
    {SETTING(per_page, "per-page", number, "1", N_("Mazes a Page"),
             N_("How many mazes share a page")),
     .least = 1, .most = 36, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND},
     .space = MW_TAKES_SPACE},
    {SETTING(ages, "age", text, "", N_("Ages"), N_("An age, or a range such as 4..8")),
     .check = check_ages, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_GENERATED},
     .remakes = MW_REMAKES_WALLS},
    {SETTING(themes, "themes", flag, "false", N_("Stories"),
             N_("A title, a story, pictures and a shape for each maze")),
     .topic = MW_TOPIC_BOOK, .needs = {MW_IF_GENERATED}, .remakes = MW_REMAKES_WALLS},
    {SETTING(vary_ends, "vary-ends", flag, "true", N_("Vary Entry and Exit"),
             N_("Other places from maze to maze, unless an entry or exit is given")),
     .topic = MW_TOPIC_BOOK, .needs = {MW_IF_GENERATED}, .remakes = MW_REMAKES_WALLS},
    {SETTING(title, "section-title", text, "", N_("Heading"),
             N_("The title of a page that opens the section")),
     .most = 200, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(text, "section-text", text, "", N_("Text"), N_("A few lines under that title")),
     .most = 1000, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}, .is_relevant = has_title},
};

MW_DEFINE_SCHEMA(mw_section_schema, MwSectionRule, "Section", settings);

static guint between(guint from, guint to, double fraction)
{
    return (guint)lround(from + ((double)to - from) * fraction);
}

/* Each value of the range gets an equal share of the mazes. */
static guint step_at(guint from, guint to, guint index, guint count)
{
    const guint steps = (guint)((guint64)index * (MAX(from, to) - MIN(from, to) + 1) / count);
    return to < from ? from - steps : from + steps;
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

void mw_section_rule_apply(const MwSectionRule *rule, guint index, guint count, MwRecipe *recipe)
{
    MwRecipe ends[2] = {0};
    guint grid_count = 1;
    if (rule->grids) {
        recipe->grid = pick_from_list(mw_grid_choice, rule->grids, index);
        for (const char *comma = rule->grids; (comma = strchr(comma, ',')); comma++)
            grid_count++;
    }
    /* Each round of grids starts one shape further on, so that all pairs come up. */
    if (rule->shapes && recipe->grid != MW_GRID_TILE)
        recipe->shape =
            pick_from_list(mw_shape_choice, rule->shapes, index / grid_count + index % grid_count);
    if (rule->sizes && parse_range("size", rule->sizes, ends, NULL))
        recipe->size = size_at(ends, count > 1 ? (double)index / (count - 1) : 0);
    if (grid_count > 1 && recipe->grid == MW_GRID_TRIANGLE && recipe->size.columns)
        recipe->size = in_triangles(recipe->size);
    if (rule->difficulties && parse_range("difficulty", rule->difficulties, ends, NULL))
        recipe->difficulty = step_at(ends[0].difficulty, ends[1].difficulty, index, count);
    if (rule->ages && parse_range("age", rule->ages, ends, NULL))
        recipe->age = step_at(ends[0].age, ends[1].age, index, count);
    mw_recipe_match_algorithm(recipe);
}

void mw_section_rule_vary_ends(const MwSectionRule *rule, guint index, MwRecipe *recipe)
{
    /* The first four pairs are diagonal. Shapes and easy mazes use only those, since they are far
     * apart in any outline, and no solution between them is a straight line. */
    static const MwPlaceKind pairs[][MW_ENDS] = {{MW_PLACE_TOP_LEFT, MW_PLACE_BOTTOM_RIGHT},
                                                 {MW_PLACE_TOP_RIGHT, MW_PLACE_BOTTOM_LEFT},
                                                 {MW_PLACE_BOTTOM_LEFT, MW_PLACE_TOP_RIGHT},
                                                 {MW_PLACE_BOTTOM_RIGHT, MW_PLACE_TOP_LEFT},
                                                 {MW_PLACE_TOP, MW_PLACE_BOTTOM},
                                                 {MW_PLACE_TOP_LEFT, MW_PLACE_BOTTOM},
                                                 {MW_PLACE_BOTTOM, MW_PLACE_TOP}};
    const MwDifficulty level = mw_recipe_difficulty(recipe);
    const guint choices =
        mw_recipe_has_shape(recipe) || level == MW_DIFFICULTY_EASY ? 4 : G_N_ELEMENTS(pairs);
    const gboolean decided = recipe->places[MW_ENTRY].kind != MW_PLACE_AUTO ||
                             recipe->places[MW_EXIT].kind != MW_PLACE_AUTO || recipe->route ||
                             recipe->shape_text || mw_recipe_has_picture(recipe) ||
                             mw_recipe_has_room(recipe) || recipe->symmetry != MW_SYMMETRY_NONE ||
                             recipe->end_counts[MW_ENTRY] > 1 || recipe->end_counts[MW_EXIT] > 1;
    for (MwEnd end = 0; end < MW_ENDS && rule->vary_ends && !decided; end++)
        recipe->places[end].kind = pairs[index % choices][end];
}
