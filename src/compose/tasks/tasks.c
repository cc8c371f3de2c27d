#include "tasks.h"

#include "analysis/analysis.h"
#include "clue-laying.h"
#include "errors.h"
#include "fork-fitting.h"
#include "maze/seed.h"
#include "tasks/questions.h"

#include <glib/gi18n.h>

/* The width in cells of a maze whose clues are short. */
#define USUAL_EXTENT 12.0
/* The width of a maze of questions, in multiples of its type size. On A4 or Letter this gives type
 * of about 10 pt. */
#define QUESTIONS_WIDTH_IN_TYPE 38.0
#define LEAST_EXTENT 4.0
#define MOST_QUESTIONS_A_SHEET 20U
/* For each fork, a maze needs about this many cells, on the solution and on the wrong way. */
#define CELLS_A_FORK 22U
#define FEWEST_CELLS_A_FORK 10U

/* Returns the number of letters that the solution must have, or 0 if the task spells nothing. */
static guint count_letters(const MwClueTexts *texts)
{
    return mw_task_type(texts->task->kind)->spells ? texts->entries->len : 0;
}

static double scale_for_level(MwDifficulty level)
{
    static const double scales[] = {[MW_DIFFICULTY_ANY] = 1,
                                    [MW_DIFFICULTY_EASY] = 0.8,
                                    [MW_DIFFICULTY_MEDIUM] = 1,
                                    [MW_DIFFICULTY_HARD] = 1.2,
                                    [MW_DIFFICULTY_EXPERT] = 1.4};
    return scales[level];
}

/* Returns the fraction of a cell's width that a text can use. It is less in cells that are clipped
 * or not square. */
static double share_for_text(const MwRecipe *recipe)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    const gboolean is_cut = type->is_free_form || mw_recipe_has_shape(recipe);
    return (is_cut ? 0.75 : 1) * (type->square_cells ? 1 : 0.85 * sqrt(type->clearance));
}

MwPoint mw_task_usual_extent(const MwRecipe *recipe)
{
    if (recipe->task.kind == MW_TASK_NONE)
        return (MwPoint){0};
    g_auto(MwClueTexts) texts = mw_clue_texts_new(&recipe->task, MW_ANY_AGE, 0);
    const MwTaskType *type = mw_task_type(recipe->task.kind);
    const double scale = scale_for_level(recipe->difficulty);
    const double root = sqrt(count_letters(&texts));
    if (type->spells) {
        const double side = round(MAX(scale * MIN(4.5 + 2.6 * root, 8 + 1.15 * root), 1.9 * root));
        return (MwPoint){side, side};
    }
    if (!type->asks || type->break_lines)
        return (MwPoint){round(scale * USUAL_EXTENT), round(scale * USUAL_EXTENT)};
    /* Long texts allow only a few columns, so the maze is made taller to use the page. */
    g_autofree char *sample = type->sample(&texts);
    const double widest =
        share_for_text(recipe) * QUESTIONS_WIDTH_IN_TYPE / MAX(mw_guess_text_side(sample), 1);
    const double width = MAX(round(MIN(scale, 1.2) * MIN(widest, USUAL_EXTENT)), LEAST_EXTENT);
    return (MwPoint){width, round(1.2 * width)};
}

MwTaskNeeds mw_task_needs(const MwRecipe *recipe, guint32 cells)
{
    if (recipe->task.kind == MW_TASK_NONE)
        return (MwTaskNeeds){.most_forks = G_MAXUINT};
    g_auto(MwClueTexts) texts = mw_clue_texts_new(&recipe->task, recipe->age, 0);
    const guint letters = count_letters(&texts);
    const gboolean asks = mw_task_type(recipe->task.kind)->asks;
    const guint questions = MIN(texts.entries->len, MOST_QUESTIONS_A_SHEET);
    MwTaskNeeds needs = {.most_forks = texts.most_clues};
    if (letters > 0)
        needs.least_length = MAX(letters + MW_ENDS, MIN(2 * letters, cells / 2));
    /* The solution should be long enough for all the user's questions. If an age is given, large
     * type matters more. */
    if (asks && recipe->age == MW_ANY_AGE)
        needs.least_length = MIN(4 * questions, cells / 2);
    /* Leave half of the questions for corridors, so that the solution looks like the wrong ways. */
    if (asks && texts.most_clues < G_MAXUINT)
        needs.most_forks = (texts.most_clues + 1) / 2;
    if (mw_recipe_difficulty(recipe) != MW_DIFFICULTY_ANY)
        return needs;
    needs.forks = MAX(MIN(cells / CELLS_A_FORK, (guint)sqrt(cells)), 2);
    /* With fewer forks than letters, the wrong ways are long enough to hold several letters. */
    if (letters > 0)
        needs.forks = MIN(needs.forks, (2 * letters + 2) / 3);
    /* Put as many of the user's questions as possible at forks, where they are real choices. */
    if (asks)
        needs.forks = MAX(needs.forks, MIN(questions, cells / FEWEST_CELLS_A_FORK));
    return needs;
}

guint mw_task_count_faults(const MwMaze *maze, const MwRecipe *recipe)
{
    if (recipe->task.kind == MW_TASK_NONE)
        return 0;
    g_auto(MwClueTexts) texts = mw_clue_texts_new(&recipe->task, recipe->age, 0);
    g_auto(MwForks) forks = {0};
    if (!mw_forks_init(&forks, maze, recipe->task.kind, count_letters(&texts), NULL))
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
    g_auto(MwClueTexts) texts = mw_clue_texts_new(task, MW_ANY_AGE, 0);
    const MwTaskType *type = mw_task_type(task->kind);
    if (type->check && !type->check(&texts, error))
        return FALSE;
    return !type->spells || count_letters(&texts) + MW_ENDS <= cells ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("The solution cannot be made long enough for the word; make the maze larger"));
}

static gboolean check_perfect(const MwMaze *maze, const MwProgress *progress, GError **error)
{
    g_autoptr(MwAnalysis) analysis = mw_analyse(maze, MW_ANALYSE_MEASURES, progress, error);
    if (!analysis)
        return FALSE;
    if (analysis->solution->len == 0 || analysis->loops > 0 || analysis->joined_ends > 0)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("A task needs exactly one way from an entry to an exit"));
    return TRUE;
}

static gboolean refuse(const MwForks *forks, const MwRecipe *recipe, GError **error)
{
    if (recipe->route)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The route leaves no room for the task; draw a longer one, or none"));
    if (forks->letters > 0 && forks->places->len > forks->letters)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The solution has more forks than the word has letters; take a longer "
                         "word, or a smaller or plainer maze"));
    if (forks->letters > 0 && forks->crowded->len == 0)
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
    g_auto(MwClueTexts) texts = mw_clue_texts_new(task, recipe->age, seed);
    g_auto(MwForks) forks = {0};
    if (!mw_task_check(task, maze, error) || !check_perfect(maze, progress, error) ||
        !mw_forks_init(&forks, maze, task->kind, count_letters(&texts), error) ||
        (liberty != MW_TASK_KEEPS_WALLS &&
         !mw_forks_fit(&forks, maze, &symmetry, &random, progress, error)))
        return FALSE;
    if (forks.faults > 0)
        return refuse(&forks, recipe, error);
    mw_clues_lay(&forks, &texts, seed, &maze->layer);
    return TRUE;
}
