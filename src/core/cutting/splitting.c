/* Candidate ends for a new wall ("posts") are placed along the piece's boundary. Pairs of posts are
 * ranked by the wall that they would make, and the best is taken whose two parts each have space
 * for a centre and no bottleneck. */
#include "splitting.h"

#include "mesh/mesh.h"

/* The distance between posts. A shorter segment of the pattern is not divided. */
#define POST_SPACING 0.25
#define SHORTEST_DIVIDED_SEGMENT 1.3
#define LONGEST_WALL 3.2
/* The cosine of the sharpest corner that a new wall may make. */
#define SHARPEST_CORNER 0.77
/* A part with this area is as good as any larger one. */
#define AMPLE_AREA 1.7
#define LABEL_REACH 2.0

/* A place on a piece's boundary at which a new wall can end. */
typedef struct {
    MwPoint at;
    MwPoint back, ahead; /* the directions of the boundary from here */
    guint32 half;
    guint index;  /* the index of that half-edge among the obstacles */
    double swept; /* the running sum of the shoelace formula, from the boundary's start */
    double cost;
} Post;

typedef struct {
    guint posts[2];
    double cost;
} Wall;

typedef struct {
    MwPieces *pieces;
    GHashTable *labels; /* the lattice cells that pieces already use */
    GArray *obstacles, *posts;
    guint variant;
} Splitter;

static double area_without_tails(const MwPieces *pieces, guint32 piece)
{
    const MwHalf *halves = pieces->subdivision.halves;
    g_autoptr(GPtrArray) rings = mw_polylines_new();
    g_ptr_array_add(rings, mw_polyline_new());
    MW_FOR_EACH_HALF (half, halves, pieces->at[piece].start)
        mw_polyline_add(rings->pdata[0], mw_half_start(halves, half));
    g_autoptr(MwRegion) whole = mw_region_new_filled(rings);
    g_autoptr(MwRegion) body = mw_region_grow(whole, -pieces->pattern->keep, FALSE);
    mw_region_replace(&body, mw_region_grow(body, pieces->pattern->keep, FALSE));
    return mw_region_area(body);
}

static gboolean is_oversized(const MwPieces *pieces, guint32 piece)
{
    return pieces->at[piece].kind == MW_PIECE_CELL && pieces->at[piece].area > MW_LARGEST_CELL &&
           area_without_tails(pieces, piece) > MW_LARGEST_CELL;
}

guint32 mw_pieces_count_oversized(const MwPieces *pieces)
{
    guint32 count = 0;
    for (guint32 i = 1; i < pieces->count; i++)
        count += is_oversized(pieces, i) != FALSE;
    return count;
}

static const MwObstacle *part_at(const GArray *obstacles, guint index)
{
    return &g_array_index(obstacles, MwObstacle, index % obstacles->len);
}

/* Adds the posts of one half-edge. A wall that ends in the middle of a neighbour's side may block
 * the door there. */
static void add_posts(const Splitter *splitter, guint32 half, guint index, double swept)
{
    const MwHalf *halves = splitter->pieces->subdivision.halves;
    const GArray *obstacles = splitter->obstacles;
    const MwObstacle *part = part_at(obstacles, index);
    const guint32 beyond = halves[half ^ 1].piece;
    const gboolean at_junction = halves[halves[half].previous ^ 1].piece != beyond;
    const double length = mw_point_distance(part->from, part->to);
    const gboolean divided =
        beyond == MW_OUTSIDE_PIECE ||
        (length > SHORTEST_DIVIDED_SEGMENT && splitter->pieces->at[beyond].kind == MW_PIECE_CELL);
    const guint steps = divided ? MAX(1, (guint)(length / POST_SPACING)) : 1;
    GArray *posts = splitter->posts;
    for (guint step = 0; step < steps; step++) {
        const MwPoint at = mw_spot_point(
            mw_spot_near(mw_point_between(part->from, part->to, (double)step / steps)));
        const MwPoint before =
            step > 0 ? part->from : part_at(obstacles, index + obstacles->len - 1)->from;
        const MwPoint origin = part_at(obstacles, 0)->from;
        const Post post = {
            .at = at,
            .back = mw_point_direction(at, before),
            .ahead = mw_point_direction(at, part->to),
            .half = half,
            .index = index,
            .swept =
                swept +
                mw_point_cross(mw_point_minus(part->from, origin), mw_point_minus(at, origin)) / 2,
            .cost = beyond == MW_OUTSIDE_PIECE || (at_junction && step == 0) ? 0 : 0.4};
        if (posts->len == 0 || (at_junction && step == 0) ||
            mw_point_distance(at, g_array_index(posts, Post, posts->len - 1).at) > POST_SPACING / 2)
            g_array_append_val(posts, post);
    }
}

static void list_posts(const Splitter *splitter, guint32 piece)
{
    const MwHalf *halves = splitter->pieces->subdivision.halves;
    mw_pieces_list_obstacles(splitter->pieces, piece, splitter->obstacles);
    g_array_set_size(splitter->posts, 0);
    const MwPoint origin = part_at(splitter->obstacles, 0)->from;
    double swept = 0;
    guint index = 0;
    MW_FOR_EACH_HALF (half, halves, mw_pieces_find_first_half(splitter->pieces, piece)) {
        MwObstacle *part = &g_array_index(splitter->obstacles, MwObstacle, index);
        part->open = halves[half ^ 1].piece != MW_OUTSIDE_PIECE;
        add_posts(splitter, half, index++, swept);
        swept +=
            mw_point_cross(mw_point_minus(part->from, origin), mw_point_minus(part->to, origin)) /
            2;
    }
}

/* Returns the cosine of the sharper corner that a wall makes at a post, or 1 if it leads out. */
static double sharpness_at(const Post *post, MwPoint toward)
{
    const MwPoint heading = mw_point_direction(post->at, toward);
    const gboolean right_of[] = {mw_point_cross(post->ahead, heading) > 0,
                                 mw_point_cross(heading, post->back) > 0};
    const gboolean inward = mw_point_cross(post->ahead, post->back) > 0
                                ? right_of[0] && right_of[1]
                                : right_of[0] || right_of[1];
    return inward ? fmax(0, fmax(mw_point_dot(heading, post->ahead),
                                 mw_point_dot(heading, post->back)))
                  : 1;
}

/* Returns the area of the part that runs from one post on to a later one. */
static double area_between(const Splitter *splitter, const Post *from, const Post *to)
{
    const MwPoint origin = part_at(splitter->obstacles, 0)->from;
    return to->swept - from->swept +
           mw_point_cross(mw_point_minus(to->at, origin), mw_point_minus(from->at, origin)) / 2;
}

static int by_rising_cost(gconstpointer first, gconstpointer second)
{
    return mw_compare(((const Wall *)first)->cost, ((const Wall *)second)->cost);
}

/* Lists possible walls. The best is short, meets the boundary at right angles, and leaves two large
 * parts. */
static GArray *list_walls(const Splitter *splitter, double area)
{
    const Post *posts = (void *)splitter->posts->data;
    const double keep = splitter->pieces->pattern->keep;
    GArray *walls = g_array_new(FALSE, FALSE, sizeof(Wall));
    for (guint i = 0; i < splitter->posts->len; i++) {
        for (guint k = i + 1; k < splitter->posts->len; k++) {
            const double length = mw_point_distance(posts[i].at, posts[k].at);
            if (length < 2 * keep || length > LONGEST_WALL || posts[i].half == posts[k].half)
                continue;
            const double sharpness =
                fmax(sharpness_at(&posts[i], posts[k].at), sharpness_at(&posts[k], posts[i].at));
            const double first = area_between(splitter, &posts[i], &posts[k]);
            const double smaller = MIN(first, area - first);
            const Wall wall = {{i, k},
                               MAX(length, 1) + 1.5 * sharpness + posts[i].cost + posts[k].cost -
                                   1.5 * MIN(smaller, AMPLE_AREA)};
            if (sharpness < SHARPEST_CORNER && smaller > 6 * keep * keep)
                g_array_append_val(walls, wall);
        }
    }
    g_array_sort(walls, by_rising_cost);
    return walls;
}

static gboolean crosses_obstacle(const GArray *obstacles, MwPoint from, MwPoint to)
{
    const MwPoint ends[] = {mw_point_between(from, to, 0.02), mw_point_between(from, to, 0.98)};
    for (guint i = 0; i < obstacles->len; i++) {
        if (mw_segments_distance(ends[0], ends[1], part_at(obstacles, i)->from,
                                 part_at(obstacles, i)->to) < 0.002)
            return TRUE;
    }
    return FALSE;
}

/* Lists the obstacles of the part between two posts. The new wall comes last. */
static void build_part(const Splitter *splitter, const Post *from, const Post *to,
                       GArray *obstacles)
{
    const guint count =
        (to->index + splitter->obstacles->len - from->index) % splitter->obstacles->len;
    g_array_set_size(obstacles, 0);
    for (guint i = 0; i <= count; i++) {
        MwObstacle part = *part_at(splitter->obstacles, from->index + i);
        part.from = i == 0 ? from->at : part.from;
        part.to = i == count ? to->at : part.to;
        if (mw_point_distance(part.from, part.to) > 0)
            g_array_append_val(obstacles, part);
    }
    const MwObstacle wall = {to->at, from->at, splitter->pieces->pattern->keep, TRUE};
    g_array_append_val(obstacles, wall);
}

static MwPoint find_middle(const GArray *obstacles)
{
    MwPoint sum = {0, 0};
    double length = 0;
    for (guint i = 0; i < obstacles->len; i++) {
        const MwObstacle *part = part_at(obstacles, i);
        const double own = mw_point_distance(part->from, part->to);
        sum = mw_point_advance(sum, mw_point_between(part->from, part->to, 0.5), own);
        length += own;
    }
    return (MwPoint){sum.x / length, sum.y / length};
}

/* Whether the part has no bottleneck and has space for a centre. If the new wall is to be a door,
 * the centre must also have a path to it. */
static gboolean find_center(const Splitter *splitter, const Post *from, const Post *to,
                            gboolean as_door, MwPoint *center)
{
    GArray *obstacles = splitter->pieces->obstacle_lists[0];
    build_part(splitter, from, to, obstacles);
    if (mw_obstacles_find_pinch(obstacles) != G_MAXUINT)
        return FALSE;
    for (guint i = 0; i + 1 < obstacles->len; i++)
        g_array_index(obstacles, MwObstacle, i).open = FALSE;
    double margin = 0;
    *center = mw_obstacles_find_center(obstacles, find_middle(obstacles), &margin);
    if (margin < splitter->pieces->pattern->slack)
        return FALSE;
    if (!as_door)
        return TRUE;
    g_autoptr(GArray) turns = mw_obstacles_find_way(
        obstacles, *center, mw_point_between(from->at, to->at, 0.5), MW_MAX_TURNS);
    return turns != NULL;
}

static gboolean is_free_label(MwCell cell, gconstpointer data)
{
    const Splitter *splitter = data;
    return splitter->pieces->pattern->bytes[cell] & MW_MESH_OUTSIDE &&
           !g_hash_table_contains(splitter->labels, GUINT_TO_POINTER(cell));
}

/* Takes the nearest cell of the lattice that is still free, if there is one. */
static MwCell take_label(const Splitter *splitter, MwPoint center)
{
    const MwCell label = mw_grid_find_nearest(splitter->pieces->pattern->lattice, center,
                                              LABEL_REACH, is_free_label, splitter);
    g_hash_table_add(splitter->labels, GUINT_TO_POINTER(label));
    return label;
}

static gboolean find_labels(const Splitter *splitter, MwCell own, MwPiece parts[2])
{
    if (!splitter->pieces->pattern->lattice)
        return TRUE;
    g_hash_table_remove(splitter->labels, GUINT_TO_POINTER(own));
    for (guint i = 0; i < 2; i++)
        parts[i].label = take_label(splitter, parts[i].center);
    if (parts[0].label && parts[1].label)
        return TRUE;
    for (guint i = 0; i < 2; i++)
        g_hash_table_remove(splitter->labels, GUINT_TO_POINTER(parts[i].label));
    g_hash_table_add(splitter->labels, GUINT_TO_POINTER(own));
    return FALSE;
}

static void build_wall(const Splitter *splitter, guint32 piece, const Post *const ends[2],
                       MwPiece parts[2])
{
    MwPieces *pieces = splitter->pieces;
    MwSubdivision *subdivision = &pieces->subdivision;
    const guint32 numbers[] = {piece, pieces->count++};
    for (guint i = 0; i < 2; i++)
        parts[i].start =
            mw_subdivision_add_corner(subdivision, ends[i]->half, mw_spot_near(ends[i]->at));
    mw_subdivision_connect(subdivision, parts[0].start, parts[1].start);
    parts[0].area = area_between(splitter, ends[0], ends[1]);
    parts[1].area = pieces->at[piece].area - parts[0].area;
    for (guint i = 0; i < 2; i++) {
        pieces->at[numbers[i]] = parts[i];
        MW_FOR_EACH_HALF (half, subdivision->halves, parts[i].start)
            subdivision->halves[half].piece = numbers[i];
    }
}

static gboolean split(const Splitter *splitter, guint32 piece, gboolean as_door)
{
    list_posts(splitter, piece);
    const Post *posts = (void *)splitter->posts->data;
    g_autoptr(GArray) walls = list_walls(splitter, splitter->pieces->at[piece].area);
    for (guint i = 0; i < walls->len; i++) {
        const guint passed_over = splitter->variant * splitter->variant;
        const Wall *wall = &g_array_index(walls, Wall, (i + passed_over) % walls->len);
        const Post *const ends[] = {&posts[wall->posts[0]], &posts[wall->posts[1]]};
        const MwPiece fresh = {.kind = MW_PIECE_CELL, .unmeasured = TRUE, .changed = TRUE};
        MwPiece parts[] = {fresh, fresh};
        if (!crosses_obstacle(splitter->obstacles, ends[0]->at, ends[1]->at) &&
            find_center(splitter, ends[0], ends[1], as_door, &parts[0].center) &&
            find_center(splitter, ends[1], ends[0], as_door, &parts[1].center) &&
            find_labels(splitter, splitter->pieces->at[piece].label, parts)) {
            build_wall(splitter, piece, ends, parts);
            return TRUE;
        }
    }
    return FALSE;
}

gboolean mw_pieces_split_oversized(MwPieces *pieces, guint variant, GError **error)
{
    g_autoptr(GHashTable) labels = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) obstacles = mw_obstacles_new();
    g_autoptr(GArray) posts = g_array_new(FALSE, FALSE, sizeof(Post));
    const Splitter splitter = {pieces, labels, obstacles, posts, variant};
    for (guint32 i = 1; i < pieces->count; i++) {
        if (pieces->at[i].kind == MW_PIECE_CELL)
            g_hash_table_add(labels, GUINT_TO_POINTER(pieces->at[i].label));
    }
    for (guint32 i = 1; i < pieces->count; i++) {
        while (is_oversized(pieces, i)) {
            if (!mw_pieces_reserve_for_split(pieces, error))
                return FALSE;
            if (!split(&splitter, i, TRUE) && !split(&splitter, i, FALSE))
                break;
        }
    }
    return TRUE;
}
