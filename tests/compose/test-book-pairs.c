/* Every pair of settings of which one is a book's or a section's gives right mazes, or a refusal
 * that names them. They are set as the window sets them, and nothing may go without a word. */
#include "../core/setting-samples.h"
#include "book-fixture.h"
#include "own-values.h"

#include "book/problems.h"
#include "instructions.h"
#include "setting-rules.h"

typedef struct {
    const MwSetting *setting;
    const char *value;
    gboolean of_section;
} Change;

static MwBook *base_book(void)
{
    g_autoptr(MwDesign) style = fixture_settings(SAMPLE_BASE " page=a4");
    MwBook *book = mw_book_new(style);
    g_ptr_array_add(book->sections, mw_section_new(NULL, style));
    set_rule(book, 0, "count", "1");
    return book;
}

static char *read_back(const MwBook *book, Change change)
{
    const MwSection *section = mw_book_section(book, 0);
    const char *name = change.setting->name;
    if (mw_schema_find(&mw_book_schema, name) == change.setting)
        return mw_setting_format(change.setting, &book->setup);
    if (mw_schema_find(&mw_section_schema, name) == change.setting)
        return mw_setting_format(change.setting, &section->rule);
    return mw_design_get(change.of_section ? section->style : book->style, name);
}

/* Returns what the window would say has been lost. */
static char *apply(MwBook *book, Change change)
{
    g_autoptr(MwBook) before = mw_book_copy(book);
    if (change.of_section)
        set_rule(book, 0, change.setting->name, change.value);
    else
        g_assert_true(mw_book_set(book, change.setting->name, change.value, NULL));
    return mw_book_describe_loss(before, book, change.setting->name);
}

static void assert_right(const MwBook *book)
{
    const MwSection *section = mw_book_section(book, 0);
    g_assert_cmpuint(section->puzzles->len, ==, section->rule.count);
    for (guint i = 0; i < section->puzzles->len; i++) {
        const MwDesign *design = at(book, i)->design;
        const MwRecipe *recipe = &design->recipe;
        const Verdict verdict = judge(design->maze);
        g_assert_true(verdict.solvable);
        g_assert_cmpuint(design->maze->grid->kind, ==, recipe->grid);
        g_assert_cmpuint(verdict.regions, ==, recipe->end_counts[0] + recipe->end_counts[1] - 1);
        g_assert_true(verdict.loops == 0 || mw_recipe_wants_loops(recipe));
        g_assert_cmpuint(recipe->task.kind, ==, section->style->recipe.task.kind);
        g_assert_false(mw_design_task_is_broken(design));
    }
}

static gboolean names(const char *message, Change change)
{
    g_autofree char *lower = g_ascii_strdown(message, -1);
    g_autofree char *label = g_ascii_strdown(change.setting->label, -1);
    g_auto(GStrv) words = g_strsplit(change.setting->name, "-", 2);
    return strstr(lower, words[0]) || strstr(lower, label);
}

static void check_pair(Change first, Change second)
{
    g_autoptr(MwBook) book = base_book();
    g_autoptr(GError) error = NULL;
    g_test_message("%s=%.12s %s=%.12s", first.setting->name, first.value, second.setting->name,
                   second.value);
    g_free(apply(book, first));
    g_autofree char *chosen = read_back(book, first);
    g_autofree char *loss = apply(book, second);
    g_autofree char *left = read_back(book, first);
    g_assert_true(loss || g_str_equal(chosen, left));
    /* A hidden picture needs far more cells than the other settings do. */
    if (mw_recipe_has_picture(&mw_book_section(book, 0)->style->recipe))
        mw_book_section(book, 0)->style->recipe.size = (MwSize){0};
    if (mw_book_fill_section(book, 0, (MwFilling){.threads = 1}, NULL, &error)) {
        assert_right(book);
    } else if (!names(error->message, first) || !names(error->message, second)) {
        g_test_message("The refusal of %s=%.12s %s=%.12s does not name both: %s",
                       first.setting->name, first.value, second.setting->name, second.value,
                       error->message);
        g_test_fail();
    }
}

static void add_changes(GArray *changes, GPtrArray *values, const MwSchema *schema)
{
    MW_FOR_EACH_SETTING (setting, schema) {
        g_ptr_array_add(values, own_value(setting, 2));
        g_array_append_vals(
            changes,
            &(Change){setting, values->pdata[values->len - 1], schema == &mw_section_schema}, 1);
    }
}

static void test_pairs(void)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_autoptr(GArray) samples = samples_list();
    add_changes(changes, values, &mw_section_schema);
    add_changes(changes, values, &mw_book_schema);
    const guint of_book = changes->len;
    for (guint i = 0; i < samples->len; i++) {
        const Sample *sample = &g_array_index(samples, Sample, i);
        const MwSetting *of_rule = mw_schema_find(&mw_section_schema, sample->setting->name);
        const gboolean of_page = mw_schema_find(&mw_page_schema, sample->setting->name) != NULL;
        g_array_append_vals(
            changes, &(Change){of_rule ? of_rule : sample->setting, sample->value, !of_page}, 1);
    }
    for (guint i = 0; i < of_book; i++) {
        for (guint k = i + 1; k < changes->len; k++) {
            const Change first = g_array_index(changes, Change, i);
            const Change second = g_array_index(changes, Change, k);
            if (first.setting != second.setting)
                check_pair(first, second);
        }
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/book-pairs/right-or-refused-by-name", test_pairs);
    return g_test_run();
}
