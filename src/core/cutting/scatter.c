/* This is Poisson disc sampling (Bridson, 2007): new points are tried around the existing ones, at
 * a minimum distance from all of them, until no more fit. */
#include "scatter.h"

#include "random.h"

/* This minimum distance gives about one point for each unit of area. */
#define DISTANCE 0.845
#define TRIES 12U
/* A square this wide holds one point at most. */
#define SQUARE (DISTANCE / G_SQRT2)

typedef struct {
    MwRect bounds;
    MwSpacing spacing;
    int columns, rows;
    guint32 *squares; /* one more than the index of its point, or 0 */
    GArray *points;
    MwRandom random;
} Field;

static double distance_at(const Field *field, MwPoint point)
{
    return DISTANCE * (field->spacing.at ? field->spacing.at(point, field->spacing.data) : 1);
}

static gboolean has_space(const Field *field, MwPoint point, double distance)
{
    const int left = (int)MAX((point.x - distance) / SQUARE, 0);
    const int right = MIN((int)((point.x + distance) / SQUARE), field->columns - 1);
    const int bottom = MIN((int)((point.y + distance) / SQUARE), field->rows - 1);
    for (int row = (int)MAX((point.y - distance) / SQUARE, 0); row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            const guint32 held = field->squares[row * field->columns + column];
            if (!held)
                continue;
            const MwPoint offset = mw_point_minus(mw_ring_point(field->points, held - 1), point);
            if (mw_point_dot(offset, offset) < distance * distance)
                return FALSE;
        }
    }
    return TRUE;
}

static void add(Field *field, MwPoint point)
{
    mw_polyline_add(field->points, point);
    field->squares[(int)(point.y / SQUARE) * field->columns + (int)(point.x / SQUARE)] =
        field->points->len;
}

static double random_fraction(Field *field)
{
    return mw_random_below(&field->random, 1U << 20) / (double)(1U << 20);
}

/* This avoids sin() and cos(), whose last digit differs between machines and would change mazes. */
static MwPoint random_direction(Field *field)
{
    const double x = random_fraction(field) - 0.5;
    return mw_point_with_length((MwPoint){x, random_fraction(field) - 0.5}, 1);
}

static void surround(Field *field, MwPoint point)
{
    const double distance = distance_at(field, point);
    const MwRect area = mw_rect_grow(field->bounds, -0.1);
    for (guint i = 0; i < TRIES; i++) {
        const MwPoint direction = random_direction(field);
        const MwPoint next =
            mw_point_advance(point, direction, distance * (1.001 + 0.2 * random_fraction(field)));
        if (mw_rect_contains(area, next) && has_space(field, next, distance))
            add(field, next);
    }
}

/* Starts new points from a square if it is still free. Doing so for every square leaves no
 * voids. */
static void grow_from(Field *field, int column, int row)
{
    const MwPoint start = {MIN((column + 0.5) * SQUARE, field->bounds.right - 0.1),
                           MIN((row + 0.5) * SQUARE, field->bounds.bottom - 0.1)};
    if (has_space(field, start, 1.1 * distance_at(field, start)))
        add(field, start);
}

GArray *mw_scatter(MwRect bounds, MwSpacing spacing, const MwProgress *progress, GError **error)
{
    const int columns = (int)(bounds.right / SQUARE) + 1;
    const int rows = (int)(bounds.bottom / SQUARE) + 1;
    g_autofree guint32 *squares = mw_new(guint32, (gsize)columns * (gsize)rows, error);
    g_autoptr(GArray) points = mw_polyline_new();
    Field field = {bounds, spacing, columns, rows, squares, points, {0}};
    if (!squares)
        return NULL;
    guint surrounded = 0;
    for (int i = 0; i < columns * rows; i++) {
        grow_from(&field, i % columns, i / columns);
        for (; surrounded < points->len; surrounded++) {
            if (!mw_progress_step(progress, surrounded, error))
                return NULL;
            surround(&field, mw_ring_point(points, surrounded));
        }
    }
    GArray *ordered = mw_polyline_new();
    for (int i = 0; i < columns * rows; i++) {
        if (squares[i])
            mw_polyline_add(ordered, mw_ring_point(points, squares[i] - 1));
    }
    return ordered;
}
