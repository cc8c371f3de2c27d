#include "questions.h"

#include "layer/layer.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* In characters. The answer page lists the answers along the solution only up to this length. */
#define LONGEST_ANSWER_LINE 300

enum {
    QUESTION,
    ANSWER,
    FIRST_WRONG_ANSWER,
};

static gboolean parse_questions(const MwSetting *setting, const char *text, gpointer value,
                                GError **error)
{
    return mw_text_type.parse(setting, text, value, error);
}

static char *format_questions(const MwSetting *setting, gconstpointer value)
{
    return mw_text_type.format(setting, value);
}

const MwValueType mw_questions_type = {
    .placeholder = "FILE", .parse = parse_questions, .format = format_questions, .is_string = TRUE};

static gboolean read_alike(gconstpointer a, gconstpointer b)
{
    g_autofree char *first = g_utf8_casefold(a, -1);
    g_autofree char *second = g_utf8_casefold(b, -1);
    return g_str_equal(first, second);
}

static void add_once(GPtrArray *texts, const char *text)
{
    if (*text && !g_ptr_array_find_with_equal_func(texts, text, read_alike, NULL))
        g_ptr_array_add(texts, g_strdup(text));
}

static void add_lines(GPtrArray *lines, const char *questions)
{
    g_auto(GStrv) all = g_strsplit(questions ? questions : "", "\n", -1);
    for (char **line = all; *line; line++) {
        if (**line)
            g_ptr_array_add(lines, g_strdup(*line));
    }
}

/* A question may appear on several lines of the list, and then the answer of each line is right. */
static gboolean is_right(const GPtrArray *lines, const char *question, const char *answer)
{
    const gsize length = strlen(question);
    for (guint i = 0; i < lines->len; i++) {
        const char *line = lines->pdata[i];
        if (strncmp(line, question, length) != 0 || line[length] != '\t')
            continue;
        g_autofree char *right = g_strndup(line + length + 1, strcspn(line + length + 1, "\t"));
        if (read_alike(right, answer))
            return TRUE;
    }
    return FALSE;
}

/* Adds wrong answers to the set until it has `ways` clues. It goes through the candidates from a
 * random start, and skips any that are right for the question. */
static void add_wrong_answers(const GPtrArray *lines, char *const *candidates, guint count,
                              guint ways, MwRandom *random, MwClueSet *set)
{
    const guint first = mw_random_below(random, count);
    for (guint i = 0; i < count && set->clues->len < ways; i++) {
        const char *candidate = candidates[(first + i) % count];
        if (!is_right(lines, set->question, candidate))
            add_once(set->clues, candidate);
    }
}

static void write_question(const MwClueTexts *texts, guint step, guint ways, MwRandom *random,
                           MwClueSet *set)
{
    const GPtrArray *lines = texts->entries;
    g_auto(GStrv) cells = g_strsplit(lines->pdata[step % lines->len], "\t", -1);
    set->question = g_strdup(cells[QUESTION]);
    g_ptr_array_add(set->clues, g_strdup(cells[ANSWER]));
    add_wrong_answers(lines, cells + FIRST_WRONG_ANSWER, g_strv_length(cells + FIRST_WRONG_ANSWER),
                      ways, random, set);
    add_wrong_answers(lines, (char **)texts->decoys->pdata, texts->decoys->len, ways, random, set);
}

/* Each maze asks the questions in an order of its own. */
static void prepare_questions(MwClueTexts *texts, MwRandom *random)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) answers = g_hash_table_new(g_str_hash, g_str_equal);
    add_lines(lines, texts->task->questions);
    while (lines->len > 0) {
        char *line = g_ptr_array_steal_index_fast(lines, mw_random_below(random, lines->len));
        g_auto(GStrv) cells = g_strsplit(line, "\t", -1);
        g_ptr_array_add(texts->entries, line);
        if (!cells[ANSWER] || g_hash_table_contains(answers, cells[ANSWER]))
            continue;
        char *answer = g_strdup(cells[ANSWER]);
        g_ptr_array_add(texts->decoys, answer);
        g_hash_table_add(answers, answer);
    }
}

static gboolean check_cells(GStrv cells, GError **error)
{
    g_return_val_if_fail(cells[QUESTION], FALSE);
    for (char **cell = cells; *cell; cell++) {
        if (g_utf8_strlen(*cell, -1) > MW_LONGEST_ITEM_TEXT)
            return mw_fail(error, MW_ERROR_LIMIT,
                           _("“%s” is past the limit of %u characters that fit into a cell"), *cell,
                           (guint)MW_LONGEST_ITEM_TEXT);
    }
    if (!cells[ANSWER] || !*cells[ANSWER])
        return mw_fail(error, MW_ERROR_USAGE,
                       _("The question “%s” has no answer; put it after a comma, or into the next "
                         "column"),
                       cells[QUESTION]);
    return *cells[QUESTION] ||
           mw_fail(error, MW_ERROR_USAGE, _("The answer “%s” has no question"), cells[ANSWER]);
}

static gboolean check_wrong_answer(const MwClueTexts *texts, guint index, GError **error)
{
    g_autoptr(GPtrArray) clues = g_ptr_array_new_with_free_func(g_free);
    MwClueSet set = {.clues = clues};
    write_question(texts, index, 2, &(MwRandom){0}, &set);
    g_autofree char *question = set.question;
    return clues->len > 1 ||
           mw_fail(error, MW_ERROR_USAGE,
                   _("The question “%s” has no wrong answer; add one, or more questions"),
                   question);
}

gboolean mw_questions_check(const char *questions, GError **error)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    add_lines(lines, questions);
    if (lines->len == 0)
        return mw_fail(error, MW_ERROR_USAGE, _("The task needs a question and its answer"));
    if (lines->len > MW_MOST_QUESTIONS)
        return mw_fail(error, MW_ERROR_LIMIT,
                       ngettext("There is %u question, and the limit is %u",
                                "There are %u questions, and the limit is %u", lines->len),
                       lines->len, MW_MOST_QUESTIONS);
    for (guint i = 0; i < lines->len; i++) {
        g_auto(GStrv) cells = g_strsplit(lines->pdata[i], "\t", -1);
        if (!check_cells(cells, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean check_questions(const MwClueTexts *texts, GError **error)
{
    if (!mw_questions_check(texts->task->questions, error))
        return FALSE;
    for (guint i = 0; i < texts->entries->len; i++) {
        if (!check_wrong_answer(texts, i, error))
            return FALSE;
    }
    return TRUE;
}

static char *sample_question(const MwClueTexts *texts)
{
    g_auto(GStrv) cells =
        g_strsplit_set(texts->task->questions ? texts->task->questions : "", "\t\n", -1);
    const char *widest = "";
    for (char **cell = cells; *cell; cell++) {
        if (mw_guess_text_side(*cell) > mw_guess_text_side(widest))
            widest = *cell;
    }
    return g_strdup(widest);
}

double mw_guess_text_side(const char *text)
{
    /* The width of a bold letter and the height of a line, in multiples of the font size. */
    const double letter = 0.68;
    const double line = 1.2;
    double width = 0;
    double word = 0;
    double widest_word = 0;
    for (; *text; text = g_utf8_find_next_char(text, NULL)) {
        const gboolean wide = g_unichar_iswide(g_utf8_get_char(text));
        width += wide ? 1 : letter;
        word = wide || *text == ' ' ? 0 : word + letter;
        widest_word = MAX(widest_word, word);
    }
    /* Lines that break between words are seldom full. */
    return MAX(widest_word, 1.2 * sqrt(width * line));
}

static char *list_answers(const MwTask *task G_GNUC_UNUSED, const GPtrArray *clues)
{
    GString *line = g_string_new(NULL);
    guint listed = 0;
    for (; listed < clues->len && g_utf8_strlen(line->str, -1) < LONGEST_ANSWER_LINE; listed++)
        g_string_append_printf(line, "%s%s", listed ? ", " : "", (char *)clues->pdata[listed]);
    return g_string_free(g_string_append(line, listed < clues->len ? "…" : ""), FALSE);
}

static char *describe_questions(const MwTask *task G_GNUC_UNUSED)
{
    return g_strdup(_("Answer each question, and follow the right answer."));
}

const MwTaskType mw_questions_task = {
    .choice = {"questions", N_("Own Questions"),
               N_("At each fork, the right answer marks the way")},
    .asks = TRUE,
    .hides_answers = TRUE,
    .prepare = prepare_questions,
    .check = check_questions,
    .write = write_question,
    .sample = sample_question,
    .find_answer = list_answers,
    .describe = describe_questions,
};
