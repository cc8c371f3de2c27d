#include "frames.h"

/* The entry and the exit split a maze's walls into two figures, so six figures cover three
 * mazes. */
#define MOST_FIGURES 6U
/* The fractions of a whole frame, and of each of its sides, that must be ink. */
#define LEAST_WALLED 0.68
#define LEAST_WALLED_SIDE 0.4
#define PROBES 200
/* A frame smaller than this fraction of the largest figure is only a detail, and is ignored. */
#define LEAST_SIZE 0.15
/* A row of pixels crosses more lines than this in a maze, and fewer in a letter or a symbol. */
#define FEWEST_LINES 3

/* A stretch of ink in one row. */
typedef struct {
    int y, from, to;
    guint32 parent; /* union-find: an earlier run of the same figure, or itself */
    int size;       /* in a figure's first run: roughly the figure's height plus its width */
} Run;

typedef struct {
    Run *at;
    guint32 count;
} Runs;

static guint32 root_of(const Runs *runs, guint32 run)
{
    while (runs->at[run].parent != run)
        run = runs->at[run].parent = runs->at[runs->at[run].parent].parent;
    return run;
}

/* Fills in the runs, or only counts them if `runs->at` is NULL. */
static void list_runs(const MwInkPlane *ink, Runs *runs)
{
    runs->count = 0;
    for (int y = 0; y < ink->height; y++) {
        const guint8 *row = mw_ink_row(ink, y);
        for (int x = 0; x < ink->width; x++) {
            const int from = x;
            while (x < ink->width && row[x] > ink->threshold)
                x++;
            if (x > from && runs->at)
                runs->at[runs->count] = (Run){y, from, x, runs->count};
            runs->count += x > from;
        }
    }
}

/* Runs that touch, if only at a corner, are one figure. */
static void join_runs(const Runs *runs)
{
    for (guint32 i = 0, above = 0; i < runs->count; i++) {
        const Run run = runs->at[i];
        while (runs->at[above].y < run.y - 1 ||
               (runs->at[above].y < run.y && runs->at[above].to < run.from))
            above++;
        for (guint32 k = above; runs->at[k].y < run.y && runs->at[k].from <= run.to; k++) {
            const guint32 roots[] = {root_of(runs, i), root_of(runs, k)};
            runs->at[MAX(roots[0], roots[1])].parent = MIN(roots[0], roots[1]);
        }
    }
}

typedef struct {
    guint32 root;
    int size;
    GArray *rim; /* the corners of its outermost runs */
    /* The sum over its rows of the runs in excess of FEWEST_LINES; positive for a maze. A row that
     * touches the picture's edge counts as having no runs. */
    int surplus;
} Figure;

static void find_largest(const Runs *runs, Figure figures[MOST_FIGURES + 1])
{
    for (guint32 i = 0; i < runs->count; i++) {
        const Run run = runs->at[i];
        Run *first = &runs->at[root_of(runs, i)];
        first->size =
            MAX(first->size, run.y - first->y + MAX(run.to - first->from, first->to - run.from));
    }
    for (guint32 i = 0; i < runs->count; i++) {
        guint place = MOST_FIGURES;
        for (; place > 0 && runs->at[i].size > figures[place - 1].size; place--)
            figures[place] = figures[place - 1];
        figures[place] = (Figure){i, runs->at[i].size};
    }
}

static void trace_rim(const Runs *runs, int width, Figure *figure)
{
    figure->rim = g_array_new(FALSE, FALSE, sizeof(MwPoint));
    for (guint32 i = figure->root; i < runs->count;) {
        const int y = runs->at[i].y;
        int from = 0;
        int to = 0;
        int lines = 0;
        for (; i < runs->count && runs->at[i].y == y; i++) {
            if (root_of(runs, i) != figure->root)
                continue;
            from = lines++ ? from : runs->at[i].from;
            to = runs->at[i].to;
        }
        if (lines == 0)
            break;
        figure->surplus += (from > 0 && to < width ? lines : 0) - FEWEST_LINES;
        g_array_append_vals(figure->rim,
                            (const MwPoint[]){{from, y}, {to, y}, {from, y + 1}, {to, y + 1}}, 4);
    }
}

double mw_walled_share(const MwInkPlane *ink, const MwQuad *quad, guint side, int depth)
{
    const MwPoint along = mw_point_direction(quad->corners[side], quad->corners[(side + 1) % 4]);
    int walled = 0;
    for (int i = 0; i < PROBES; i++) {
        const MwPoint at = mw_point_between(quad->corners[side], quad->corners[(side + 1) % 4],
                                            (i + 0.5) / PROBES);
        gboolean found = FALSE;
        for (int inward = 0; inward < depth; inward++)
            found |= mw_ink_at(ink, mw_point_advance(at, (MwPoint){-along.y, along.x},
                                                     inward + 0.5)) > ink->threshold;
        walled += found;
    }
    return (double)walled / PROBES;
}

static gboolean is_frame(const MwInkPlane *ink, const MwQuad *quad)
{
    const MwRect picture =
        mw_rect_grow((MwRect){0, 0, ink->width, ink->height}, 0.1 * MIN(ink->width, ink->height));
    double sum = 0;
    for (guint i = 0; i < 4; i++) {
        const MwPoint side = mw_point_minus(quad->corners[(i + 1) % 4], quad->corners[i]);
        const int depth = 1 + (int)(mw_point_length(side) / 100) + (side.x * side.y != 0 ? 2 : 0);
        const double share =
            mw_rect_contains(picture, quad->corners[i]) ? mw_walled_share(ink, quad, i, depth) : 0;
        if (share < LEAST_WALLED_SIDE)
            return FALSE;
        sum += share;
    }
    return sum >= 4 * LEAST_WALLED;
}

static void try_figures(const MwInkPlane *ink, const Figure *figures, guint chosen, GArray *frames)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(MwPoint));
    MwQuad quad;
    for (int i = -1; (i = g_bit_nth_lsf(chosen, i)) >= 0;)
        g_array_append_vals(points, figures[i].rim->data, figures[i].rim->len);
    if (!mw_quad_around(points, &quad) || sqrt(mw_quad_area(&quad)) <= LEAST_SIZE * figures[0].size)
        return;
    if (!memmem(frames->data, frames->len * sizeof quad, &quad, sizeof quad) &&
        is_frame(ink, &quad))
        g_array_append_val(frames, quad);
}

static int compare_areas(gconstpointer a, gconstpointer b)
{
    return mw_compare(mw_quad_area(b), mw_quad_area(a));
}

GArray *mw_find_frames(const MwInkPlane *ink, gboolean any_form, const MwProgress *progress,
                       GError **error)
{
    Runs runs = {0};
    Figure figures[MOST_FIGURES + 1] = {0};
    list_runs(ink, &runs);
    g_autofree Run *memory = runs.at = mw_new(Run, runs.count + 1, error);
    if (!memory || !mw_progress_report(progress, 0, 0, error))
        return NULL;
    list_runs(ink, &runs);
    join_runs(&runs);
    find_largest(&runs, figures);
    GArray *frames = g_array_sized_new(FALSE, FALSE, sizeof(MwQuad), MOST_FIGURES);
    guint count = 0;
    for (MwQuad quad; count < MOST_FIGURES && 8 * figures[count].size > figures[0].size; count++) {
        trace_rim(&runs, ink->width, &figures[count]);
        if (any_form && figures[count].surplus > 0 && mw_quad_around(figures[count].rim, &quad))
            g_array_append_val(frames, quad);
    }
    for (guint chosen = 1; !any_form && chosen < 1U << count; chosen++)
        try_figures(ink, figures, chosen, frames);
    while (count > 0)
        g_array_unref(figures[--count].rim);
    g_array_sort(frames, compare_areas);
    return frames;
}
