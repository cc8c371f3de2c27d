/* The task of the user's own questions. They are kept as text with a question a line: the question,
 * its answer and any wrong answers, with tabs between. */
#pragma once

#include "setting.h"
#include "task-type.h"

#define MW_MOST_QUESTIONS 500U

/* A text of that form, which users give as a file. */
extern const MwValueType mw_questions_type;

/* Refuses questions from which no maze can be made, and names the first that is at fault. */
gboolean mw_questions_check(const char *questions, GError **error);

/* Returns about how wide a square must be to hold the text in several lines, in sizes of type. It
 * asks no font, so that a seed gives the same maze everywhere. */
double mw_guess_text_side(const char *text);
