#include "picture.h"

#include "frames.h"
#include "picture-ends.h"

#include <glib/gi18n.h>

#define MOST_FRAMES 6U
/* With these shares of doubtful tiles, a reading is worth a mention, and is surely of the maze. */
#define FAR_MISS 0.25
#define NEAR_MISS 0.05
/* For a picture with a pixel a tile: its shortest side, and the share of a border that is wall. */
#define FEWEST_PIXELS 100
#define LEAST_WALLED 0.95

static const MwInkKind kinds[] = {
    {0}, {.colored = TRUE}, {.light = TRUE}, {.light = TRUE, .colored = TRUE}, {.closed = TRUE}};

typedef struct {
    cairo_surface_t *picture;
    MwSize size;
    const MwProgress *progress;
    MwPictureReading *best;
    double least_doubt; /* its share of doubtful tiles */
    gboolean insisting; /* the user has said where the maze is, so any reading will do */
    gboolean nearly;    /* the last frame was read with only a few doubts */
} Search;

void mw_picture_reading_clear(MwPictureReading *reading)
{
    g_clear_pointer(&reading->maze, mw_maze_unref);
    g_clear_pointer(&reading->doubts, g_array_unref);
}

static MwPoint in_unit_square(const MwInkPlane *upright, MwPoint point)
{
    return (MwPoint){point.x / upright->width, point.y / upright->height};
}

/* The grid of a square maze runs through the middle of its border. */
static MwRect grid_area(const MwSampling *sampling, const MwInkPlane *upright, const MwMaze *maze)
{
    const MwRect first = mw_sampling_box(sampling, (MwPosition){0, 0});
    const MwRect last = mw_sampling_box(
        sampling, (MwPosition){(int)sampling->board.columns - 1, (int)sampling->board.rows - 1});
    const MwRect area = mw_maze_has_tiles(maze)
                            ? mw_rect_union(first, last)
                            : mw_rect_between(mw_rect_center(first), mw_rect_center(last));
    return mw_rect_between(in_unit_square(upright, (MwPoint){area.left, area.top}),
                           in_unit_square(upright, (MwPoint){area.right, area.bottom}));
}

static gboolean keep_reading(const Search *search, const MwSampling *sampling,
                             const MwInkPlane *upright, const MwQuad *quad, GError **error)
{
    MwPictureReading *best = search->best;
    mw_picture_reading_clear(best);
    best->maze = mw_make_maze_with_ends(sampling, upright, quad, search->picture, error);
    if (!best->maze)
        return FALSE;
    best->guess = (MwPictureGuess){*quad, mw_grid_size(best->maze->grid)};
    best->area = grid_area(sampling, upright, best->maze);
    best->doubts = g_array_new(FALSE, FALSE, sizeof(MwPoint));
    for (guint i = 0; i < sampling->doubts->len; i++) {
        const MwPoint place =
            in_unit_square(upright, mw_rect_center(mw_sampling_box(
                                        sampling, g_array_index(sampling->doubts, MwPosition, i))));
        g_array_append_val(best->doubts, place);
    }
    return TRUE;
}

typedef enum {
    AS_TILES,
    AS_CELLS,
    AS_FRAMED_TILES,
    WAYS,
} Way;

static MwRuling rule(const MwEdgeCounts *edges, Way way, guint count)
{
    return way == AS_CELLS ? mw_rule_cells(edges, count)
                           : mw_rule_tiles(edges, way == AS_FRAMED_TILES, count);
}

/* Sets `found` if the frame holds a maze beyond doubt. */
static gboolean read_frame(Search *search, const MwInkPlane *ink, const MwQuad *quad,
                           gboolean *found, GError **error)
{
    g_auto(MwInkPlane) upright = {0};
    g_auto(MwEdgeCounts) across = {0};
    g_auto(MwEdgeCounts) down = {0};
    if (!mw_quad_straighten(quad, ink, &upright, search->progress, error))
        return FALSE;
    mw_edge_counts_init(&across, &upright, FALSE);
    mw_edge_counts_init(&down, &upright, TRUE);
    for (Way way = 0; way < WAYS && !*found; way++) {
        g_auto(MwSampling) sampling = {rule(&across, way, search->size.columns),
                                       rule(&down, way, mw_size_rows(search->size))};
        if (sampling.across.count == 0 || sampling.down.count == 0)
            continue;
        if (!mw_sampling_read(&sampling, &upright, search->progress, error))
            return FALSE;
        const gboolean plausible = mw_sampling_is_plausible(&sampling);
        const double doubt =
            sampling.doubts->len / (double)mw_board_area(&sampling.board) + !plausible;
        if (!plausible && !search->insisting)
            continue;
        *found = doubt == 0;
        search->nearly |= doubt < NEAR_MISS;
        if (doubt < search->least_doubt && !keep_reading(search, &sampling, &upright, quad, error))
            return FALSE;
        search->least_doubt = MIN(search->least_doubt, doubt);
    }
    return TRUE;
}

static double walled_share(const MwInkPlane *ink, guint side)
{
    const int length = side % 2 ? ink->height : ink->width;
    const int across = side == MW_EAST ? ink->width - 1 : side == MW_SOUTH ? ink->height - 1 : 0;
    int walled = 0;
    for (int i = 0; i < length; i++)
        walled +=
            (side % 2 ? mw_ink_row(ink, i)[across] : mw_ink_row(ink, across)[i]) > ink->threshold;
    return (double)walled / length;
}

/* A large picture with a pixel for each tile, and no margin, needs no search. It says exactly what
 * its maze is, so it may even be cut off at one side. */
static gboolean read_pixels(Search *search, const MwInkPlane *ink, GError **error)
{
    const MwQuad whole = {{{0, 0}, {ink->width, 0}, {ink->width, ink->height}, {0, ink->height}}};
    g_auto(MwSampling) sampling = {{(guint)ink->width, 0, 1}, {(guint)ink->height, 0, 1}};
    for (guint side = 0; side < 4; side++)
        sampling.cut_sides |= (guint)(walled_share(ink, side) < LEAST_WALLED) << side;
    if (search->size.columns || MIN(ink->width, ink->height) < FEWEST_PIXELS ||
        mw_count_sides(sampling.cut_sides) > 1)
        return TRUE;
    if (!mw_sampling_read(&sampling, ink, search->progress, error))
        return FALSE;
    if (sampling.doubts->len > 0 || !mw_sampling_is_plausible(&sampling))
        return TRUE;
    search->least_doubt = 0;
    return keep_reading(search, &sampling, ink, &whole, error);
}

static MwPoint middle_of(const MwQuad *quad)
{
    return mw_point_between(quad->corners[0], quad->corners[2], 0.5);
}

static gboolean read_ink(Search *search, MwInkKind kind, GError **error)
{
    g_auto(MwInkPlane) ink = {0};
    if (!mw_ink_plane_init(&ink, search->picture, kind, search->progress, error) ||
        (!kind.closed && !read_pixels(search, &ink, error)))
        return FALSE;
    if (search->least_doubt == 0)
        return TRUE;
    g_autoptr(GArray) frames = mw_find_frames(&ink, search->progress, error);
    const MwQuad *taken = NULL;
    const MwQuad *missed = NULL;
    for (guint i = 0, tried = 0; frames && i < frames->len && tried < MOST_FRAMES; i++) {
        const MwQuad *quad = &g_array_index(frames, MwQuad, i);
        gboolean found = FALSE;
        /* No part of a doubtful maze may pass for the whole. */
        if ((taken && mw_quad_contains(taken, middle_of(quad))) ||
            (missed && mw_quad_contains(missed, middle_of(quad)) &&
             mw_quad_area(quad) < 0.6 * mw_quad_area(missed)))
            continue;
        tried++;
        search->nearly = FALSE;
        if (!read_frame(search, &ink, quad, &found, error))
            return FALSE;
        if (found && taken)
            return mw_fail(error, MW_ERROR_UNREADABLE,
                           _("The picture shows more than one maze; crop it to one"));
        taken = found ? quad : taken;
        missed = !missed && search->nearly ? quad : missed;
    }
    return frames != NULL;
}

static gboolean refuse(const MwPictureReading *miss, GError **error)
{
    if (!miss->maze)
        return mw_fail(error, MW_ERROR_UNREADABLE,
                       _("No maze was found in the picture; it needs square cells or tiles, and a "
                         "border all round"));
    const MwGrid *grid = miss->maze->grid;
    const MwPoint first = g_array_index(miss->doubts, MwPoint, 0);
    const double column = (first.x - miss->area.left) / mw_rect_width(miss->area) * grid->columns;
    const double row = (first.y - miss->area.top) / mw_rect_height(miss->area) * grid->rows;
    return mw_fail(
        error, MW_ERROR_UNREADABLE,
        ngettext(
            "The picture may be a maze of %ux%u, but %u place is unclear, at column %d, row %d",
            "The picture may be a maze of %ux%u, but %u places are unclear, the first at column "
            "%d, row %d",
            miss->doubts->len),
        grid->columns, grid->rows, miss->doubts->len,
        (int)CLAMP(column + 0.01, 0, grid->columns - 1), (int)CLAMP(row + 0.01, 0, grid->rows - 1));
}

gboolean mw_import_picture(cairo_surface_t *picture, MwSize size, MwPictureReading *reading,
                           const MwProgress *progress, GError **error)
{
    Search search = {picture, size, progress, reading, FAR_MISS};
    for (guint i = 0; i < G_N_ELEMENTS(kinds) && search.least_doubt > 0; i++) {
        if (!read_ink(&search, kinds[i], error))
            return FALSE;
    }
    return search.least_doubt == 0 || refuse(reading, error);
}

gboolean mw_import_picture_at(cairo_surface_t *picture, MwPictureGuess guess,
                              MwPictureReading *reading, const MwProgress *progress, GError **error)
{
    Search search = {picture, guess.size, progress, reading, HUGE_VAL, TRUE};
    gboolean found = FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(kinds) && !found; i++) {
        g_auto(MwInkPlane) ink = {0};
        if (!mw_ink_plane_init(&ink, picture, kinds[i], progress, error) ||
            !read_frame(&search, &ink, &guess.quad, &found, error))
            return FALSE;
    }
    reading->guess = guess;
    return TRUE;
}
