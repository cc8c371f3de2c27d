/* Tells the kinds of text grid apart, and checks that the whole text was one maze. */
#include "readers.h"

#define TMX_DATA "<data encoding=\"csv\">"
/* The tiles of the largest square maze, with its border. */
#define MOST_TILES ((gsize)4 * MW_MAX_CELLS + (gsize)4 * MW_MAX_SIDE_LENGTH + 1)

typedef struct {
    MwLines lines;
    const char *const *legend; /* where the format fixes it */
    MwLine head;               /* the start of the text */
    MwFormat format;
    int wall_digit;
    const MwProgress *progress;
} Source;

/* Only our own tile set says which tile is the wall. */
static gboolean find_tmx_rows(Source *source, MwLine text, GError **error)
{
    static const char *const legend[] = {"1", "2", "3", "4", "5", NULL};
    const char *start = mw_line_find(text, TMX_DATA);
    if (!start || !(mw_line_find(text, "<tile id=\"0\" type=\"wall\"") ||
                    mw_line_find(text, "<tile id=\"0\" class=\"wall\"")))
        return mw_refuse(error, _("Only a Tiled map with Mazewright’s tile set and a layer in CSV "
                                  "can be read; export the layer as CSV instead"));
    MwLine data = mw_line_from(text, start + strlen(TMX_DATA));
    const char *another = mw_line_find(data, "<data encoding=\"csv\"");
    if (another)
        return mw_refuse_several(mw_line_from(data, another).number, error);
    data.end = mw_line_find(data, "</data>");
    if (!data.end)
        return mw_refuse(error, _("The layer that starts on line %u is cut short"), data.number);
    source->legend = legend;
    return mw_lines_split(&source->lines, data, error);
}

/* A Moving AI map starts with "type", "height" and "width", and then "map". */
static gboolean find_map_rows(Source *source)
{
    static const char *const legend[] = {"@OTW", ".GS", NULL};
    MwLines *lines = &source->lines;
    for (guint i = 2; i < MIN(lines->count, 16); i++) {
        const MwLine line = mw_line_strip(lines->line[i]);
        if (mw_line_length(line) != 3 || !mw_line_find(line, "map") ||
            !(mw_line_find(lines->line[i - 1], "width ") ||
              mw_line_find(lines->line[i - 2], "width ")))
            continue;
        for (guint side = 0; side < 2; side++) {
            /* The word "map" follows, so the number ends before the text does. */
            const char *space = mw_line_find(mw_line_strip(lines->line[i - 1 - side]), " ");
            lines->stated[side] =
                space ? (guint)MIN(g_ascii_strtoull(space, NULL, 10), G_MAXUINT) : 0;
        }
        lines->stated_line = lines->line[i - 2].number;
        lines->line += i + 1;
        lines->count -= i + 1;
        source->legend = legend;
        return TRUE;
    }
    return FALSE;
}

static gboolean find_rows(Source *source, MwLine text, GString *notice, GError **error)
{
    const MwLine head = source->head = mw_line_head(text);
    gboolean others = FALSE;
    if (!mw_lines_init(&source->lines, text, error))
        return FALSE;
    source->lines.progress = source->progress;
    if (mw_line_find(head, "<map "))
        return find_tmx_rows(source, text, error);
    /* Our C arrays say it in a comment. */
    if (source->wall_digit < 0 && mw_line_find(head, " floor, 2 entry"))
        source->wall_digit = mw_line_find(head, "1 wall, 0 floor")   ? 1
                             : mw_line_find(head, "0 wall, 1 floor") ? 0
                                                                     : -1;
    if (!mw_lines_split(&source->lines, text, error) ||
        (!find_map_rows(source) && !mw_lines_find_rows(&source->lines, text, &others, error)))
        return FALSE;
    if (others)
        mw_notice(notice, _("Only the largest array was read."));
    return TRUE;
}

static gboolean check_size(const MwBoard *board, GError **error)
{
    if (board->columns == 0)
        return mw_refuse(error, _("Line %u holds no tiles"), board->lines[0]);
    if (MAX(board->columns, board->rows) > 2 * MW_MAX_SIDE_LENGTH + 1)
        return mw_fail(error, MW_ERROR_LIMIT,
                       _("The maze is past the limit of 20,000 cells a side"));
    return mw_board_area(board) <= MOST_TILES ||
           mw_fail(error, MW_ERROR_LIMIT, _("The maze is past the limit of 100 million cells"));
}

static MwFormat find_format(const Source *source, gboolean art, char separator)
{
    const MwLine first = mw_line_head(source->lines.line[0]);
    if (source->legend)
        return mw_line_find(source->head, "<map ") ? MW_FORMAT_TMX : MW_FORMATS;
    if (art)
        return mw_line_find(first, "-") || mw_line_find(first, "|") ? MW_FORMAT_ASCII
                                                                    : MW_FORMAT_UNICODE;
    if (mw_line_find(source->head, "maze[MAZE_ROWS]"))
        return MW_FORMAT_C;
    if (separator == ' ' || separator == '\t')
        return mw_line_find(first, "\t") ? MW_FORMAT_TSV : MW_FORMAT_MATRIX;
    return separator ? MW_FORMAT_CSV : MW_FORMAT_BLOCKS;
}

static gboolean read_tiles(Source *source, MwBoard *board, GString *notice, GError **error)
{
    const MwLines *lines = &source->lines;
    const gboolean art = !source->legend && mw_lines_are_art(lines);
    const char separator = mw_values_separator(lines);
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

/* The first row that an empty line parts from the one above; 0 if none does, or all do. */
static guint find_parting(const MwLines *lines)
{
    guint first = 0;
    guint count = 0;
    for (guint row = lines->count; row-- > 1;) {
        first = lines->line[row].after_gap ? row : first;
        count += lines->line[row].after_gap != FALSE;
    }
    return count + 1 < lines->count ? first : 0;
}

/* Where the rows do not read as one maze, words or an empty line among them are the likely cause.
 */
static void blame_interruption(const MwLines *lines, GError **error)
{
    if (!g_error_matches(*error, MW_ERROR, MW_ERROR_UNREADABLE))
        return;
    const guint parting = find_parting(lines);
    for (guint row = 1; row + 1 < lines->count; row++) {
        const MwLine *line = &lines->line[row];
        const gboolean narrower = row == parting &&
                                  mw_line_length(line[-1]) != mw_line_length(line[0]) &&
                                  mw_line_length(line[0]) == mw_line_length(line[1]);
        if (narrower || (mw_line_has_word(*line) && (line->after_gap || line[1].after_gap))) {
            g_clear_error(error);
            mw_refuse_several(line->number, error);
            return;
        }
    }
}

/* An empty line among the rows is passed over only if they still make one valid maze. */
static gboolean check_parting(const MwLines *lines, const MwBoard *board, MwLattice lattice,
                              GString *notice, GError **error)
{
    const guint parting = find_parting(lines);
    MwReach reach;
    if (!parting || lattice == MW_LATTICE_BORDERLESS)
        return TRUE;
    if (!mw_board_reach(board, MW_TILE_WALL, &reach, error))
        return FALSE;
    const guint line = lines->line[parting].number;
    const gboolean sound = reach.regions == 1 || reach.joined;
    if (lattice == MW_LATTICE_BORDERED)
        return (sound && mw_board_count_gaps(board, MW_TILE_WALL, (MwPosition[2]){0}) <= MW_ENDS) ||
               mw_refuse_several(line, error);
    if (!sound || (parting > 1 && lines->count % parting == 0))
        return mw_refuse_several(line, error);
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

static gboolean build(const MwLines *lines, const MwBoard *board, MwDesign *design, GString *notice,
                      GError **error)
{
    const MwLattice lattice = mw_board_lattice(board, MW_TILE_WALL);
    if (!mw_progress_report(board->progress, 0, 0, error) || !check_markers(board, notice, error) ||
        !check_parting(lines, board, lattice, notice, error) ||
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
    if (cause->domain == MW_ERROR)
        blame_interruption(&source->lines, &cause);
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

gboolean mw_import_text(MwLine text, int wall_digit, MwDesign *design, MwFormat *format,
                        GString *notice, const MwProgress *progress, GError **error)
{
    Source source = {.wall_digit = wall_digit, .progress = progress};
    const gboolean imported = import(&source, text, design, notice, error);
    *format = source.format;
    mw_lines_clear(&source.lines);
    return imported;
}
