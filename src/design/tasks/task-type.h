/* The interface of a kind of task. A task is an exercise laid into a maze, such as spelling a word,
 * whose right clues lie along the solution. task-setup.c has the table of the kinds. */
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

/* The settings of a task. Each kind reads only its own members. */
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
    guint largest_number; /* the largest that suits the age */
    guint most_clues;     /* on the solution; G_MAXUINT if there is no limit */
    GPtrArray *entries;   /* the letters in their order, or the questions; empty for numbers */
    GPtrArray *decoys;    /* wrong clues, each once: lower-case letters, emoji or answers */
} MwClueTexts;

/* The texts at one place on a way. */
typedef struct {
    char *question;   /* NULL unless the task asks any */
    GPtrArray *clues; /* one for each way onward, with the right one first */
} MwClueSet;

typedef struct {
    MwChoice choice;
    gboolean asks;          /* each fork has a question, with the answers on the ways out of it */
    gboolean spells;        /* the solution has every entry once, and no other clue */
    gboolean hides_answers; /* on a wrong way, a question may offer only a wrong answer */

    /* Fills in the entries and the decoys, and may change the limits. */
    void (*prepare)(MwClueTexts *texts, MwRandom *random);
    /* Refuses a task that no maze can have. May be NULL. */
    gboolean (*check)(const MwClueTexts *texts, GError **error);
    /* Adds `ways` different clues to the set. If the task has too few, it adds at least two. `step`
     * is the number of right clues before this place. */
    void (*write)(const MwClueTexts *texts, guint step, guint ways, MwRandom *random,
                  MwClueSet *set);
    /* Returns a text that is as large as any clue of the task. */
    char *(*sample)(const MwClueTexts *texts);
    /* Returns the text with the line feeds that it needs in a cell. If this is NULL, a long text is
     * broken between its words. */
    char *(*break_lines)(const MwTask *task, const char *text);
    /* Returns the answer as a bare word or number, computed from the clues along the solution. */
    char *(*find_answer)(const MwTask *task, const GPtrArray *clues);
    /* Return the instruction and the sentence that gives the answer, both translated. If
     * `describe_answer` is NULL, the bare answer is printed. */
    char *(*describe)(const MwTask *task);
    char *(*describe_answer)(const MwTask *task, const char *answer);
    /* Returns the words of the description that are set in bold. May be NULL. */
    char *(*stress)(const MwTask *task);
} MwTaskType;

extern const MwTaskType mw_spelling_task, mw_words_task, mw_collecting_task;
extern const MwTaskType mw_counting_task, mw_sums_task;
extern const MwTaskType mw_questions_task;
