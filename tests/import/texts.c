#include "texts.h"

#include "judge.h"

MwReading *try_text(const char *text, int wall_digit, GError **error)
{
    /* No NUL follows the copy, so that the sanitizer sees a read past its end. */
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return mw_read_bytes(bytes, (MwReadHints){wall_digit}, NULL, error);
}

MwReading *read_text(const char *text, int wall_digit)
{
    g_autoptr(GError) error = NULL;
    MwReading *reading = try_text(text, wall_digit, &error);
    if (!reading)
        g_error("%s:\n%s", error->message, text);
    judge(reading->design->maze);
    return reading;
}

char *spell_tiles(const MwDesign *design)
{
    char *text = fixture_export_text(design, MW_FORMAT_BLOCKS, FALSE);
    text[strlen(text) - 1] = '\0';
    return g_strdelimit(g_strdelimit(text, " ", '.'), "\n", '/');
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        g_error("“%s” lacks “%s”", text ? text : "", part);
}
