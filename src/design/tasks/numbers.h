/* The tasks whose clues are numbers: counting by steps, and sums. */
#pragma once

#include "setting.h"
#include "task-type.h"

const MwChoice *mw_operation_choice(guint index);

/* A guint with a bit for each operation. As text, it is their names with commas between. */
extern const MwValueType mw_operations_type;

/* Whether its sums are multiplications or divisions, or some of them are. */
gboolean mw_task_has_times_tables(const MwTask *task);

/* Raises the largest number of the sums, where the task's times table would not reach ten times. */
void mw_task_make_room_for_table(MwTask *task);
