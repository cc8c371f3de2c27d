#include "question-file.h"

#include "image/image.h"
#include "import/table.h"
#include "input-file.h"
#include "tasks/questions.h"

#include <glib/gi18n.h>
#include <string.h>

#define QUESTION_HEADING                                                                          \
    "^(q|questions?|question[ _-]text|problem|prompt|term|front|frage|pregunta|pergunta|domanda|" \
    "vraag):?$"
#define ANSWER_HEADING                                                                     \
    "^(a|((correct|right)[ _-]?)?answers?|correct|right|solution|definition|back|antwort|" \
    "réponse|respuesta|resposta|risposta|antwoord):?$"
#define WRONG_HEADING                                                                      \
    "^$|^w\\d*$|wrong|incorrect|false|distract|decoy|answer|option|choice|alternat|other|" \
    "fals|fau[sx]|erra|sbagli|fout"
#define MOST_WRONG_ANSWERS 100
#define NO_COLUMN G_MAXUINT

typedef struct {
    guint question, answer;
    GStrv headings;
} Columns;

static gboolean matches(const char *pattern, const char *heading)
{
    return g_regex_match_simple(pattern, heading, G_REGEX_CASELESS, 0);
}

static guint find_column(GStrv cells, const char *pattern)
{
    for (guint i = 0; cells[i]; i++) {
        if (matches(pattern, cells[i]))
            return i;
    }
    return NO_COLUMN;
}

static gboolean are_headings(GStrv cells)
{
    return find_column(cells, QUESTION_HEADING) != NO_COLUMN &&
           find_column(cells, ANSWER_HEADING) != NO_COLUMN;
}

static guint rank_row(GStrv cells, gboolean is_first, gconstpointer data G_GNUC_UNUSED)
{
    return are_headings(cells) ? 2 : is_first != FALSE;
}

static Columns find_columns(GStrv headings)
{
    return (Columns){.question = find_column(headings, QUESTION_HEADING),
                     .answer = find_column(headings, ANSWER_HEADING),
                     .headings = headings};
}

/* A column with another heading, such as a number or a note, holds no wrong answers. */
static gboolean holds_wrong_answers(Columns columns, guint column)
{
    if (column == columns.question || column == columns.answer)
        return FALSE;
    return column >= g_strv_length(columns.headings) ||
           matches(WRONG_HEADING, columns.headings[column]);
}

static void append_cell(GString *line, const char *cell, const char *before)
{
    g_autofree char *flat = g_strdelimit(g_strdup(cell), "\t\r\n", ' ');
    g_string_append_printf(line, "%s%s", before, flat);
}

static gboolean append_row(GString *questions, const MwTableRow *row, Columns columns,
                           GError **error)
{
    const guint count = g_strv_length(row->cells);
    const char *question = row->cells[columns.question];
    const char *answer = row->cells[columns.answer];
    g_autoptr(GString) line = g_string_new(NULL);
    if (g_str_has_suffix(answer, "?") && !g_str_has_suffix(question, "?") && count > 2)
        return mw_fail(error, MW_ERROR_UNREADABLE,
                       _("“%s” looks like the rest of the question; put a question with a comma in "
                         "quotation marks"),
                       answer);
    append_cell(line, question, "");
    append_cell(line, answer, "\t");
    for (guint i = 0; i < count; i++) {
        if (*row->cells[i] && holds_wrong_answers(columns, i))
            append_cell(line, row->cells[i], "\t");
    }
    g_string_append_printf(questions, "%s%s", questions->len ? "\n" : "", line->str);
    return mw_questions_check(line->str, error);
}

/* The table reader holds every row to the width of the first. Without headings, a row may have any
 * number of wrong answers, so a wide row of headings is put above them. */
static GArray *parse_rows(const char *table, GError **error)
{
    MwTableStart start = mw_table_find_start(table, rank_row, NULL);
    g_autofree char *first_line = g_strndup(start.text, strcspn(start.text, "\r\n"));
    MwTableStart first = start;
    first.text = first_line;
    g_autoptr(GArray) top = mw_table_parse(first, NULL);
    if (top && top->len > 0 && are_headings(g_array_index(top, MwTableRow, 0).cells))
        return mw_table_parse(start, error);
    g_autofree char *empty_columns = g_strnfill(MOST_WRONG_ANSWERS, start.separator);
    g_autofree char *headed =
        g_strdup_printf("question%canswer%s\n%s", start.separator, empty_columns, start.text);
    start.text = headed;
    start.number--;
    return mw_table_parse(start, error);
}

char *mw_questions_from_table(const char *table, GError **error)
{
    g_autoptr(GArray) rows = parse_rows(table, error);
    if (!rows)
        return NULL;
    g_autoptr(GString) questions = g_string_new(NULL);
    const Columns columns = find_columns(g_array_index(rows, MwTableRow, 0).cells);
    for (guint i = 1; i < rows->len; i++) {
        const MwTableRow *row = &g_array_index(rows, MwTableRow, i);
        if (!append_row(questions, row, columns, error)) {
            g_prefix_error(error, _("Row %u: "), row->number);
            return NULL;
        }
    }
    return mw_questions_check(questions->str, error) ? g_strdup(questions->str) : NULL;
}

char *mw_questions_to_table(const char *questions)
{
    GString *table = g_string_new(NULL);
    while (*questions) {
        const gsize length = strcspn(questions, "\t\n");
        g_autoptr(GString) cell = g_string_new_len(questions, (gssize)length);
        const char *quote = strpbrk(cell->str, ",;\"") ? "\"" : "";
        g_string_replace(cell, "\"", "\"\"", 0);
        g_string_append_printf(table, "%s%s%s", quote, cell->str, quote);
        questions += length;
        if (*questions)
            g_string_append(table, *questions++ == '\t' ? ", " : "\n");
    }
    return g_string_free(table, FALSE);
}

gboolean mw_setting_is_file(const MwSetting *setting)
{
    return setting->type == &mw_image_type || setting->type == &mw_questions_type;
}

char *mw_setting_read_file(const MwSetting *setting, const char *path, GError **error)
{
    if (setting->type == &mw_image_type)
        return mw_image_import(path, setting->image_side, error);
    g_autoptr(GBytes) bytes = mw_input_read(path, error);
    if (!bytes)
        return NULL;
    g_autofree char *table = mw_table_decode(bytes, error);
    char *questions = table ? mw_questions_from_table(table, error) : NULL;
    if (!questions)
        mw_prefix_path(error, path);
    return questions;
}
