/* The task of the user's own questions. They are kept as text with a question a line: the question,
 * its answer and any wrong answers, with tabs between. */
#pragma once

#include "setting.h"
#include "task-type.h"

#define MW_MOST_QUESTIONS 500U

/* The type of a setting that holds such a text. On the command line, it is given as a file. */
extern const MwValueType mw_questions_type;

/* Refuses questions from which no maze can be made, and names the first that is at fault. */
gboolean mw_questions_check(const char *questions, GError **error);

/* Estimates the side of a square that holds the text when wrapped, in multiples of the font size.
 * It measures no font, so that a seed gives the same maze on every machine. */
double mw_guess_text_side(const char *text);
