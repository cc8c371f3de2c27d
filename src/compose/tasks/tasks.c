#include "tasks.h"

#include "analysis/analysis.h"
#include "clue-laying.h"
#include "errors.h"
#include "fork-fitting.h"
#include "seed.h"

#include <glib/gi18n.h>

static guint count_letters(const MwTask *task)
{
    g_auto(MwClueTexts) texts = mw_clue_texts_new(task, 0);
    return texts.letters->len;
}

double mw_task_usual_extent(const MwTask *task)
{
    if (task->kind == MW_TASK_SPELL)
        return round(4.5 + 2.6 * sqrt(count_letters(task)));
    return task->kind == MW_TASK_NONE ? 0 : 12;
}

MwTaskNeeds mw_task_needs(const MwRecipe *recipe, guint32 cells)
{
    const MwTask *task = &recipe->task;
    const guint across = (guint)sqrt(cells);
    const gboolean has_level = mw_recipe_tuning(recipe).difficulty != MW_DIFFICULTY_ANY;
    MwTaskNeeds needs = {.most_forks = G_MAXUINT};
    if (task->kind == MW_TASK_SPELL) {
        needs.most_forks = count_letters(task);
        needs.least_length = needs.most_forks + MW_ENDS;
        needs.forks = has_level ? 0 : MIN(needs.most_forks, across);
    } else if (task->kind != MW_TASK_NONE && !has_level) {
        needs.forks = MAX(task->kind == MW_TASK_SUMS ? 3 * across / 4 : across / 2, 1);
    }
    return needs;
}

guint mw_task_count_faults(const MwMaze *maze, const MwRecipe *recipe)
{
    if (recipe->task.kind == MW_TASK_NONE)
        return 0;
    g_auto(MwForks) forks = {0};
    if (!mw_forks_init(&forks, maze, recipe->task.kind, count_letters(&recipe->task), NULL))
        return G_MAXUINT;
    return forks.faults;
}

gboolean mw_task_check(const MwTask *task, const MwMaze *maze, GError **error)
{
    if (task->kind == MW_TASK_NONE)
        return TRUE;
    const guint32 cells = mw_maze_count_floor(maze);
    if (cells > MW_MAX_TASK_CELLS)
        return mw_fail(error, MW_ERROR_LIMIT,
                       _("A maze with a task is limited to 10,000 cells, and this one has %u"),
                       cells);
    if ((task->kind == MW_TASK_SPELL || task->kind == MW_TASK_COLLECT) && count_letters(task) == 0)
        return mw_fail(error, MW_ERROR_USAGE,
                       _("The task needs a word to spell, or a thing to collect"));
    return task->kind != MW_TASK_SPELL || count_letters(task) + MW_ENDS <= cells ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("The solution cannot be made long enough for the word; make the maze larger"));
}

static gboolean check_perfect(const MwMaze *maze, const MwProgress *progress, GError **error)
{
    g_autoptr(MwAnalysis) analysis = mw_analyse(maze, MW_ANALYSE_MEASURES, progress, error);
    return analysis &&
           ((analysis->solution->len > 0 && analysis->loops == 0 && analysis->joined_ends == 0) ||
            mw_fail(error, MW_ERROR_IMPOSSIBLE,
                    _("A task needs exactly one way from an entry to an exit")));
}

static gboolean refuse(const MwForks *forks, GError **error)
{
    if (forks->kind == MW_TASK_SPELL && forks->places->len > forks->letters)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The solution has more forks than the word has letters; take a longer "
                         "word, or a smaller or plainer maze"));
    if (forks->kind == MW_TASK_SPELL && forks->crowded->len == 0)
        return mw_fail(
            error, MW_ERROR_IMPOSSIBLE,
            _("The solution cannot be made long enough for the word; make the maze larger"));
    return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("The forks leave no room for the task; make the maze larger or plainer"));
}

gboolean mw_task_lay(MwMaze *maze, const MwRecipe *recipe, MwTaskLiberty liberty,
                     const MwProgress *progress, GError **error)
{
    const MwTask *task = &recipe->task;
    mw_layer_remove_kinds(&maze->layer,
                          task->kind == MW_TASK_NONE ? MW_TASK_KINDS : MW_KIND(MW_ITEM_ANSWER));
    if (task->kind == MW_TASK_NONE)
        return TRUE;
    const guint64 seed = mw_recipe_seed(recipe);
    const MwSymmetry symmetry = mw_symmetry_of(maze, recipe->symmetry);
    MwRandom random = mw_random_new(seed, MW_STREAM_TASK);
    g_auto(MwClueTexts) texts = mw_clue_texts_new(task, seed);
    g_auto(MwForks) forks = {0};
    if (!mw_task_check(task, maze, error) || !check_perfect(maze, progress, error) ||
        !mw_forks_init(&forks, maze, task->kind, texts.letters->len, error) ||
        (liberty != MW_TASK_KEEPS_WALLS &&
         !mw_forks_fit(&forks, maze, &symmetry, liberty == MW_TASK_SHAPES_WALLS, &random, progress,
                       error)))
        return FALSE;
    return forks.faults == 0 ? mw_clues_lay(&forks, &texts, seed, &maze->layer, error)
                             : refuse(&forks, error);
}
