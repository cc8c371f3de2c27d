/* The tiles as a C array, ready to include. */
#include "writers.h"

/* Everything but letters, digits and spaces is escaped, which rules out trigraphs too. */
static void write_string(MwOutput *output, const char *text)
{
    mw_output_puts(output, "\"");
    for (; *text; text++)
        mw_output_printf(output, g_ascii_isalnum(*text) || *text == ' ' ? "%c" : "\\%03o",
                         (guchar)*text);
    mw_output_puts(output, "\"");
}

gboolean mw_check_c_name(const char *name, GError **error)
{
    static const char pattern[] =
        "^(?!(auto|bool|break|case|char|const|continue|default|do|double|else|enum|extern|false|"
        "float|for|goto|if|inline|int|long|register|restrict|return|short|signed|sizeof|static|"
        "struct|switch|true|typedef|union|unsigned|void|volatile|while)$)[A-Za-z_][A-Za-z0-9_]*$";
    return !name || g_regex_match_simple(pattern, name, G_REGEX_DOLLAR_ENDONLY, 0) ||
           mw_fail(error, MW_ERROR_USAGE,
                   _("“%s” is no name in C; use letters, digits and _, start with a letter, and "
                     "avoid keywords"),
                   name);
}

void mw_write_c(const MwExport *export, MwOutput *output)
{
    const char *digits = mw_tile_digits(export);
    const char *name = export->options.c_name ? export->options.c_name : "maze";
    g_autofree char *prefix = g_ascii_strup(name, -1);
    mw_output_printf(output, "/* %c wall, %c floor, 2 entry, 3 exit%s */\n", digits[MW_TILE_WALL],
                     digits[MW_TILE_FLOOR], export->solution ? ", 4 solution" : "");
    if (export->design->page.title) {
        mw_output_printf(output, "#define %s_TITLE ", prefix);
        write_string(output, export->design->page.title);
        mw_output_puts(output, "\n");
    }
    mw_output_printf(output,
                     "#define %s_COLUMNS %u\n#define %s_ROWS %u\n\nconst unsigned char "
                     "%s[%s_ROWS][%s_COLUMNS] = {\n",
                     prefix, export->tile_view.columns, prefix, export->tile_view.rows, name,
                     prefix, prefix);
    mw_write_tiles(&export->tile_view, (MwSpelling){digits, ',', "    {", "},\n", "},\n};\n"},
                   output);
}
