#include "picture.h"

#include "frames.h"
#include "import/text/readers.h"
#include "sampling.h"

#define MOST_FRAMES 6U
/* Fractions of doubtful tiles. Below FAR_MISS, a failed reading is reported to the user. Below
 * NEAR_MISS, it has surely found the maze. */
#define FAR_MISS 0.25
#define NEAR_MISS 0.02
/* A picture is tried as one pixel a tile only if its shorter side has this many pixels, and if this
 * fraction of its border is wall. */
#define FEWEST_PIXELS 100
#define LEAST_WALLED 0.95
/* Another drawing counts as a second maze if it is larger than this fraction of the maze's shorter
 * side and than this many cells, in ink of this strength. */
#define RIVAL_SIZE 0.4
#define RIVAL_CELLS 3.2
#define RIVAL_INK 60
#define SEVERAL_MAZES _("The picture shows more than one maze; crop it to one")

static const MwInkKind kinds[] = {MW_INK_DARK,
                                  MW_INK_COLORED,
                                  MW_INK_LIGHT,
                                  MW_INK_LIGHT | MW_INK_COLORED,
                                  MW_INK_CROSSED,
                                  MW_INK_STRONG,
                                  MW_INK_LIGHT | MW_INK_STRONG,
                                  MW_INK_SHADOWED};

typedef struct {
    cairo_surface_t *picture;
    MwSize size;
    const MwProgress *progress;
    MwPictureReading *best;
    double least_doubt;  /* the fraction of doubtful tiles in `best` */
    const MwQuad *given; /* where the user has said that the maze is; then any reading will do */
    gboolean light;      /* the walls are now taken to be lighter than the floor */
} Search;

void mw_picture_reading_clear(MwPictureReading *reading)
{
    g_clear_pointer(&reading->maze, mw_maze_unref);
    g_clear_pointer(&reading->doubts, g_array_unref);
}

static gboolean keep_reading(const Search *search, const MwSampling *sampling, const MwQuad *quad,
                             GError **error)
{
    MwPictureReading *best = search->best;
    mw_picture_reading_clear(best);
    best->maze = mw_make_maze_with_ends(sampling, error);
    if (!best->maze)
        return FALSE;
    best->guess = (MwPictureGuess){*quad, mw_grid_size(best->maze->grid)};
    /* The grid of a square maze runs through the middle of its border. */
    const double rim = mw_maze_has_tiles(best->maze) ? 0.5 : 0;
    const MwPoint last = {sampling->board.columns - 1 + rim, sampling->board.rows - 1 + rim};
    best->area = mw_rect_between(mw_sampling_unit_point(sampling, (MwPoint){-rim, -rim}),
                                 mw_sampling_unit_point(sampling, last));
    best->doubts = g_array_new(FALSE, FALSE, sizeof(MwPoint));
    for (guint i = 0; i < sampling->doubts->len; i++) {
        const MwPosition at = g_array_index(sampling->doubts, MwPosition, i);
        const MwPoint place = mw_sampling_unit_point(sampling, (MwPoint){at.column, at.row});
        g_array_append_val(best->doubts, place);
    }
    return TRUE;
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
    for (MwGridLineKind kind = 0; kind <= MW_AS_FRAMED_TILES && !*found; kind++) {
        g_auto(MwSampling) sampling = {search->picture, &upright, mw_quad_perspective(quad),
                                       search->light};
        sampling.across = mw_grid_lines_fit(&across, kind, search->size.columns);
        sampling.down = mw_grid_lines_fit(&down, kind, mw_size_rows(search->size));
        if (sampling.across.count == 0 || sampling.down.count == 0)
            continue;
        if (!mw_sampling_read(&sampling, search->progress, error))
            return FALSE;
        const gboolean plausible = mw_sampling_is_plausible(&sampling);
        if (!plausible && (!search->given || mw_board_find(&sampling.board, MW_TILE_WALL).row < 0))
            continue;
        if (sampling.doubts->len == 0)
            mw_sampling_find_stray_ink(&sampling);
        const double doubt =
            sampling.doubts->len / (double)mw_board_area(&sampling.board) + !plausible;
        *found = doubt == 0;
        if (doubt < search->least_doubt && !keep_reading(search, &sampling, quad, error))
            return FALSE;
        search->least_doubt = MIN(search->least_doubt, doubt);
    }
    return TRUE;
}

/* Tries a large picture as one pixel a tile, with no margin. Such a picture is unambiguous, so it
 * is accepted even if one side of its border is missing. */
static gboolean read_pixels(Search *search, const MwInkPlane *ink, GError **error)
{
    const MwQuad whole = {{{0, 0}, {ink->width, 0}, {ink->width, ink->height}, {0, ink->height}}};
    g_auto(MwSampling) sampling = {search->picture, ink, mw_quad_perspective(&whole),
                                   search->light};
    sampling.across = (MwGridLines){(guint)ink->width, 0, 1};
    sampling.down = (MwGridLines){(guint)ink->height, 0, 1};
    for (guint side = 0; side < 4; side++)
        sampling.cut_sides |= (guint)(mw_walled_share(ink, &whole, side, 1) < LEAST_WALLED) << side;
    if (search->size.columns || MIN(ink->width, ink->height) < FEWEST_PIXELS ||
        mw_count_sides(sampling.cut_sides) > 1)
        return TRUE;
    if (!mw_sampling_read(&sampling, search->progress, error))
        return FALSE;
    if (sampling.doubts->len > 0 || !mw_sampling_is_plausible(&sampling))
        return TRUE;
    search->least_doubt = 0;
    return keep_reading(search, &sampling, &whole, error);
}

static MwPoint middle_of(const MwQuad *quad)
{
    return mw_point_between(quad->corners[0], quad->corners[2], 0.5);
}

static gboolean read_ink(Search *search, MwInkKind kind, GError **error)
{
    g_auto(MwInkPlane) ink = {0};
    gboolean found = FALSE;
    search->light = (kind & MW_INK_LIGHT) != 0;
    if (!mw_ink_plane_init(&ink, search->picture, kind, search->progress, error))
        return FALSE;
    if (search->given)
        return read_frame(search, &ink, search->given, &found, error);
    if (kind < MW_INK_CROSSED && !read_pixels(search, &ink, error))
        return FALSE;
    if (search->least_doubt == 0)
        return TRUE;
    g_autoptr(GArray) frames = mw_find_frames(&ink, FALSE, search->progress, error);
    const MwQuad *taken = NULL;
    for (guint i = 0, tried = 0; frames && i < frames->len && tried < MOST_FRAMES; i++) {
        const MwQuad *quad = &g_array_index(frames, MwQuad, i);
        if (taken && mw_quad_contains(taken, middle_of(quad)))
            continue;
        tried++;
        found = FALSE;
        if (!read_frame(search, &ink, quad, &found, error))
            return FALSE;
        if (found && taken)
            return mw_refuse(error, SEVERAL_MAZES);
        taken = found ? quad : taken;
    }
    return frames != NULL;
}

/* Refuses a picture with another large, maze-like drawing. Captions and marks are allowed. */
static gboolean check_surroundings(const Search *search, GError **error)
{
    const MwQuad *maze = &search->best->guess.quad;
    const double width = mw_point_distance(maze->corners[0], maze->corners[1]);
    const double height = mw_point_distance(maze->corners[0], maze->corners[3]);
    const double side = MAX(RIVAL_SIZE * MIN(width, height),
                            RIVAL_CELLS * width / search->best->guess.size.columns);
    g_auto(MwInkPlane) ink = {0};
    if (cairo_image_surface_get_width(search->picture) < width + side &&
        cairo_image_surface_get_height(search->picture) < height + side)
        return TRUE;
    if (!mw_ink_plane_init(&ink, search->picture,
                           MW_INK_STRONG | (search->light ? MW_INK_LIGHT : 0), search->progress,
                           error))
        return FALSE;
    ink.threshold = RIVAL_INK;
    g_autoptr(GArray) drawings = mw_find_frames(&ink, TRUE, search->progress, error);
    for (guint i = 0; drawings && i < drawings->len; i++) {
        const MwQuad *other = &g_array_index(drawings, MwQuad, i);
        if (mw_quad_area(other) > side * side && !mw_quad_contains(maze, middle_of(other)) &&
            !mw_quad_contains(other, middle_of(maze)))
            return mw_refuse(error, SEVERAL_MAZES);
    }
    return drawings != NULL;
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

static gboolean search_all_inks(Search *search, GError **error)
{
    for (guint i = 0; i < G_N_ELEMENTS(kinds) && search->least_doubt > 0; i++) {
        /* Once a maze is nearly read, skip the last-resort inks of the opposite polarity. They
         * could read the maze's negative as a different maze. */
        const gboolean negative =
            search->least_doubt < NEAR_MISS && search->light == !(kinds[i] & MW_INK_LIGHT);
        if (!(negative && kinds[i] >= MW_INK_STRONG) && !read_ink(search, kinds[i], error))
            return FALSE;
    }
    return TRUE;
}

gboolean mw_import_picture(cairo_surface_t *picture, MwSize size, MwPictureReading *reading,
                           const MwProgress *progress, GError **error)
{
    Search search = {picture, size, progress, reading, FAR_MISS};
    return search_all_inks(&search, error) &&
           (search.least_doubt == 0 ? check_surroundings(&search, error) : refuse(reading, error));
}

gboolean mw_import_picture_at(cairo_surface_t *picture, MwPictureGuess guess,
                              MwPictureReading *reading, const MwProgress *progress, GError **error)
{
    const gboolean read = search_all_inks(
        &(Search){picture, guess.size, progress, reading, HUGE_VAL, &guess.quad}, error);
    reading->guess = guess;
    return read;
}
