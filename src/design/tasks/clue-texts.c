#include "clue-texts.h"

#include "ages.h"
#include "maze/seed.h"
#include "units.h"

#include <math.h>

/* A word with more letters than this does not fit on a small page in the largest font size. */
#define MOST_LARGE_LETTERS 16.0

typedef struct {
    const char *age;
    guint most_clues;
    guint largest_number;
    double type_points;
} AgeLimits;

static AgeLimits limits_for(guint age)
{
    static const AgeLimits limits[] = {
        {"3", 5, 10, 24},   {"4", 6, 20, 20},   {"5", 8, 50, 18},
        {"6", 12, 100, 16}, {"7", 16, 200, 14}, {"8", 20, 1000, 12},
    };
    for (guint i = 0; i < G_N_ELEMENTS(limits); i++) {
        if (g_str_equal(limits[i].age, mw_age_choice(age)->name))
            return limits[i];
    }
    return (AgeLimits){.most_clues = G_MAXUINT, .largest_number = G_MAXUINT};
}

double mw_clue_type_size(const MwTask *task, guint age)
{
    const double size = limits_for(age).type_points * MW_MM_PER_INCH / 72;
    if (size == 0 || !mw_task_type(task->kind)->spells)
        return size;
    g_auto(MwClueTexts) texts = mw_clue_texts_new(task, age, 0);
    return size * sqrt(MOST_LARGE_LETTERS / MAX(texts.entries->len, MOST_LARGE_LETTERS));
}

MwClueTexts mw_clue_texts_new(const MwTask *task, guint age, guint64 seed)
{
    const AgeLimits limits = limits_for(age);
    MwRandom random = mw_random_new(seed, MW_STREAM_TASK);
    MwClueTexts texts = {.task = task,
                         .largest_number = limits.largest_number,
                         .most_clues = limits.most_clues,
                         .entries = g_ptr_array_new_with_free_func(g_free),
                         .decoys = g_ptr_array_new_with_free_func(g_free)};
    mw_task_type(task->kind)->prepare(&texts, &random);
    return texts;
}

void mw_clue_texts_clear(MwClueTexts *texts)
{
    g_clear_pointer(&texts->entries, g_ptr_array_unref);
    g_clear_pointer(&texts->decoys, g_ptr_array_unref);
}

MwClueSet mw_clue_set_new(const MwClueTexts *texts, guint step, guint ways, MwRandom *random)
{
    MwClueSet set = {.clues = g_ptr_array_new_with_free_func(g_free)};
    mw_task_type(texts->task->kind)->write(texts, step, MAX(ways, 2), random, &set);
    /* If there are too few wrong answers, repeat one on the remaining ways. */
    while (set.clues->len < ways)
        g_ptr_array_add(set.clues, g_strdup(set.clues->pdata[1]));
    return set;
}

void mw_clue_set_clear(MwClueSet *set)
{
    g_clear_pointer(&set->question, g_free);
    g_clear_pointer(&set->clues, g_ptr_array_unref);
}

char *mw_clue_sample(const MwTask *task)
{
    if (task->kind == MW_TASK_NONE)
        return NULL;
    g_auto(MwClueTexts) texts = mw_clue_texts_new(task, MW_ANY_AGE, 0);
    return mw_task_type(task->kind)->sample(&texts);
}
