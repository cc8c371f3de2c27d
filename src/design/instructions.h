/* The lines that a puzzle needs on its page: what to do and, with the solution, the answer. */
#pragma once

#include "design.h"

/* Returns the line that follows from the task, or from several entries or exits; or NULL. */
char *mw_design_usual_instruction(const MwDesign *design);

/* Returns the line to print, which is the user's own if there is one; or NULL. */
char *mw_design_instruction(const MwDesign *design);

/* Returns the task's answer and the letters of the true endpoints, or NULL if there is neither. */
char *mw_design_answer(const MwDesign *design);

/* Whether it has a task that does not lead through the maze as that now stands. */
gboolean mw_design_task_is_broken(const MwDesign *design);
