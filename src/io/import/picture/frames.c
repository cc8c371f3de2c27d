#include "frames.h"

#include "errors.h"

/* A maze's walls are in two parts between its two gaps, so this many figures hold three mazes. */
#define MOST_FIGURES 6U
/* The shares of a frame, and of each of its sides, that must be ink. */
#define LEAST_WALLED 0.68
#define LEAST_WALLED_SIDE 0.4
#define PROBES 200
/* Beside the largest figure, a frame that is smaller than this is a detail of it. */
#define LEAST_SIZE 0.15

/* A stretch of ink in one row. */
typedef struct {
    int y, from, to;
    guint32 parent; /* an earlier run of its figure, or itself */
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

/* Without memory for them, it only counts them. */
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
    double size;
    GArray *rim; /* the corners of its outermost runs */
} Figure;

/* The size of a figure is its rows and the widest that it reaches from its first run. */
static gboolean find_largest(const Runs *runs, Figure figures[MOST_FIGURES + 1], GError **error)
{
    g_autofree float *sizes = mw_new(float, runs->count + 1, error);
    for (guint32 i = 0; sizes && i < runs->count; i++) {
        const guint32 root = root_of(runs, i);
        const Run first = runs->at[root];
        const int reach =
            runs->at[i].y - first.y + MAX(runs->at[i].to - first.from, first.to - runs->at[i].from);
        sizes[root] = MAX(sizes[root], (float)reach);
    }
    for (guint32 i = 0; sizes && i < runs->count; i++) {
        guint place = MOST_FIGURES;
        for (; place > 0 && (double)sizes[i] > figures[place - 1].size; place--)
            figures[place] = figures[place - 1];
        figures[place] = (Figure){i, (double)sizes[i]};
    }
    return sizes != NULL;
}

static GArray *trace_rim(const Runs *runs, guint32 root)
{
    GArray *rim = g_array_new(FALSE, FALSE, sizeof(MwPoint));
    for (guint32 i = root; i < runs->count;) {
        const int y = runs->at[i].y;
        int from = G_MAXINT;
        int to = 0;
        for (; i < runs->count && runs->at[i].y == y; i++) {
            from = root_of(runs, i) == root ? MIN(from, runs->at[i].from) : from;
            to = root_of(runs, i) == root ? runs->at[i].to : to;
        }
        if (to == 0)
            break;
        g_array_append_vals(rim, (const MwPoint[]){{from, y}, {to, y}, {from, y + 1}, {to, y + 1}},
                            4);
    }
    return rim;
}

static double walled_share(const MwInkPlane *ink, MwPoint from, MwPoint to)
{
    const MwPoint along = mw_point_direction(from, to);
    const int depth =
        1 + (int)(mw_point_distance(from, to) / 100) + (along.x * along.y != 0 ? 2 : 0);
    int walled = 0;
    for (int i = 0; i < PROBES; i++) {
        const MwPoint at = mw_point_between(from, to, (i + 0.5) / PROBES);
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
        const double share = mw_rect_contains(picture, quad->corners[i])
                                 ? walled_share(ink, quad->corners[i], quad->corners[(i + 1) % 4])
                                 : 0;
        if (share < LEAST_WALLED_SIDE)
            return FALSE;
        sum += share;
    }
    return sum >= 4 * LEAST_WALLED;
}

static gboolean is_listed(const GArray *frames, const MwQuad *quad)
{
    for (guint i = 0; i < frames->len; i++) {
        double apart = 0;
        for (guint k = 0; k < 4; k++)
            apart = fmax(apart, mw_point_distance(g_array_index(frames, MwQuad, i).corners[k],
                                                  quad->corners[k]));
        if (apart < 0.5)
            return TRUE;
    }
    return FALSE;
}

static void try_figures(const MwInkPlane *ink, const Figure *figures, guint chosen, GArray *frames)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(MwPoint));
    MwQuad quad;
    for (guint i = 0; i < MOST_FIGURES; i++) {
        if (chosen >> i & 1 && !figures[i].rim)
            return;
        if (chosen >> i & 1)
            g_array_append_vals(points, figures[i].rim->data, figures[i].rim->len);
    }
    if (mw_quad_around(points, &quad) && sqrt(mw_quad_area(&quad)) > LEAST_SIZE * figures[0].size &&
        is_frame(ink, &quad) && !is_listed(frames, &quad))
        g_array_append_val(frames, quad);
}

static int compare_areas(gconstpointer a, gconstpointer b)
{
    return (mw_quad_area(a) < mw_quad_area(b)) - (mw_quad_area(a) > mw_quad_area(b));
}

GArray *mw_find_frames(const MwInkPlane *ink, const MwProgress *progress, GError **error)
{
    Runs runs = {0};
    Figure figures[MOST_FIGURES + 1] = {0};
    list_runs(ink, &runs);
    g_autofree Run *memory = runs.at = mw_new(Run, runs.count + 1, error);
    if (!memory || !mw_progress_report(progress, 0, 0, error))
        return NULL;
    list_runs(ink, &runs);
    join_runs(&runs);
    if (!find_largest(&runs, figures, error))
        return NULL;
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(MwQuad));
    for (guint i = 0; i < MOST_FIGURES; i++)
        figures[i].rim =
            figures[i].size > figures[0].size / 8 ? trace_rim(&runs, figures[i].root) : NULL;
    for (guint chosen = 1; chosen < 1U << MOST_FIGURES; chosen++)
        try_figures(ink, figures, chosen, frames);
    for (guint i = 0; i < MOST_FIGURES; i++)
        g_clear_pointer(&figures[i].rim, g_array_unref);
    g_array_sort(frames, compare_areas);
    return frames;
}
