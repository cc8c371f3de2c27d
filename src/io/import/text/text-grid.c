/* Tells the kinds of text grid apart, and checks that the whole text was one maze. */
#include "readers.h"

#define MOVING_AI_HEADER \
    "(?m)^(?:height|width) (\\d{1,9})\\s+(?:height|width) (\\d{1,9})\\s+map\\s*?$"
#define C_ARRAY_LEGEND "([01]) wall, [01] floor, 2 entry"
/* A micromouse file has a column, a row and four walls on each line, from the corner on. */
#define WALLS_BY_CELL                                                            \
    "^0 0( [01]){2} 1 1\\s+0 1( [01]){4}\\s+(0 2|1 0)( [01]){4}(\\s+\\d+ \\d+( " \
    "[01]){4})+\\s*[\\d ]{0,12}$"
#define TMX_DATA "<data encoding=\"csv\">"

typedef struct {
    MwLines lines;
    const char *const *legend; /* the glyphs of each tile, if the format defines them */

    MwFormat format;
    int wall_digit;
} Source;

/* Finds the CSV layer of a Tiled map. If the map uses Mazewright's tile set, the meanings of the
 * tiles are known. */
static gboolean find_tmx_rows(Source *source, MwLine text, GError **error)
{
    static const char *const legend[] = {"1", "2", "3", "4", "5", NULL};
    const char *start = mw_line_find(text, TMX_DATA);
    if (!start)
        return mw_refuse(error, _("Only a Tiled map with a layer in CSV can be read; set its tile "
                                  "layer format to CSV"));
    MwLine data = mw_line_from(text, start + strlen(TMX_DATA));
    const char *another = mw_line_find(data, TMX_DATA);
    if (another)
        return mw_refuse_several(mw_line_from(data, another).number, error);
    data.end = mw_line_find(data, "</data>");
    if (!data.end)
        return mw_refuse(error, _("The layer that starts on line %u is cut short"), data.number);
    if (mw_line_find(text, "<tile id=\"0\" type=\"wall\"") ||
        mw_line_find(text, "<tile id=\"0\" class=\"wall\""))
        source->legend = legend;
    source->format = MW_FORMAT_TMX;
    return mw_lines_split(&source->lines, data, 0, error);
}

static gboolean find_rows(Source *source, MwLine text, GString *notice, GError **error)
{
    static const char *const moving_ai[] = {"@OTW", ".GS", NULL};
    MwLines *lines = &source->lines;
    const char *map = mw_line_match(text, MOVING_AI_HEADER, lines->stated);
    gboolean others = FALSE;
    guint digit[2];
    if (mw_line_find(mw_line_head(text), "<map "))
        return find_tmx_rows(source, text, error);
    if (map) {
        source->legend = moving_ai;
        lines->stated_line = mw_line_from(text, map).number - 2;
        return mw_lines_split(lines, mw_line_from(text, map), 0, error);
    }
    if (source->wall_digit < 0 && mw_line_match(text, WALLS_BY_CELL, NULL))
        return mw_refuse(error, _("Each line lists the walls of one cell; only a drawing, or tiles "
                                  "of wall and floor, can be read"));
    if (mw_line_match(text, C_ARRAY_LEGEND, digit)) {
        source->wall_digit = source->wall_digit < 0 ? (int)digit[0] : source->wall_digit;
        source->format = MW_FORMAT_C;
    }
    if (!mw_lines_split(lines, text, 0, error) || !mw_lines_find_rows(lines, text, &others, error))
        return FALSE;
    if (others)
        mw_notice(notice, _("Only the largest array was read."));
    return TRUE;
}

static gboolean check_size(const MwBoard *board, GError **error)
{
    if (MAX(board->columns, board->rows) > 2 * MW_MAX_SIDE_LENGTH + 1)
        return mw_fail(error, MW_ERROR_LIMIT,
                       _("The maze is past the limit of 20,000 cells a side"));
    return board->columns > 0 || mw_refuse(error, _("Line %u holds no tiles"), board->lines[0]);
}

static MwFormat find_format(const Source *source, gboolean art, char separator)
{
    const MwLine first = mw_line_head(source->lines.line[0]);
    if (source->legend || source->format != MW_FORMATS)
        return source->format;
    if (art)
        return mw_line_find(first, "-") || mw_line_find(first, "|") ? MW_FORMAT_ASCII
                                                                    : MW_FORMAT_UNICODE;

    if (separator == ' ' || separator == '\t')
        return mw_line_find(first, "\t") ? MW_FORMAT_TSV : MW_FORMAT_MATRIX;
    return separator ? MW_FORMAT_CSV : MW_FORMAT_BLOCKS;
}

static gboolean read_tiles(Source *source, MwBoard *board, GString *notice, GError **error)
{
    const MwLines *lines = &source->lines;
    const gboolean art = !source->legend && mw_lines_are_art(lines);
    const char separator = (char)(art ? 0 : mw_values_separator(lines));
    source->format = find_format(source, art, separator);
    if (art)
        return mw_board_read_characters(board, lines, error) &&
               mw_board_trace_art(board, notice, error) && check_size(board, error);
    if (separator ? !mw_board_read_values(board, lines, separator, error)
                  : !mw_board_read_characters(board, lines, error))
        return FALSE;
    if (!separator && !source->legend)
        mw_board_narrow(board);
    return check_size(board, error) &&
           mw_board_resolve(board, source->legend, source->wall_digit, notice, error);
}

/* Returns the first row that follows an empty line or holds a word. Returns 0 if there is none, or
 * if the whole text is double-spaced. */
static guint find_interruption(const MwLines *lines)
{
    guint first = 0;
    guint count = 0;
    for (guint row = lines->count; row-- > 1;) {
        first = lines->line[row].after_gap || mw_line_has_word(lines->line[row]) ? row : first;
        count += lines->line[row].after_gap != FALSE;
    }
    return count + 1 < lines->count ? first : 0;
}

/* After a failed reading, looks for a title or an empty line that seems to start a second maze. If
 * there is one, it reports that as the cause and returns FALSE. */
static gboolean blame_interruption(const MwLines *lines, GError **error)
{
    const guint gap_row = find_interruption(lines);
    for (guint row = 1; row + 1 < lines->count; row++) {
        const MwLine *line = &lines->line[row];
        const gsize length = mw_line_length(*line);
        if (row == gap_row ? row + 2 < lines->count && mw_line_length(line[-1]) != length &&
                                 length == mw_line_length(line[1])
                           : mw_line_has_word(*line) && 2 * length < mw_line_length(line[-1]) + 4)
            return mw_refuse_several(line->number, error);
    }
    return TRUE;
}

/* An empty line or column is passed over only if the tiles on its two sides are one maze. */
static gboolean check_interruption(const MwLines *lines, const MwBoard *board, MwLattice lattice,
                                   GString *notice, GError **error)
{
    const guint gap_row = find_interruption(lines);
    const guint line = lines->line[gap_row].number;
    MwReach reach;
    if ((!gap_row && !board->parted) || lattice == MW_LATTICE_BORDERLESS)
        return TRUE;
    if (!mw_board_reach(board, &reach, error))
        return FALSE;
    if (!gap_row)
        return reach.regions == 1 || lattice == MW_LATTICE_BORDERED ||
               mw_refuse(
                   error,
                   _("An empty column seems to part two mazes; give each maze a file of its own"));
    if (reach.regions != 1 ||
        (lattice == MW_LATTICE_BORDERED ? mw_board_count_gaps(board) > MW_ENDS
                                        : gap_row > 1 && lines->count % gap_row == 0))
        return mw_refuse_several(line, error);
    if (lattice == MW_LATTICE_NONE)
        mw_notice(notice, _("The empty line before line %u was passed over."), line);
    return TRUE;
}

/* A stated size may count tiles or cells, and name the rows first or last. */
static gboolean check_stated_size(const MwLines *lines, const MwBoard *board, gboolean in_cells,
                                  GError **error)
{
    const guint first = lines->stated[0];
    const guint second = lines->stated[1];
    for (guint way = 0; way < (in_cells ? 3 : 1); way++) {
        const guint columns = way ? board->columns / 2 + way - 1 : board->columns;
        const guint rows = way ? board->rows / 2 + way - 1 : board->rows;
        if ((first == rows && (!second || second == columns)) ||
            (first == columns && (!second || second == rows)))
            return TRUE;
    }
    return !lines->stated_line ||
           mw_refuse(error,
                     _("The size on line %u does not match the %u rows of %u tiles below it"),
                     lines->stated_line, board->rows, board->columns);
}

static gboolean check_markers(const MwBoard *board, GString *notice, GError **error)
{
    const guint second_entry = mw_board_line_of(board, MW_TILE_ENTRY, 1);
    if (second_entry)
        return mw_refuse(
            error, _("Line %u has a second entry; leave one, or give each maze a file of its own"),
            second_entry);
    if (mw_board_line_of(board, MW_TILE_EXIT, 1))
        mw_notice(notice, _("The maze has several goals; the first, on line %u, is the exit."),
                  mw_board_line_of(board, MW_TILE_EXIT, 0));
    return TRUE;
}

/* Refuses a row that sticks out past the border. Where blanks are floor, it would otherwise add a
 * strip of floor to all the other rows. */
static gboolean check_border(const MwBoard *board, gboolean from_right, GError **error)
{
    guint line = 0;
    for (guint i = 0; i < board->columns && board->blank_floor && board->rows >= 5; i++) {
        guint walls = 0;
        guint walled_line = line;
        for (guint row = 0; row < board->rows; row++) {
            if (mw_board_row(board, row)[from_right ? board->columns - 1 - i : i] != MW_TILE_WALL)
                continue;
            walls++;
            walled_line = board->lines[row];
        }
        if (walls > 1)
            return !line || walls + 1 + MW_ENDS < board->rows ||
                   mw_refuse(error, _("Line %u is too long: it reaches past the border"), line);
        line = walled_line;
    }
    return TRUE;
}

static gboolean build(const MwLines *lines, const MwBoard *board, MwDesign *design, GString *notice,
                      GError **error)
{
    const MwLattice lattice = mw_board_lattice(board);
    if (!mw_progress_report(board->progress, 0, 0, error) ||
        !check_interruption(lines, board, lattice, notice, error) ||
        !check_markers(board, notice, error) ||
        (lattice == MW_LATTICE_NONE &&
         (!check_border(board, FALSE, error) || !check_border(board, TRUE, error))) ||
        !check_stated_size(lines, board, lattice != MW_LATTICE_NONE, error))
        return FALSE;
    if (board->padded_line && lattice == MW_LATTICE_NONE)
        mw_notice(notice, _("Line %u ends early; the rest of it was read as floor."),
                  board->padded_line);
    design->look.no_border = lattice == MW_LATTICE_BORDERLESS;
    design->look.wall_digit = board->wall_digit;
    design->maze = mw_board_to_maze(board, lattice, error);
    return design->maze &&
           (mw_maze_has_floor(design->maze) ||
            mw_refuse(error, _("The grid from line %u on has no floor"), board->lines[0]));
}

static gboolean import(Source *source, MwLine text, MwDesign *design, GString *notice,
                       GError **error)
{
    g_auto(MwBoard) board = {0};
    g_autoptr(GError) cause = NULL;
    if (!find_rows(source, text, notice, error))
        return FALSE;
    if (source->lines.count == 0)
        return mw_refuse(error, _("This is not a maze: no line of it is a row of walls and floor"));
    if (read_tiles(source, &board, notice, &cause))
        return build(&source->lines, &board, design, notice, error);
    if (!g_error_matches(cause, MW_ERROR, MW_ERROR_UNREADABLE) ||
        blame_interruption(&source->lines, error))
        g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

gboolean mw_import_text(MwLine text, int wall_digit, MwDesign *design, MwFormat *format,
                        GString *notice, const MwProgress *progress, GError **error)
{
    Source source = {.format = MW_FORMATS, .wall_digit = wall_digit};
    const gboolean allocated = mw_lines_init(&source.lines, text, error);
    source.lines.progress = progress;
    const gboolean imported = allocated && import(&source, text, design, notice, error);
    *format = source.format;
    mw_lines_clear(&source.lines);
    return imported;
}
