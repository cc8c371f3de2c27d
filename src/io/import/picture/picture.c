#include "picture.h"

#include "frames.h"
#include "picture-ends.h"

#include <glib/gi18n.h>

#define MOST_FRAMES 6U
/* With these shares of doubtful tiles, a reading is worth a mention, and is surely of the maze. */
#define FAR_MISS 0.25
#define NEAR_MISS 0.05

typedef struct {
    cairo_surface_t *picture;
    MwSize size;
    const MwProgress *progress;
    gboolean nearly; /* the last frame was read with only a few doubts */
                     /* The nearest miss, for the message. */
    double least_doubt;
    MwSampling miss; /* without its board */

} Search;

static void note_miss(Search *search, const MwSampling *sampling)
{
    const double share = sampling->doubts / (double)mw_board_area(&sampling->board);
    search->nearly |= share < NEAR_MISS;
    if (share >= search->least_doubt)
        return;
    search->least_doubt = share;

    search->miss = (MwSampling){
        sampling->across, sampling->down, {0}, sampling->doubts, sampling->first_doubt};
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

/* Sets `maze` if the frame holds one beyond doubt. */
static gboolean read_frame(Search *search, const MwInkPlane *ink, const MwQuad *quad, MwMaze **maze,
                           GError **error)
{
    g_auto(MwInkPlane) upright = {0};
    g_auto(MwEdgeCounts) across = {0};
    g_auto(MwEdgeCounts) down = {0};
    if (!mw_quad_straighten(quad, ink, &upright, search->progress, error))
        return FALSE;
    mw_edge_counts_init(&across, &upright, FALSE);
    mw_edge_counts_init(&down, &upright, TRUE);
    for (Way way = 0; way < WAYS; way++) {
        g_auto(MwSampling) sampling = {rule(&across, way, search->size.columns),
                                       rule(&down, way, mw_size_rows(search->size))};
        if (sampling.across.count == 0 || sampling.down.count == 0)
            continue;
        if (!mw_sampling_read(&sampling, &upright, search->progress, error))
            return FALSE;
        if (!mw_sampling_is_plausible(&sampling))
            continue;
        if (sampling.doubts > 0) {
            note_miss(search, &sampling);
            continue;
        }
        *maze = mw_make_maze_with_ends(&sampling, &upright, quad, search->picture, error);
        return *maze != NULL;
    }
    return TRUE;
}

static MwPoint middle_of(const MwQuad *quad)
{
    return mw_point_between(quad->corners[0], quad->corners[2], 0.5);
}

static gboolean read_ink(Search *search, MwInkKind kind, MwMaze **maze, GError **error)
{
    g_auto(MwInkPlane) ink = {0};
    g_autoptr(GArray) frames =
        mw_ink_plane_init(&ink, search->picture, kind, search->progress, error)
            ? mw_find_frames(&ink, search->progress, error)
            : NULL;
    const MwQuad *taken = NULL;
    const MwQuad *missed = NULL;
    for (guint i = 0, tried = 0; frames && i < frames->len && tried < MOST_FRAMES; i++) {
        const MwQuad *quad = &g_array_index(frames, MwQuad, i);
        g_autoptr(MwMaze) found = NULL;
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
        *maze = found ? g_steal_pointer(&found) : *maze;
    }
    return frames != NULL;
}

static void refuse(const Search *search, GError **error)
{
    const MwSampling *miss = &search->miss;
    const int bands = miss->across.wall > 0 ? 2 : 1;
    if (miss->doubts == 0)
        g_set_error_literal(error, MW_ERROR, MW_ERROR_UNREADABLE,
                            _("No maze was found in the picture; it needs square cells or tiles, "
                              "and a border all round"));
    else
        g_set_error(
            error, MW_ERROR, MW_ERROR_UNREADABLE,
            ngettext(
                "The picture may be a maze of %ux%u, but %u place is unclear, at column %d, row %d",
                "The picture may be a maze of %ux%u, but %u places are unclear, the first at "
                "column %d, row %d",
                miss->doubts),
            miss->across.count, miss->down.count, miss->doubts,
            MAX(miss->first_doubt.column - bands + 1, 0) / bands,
            MAX(miss->first_doubt.row - bands + 1, 0) / bands);
}

MwMaze *mw_import_picture(cairo_surface_t *picture, MwSize size, const MwProgress *progress,
                          GError **error)
{
    static const MwInkKind kinds[] = {{0},
                                      {.colored = TRUE},
                                      {.light = TRUE},
                                      {.light = TRUE, .colored = TRUE},
                                      {.closed = TRUE}};
    Search search = {picture, size, progress, FALSE, FAR_MISS};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(MwMaze) maze = NULL;
        if (!read_ink(&search, kinds[i], &maze, error))
            return NULL;
        if (maze)
            return g_steal_pointer(&maze);
    }
    refuse(&search, error);
    return NULL;
}
