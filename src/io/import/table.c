#include "table.h"

#include "errors.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_COLUMNS 200U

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

/* A list of one column has none, so that a comma in a name stays there. */
static char find_separator(const char *text)
{
    guint best = 0;
    static const char separators[] = {'\0', ',', ';', '\t'};
    gboolean quoted = FALSE;
    for (text += strspn(text, "\r\n "); *text && (quoted || !strchr("\r\n", *text)); text++) {
        quoted ^= *text == '"';
        for (guint i = best + 1; !quoted && i < G_N_ELEMENTS(separators); i++)
            best = *text == separators[i] ? i : best;
    }
    return separators[best];
}

/* Moves `at` to what ends the value. Returns NULL if a quotation mark is never closed. */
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

/* Returns the cells up to the last that holds something. */
static GPtrArray *read_row(const char **at, char separator, guint number, GError **error)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    guint used = 0;
    for (gboolean more = TRUE; more; *at += more) {
        char *cell = read_cell(at, separator);
        if (!cell) {
            g_set_error(error, MW_ERROR, MW_ERROR_UNREADABLE,
                        _("Row %u: a quotation mark is never closed"), number);
            return NULL;
        }
        if (*cell || cells->len <= MOST_COLUMNS)
            g_ptr_array_add(cells, cell);
        else
            g_free(g_steal_pointer(&cell));
        used = cell && *cell ? cells->len : used;
        more = used <= MOST_COLUMNS && separator && **at == separator;
    }
    *at += **at == '\r';
    *at += **at == '\n';
    g_ptr_array_set_size(cells, (int)used);
    return g_steal_pointer(&cells);
}

GArray *mw_table_parse(const char *text, GError **error)
{
    g_autoptr(GArray) rows = mw_table_new();
    guint columns = MOST_COLUMNS;
    text += g_str_has_prefix(text, "\ufeff") ? strlen("\ufeff") : 0;
    const char separator = find_separator(text);
    /* Excel takes this line for the name of the separator, and does not show it. */
    text += g_str_has_prefix(text, "sep=") && text[4] ? 5 + strspn(text + 5, "\r\n") : 0;
    for (guint number = 1; *text; number++) {
        g_autoptr(GPtrArray) cells = read_row(&text, separator, number, error);
        if (!cells)
            return NULL;
        if (cells->len > MOST_COLUMNS) {
            g_set_error(error, MW_ERROR, MW_ERROR_LIMIT,
                        _("The list is past the limit of %u columns"), MOST_COLUMNS);
            return NULL;
        }
        if (cells->len > columns) {
            g_set_error(error, MW_ERROR, MW_ERROR_UNREADABLE,
                        _("Row %u has more values than the first, which must hold the headings; "
                          "put a value with a comma in quotation marks"),
                        number);
            return NULL;
        }
        if (cells->len == 0)
            continue;
        columns = rows->len ? columns : cells->len;
        while (cells->len <= columns)
            g_ptr_array_add(cells, cells->len < columns ? g_strdup("") : NULL);
        g_array_append_vals(rows, &(MwTableRow){(void *)g_ptr_array_steal(cells, NULL), number}, 1);
    }
    return g_steal_pointer(&rows);
}
