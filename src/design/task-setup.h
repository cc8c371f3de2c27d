/* The table of the kinds of task, and the words that go with a task on the page. */
#pragma once

#include "tasks/task-type.h"

const MwChoice *mw_task_choice(guint index);

/* The type of MW_TASK_NONE has no functions. */
const MwTaskType *mw_task_type(MwTaskKind kind);

/* Return the instruction and the sentence that gives the answer, both translated. `answer` is the
 * bare word or number that is stored in the maze. */
char *mw_task_describe(const MwTask *task);
char *mw_task_describe_answer(const MwTask *task, const char *answer);
