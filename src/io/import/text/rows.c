/* Finds the rows of the maze in a text, which may be source code. The text is split into pieces in
 * three ways: by lines, by innermost brackets and by quoted strings. Pieces with only punctuation
 * between them form a run, and the run with the most tiles is the maze. */
#include "readers.h"

/* What comes before a row that has a statement of its own, as "m[0] = " or "m.append". */
#define ROW_STATEMENT                                                                  \
    "\\b[A-Za-z_]\\w*+(?:\\[\\d+\\] *= *|(?<=\\d) *= *|\\.(?:append|push\\w*|[Aa]dd))" \
    "(?=\\(?[\\[{(\"'][^\\[{(\\n]+[\\]})\"'])"
#define COMMENT \
    "//[^\\n]*|/\\*(?s:.*?)(?:\\*/|\\z)|# .[a-z][^\\n]*|" ROW_STATEMENT "|\\w(?:\\[\\w*\\])+"
#define BRACKETS "[\\[{(]([^\\[\\]{}()]*+)[\\]})]"
#define STRINGS "([\"']).\\g-1(*SKIP)(*FAIL)|(?|\"([^\"\\n]*?)(?:\\\\n)?\"|'([^'\\n]*?)(?:\\\\n)?')"

typedef struct {
    guint first, count;
    gsize weight;      /* the bytes of its tiles */
    gboolean sizeable; /* it is large enough for a maze, and is no list of coordinates */
} Run;

typedef struct {
    MwLines pieces;
    int depth; /* the brackets that are still open */
    Run best;
    guint rival_line; /* where a second sizeable run starts, or 0 */
    gboolean others;  /* a list of numbers stands outside the best run */
} Split;

static gsize weigh(MwLine line)
{
    gsize weight = 0;
    for (line = mw_line_head(line); line.start < line.end; line.start++)
        weight += !mw_byte_is_among(*line.start, " \t\r\n,;\"'[]{}()");
    return weight;
}

/* Returns the run that starts at `first`. A piece with words in it stays in the run if it touches
 * the rows, as it may be a damaged row that must be reported. */
static Run take_run(const MwLines *pieces, guint first)
{
    Run run = {first};
    guint rows = 0;
    gboolean after_words = FALSE;
    for (; first + run.count < pieces->count; run.count++) {
        const MwLine piece = pieces->line[first + run.count];
        const gboolean words = mw_line_has_word(piece);
        if (run.count && (piece.after_break || words + after_words + piece.after_gap >= 2))
            break;
        after_words = words;
        const gsize weight = words ? 0 : weigh(piece);
        run.weight += weight;
        rows += weight > 0;
    }
    const MwLine middle = pieces->line[first + run.count / 2];
    run.sizeable = run.weight >= 9 && (rows >= 3 || mw_line_match(middle, "[\\n;].*\\S", NULL)) &&
                   !mw_line_match(middle, "^\\W*\\d+[,\\s]+\\d+\\W*$", NULL);
    return run;
}

static void choose_run(Split *split)
{
    guint lists = 0;
    for (Run run = {0}; run.first + run.count < split->pieces.count;) {
        run = take_run(&split->pieces, run.first + run.count);
        const MwLine *first = &split->pieces.line[run.first];
        lists += run.weight && mw_line_find(*first, ",");
        if (run.sizeable && split->best.sizeable && !split->rival_line)
            split->rival_line = first->number;
        if (!split->best.count ||
            (run.sizeable != split->best.sizeable ? run.sizeable : run.weight > split->best.weight))
            split->best = run;
    }
    split->others = split->best.count &&
                    lists > (mw_line_find(split->pieces.line[split->best.first], ",") != NULL);
}

/* Skips the text between two pieces, and notes what kind of separation it is. A bracket separates
 * them as an empty line does. */
static void pass_over(Split *split, MwLine *here, const char *end)
{
    for (gboolean empty = FALSE; here->start < end; here->start++) {
        const char byte = *here->start;
        const int nesting = mw_byte_is_among(byte, "[{(") - mw_byte_is_among(byte, "]})");
        split->depth += nesting;
        here->number += byte == '\n';
        here->after_gap |= nesting || (empty && byte == '\n');
        here->after_break |= !nesting && !mw_byte_is_among(byte, " \t\r\n,;+\\");
        empty = byte == '\n' || (empty && g_ascii_isspace(byte));
    }
}

/* Splits the text into what the last group of the pattern matches, and chooses the best run. A
 * string that holds one value, as in quoted CSV, is not a row. */
static gboolean split_by(Split *split, MwLine text, const char *pattern, GError **error)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    MwLine here = text;
    if (!mw_lines_init(&split->pieces, text, error))
        return FALSE;
    g_regex_match_full(regex, text.start, (gssize)mw_line_length(text), 0, 0, &match, NULL);
    for (int at[4]; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_match_info_fetch_pos(match, 0, &at[0], &at[1]);
        pass_over(split, &here, text.start + at[0]);
        if (g_match_info_fetch_pos(match, g_regex_get_capture_count(regex), &at[2], &at[3]) &&
            at[2] >= 0) {
            MwLine piece = mw_line_from(here, text.start + at[2]);
            piece.end = text.start + at[3];
            const gboolean quoted = mw_byte_is_among(*here.start, "\"'");
            if (piece.start < piece.end &&
                (quoted ? !mw_line_is_one_value(piece) : weigh(piece) > 0) &&
                !mw_lines_add(&split->pieces, piece, error))
                return FALSE;
            here.after_gap = here.after_break = FALSE;
        }
        here = mw_line_from(here, text.start + at[1]);
    }
    pass_over(split, &here, text.end);
    choose_run(split);
    return TRUE;
}

/* Copies the best run into `lines`. If that is a single pair of brackets, its content is split at
 * line ends or, as in Matlab, at semicolons. */
static gboolean take_rows(MwLines *lines, const Split *split, gboolean plain, GError **error)
{
    const MwLine *rows = split->pieces.line + split->best.first;
    if (split->rival_line)
        return mw_refuse_several(split->rival_line, error);
    if (split->depth > 0 && split->best.first + split->best.count == split->pieces.count)
        return mw_refuse(error, _("The array breaks off after line %u: a bracket is never closed"),
                         rows[split->best.count - 1].number);
    if (!plain && split->best.count == 1)
        return mw_lines_split(lines, rows[0], mw_line_find(rows[0], ";") ? ';' : 0, error);
    lines->count = split->best.count;
    memmove(lines->line, rows, lines->count * sizeof *rows);
    if (plain)
        mw_lines_drop_captions(lines);
    return TRUE;
}

gboolean mw_lines_find_rows(MwLines *lines, MwLine text, gboolean *others, GError **error)
{
    static const char *const patterns[] = {NULL, COMMENT "|" BRACKETS, COMMENT "|" STRINGS};
    static const char *const openers[] = {NULL, "[{(", "\"'"};
    Split splits[G_N_ELEMENTS(patterns)] = {{*lines}};
    const Split *chosen = splits;
    gboolean fine = TRUE;
    choose_run(splits);
    for (guint i = 1; fine && i < G_N_ELEMENTS(splits); i++) {
        const char *opener = openers[i];
        while (*opener && !memchr(text.start, *opener, mw_line_length(text)))
            opener++;
        fine = !*opener || split_by(&splits[i], text, patterns[i], error);
        /* The brackets or quotes must hold the maze, and not just be part of a title. */
        if (splits[i].best.weight && splits[i].best.sizeable >= chosen->best.sizeable &&
            (splits[i].rival_line || 2 * splits[i].best.weight >= chosen->best.weight))
            chosen = &splits[i];
    }
    *others = chosen != splits && splits[1].others;
    fine = fine && take_rows(lines, chosen, chosen == splits, error);
    for (guint i = 1; i < G_N_ELEMENTS(splits); i++)
        mw_lines_clear(&splits[i].pieces);
    return fine;
}
