/* The text that a puzzle needs on its page: the instruction and, on the answer page, the answer. */
#pragma once

#include "design.h"

/* Returns the default instruction for the task, or for a maze with several entries or exits; or
 * NULL. */
char *mw_design_usual_instruction(const MwDesign *design);

/* Returns the line to print, which is the user's own if there is one; or NULL. */
char *mw_design_instruction(const MwDesign *design);

/* Returns the task's answer and the letters of the true endpoints, or NULL if there is neither. */
char *mw_design_answer(const MwDesign *design);

/* Whether the maze has a task whose clues no longer lead along the solution, as after an edit. */
gboolean mw_design_task_is_broken(const MwDesign *design);
