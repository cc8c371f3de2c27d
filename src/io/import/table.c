#include "table.h"

#include "errors.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_COLUMNS 200U
#define MOST_TITLE_ROWS 20U

char *mw_table_decode(GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const gboolean wide =
        size >= 2 && (memcmp(data, "\xFF\xFE", 2) == 0 || memcmp(data, "\xFE\xFF", 2) == 0);
    g_autofree char *text = g_convert(size ? data : "", (gssize)size, "UTF-8",
                                      wide ? "UTF-16" : "UTF-8", NULL, &size, NULL);
    if (text && g_utf8_validate_len(text, size, NULL))
        return g_steal_pointer(&text);
    g_set_error_literal(error, MW_ERROR, MW_ERROR_UNREADABLE,
                        _("The list is not text in UTF-8; save it as “CSV UTF-8”"));
    return NULL;
}

static void clear_row(gpointer row)
{
    g_strfreev(((MwTableRow *)row)->cells);
}

GArray *mw_table_new(void)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(MwTableRow));
    g_array_set_clear_func(rows, clear_row);
    return rows;
}

/* Returns the row's separator. A row without one gives a tab, so that commas in a single column
 * stay part of the values. With `may_hold_name`, the comma in "Lee, Ann" does not count. */
static char find_separator(const char *row, gboolean may_hold_name)
{
    char separator = '\0';
    for (gboolean quoted = FALSE; *row && (quoted || !strchr("\r\n", *row)); row++) {
        quoted ^= *row == '"';
        if (!quoted && *row == '\t')
            return '\t';
        if (!quoted &&
            (*row == ';' || (*row == ',' && !separator && !(may_hold_name && row[1] == ' '))))
            separator = *row;
    }
    return (char)(separator ? separator : '\t');
}

/* Reads one value, and moves `at` to the separator or line end after it. Returns NULL if a
 * quotation mark is never closed. */
static char *read_cell(const char **at, char separator)
{
    g_autoptr(GString) cell = g_string_new(NULL);
    const char *next = *at + strspn(*at, " ");
    gboolean quoted = *next == '"';
    for (next += quoted; *next && (quoted || (*next != separator && !strchr("\r\n", *next)));
         next++) {
        if (quoted && *next == '"' && next[1] != '"') {
            quoted = FALSE;
            continue;
        }
        next += quoted && (*next == '"' || (*next == '\r' && next[1] == '\n'));
        g_string_append_c(cell, *next);
    }
    *at = next;
    g_string_replace(cell, "\u00a0", " ", 0);
    return quoted ? NULL : g_utf8_normalize(g_strstrip(cell->str), -1, G_NORMALIZE_NFC);
}

typedef struct {
    GPtrArray *cells; /* without the empty cells at the end; NULL-terminated */
    guint width;      /* with the empty cells at the end */
    gboolean spaced;  /* a space follows one of its commas, as in "Lee, Ann" */
} Row;

static void row_clear(Row *row)
{
    g_clear_pointer(&row->cells, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Row, row_clear)

static gboolean read_row(MwTableStart *at, Row *row, GError **error)
{
    guint used = 0;
    row->cells = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (gboolean more = TRUE; more; at->text += more) {
        g_autofree char *cell = read_cell(&at->text, at->separator);
        if (!cell)
            return mw_fail(error, MW_ERROR_UNREADABLE,
                           _("Row %u: a quotation mark is never closed"), at->number);
        row->width++;
        used = *cell ? row->width : used;
        if (used > MOST_COLUMNS)
            return mw_fail(error, MW_ERROR_LIMIT, _("The list is past the limit of %u columns"),
                           MOST_COLUMNS);
        if (row->width <= MOST_COLUMNS)
            g_ptr_array_add(row->cells, g_steal_pointer(&cell));
        more = *at->text == at->separator;
        row->spaced |= at->text[0] == ',' && at->text[1] == ' ';
    }
    at->text += *at->text == '\r';
    at->text += *at->text == '\n';
    at->number++;
    /* Skip the Markdown code fences round a table that was copied from a chat or a web page. */
    const gboolean is_fence = used == 1 && g_str_has_prefix(row->cells->pdata[0], "```");
    g_ptr_array_set_size(row->cells, is_fence ? 0 : (int)used);
    return TRUE;
}

MwTableStart mw_table_find_start(const char *text, MwHeadingsRank rank, gconstpointer data)
{
    text += g_str_has_prefix(text, "\ufeff") ? strlen("\ufeff") : 0;
    /* Excel reads a first line such as "sep=;" as naming the separator, and does not show it. */
    const char stated = (char)(g_str_has_prefix(text, "sep=") ? text[4] : '\0');
    MwTableStart at = {text + (stated ? 5 + strspn(text + 5, "\r\n") : 0), 1, .headed = TRUE};
    const char *first_row = at.text + strspn(at.text, "\r\n ");
    MwTableStart best = {at.text, 1, (char)(stated ? stated : find_separator(first_row, TRUE))};
    for (guint surest = 0, filled = 0; *at.text && filled <= MOST_TITLE_ROWS;) {
        g_auto(Row) row = {0};
        at.separator = (char)(stated ? stated : find_separator(at.text, FALSE));
        at.titled = filled > 0;
        const MwTableStart here = at;
        if (!read_row(&at, &row, NULL))
            break;
        if (row.cells->len == 0)
            continue;
        const guint sureness = rank((GStrv)row.cells->pdata, filled++ == 0, data);
        best = sureness > surest ? here : best;
        surest = MAX(surest, sureness);
    }
    return best;
}

GArray *mw_table_parse(MwTableStart start, GError **error)
{
    g_autoptr(GArray) rows = mw_table_new();
    for (guint columns = 0, width = 0; *start.text;) {
        g_auto(Row) row = {0};
        const guint number = start.number;
        if (!read_row(&start, &row, error))
            return NULL;
        if (row.cells->len == 0)
            continue;
        if (rows->len == 0) {
            width = row.width;
            columns = row.cells->len;
        }
        /* A value beyond the last heading is ignored as a note, unless it may be the second half of
         * an unquoted value such as "Lee, Ann". */
        if (row.cells->len > width && row.spaced) {
            g_set_error(error, MW_ERROR, MW_ERROR_UNREADABLE,
                        _("Row %u has more values than there are headings; put a value with a "
                          "comma in quotation marks"),
                        number);
            return NULL;
        }
        while (row.cells->len < columns)
            g_ptr_array_add(row.cells, g_strdup(""));
        g_array_append_vals(rows, &(MwTableRow){g_strdupv((GStrv)row.cells->pdata), number}, 1);
    }
    return g_steal_pointer(&rows);
}
