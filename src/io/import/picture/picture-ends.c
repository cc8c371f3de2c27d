/* Finds the entry and the exit of a maze that has been read from a picture. */
#include "import/text/readers.h"
#include "sampling.h"

/* A channel must be this much stronger than the others to give its colour to a mark. */
#define VIVID 50
/* An arrow is looked for within this many cells of a gap, in this many steps. */
#define ARROW_REACH 2.5
#define ARROW_PROBES 80

typedef struct {
    MwPosition at[MW_ENDS];
    guint count;
} Places;

static void add_place(Places *places, MwPosition at)
{
    if (places->count < MW_ENDS)
        places->at[places->count] = at;
    places->count++;
}

/* Returns the side on which the tile opens to the outside, or MW_NO_SIDE. If the tiles have a thin
 * frame round them, the frame must have a gap there too. */
static guint find_gap(const MwSampling *sampling, MwPosition at)
{
    const MwInkPlane *upright = sampling->upright;
    const MwPoint unit = mw_sampling_unit_point(sampling, (MwPoint){at.column, at.row});
    const MwPoint middle = {unit.x * upright->width, unit.y * upright->height};
    const double frame = mw_sampling_frame(sampling);
    const gboolean at_edge[] = {[MW_NORTH] = at.row == 0,
                                [MW_EAST] = (guint)at.column + 1 == sampling->board.columns,
                                [MW_SOUTH] = (guint)at.row + 1 == sampling->board.rows,
                                [MW_WEST] = at.column == 0};
    const MwPoint outside[] = {[MW_NORTH] = {middle.x, frame},
                               [MW_EAST] = {upright->width - frame, middle.y},
                               [MW_SOUTH] = {middle.x, upright->height - frame},
                               [MW_WEST] = {frame, middle.y}};
    for (guint side = 0; side < 4; side++) {
        if (at_edge[side] && !(sampling->cut_sides >> side & 1) &&
            (frame == 0 || mw_ink_at(upright, outside[side]) <= upright->threshold))
            return side;
    }
    return MW_NO_SIDE;
}

static gboolean differ(MwLevels a, MwLevels b)
{
    return MAX(ABS(a.of[0] - b.of[0]), MAX(ABS(a.of[1] - b.of[1]), ABS(a.of[2] - b.of[2]))) > VIVID;
}

/* Returns 1 if an arrow outside the gap points away from the maze, -1 if it points in, and else 0.
 * From its widest place, an arrow narrows slowly toward its tip and at once toward its shaft. */
static int read_arrow(const MwSampling *sampling, MwPosition gap)
{
    static const MwPoint outward[] = {
        [MW_NORTH] = {0, -1}, [MW_EAST] = {1, 0}, [MW_SOUTH] = {0, 1}, [MW_WEST] = {-1, 0}};
    const MwPoint out = outward[find_gap(sampling, gap)];
    const MwPoint middle = {gap.column, gap.row};
    const MwGridLines *grid = out.x != 0 ? &sampling->across : &sampling->down;
    const double per_pitch = grid->wall > 0 ? 2 : 1; /* tiles of the board in one pitch */
    const double outside =
        (grid->wall > 0 ? grid->wall : grid->pitch) / 2 + mw_sampling_frame(sampling) + 1;
    const MwPoint start = mw_point_advance(middle, out, outside * per_pitch / grid->pitch);
    const double step = per_pitch * ARROW_REACH / ARROW_PROBES;
    const MwLevels paper = mw_sampling_levels(sampling, middle);
    int widths[ARROW_PROBES] = {0};
    int widest = 0;
    for (int along = 0; along < ARROW_PROBES; along++) {
        for (int aside = -ARROW_PROBES / 4; aside <= ARROW_PROBES / 4; aside++) {
            const MwPoint at = mw_point_advance(mw_point_advance(start, out, along * step),
                                                (MwPoint){out.y, out.x}, aside * step);
            widths[along] += differ(paper, mw_sampling_levels(sampling, at));
        }
        widest = widths[along] > widths[widest] ? along : widest;
    }
    int sums[2] = {0};
    for (int along = MAX(widest - widths[widest] / 2, 0);
         along < MIN(widest + widths[widest] / 2 + 1, ARROW_PROBES); along++)
        sums[along > widest] += along == widest ? 0 : widths[along];
    return (sums[1] > sums[0]) - (sums[1] < sums[0]);
}

static int distance(MwPosition a, MwPosition b)
{
    return ABS(a.column - b.column) + ABS(a.row - b.row);
}

static void mark_ends(const MwSampling *sampling)
{
    const MwBoard *board = &sampling->board;
    Places gaps = {0};
    Places marks = {0};
    Places greens = {0};
    for (MwPosition at = {0, 0}; (guint)at.row < board->rows; at.row++) {
        for (at.column = 0; (guint)at.column < board->columns; at.column++) {
            if (mw_board_row(board, (guint)at.row)[at.column] == MW_TILE_WALL)
                continue;
            if (find_gap(sampling, at) != MW_NO_SIDE)
                add_place(&gaps, at);
            if (sampling->across.wall > 0 && at.column % 2 != at.row % 2)
                continue;
            const MwLevels color = mw_sampling_levels(sampling, (MwPoint){at.column, at.row});
            const int red = (color.of[2] - color.of[0]) * (sampling->light ? -1 : 1);
            const int green = (color.of[1] - color.of[0]) * (sampling->light ? -1 : 1);
            if (MAX(red, green) > MAX(MIN(red, green), 0) + VIVID)
                add_place(&marks, at);
            if (green > MAX(red, 0) + VIVID)
                add_place(&greens, at);
        }
    }
    const Places *ends = gaps.count == MW_ENDS ? &gaps : &marks;
    const gboolean swapped =
        greens.count == 1
            ? distance(greens.at[0], ends->at[1]) < distance(greens.at[0], ends->at[0])
            : ends == &gaps && read_arrow(sampling, gaps.at[0]) > 0 &&
                  read_arrow(sampling, gaps.at[1]) < 0;
    for (MwEnd end = 0; end < MW_ENDS && ends->count == MW_ENDS; end++)
        mw_board_row(board, (guint)ends->at[end].row)[ends->at[end].column] =
            (end == MW_ENTRY) != swapped ? MW_TILE_ENTRY : MW_TILE_EXIT;
}

MwMaze *mw_make_maze_with_ends(const MwSampling *sampling, GError **error)
{
    const MwBoard *board = &sampling->board;
    const gboolean framed = mw_sampling_frame(sampling) > 0;
    mark_ends(sampling);
    const gboolean square = !framed && mw_board_lattice(board) == MW_LATTICE_BORDERED;
    MwMaze *maze = mw_board_to_maze(board, square ? MW_LATTICE_BORDERED : MW_LATTICE_NONE, error);
    for (MwEnd end = 0; end < MW_ENDS && maze && framed; end++) {
        const MwPosition at = mw_board_find(board, end == MW_ENTRY ? MW_TILE_ENTRY : MW_TILE_EXIT);
        if (at.row >= 0)
            mw_maze_set_end(maze, end,
                            mw_edge(mw_grid_cell(maze->grid, at), find_gap(sampling, at)));
    }
    return maze;
}
