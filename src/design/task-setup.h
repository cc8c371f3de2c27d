/* The task that a maze practises, as it is asked for, and the words that go with it on the page. */
#pragma once

#include "choice.h"

typedef enum {
    MW_TASK_NONE,
    MW_TASK_SPELL,
    MW_TASK_COUNT_BY,
    MW_TASK_SUMS,
    MW_TASK_COLLECT,
} MwTaskKind;

const MwChoice *mw_task_choice(guint index);

/* Each kind has its own member. */
typedef struct {
    MwTaskKind kind;
    char *word;
    guint step;
    guint largest_sum;
    char *thing;
} MwTask;

/* Both are translated. `answer` is the bare one that the maze holds. */
char *mw_task_describe(const MwTask *task);
char *mw_task_describe_answer(const MwTask *task, const char *answer);
