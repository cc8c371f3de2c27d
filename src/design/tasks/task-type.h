/* All that differs between the kinds of task. Each kind has an MwTaskType, and task-setup.c has the
 * table of them. */
#pragma once

#include "choice.h"
#include "random.h"

typedef enum {
    MW_TASK_NONE,
    MW_TASK_SPELL,
    MW_TASK_WORDS,
    MW_TASK_COUNT_BY,
    MW_TASK_SUMS,
    MW_TASK_COLLECT,
    MW_TASK_QUESTIONS,
} MwTaskKind;

/* The task as it is asked for. Each kind reads only its own members. */
typedef struct {
    MwTaskKind kind;
    char *word;
    char *words;
    guint step;
    guint largest_sum;
    guint operations; /* a bit for each member of mw_operation_choice() */
    guint factor;     /* 0 for any times table */
    char *thing;
    char *questions; /* see questions.h */
} MwTask;

/* What the clues of one maze are made from. */
typedef struct {
    const MwTask *task;
    guint largest_number; /* that suits the age */
    guint most_clues;     /* on the solution; G_MAXUINT if there is no limit */
    GPtrArray *entries;   /* the letters in their order, or the questions; empty for numbers */
    GPtrArray *decoys;    /* letters in lower case, things or answers; each once */
} MwClueTexts;

/* The texts at one place on a way. */
typedef struct {
    char *question;   /* NULL unless the task asks any */
    GPtrArray *clues; /* one for each way onward, with the right one first */
} MwClueSet;

typedef struct {
    MwChoice choice;
    gboolean asks;   /* a question stands in the fork, and its answers on the ways from there */
    gboolean spells; /* the solution has every entry once, and no other clue */
    gboolean hides_answers; /* off the solution, a question's only answer may be a wrong one */

    /* Fills in the entries and the decoys, and may change the limits. */
    void (*prepare)(MwClueTexts *texts, MwRandom *random);
    /* Refuses a task that no maze can have. May be NULL. */
    gboolean (*check)(const MwClueTexts *texts, GError **error);
    /* Adds `ways` different clues to the set, or at least two if it has no more. `step` counts the
     * right clues before them. */
    void (*write)(const MwClueTexts *texts, guint step, guint ways, MwRandom *random,
                  MwClueSet *set);
    /* Returns a text that takes as much room as any of the task's. */
    char *(*sample)(const MwClueTexts *texts);
    /* Returns the text with the line feeds that it needs in a cell. If this is NULL, a long text is
     * broken between its words. */
    char *(*break_lines)(const MwTask *task, const char *text);
    /* Returns the bare answer, from the clues on the solution. */
    char *(*find_answer)(const MwTask *task, const GPtrArray *clues);
    /* These are translated. Without `describe_answer`, the bare answer is printed. */
    char *(*describe)(const MwTask *task);
    char *(*describe_answer)(const MwTask *task, const char *answer);
    /* Returns the words of the description that are set in bold. May be NULL. */
    char *(*stress)(const MwTask *task);
} MwTaskType;

extern const MwTaskType mw_spelling_task, mw_words_task, mw_collecting_task;
extern const MwTaskType mw_counting_task, mw_sums_task;
extern const MwTaskType mw_questions_task;
