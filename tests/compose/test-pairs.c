/* Every pair of a maze's settings gives a right maze, or a refusal that names the settings. */
#include "../core/probe.h"
#include "../core/setting-samples.h"
#include "constraints/central-room.h"
#include "constraints/route.h"
#include "instructions.h"
#include "layer/false-ends.h"
#include "page-filling.h"

/* Options are applied as on the command line, where one does not reset those that it excludes. */
static void apply(MwDesign *design, const Sample *sample)
{
    for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
        const MwSettings part = mw_design_part(design, i);
        if (mw_schema_find(part.schema, sample->setting->name))
            g_assert_true(mw_setting_change(sample->setting, part.values, sample->value, NULL));
    }
}

static gboolean check_exclusions(MwDesign *design, GError **error)
{
    for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
        const MwSettings part = mw_design_part(design, i);
        if (!mw_settings_check_exclusions(part.schema, part.values, error))
            return FALSE;
    }
    return TRUE;
}

static void assert_right(const MwDesign *design)
{
    const MwRecipe *recipe = &design->recipe;
    const MwMaze *maze = design->maze;
    const Verdict verdict = judge(maze);
    g_assert_true(verdict.solvable);
    g_assert_cmpuint(maze->grid->kind, ==, recipe->grid);
    g_assert_cmpuint(verdict.regions, ==, recipe->end_counts[0] + recipe->end_counts[1] - 1);
    g_assert_cmpint(mw_layer_count(maze->layer, MW_KIND(MW_ITEM_ROOM)), ==,
                    mw_recipe_has_room(recipe));
    g_assert_cmpint(verdict.loops > mw_room_count_loops(maze), ==, recipe->loops > 0);
    g_assert_false(mw_design_task_is_broken(design));
    if (!recipe->route)
        return;
    g_autoptr(MwCellList) route = mw_route_trace(maze, recipe->route, NULL);
    g_autofree guint *distances = probe_distances(maze, mw_maze_end_cell(maze, MW_ENTRY));
    for (guint32 i = 0; i < route->len && !mw_recipe_has_room(recipe); i++)
        g_assert_cmpuint(distances[route->at[i]], ==, i);
}

/* A message names a setting by its option, by a word of that, or by its value. */
static gboolean names(const char *message, const Sample *sample)
{
    g_autofree char *lower = g_ascii_strdown(message, -1);
    g_autofree char *label = g_ascii_strdown(sample->setting->label, -1);
    g_autofree char *topic = g_ascii_strdown(sample->setting->topic, -1);
    g_auto(GStrv) words = g_strsplit(sample->setting->name, "-", 2);
    return strstr(lower, words[0]) || strstr(lower, label) || strstr(lower, sample->value) ||
           (sample->setting->claims & MW_CLAIM_OUTLINE && strstr(lower, topic)) ||
           (sample->setting->remakes == MW_REMAKES_TASK && strstr(lower, "task"));
}

static void check_pair(const Sample *first, const Sample *second)
{
    g_autofree char *first_text = sample_describe(first);
    g_autofree char *second_text = sample_describe(second);
    g_autoptr(MwDesign) design = fixture_settings(SAMPLE_BASE);
    g_autoptr(GError) error = NULL;
    g_test_message("%s %s", first_text, second_text);
    apply(design, first);
    apply(design, second);
    /* A hidden picture needs far more cells than the other settings do. */
    if (mw_recipe_has_picture(&design->recipe))
        design->recipe.size = (MwSize){0};
    if (design->recipe.carving.algorithm == MW_ALGORITHM_BACKTRACKER)
        mw_recipe_match_algorithm(&design->recipe);
    if (check_exclusions(design, &error))
        design->maze = mw_make_maze_for_page(design, NULL, NULL, NULL, &error);
    if (design->maze) {
        assert_right(design);
        g_autoptr(MwExport) export =
            mw_export_prepare(design, (MwExportOptions){.format = MW_FORMAT_SVG}, NULL, &error);
        g_assert_true(export || error);
    }
    if (error && !(names(error->message, first) && names(error->message, second))) {
        g_test_message("The refusal of %s %s does not name both: %s", first_text, second_text,
                       error->message);
        g_test_fail();
    }
}

static void test_pairs(void)
{
    g_autoptr(GArray) samples = samples_list();
    for (guint i = 0; i < samples->len; i++) {
        for (guint k = i + 1; k < samples->len; k++) {
            const Sample *first = &g_array_index(samples, Sample, i);
            const Sample *second = &g_array_index(samples, Sample, k);
            if (first->setting != second->setting)
                check_pair(first, second);
        }
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/pairs/right-or-refused-by-name", test_pairs);
    return g_test_run();
}
