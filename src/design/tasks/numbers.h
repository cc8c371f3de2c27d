/* The tasks whose clues are numbers: counting by steps, and sums. */
#pragma once

#include "setting.h"
#include "task-type.h"

const MwChoice *mw_operation_choice(guint index);

/* A guint with a bit for each operation. As text, it is their names with commas between. */
extern const MwValueType mw_operations_type;

/* Whether the task is sums, and multiplication or division is among its operations. */
gboolean mw_task_has_times_tables(const MwTask *task);

/* Raises the task's largest number, if need be, to ten times the chosen times table. */
void mw_task_raise_limit_for_table(MwTask *task);
