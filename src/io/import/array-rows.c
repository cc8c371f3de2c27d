/* Rows as programs write them: the innermost brackets of an array, or a list of strings. */
#include "readers.h"

/* Innermost brackets that follow one another with nothing but punctuation between. */
typedef struct {
    guint first, count; /* in the list of all groups */
    gsize weight;       /* the bytes in those that hold no words */
    int depth;
    char bracket;
    gboolean nested;   /* it starts right inside another bracket */
    gboolean finished; /* that bracket was closed */
    gboolean sizeable; /* it is more than a position, or a list of them */
} Run;

typedef struct {
    MwLines groups;
    Run run, best;
    guint runs;
    guint rival_line; /* where a second sizeable run starts, or 0 */
    MwLine open;      /* the group being read; its start is NULL outside one */
    Run opening;      /* the run that this group would start */
    gboolean broken;  /* something since the last group ends the run */
    int depth;
    char previous; /* the last byte that was no white space */
} Scan;

static gsize count_values(MwLine line)
{
    gsize count = 0;
    gboolean between = TRUE;
    for (; line.start < line.end; line.start++) {
        const gboolean separator = *line.start == ',' || g_ascii_isspace(*line.start);
        count += between && !separator;
        between = separator;
    }
    return count;
}

static void end_run(Scan *scan)
{
    Run run = scan->run;
    if (run.weight == 0)
        return;
    const gsize values = count_values(scan->groups.line[run.first]);
    run.sizeable = values > 2 && values * run.count >= 9;
    if (run.sizeable && scan->best.sizeable && !scan->rival_line)
        scan->rival_line = scan->groups.line[run.first].number;
    if (run.sizeable != scan->best.sizeable ? run.sizeable : run.weight > scan->best.weight)
        scan->best = run;
    scan->runs++;
}

/* Square and round brackets that are attached to a name hold its size or arguments. */
static void open_bracket(Scan *scan, MwLine here, gboolean attached)
{
    const char before = scan->previous;
    const gboolean follows_name =
        attached && (g_ascii_isalnum(before) || before == '_' || (before == ']' && scan->broken));
    scan->opening = (Run){.first = scan->groups.count,
                          .depth = ++scan->depth,
                          .bracket = *here.start,
                          .nested = mw_byte_is_among(scan->previous, "[{(")};
    scan->open = here;
    scan->open.start = follows_name && *here.start != '{' ? NULL : here.start + 1;
}

static gboolean close_bracket(Scan *scan, const char *at, GError **error)
{
    MwLine group = scan->open;
    scan->open.start = NULL;
    if (--scan->depth < scan->run.depth - 1)
        scan->broken = scan->run.finished = TRUE;
    group.end = at;
    if (!group.start || mw_line_length(mw_line_strip(group)) == 0)
        return TRUE;
    if (scan->broken || scan->opening.bracket != scan->run.bracket) {
        end_run(scan);
        scan->run = scan->opening;
    }
    scan->broken = FALSE;
    scan->run.count++;
    scan->run.weight += mw_line_has_word(group) ? 0 : mw_line_length(group) + 2;
    return mw_lines_add(&scan->groups, group, error);
}

/* Where the comment that starts here ends; its start if there is none. */
static const char *skip_comment(MwLine rest)
{
    const char *at = rest.start;
    if (mw_line_length(rest) < 4 || (*at != '/' && *at != '#'))
        return at;
    const gboolean block = memcmp(at, "/*", 2) == 0;
    const gboolean remark = *at == '#' && at[1] == ' ' && g_ascii_islower(at[3]);
    if (!block && !remark && memcmp(at, "//", 2) != 0)
        return at;
    const char *end = mw_line_find(rest, block ? "*/" : "\n");
    return end ? end : rest.end;
}

/* Skips digits and separators quickly, as they make up most of an array. */
static const char *skip_numbers(MwLine rest)
{
    const char *at = rest.start;
    while (at < rest.end && (g_ascii_isdigit(*at) || *at == ',' || *at == ' '))
        at++;
    return at;
}

static gboolean scan_text(Scan *scan, MwLine text, GError **error)
{
    gboolean line_is_empty = FALSE;
    gboolean lettered = FALSE;
    for (MwLine here = text; here.start < here.end; here.start++) {
        if (g_ascii_isdigit(scan->previous) && !line_is_empty)
            here.start = skip_numbers(here);
        here = mw_line_from(here, skip_comment(here));
        if (here.start == here.end)
            break;
        const char byte = *here.start;
        if (byte == '\n') {
            here.number++;
            here.after_gap |= line_is_empty;
            line_is_empty = TRUE;
        } else if (byte == '[' || byte == '{' || byte == '(') {
            scan->broken |= lettered;
            open_bracket(scan, here, here.start > text.start && here.start[-1] == scan->previous);
        } else if (byte == ']' || byte == '}' || byte == ')') {
            if (!close_bracket(scan, here.start, error))
                return FALSE;
            lettered = here.after_gap = FALSE;
        }
        lettered |= g_ascii_isalpha(byte);
        if (!g_ascii_isspace(byte)) {
            scan->previous = byte;
            line_is_empty = FALSE;
        }
    }
    end_run(scan);
    return TRUE;
}

/* Whether the brackets hold the maze itself, and are not just part of a title above it. */
static gboolean outweighs_lines(const Scan *scan, const MwLines *lines)
{
    if (scan->best.weight == 0 ||
        (scan->best.count == 1 && !scan->best.nested && !scan->best.sizeable &&
         !mw_byte_is_among(*mw_line_strip(scan->groups.line[scan->best.first]).start, "\"'")))
        return FALSE;
    gsize plain = 0;
    const char *first = scan->groups.line[scan->best.first].start;
    const char *last = scan->groups.line[scan->best.first + scan->best.count - 1].end;
    for (const MwLine *line = lines->line; line < lines->line + lines->count; line++) {
        const MwLine text = mw_line_strip(*line);
        if ((text.end < first || text.start > last) && mw_line_length(text) > 2 &&
            *text.start != '(' && !mw_line_find(text, "[") && !mw_line_find(text, "{") &&
            !mw_line_has_word(text))
            plain += mw_line_length(text);
    }
    return scan->best.weight > plain;
}

/* Cuts a lone pair of brackets at its line ends or, as Matlab has it, at its semicolons. */
static gboolean split_group(MwLines *lines, MwLine group, GError **error)
{
    if (!mw_line_find(group, ";"))
        return mw_lines_split(lines, group, error);
    lines->count = 0;
    group.end = mw_line_strip(group).end;
    for (MwLine rest = group; mw_line_length(mw_line_strip(rest)) > 0;) {
        MwLine row = rest = mw_line_from(rest, mw_line_strip(rest).start);
        const char *semicolon = mw_line_find(rest, ";");
        row.end = semicolon ? semicolon : rest.end;
        if (!mw_lines_add(lines, row, error))
            return FALSE;
        rest = mw_line_from(rest, row.end + (semicolon != NULL));
    }
    return TRUE;
}

static gboolean take_run(MwLines *lines, const Scan *scan, GError **error)
{
    const MwLine *rows = &scan->groups.line[scan->best.first];
    if (scan->rival_line)
        return mw_refuse_several(scan->rival_line, error);
    if (scan->best.nested && !scan->best.finished)
        return mw_refuse(error, _("The array breaks off after line %u: a bracket is never closed"),
                         rows[scan->best.count - 1].number);
    if (scan->best.count == 1)
        return split_group(lines, rows[0], error);
    lines->count = scan->best.count;
    memcpy(lines->line, rows, lines->count * sizeof *rows);
    return TRUE;
}

/* The inside of the next quotes; its start is NULL if anything but punctuation comes first. */
static MwLine next_string(MwLine rest)
{
    while (rest.start < rest.end && mw_byte_is_among(*rest.start, " \t,+;"))
        rest.start++;
    if (rest.start == rest.end || !mw_byte_is_among(*rest.start, "\"'"))
        return (MwLine){0};
    rest.start++;
    rest.end = memchr(rest.start, rest.start[-1], mw_line_length(rest));
    return rest.end ? rest : (MwLine){0};
}

/* In quoted CSV, a string is one value and no row. */
static gboolean are_strings(const MwLines *lines)
{
    for (guint i = 0; i < lines->count; i++) {
        const MwLine string = next_string(lines->line[i]);
        if (!string.start || mw_value_glyph(string))
            return FALSE;
    }
    return lines->count > 0;
}

static gboolean take_strings(MwLines *lines, MwLine text, GError **error)
{
    g_auto(MwLines) strings = {0};
    if (!mw_lines_init(&strings, text, error))
        return FALSE;
    for (guint i = 0; i < lines->count; i++) {
        MwLine rest = lines->line[i];
        for (MwLine row = next_string(rest); row.start; row = next_string(rest)) {
            rest.start = row.end + 1;
            if (mw_line_length(row) > 2 && memcmp(row.end - 2, "\\n", 2) == 0)
                row.end -= 2;
            if (!mw_lines_add(&strings, row, error))
                return FALSE;
        }
    }
    lines->line = lines->store;
    lines->count = strings.count;
    memcpy(lines->line, strings.line, strings.count * sizeof *strings.line);
    return TRUE;
}

gboolean mw_lines_find_rows(MwLines *lines, MwLine text, gboolean *others, GError **error)
{
    Scan scan = {0};
    gboolean fine = TRUE;
    if (mw_line_find(text, "[") || mw_line_find(text, "{") || mw_line_find(text, "("))
        fine = mw_lines_init(&scan.groups, text, error) && scan_text(&scan, text, error);
    const gboolean bracketed = fine && outweighs_lines(&scan, lines);
    if (bracketed)
        fine = take_run(lines, &scan, error);
    else if (fine)
        mw_lines_drop_captions(lines);
    *others = bracketed && scan.runs > 1;
    mw_lines_clear(&scan.groups);
    return fine && (!are_strings(lines) || take_strings(lines, text, error));
}
