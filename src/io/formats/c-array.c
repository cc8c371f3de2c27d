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

void mw_write_c(const MwExport *export, MwOutput *output)
{
    const char *digits = mw_tile_digits(export);
    mw_output_printf(output, "/* %c wall, %c floor, 2 entry, 3 exit%s */\n", digits[MW_TILE_WALL],
                     digits[MW_TILE_FLOOR], export->solution ? ", 4 solution" : "");
    if (export->design->page.title) {
        mw_output_puts(output, "#define MAZE_TITLE ");
        write_string(output, export->design->page.title);
        mw_output_puts(output, "\n");
    }
    mw_output_printf(output,
                     "#define MAZE_COLUMNS %u\n#define MAZE_ROWS %u\n\nconst unsigned char "
                     "maze[MAZE_ROWS][MAZE_COLUMNS] = {\n",
                     export->tile_view.columns, export->tile_view.rows);
    mw_write_tiles(&export->tile_view, (MwSpelling){digits, ',', "    {", "},\n", "},\n};\n"},
                   output);
}
