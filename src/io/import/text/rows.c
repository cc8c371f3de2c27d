/* Finds the rows of the maze in a text. It is cut into lines, into innermost brackets and into
 * strings, and the maze is the heaviest run of such pieces that nothing but punctuation parts. */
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
    gboolean sizeable; /* it is more than a rule, a position or a list of positions */
} Run;

typedef struct {
    MwLines pieces;
    int depth; /* the brackets that are still open */
    Run best;
    guint rival_line; /* where a second sizeable run starts, or 0 */
    gboolean others;  /* a list of numbers stands outside the best run */
} Cut;

static gsize weigh(MwLine line)
{
    gsize weight = 0;
    for (line = mw_line_head(line); line.start < line.end; line.start++)
        weight += !mw_byte_is_among(*line.start, " \t\r\n,;\"'[]{}()");
    return weight;
}

/* A piece with words in it stays with the rows that it touches, as it may be a damaged one. */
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

static void choose_run(Cut *cut)
{
    guint lists = 0;
    for (Run run = {0}; run.first + run.count < cut->pieces.count;) {
        run = take_run(&cut->pieces, run.first + run.count);
        const MwLine *first = &cut->pieces.line[run.first];
        lists += run.weight && mw_line_find(*first, ",");
        if (run.sizeable && cut->best.sizeable && !cut->rival_line)
            cut->rival_line = first->number;
        if (!cut->best.count ||
            (run.sizeable != cut->best.sizeable ? run.sizeable : run.weight > cut->best.weight))
            cut->best = run;
    }
    cut->others =
        cut->best.count && lists > (mw_line_find(cut->pieces.line[cut->best.first], ",") != NULL);
}

/* Moves on over what stands between two pieces. Brackets part them as an empty line does. */
static void pass_over(Cut *cut, MwLine *here, const char *end)
{
    for (gboolean empty = FALSE; here->start < end; here->start++) {
        const char byte = *here->start;
        const int nesting = mw_byte_is_among(byte, "[{(") - mw_byte_is_among(byte, "]})");
        cut->depth += nesting;
        here->number += byte == '\n';
        here->after_gap |= nesting || (empty && byte == '\n');
        here->after_break |= !nesting && !mw_byte_is_among(byte, " \t\r\n,;+\\");
        empty = byte == '\n' || (empty && g_ascii_isspace(byte));
    }
}

/* The pieces are what the last group of the pattern matches. In quoted CSV, a string is one value
 * and no row. */
static gboolean cut_by(Cut *cut, MwLine text, const char *pattern, GError **error)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    MwLine here = text;
    if (!mw_lines_init(&cut->pieces, text, error))
        return FALSE;
    g_regex_match_full(regex, text.start, (gssize)mw_line_length(text), 0, 0, &match, NULL);
    for (int at[4]; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_match_info_fetch_pos(match, 0, &at[0], &at[1]);
        pass_over(cut, &here, text.start + at[0]);
        if (g_match_info_fetch_pos(match, g_regex_get_capture_count(regex), &at[2], &at[3]) &&
            at[2] >= 0) {
            MwLine piece = mw_line_from(here, text.start + at[2]);
            piece.end = text.start + at[3];
            const gboolean quoted = mw_byte_is_among(*here.start, "\"'");
            if (piece.start < piece.end &&
                (quoted ? !mw_line_is_one_value(piece) : weigh(piece) > 0) &&
                !mw_lines_add(&cut->pieces, piece, error))
                return FALSE;
            here.after_gap = here.after_break = FALSE;
        }
        here = mw_line_from(here, text.start + at[1]);
    }
    pass_over(cut, &here, text.end);
    choose_run(cut);
    return TRUE;
}

/* A lone pair of brackets has its rows on lines or, as Matlab has it, between semicolons. */
static gboolean take_rows(MwLines *lines, const Cut *cut, gboolean plain, GError **error)
{
    const MwLine *rows = cut->pieces.line + cut->best.first;
    if (cut->rival_line)
        return mw_refuse_several(cut->rival_line, error);
    if (cut->depth > 0 && cut->best.first + cut->best.count == cut->pieces.count)
        return mw_refuse(error, _("The array breaks off after line %u: a bracket is never closed"),
                         rows[cut->best.count - 1].number);
    if (!plain && cut->best.count == 1)
        return mw_lines_split(lines, rows[0], mw_line_find(rows[0], ";") ? ';' : 0, error);
    lines->count = cut->best.count;
    memmove(lines->line, rows, lines->count * sizeof *rows);
    if (plain)
        mw_lines_drop_captions(lines);
    return TRUE;
}

gboolean mw_lines_find_rows(MwLines *lines, MwLine text, gboolean *others, GError **error)
{
    static const char *const patterns[] = {NULL, COMMENT "|" BRACKETS, COMMENT "|" STRINGS};
    static const char *const openers[] = {NULL, "[{(", "\"'"};
    Cut cuts[G_N_ELEMENTS(patterns)] = {{*lines}};
    const Cut *chosen = cuts;
    gboolean fine = TRUE;
    choose_run(cuts);
    for (guint i = 1; fine && i < G_N_ELEMENTS(cuts); i++) {
        const char *opener = openers[i];
        while (*opener && !memchr(text.start, *opener, mw_line_length(text)))
            opener++;
        fine = !*opener || cut_by(&cuts[i], text, patterns[i], error);
        /* The brackets or quotes must hold the maze, and not just be part of a title. */
        if (cuts[i].best.weight && cuts[i].best.sizeable >= chosen->best.sizeable &&
            (cuts[i].rival_line || 2 * cuts[i].best.weight >= chosen->best.weight))
            chosen = &cuts[i];
    }
    *others = chosen != cuts && cuts[1].others;
    fine = fine && take_rows(lines, chosen, chosen == cuts, error);
    for (guint i = 1; i < G_N_ELEMENTS(cuts); i++)
        mw_lines_clear(&cuts[i].pieces);
    return fine;
}
