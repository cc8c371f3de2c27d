#include "task-setup.h"

#include <glib/gi18n.h>

static const MwTaskType no_task = {.choice = {"none", N_("None"), NULL}};

static const MwTaskType *const types[] = {
    [MW_TASK_NONE] = &no_task,
    [MW_TASK_SPELL] = &mw_spelling_task,
    [MW_TASK_WORDS] = &mw_words_task,
    [MW_TASK_COUNT_BY] = &mw_counting_task,
    [MW_TASK_SUMS] = &mw_sums_task,
    [MW_TASK_COLLECT] = &mw_collecting_task,
    [MW_TASK_QUESTIONS] = &mw_questions_task,
};

const MwChoice *mw_task_choice(guint index)
{
    return index < G_N_ELEMENTS(types) ? &types[index]->choice : NULL;
}

const MwTaskType *mw_task_type(MwTaskKind kind)
{
    return types[kind];
}

char *mw_task_describe(const MwTask *task)
{
    return task->kind == MW_TASK_NONE ? NULL : types[task->kind]->describe(task);
}

char *mw_task_describe_answer(const MwTask *task, const char *answer)
{
    const MwTaskType *type = types[task->kind];
    return type->describe_answer ? type->describe_answer(task, answer) : g_strdup(answer);
}
