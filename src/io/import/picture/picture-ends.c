#include "picture-ends.h"

#include "import/readers.h"

/* A channel must be this much stronger than the others to give its colour to a mark. */
#define VIVID 50
/* An arrow is looked for up to this many cells from its gap, with so many probes. */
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

/* Returns the side on which the tile opens to the outside, or MW_NO_SIDE. A gap in a frame round
 * tiles shows outside the tile. */
static guint find_gap(const MwSampling *sampling, const MwInkPlane *upright, MwPosition at)
{
    const MwPoint middle = mw_rect_center(mw_sampling_box(sampling, at));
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

static guint32 color_at(const MwSampling *sampling, const MwInkPlane *upright,
                        const MwPerspective *view, cairo_surface_t *picture, MwPosition at)
{
    const MwPoint middle = mw_rect_center(mw_sampling_box(sampling, at));
    const MwPoint point =
        mw_perspective_map(view, (MwPoint){middle.x / upright->width, middle.y / upright->height});
    return mw_picture_pixel(picture, point);
}

static gboolean differ(guint32 one, guint32 other)
{
    gboolean differs = FALSE;
    for (guint shift = 0; shift < 32; shift += 8)
        differs |= ABS((int)(one >> shift & 255) - (int)(other >> shift & 255)) > VIVID;
    return differs;
}

/* Returns 1 if an arrow outside the gap points away from the maze, -1 if it points in, and else 0.
 * From its widest place, an arrow narrows slowly toward its tip and at once toward its shaft. */
static int read_arrow(const MwSampling *sampling, const MwInkPlane *upright,
                      const MwPerspective *view, cairo_surface_t *picture, MwPosition gap)
{
    static const MwPoint outward[] = {
        [MW_NORTH] = {0, -1}, [MW_EAST] = {1, 0}, [MW_SOUTH] = {0, 1}, [MW_WEST] = {-1, 0}};
    const MwPoint out = outward[find_gap(sampling, upright, gap)];
    const MwRect box = mw_sampling_box(sampling, gap);
    const MwPoint start =
        mw_point_advance(mw_rect_center(box), out,
                         (out.x != 0 ? mw_rect_width(box) : mw_rect_height(box)) / 2 +
                             mw_sampling_frame(sampling) + 1);
    const double step = sampling->across.pitch * ARROW_REACH / ARROW_PROBES;
    const guint32 paper = color_at(sampling, upright, view, picture, gap);
    int widths[ARROW_PROBES] = {0};
    int widest = 0;
    for (int along = 0; along < ARROW_PROBES; along++) {
        for (int aside = -ARROW_PROBES / 4; aside <= ARROW_PROBES / 4; aside++) {
            const MwPoint at = mw_point_advance(mw_point_advance(start, out, along * step),
                                                (MwPoint){out.y, out.x}, aside * step);
            widths[along] += differ(
                paper, mw_picture_pixel(
                           picture, mw_perspective_map(view, (MwPoint){at.x / upright->width,
                                                                       at.y / upright->height})));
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

static void mark_ends(const MwSampling *sampling, const MwInkPlane *upright, const MwQuad *quad,
                      cairo_surface_t *picture)
{
    const MwBoard *board = &sampling->board;
    const MwPerspective view = mw_quad_perspective(quad);
    Places gaps = {0};
    Places marks = {0};
    Places greens = {0};
    for (MwPosition at = {0, 0}; (guint)at.row < board->rows; at.row++) {
        for (at.column = 0; (guint)at.column < board->columns; at.column++) {
            if (mw_board_row(board, (guint)at.row)[at.column] == MW_TILE_WALL)
                continue;
            if (find_gap(sampling, upright, at) != MW_NO_SIDE)
                add_place(&gaps, at);
            if (sampling->across.wall > 0 && at.column % 2 != at.row % 2)
                continue;
            const guint32 color = color_at(sampling, upright, &view, picture, at);
            const int red = (int)(color >> 16 & 255);
            const int green = (int)(color >> 8 & 255);
            if (MAX(red, green) > MAX(MIN(red, green), (int)(color & 255)) + VIVID)
                add_place(&marks, at);
            if (green > MAX(red, (int)(color & 255)) + VIVID)
                add_place(&greens, at);
        }
    }
    const Places *ends = gaps.count == MW_ENDS ? &gaps : &marks;
    const gboolean swapped =
        greens.count == 1
            ? distance(greens.at[0], ends->at[1]) < distance(greens.at[0], ends->at[0])
            : ends == &gaps && read_arrow(sampling, upright, &view, picture, gaps.at[0]) > 0 &&
                  read_arrow(sampling, upright, &view, picture, gaps.at[1]) < 0;
    for (MwEnd end = 0; end < MW_ENDS && ends->count == MW_ENDS; end++)
        mw_board_row(board, (guint)ends->at[end].row)[ends->at[end].column] =
            (end == MW_ENTRY) != swapped ? MW_TILE_ENTRY : MW_TILE_EXIT;
}

MwMaze *mw_make_maze_with_ends(const MwSampling *sampling, const MwInkPlane *upright,
                               const MwQuad *quad, cairo_surface_t *picture, GError **error)
{
    const MwBoard *board = &sampling->board;
    const gboolean framed = mw_sampling_frame(sampling) > 0;
    mark_ends(sampling, upright, quad, picture);
    MwMaze *maze = mw_board_to_maze(board,
                                    !framed && mw_board_lattice(board) == MW_LATTICE_BORDERED
                                        ? MW_LATTICE_BORDERED
                                        : MW_LATTICE_NONE,
                                    error);
    for (MwEnd end = 0; end < MW_ENDS && maze && framed; end++) {
        const MwPosition at = mw_board_find(board, end == MW_ENTRY ? MW_TILE_ENTRY : MW_TILE_EXIT);
        if (at.row >= 0)
            mw_maze_set_end(maze, end,
                            mw_edge(mw_grid_cell(maze->grid, at), find_gap(sampling, upright, at)));
    }
    return maze;
}
