/* The Voronoi cells of scattered sites, evened out by a few steps of Lloyd's method. Each cell is
 * clipped from a square by the sites around it, which is many times faster than GEOS for points as
 * even as these. */
#include "pattern.h"

#include "scatter.h"

#define LLOYD_STEPS 4U
/* Each step moves a site past the centroid of its cell, which converges in fewer steps. */
#define OVERSHOOT 1.5
#define BUCKET 1.5
#define MOST_CORNERS 24U
#define NO_SITE G_MAXUINT32
#define KEEP 0.25
/* A photo maze has its thickest walls where its cells are smallest, so paths need more space. */
#define KEEP_FOR_WIDE_WALLS 0.285
#define SLACK 0.09
/* The most memory that the sites and the segments take, for each unit of area. */
#define BYTES_AN_AREA 170U

typedef struct {
    MwPoint *sites;
    guint32 count;
    int columns, rows;
    guint32 *starts;  /* for each bucket, where its sites begin in `members` */
    guint32 *members; /* sites, bucket after bucket */
} Diagram;

/* A Voronoi cell, with corners relative to its site. The edge that starts at a corner borders on
 * the neighbour stored with that corner. */
typedef struct {
    MwPoint corners[MOST_CORNERS];
    guint32 neighbours[MOST_CORNERS];
    guint count;
    double reach_squared;
} Cell;

static int bucket_of(const Diagram *diagram, MwPoint site)
{
    return (int)(site.y / BUCKET) * diagram->columns + (int)(site.x / BUCKET);
}

static void fill_buckets(const Diagram *diagram)
{
    const int buckets = diagram->columns * diagram->rows;
    for (int i = 0; i <= buckets; i++)
        diagram->starts[i] = 0;
    for (guint32 i = 0; i < diagram->count; i++)
        diagram->starts[bucket_of(diagram, diagram->sites[i])]++;
    for (int i = 0; i < buckets; i++)
        diagram->starts[i + 1] += diagram->starts[i];
    for (guint32 i = diagram->count; i-- > 0;)
        diagram->members[--diagram->starts[bucket_of(diagram, diagram->sites[i])]] = i;
}

static void add_corner(Cell *cell, MwPoint corner, guint32 neighbour)
{
    if (cell->count == MOST_CORNERS)
        return;
    cell->corners[cell->count] = corner;
    cell->neighbours[cell->count++] = neighbour;
    cell->reach_squared = MAX(cell->reach_squared, mw_point_dot(corner, corner));
}

/* Returns FALSE, and leaves `clipped` unset, if the neighbour takes nothing from the cell. */
static gboolean clip(const Cell *cell, MwPoint offset, guint32 neighbour, Cell *clipped)
{
    const double limit = mw_point_dot(offset, offset) / 2;
    double excess[MOST_CORNERS];
    gboolean any = FALSE;
    for (guint i = 0; i < cell->count; i++) {
        excess[i] = mw_point_dot(cell->corners[i], offset) - limit;
        any |= excess[i] > 0;
    }
    clipped->count = 0;
    clipped->reach_squared = 0;
    for (guint i = 0; any && i < cell->count; i++) {
        const guint next = i + 1 < cell->count ? i + 1 : 0;
        if (excess[i] <= 0)
            add_corner(clipped, cell->corners[i], cell->neighbours[i]);
        if ((excess[i] > 0) != (excess[next] > 0))
            add_corner(clipped,
                       mw_point_between(cell->corners[i], cell->corners[next],
                                        excess[i] / (excess[i] - excess[next])),
                       excess[i] > 0 ? cell->neighbours[i] : neighbour);
    }
    return any;
}

/* Clips a cell by the sites within `span` buckets. `cells` is a double buffer that holds both
 * `cell` and the result. */
static Cell *clip_by_buckets(const Diagram *diagram, guint32 site, int span, Cell *cell,
                             Cell cells[2])
{
    const MwPoint own = diagram->sites[site];
    const int left = MAX((int)(own.x / BUCKET) - span, 0);
    const int right = MIN((int)(own.x / BUCKET) + span, diagram->columns - 1);
    const int bottom = MIN((int)(own.y / BUCKET) + span, diagram->rows - 1);
    for (int row = MAX((int)(own.y / BUCKET) - span, 0); row <= bottom; row++) {
        const guint32 end = diagram->starts[row * diagram->columns + right + 1];
        for (guint32 i = diagram->starts[row * diagram->columns + left]; i < end; i++) {
            const guint32 other = diagram->members[i];
            const MwPoint offset = mw_point_minus(diagram->sites[other], own);
            Cell *spare = cell == cells ? cells + 1 : cells;
            if (other != site && mw_point_dot(offset, offset) < 4 * cell->reach_squared &&
                clip(cell, offset, other, spare))
                cell = spare;
        }
    }
    return cell;
}

/* Computes a site's cell. Only sites nearer than twice its farthest corner can clip it. */
static const Cell *find_cell(const Diagram *diagram, guint32 site, MwRect bounds, Cell cells[2])
{
    const MwPoint own = diagram->sites[site];
    for (int span = 1;; span++) {
        const double reach = span * BUCKET / 2;
        const MwRect box = mw_rect_intersect(mw_rect_around(own, 2 * reach, 2 * reach), bounds);
        cells->count = 0;
        cells->reach_squared = 0;
        for (guint i = 0; i < 4; i++)
            add_corner(cells,
                       (MwPoint){(i == 1 || i == 2 ? box.right : box.left) - own.x,
                                 (i < 2 ? box.top : box.bottom) - own.y},
                       NO_SITE);
        const Cell *cell = clip_by_buckets(diagram, site, span, cells, cells);
        if (cell->reach_squared < reach * reach)
            return cell;
    }
}

static MwPoint centroid(const Cell *cell)
{
    MwPoint sum = {0, 0};
    double weight = 0;
    for (guint i = 0, last = cell->count - 1; i < cell->count; last = i++) {
        const double area = mw_point_cross(cell->corners[last], cell->corners[i]);
        sum =
            mw_point_advance(sum, mw_point_advance(cell->corners[last], cell->corners[i], 1), area);
        weight += 3 * area;
    }
    return (MwPoint){sum.x / weight, sum.y / weight};
}

static gboolean relax(const Diagram *diagram, MwRect bounds, const MwProgress *progress,
                      GError **error)
{
    g_autofree MwPoint *moved = g_new(MwPoint, diagram->count);
    Cell cells[2];
    for (guint32 i = 0; i < diagram->count; i++) {
        if (!mw_progress_step(progress, i, error))
            return FALSE;
        const MwPoint to = mw_point_advance(
            diagram->sites[i], centroid(find_cell(diagram, i, bounds, cells)), OVERSHOOT);
        moved[i] = (MwPoint){CLAMP(to.x, 0, bounds.right), CLAMP(to.y, 0, bounds.bottom)};
    }
    for (guint32 i = 0; i < diagram->count; i++)
        diagram->sites[i] = mw_spot_point(mw_spot_near(moved[i]));
    fill_buckets(diagram);
    return TRUE;
}

/* Three cells must find the very same point for the corner that they share, so it is worked out
 * from their sites in one order. */
static MwPoint shared_corner(const Diagram *diagram, guint32 site, const Cell *cell, guint index)
{
    const guint32 before = cell->neighbours[(index + cell->count - 1) % cell->count];
    const guint32 after = cell->neighbours[index % cell->count];
    if (before == NO_SITE || after == NO_SITE)
        return mw_point_advance(diagram->sites[site], cell->corners[index % cell->count], 1);
    const guint32 first = MIN(site, MIN(before, after));
    const guint32 last = MAX(site, MAX(before, after));
    const MwPoint origin = diagram->sites[first];
    const MwPoint a = mw_point_minus(diagram->sites[site ^ before ^ after ^ first ^ last], origin);
    const MwPoint b = mw_point_minus(diagram->sites[last], origin);
    const MwPoint scaled = {b.y * mw_point_dot(a, a) - a.y * mw_point_dot(b, b),
                            a.x * mw_point_dot(b, b) - b.x * mw_point_dot(a, a)};
    return mw_point_advance(origin, scaled, 0.5 / mw_point_cross(a, b));
}

static void add_sides(const MwPattern *pattern, const Diagram *diagram, guint32 site, MwRect bounds)
{
    Cell cells[2];
    const Cell *cell = find_cell(diagram, site, bounds, cells);
    for (guint i = 0; i < cell->count; i++) {
        if (cell->neighbours[i] != NO_SITE && cell->neighbours[i] > site)
            mw_pattern_add(pattern, shared_corner(diagram, site, cell, i),
                           shared_corner(diagram, site, cell, i + 1));
    }
}

gboolean mw_pattern_of_voronoi_cells(MwPattern *pattern, MwRect bounds, MwSpacing spacing,
                                     const MwProgress *progress, GError **error)
{
    *pattern = mw_pattern_new(spacing.at ? KEEP_FOR_WIDE_WALLS : KEEP);
    pattern->slack = SLACK;
    if (!mw_check_memory((gsize)(bounds.right * bounds.bottom), BYTES_AN_AREA, error))
        return FALSE;
    g_autoptr(GArray) sites = mw_scatter(bounds, spacing, progress, error);
    if (!sites)
        return FALSE;
    const int columns = (int)(bounds.right / BUCKET) + 1;
    const int rows = (int)(bounds.bottom / BUCKET) + 1;
    g_autofree guint32 *starts = g_new(guint32, (gsize)(columns * rows + 1));
    g_autofree guint32 *members = g_new0(guint32, sites->len);
    const Diagram diagram = {(void *)sites->data, sites->len, columns, rows, starts, members};
    fill_buckets(&diagram);
    for (guint step = 0; step < LLOYD_STEPS; step++) {
        if (!relax(&diagram, bounds, progress, error))
            return FALSE;
    }
    /* The sides run on past the bounds, so that they cross any outline within them. */
    for (guint32 site = 0; site < diagram.count; site++)
        add_sides(pattern, &diagram, site, mw_rect_grow(bounds, 1));
    return mw_progress_report(progress, 0, 0, error);
}
