/* Places and draws markers. A sign goes straight outside the gap if that is free; otherwise it is
 * turned, moved out and shrunk until it fits, and at worst it stays in the end cell. The letter and
 * the label then follow the sign in the same way. A label that is legible nowhere becomes a legend
 * below the maze. */
#include "marker.h"

#include "maze/boundary.h"
#include "mesh/mesh.h"

static const MwPoint arrow[] = {{0.5, 0},        {0, 0.33},  {0, 0.11}, {-0.485, 0.11},
                                {-0.485, -0.11}, {0, -0.11}, {0, -0.33}};

/* The alternatives where the space straight ahead is taken: angles in degrees, extra distances as
 * fractions of the sign's size, and factors to shrink by. */
static const double angles[] = {0, 25, -25, 50, -50, 75, -75, 100, -100};
static const double setbacks[] = {0, 0.25, 0.5};
static const double shrinkings[] = {1, 0.8, 0.65, 0.5, 0.38, 0.28};

#define SIGN_ANGLES 5U
#define SIGN_HALF_WIDTH 0.36
/* A label further away than this fraction of the sign's size no longer seems to belong to it. */
#define FARTHEST_LABEL 0.8

static MwText label_text(const MwMarker *marker, double size)
{
    return mw_text_new(marker->label,
                       (MwTextStyle){.font = marker->font, .size = size, .bold = TRUE});
}

void mw_marker_init(MwMarker *marker, const MwLook *look, MwEnd end, const char *font)
{
    *marker = (MwMarker){.end = end, .label = look->labels[end], .font = font};
    if (look->images[end])
        marker->image = mw_image_decode(look->images[end], NULL);
    marker->label_is_picture = marker->image != NULL;
    if (marker->image) {
        marker->label_ink = (MwRect){0, 0, cairo_image_surface_get_width(marker->image),
                                     cairo_image_surface_get_height(marker->image)};
    } else if (marker->label) {
        g_auto(MwText) text = label_text(marker, 1);
        marker->label_ink = text.ink;
        marker->label_is_picture = mw_text_has_symbol(marker->label) || mw_text_has_color(&text);
    }
}

void mw_marker_clear(MwMarker *marker)
{
    g_clear_pointer(&marker->image, cairo_surface_destroy);
}

MwPaintNeeds mw_marker_needs(const MwMarker *marker)
{
    if (marker->image)
        return MW_NEEDS_ANTIALIASING | MW_NEEDS_FULL_COLOR;
    /* An arrow is the default sign, and looks good enough without antialiasing. */
    const gboolean curved = marker->sign != MW_SIGN_NONE && marker->sign != MW_SIGN_ARROW;
    return mw_text_needs(marker->label, marker->font) | (curved ? MW_NEEDS_ANTIALIASING : 0);
}

static gboolean has_label(const MwMarker *marker)
{
    return mw_rect_width(marker->label_ink) > 0 && mw_rect_height(marker->label_ink) > 0;
}

/* A picture may be drawn at any size, but a word must stay legible. */
static double smallest_scale(const MwMarker *marker, MwMarkerSpace space)
{
    return marker->image ? 0 : space.smallest_type;
}

static MwRect label_around(const MwMarker *marker, MwPoint center, double scale)
{
    return mw_rect_around(center, mw_rect_width(marker->label_ink) * scale,
                          mw_rect_height(marker->label_ink) * scale);
}

static double free_diameter(const MwGrid *grid, MwCell cell, double wall_reach)
{
    const MwPoint center = mw_grid_center(grid, cell);
    const double nearest = mw_point_distance(
        center, mw_grid_side_middle(grid, mw_grid_nearest_side(grid, cell, center)));
    double radius = mw_point_length(center) > 0 ? MIN(nearest, 0.5) : nearest;
    if (grid->mesh)
        radius = MIN(radius, mw_mesh_room_at_center(grid, cell));
    return MAX(2 * (radius - wall_reach), 0.01);
}

static void place_inside(MwMarker *marker, const MwMaze *maze, MwMarkers style, MwMarkerSpace space)
{
    static const MwSign signs[][MW_ENDS] = {[MW_MARKERS_ARROWS] = {MW_SIGN_DOT, MW_SIGN_STAR},
                                            [MW_MARKERS_DOTS] = {MW_SIGN_DOT, MW_SIGN_RING},
                                            [MW_MARKERS_LETTERS] = {MW_SIGN_S, MW_SIGN_E},
                                            [MW_MARKERS_NONE] = {MW_SIGN_NONE, MW_SIGN_NONE}};
    const MwCell cell = mw_edge_cell(marker->place);
    marker->sign = signs[style][marker->end];
    marker->center = mw_grid_center(maze->grid, cell);
    marker->size = 0.86 * free_diameter(maze->grid, cell, space.wall_reach);
}

static gboolean is_clear_of(const MwMaze *maze, MwRect box)
{
    const double step = 0.25;
    /* On a page with almost no space left, a label can be thousands of cells wide. */
    if (mw_rect_width(box) + mw_rect_height(box) > 100)
        box = mw_rect_intersect(box, mw_rect_grow(maze->grid->bounds, 1));
    for (int down = 0; (down - 1) * step < mw_rect_height(box); down++) {
        for (int across = 0; (across - 1) * step < mw_rect_width(box); across++) {
            if (mw_maze_covers(maze, (MwPoint){MIN(box.left + across * step, box.right),
                                               MIN(box.top + down * step, box.bottom)}))
                return FALSE;
        }
    }
    return TRUE;
}

/* Converts a point from the sign's own coordinates, in which its size is 1 and x is its heading. */
static MwPoint on_sign(const MwMarker *marker, MwPoint heading, MwPoint point)
{
    const MwPoint along = mw_point_advance(marker->center, heading, point.x * marker->size);
    return mw_point_advance(along, (MwPoint){-heading.y, heading.x}, point.y * marker->size);
}

static MwRect sign_bounds(const MwMarker *marker)
{
    if (marker->sign == MW_SIGN_S || marker->sign == MW_SIGN_E)
        return mw_rect_around(marker->center, 0.53 * marker->size, 0.81 * marker->size);
    if (marker->sign != MW_SIGN_ARROW)
        return mw_rect_around(marker->center, marker->size, marker->size);
    MwRect bounds = MW_EMPTY_RECT;
    for (guint i = 0; i < G_N_ELEMENTS(arrow); i++)
        bounds = mw_rect_include(bounds, on_sign(marker, marker->heading, arrow[i]));
    return bounds;
}

static MwPoint turned(MwPoint direction, double degrees)
{
    const double angle = degrees * G_PI / 180;
    return mw_point_advance((MwPoint){direction.x * cos(angle), direction.y * cos(angle)},
                            (MwPoint){-direction.y, direction.x}, sin(angle));
}

/* The direction from the gap to the sign outside it. */
static MwPoint outward(const MwMarker *marker)
{
    return marker->end == MW_ENTRY ? (MwPoint){-marker->heading.x, -marker->heading.y}
                                   : marker->heading;
}

static gboolean label_fits(const MwMarker *marker, const MwMaze *maze, MwMarkerSpace space)
{
    const MwRect with_gap = mw_rect_grow(marker->label_box, space.overhang + 0.1);
    return !(space.other && mw_rect_overlaps(with_gap, space.other->bounds)) &&
           is_clear_of(maze, with_gap);
}

static double usual_label_scale(const MwMarker *marker, MwMarkerSpace space)
{
    const MwRect ink = marker->label_ink;
    const double scale = space.size * (marker->label_is_picture ? 2.2 / mw_rect_height(ink) : 1.1);
    return MAX(MIN(scale, 12 * space.size / mw_rect_width(ink)), smallest_scale(marker, space));
}

/* Moves the label straight on from `start` until it is clear of the maze, or more than `farthest`
 * signs away. */
static gboolean place_label_ahead(MwMarker *marker, const MwMaze *maze, MwPoint start,
                                  double farthest, MwMarkerSpace space)
{
    const MwRect ink = marker->label_ink;
    const MwPoint out = outward(marker);
    const double scale = usual_label_scale(marker, space);
    const double unit = MAX(space.size, space.smallest_type);
    const double own_reach =
        (fabs(out.x) * mw_rect_width(ink) + fabs(out.y) * mw_rect_height(ink)) * scale / 2;
    for (int push = 1; push <= 16; push++) {
        const MwRect box = marker->label_box = label_around(
            marker, mw_point_advance(start, out, own_reach + 0.25 * unit * push), scale);
        const MwPoint nearest = {CLAMP(start.x, box.left, box.right),
                                 CLAMP(start.y, box.top, box.bottom)};
        if (mw_point_distance(start, nearest) > farthest * unit)
            return FALSE;
        if (label_fits(marker, maze, space))
            return TRUE;
    }
    return FALSE;
}

/* Tries the places round `start`, where the sign ends. */
static gboolean place_label_aside(MwMarker *marker, const MwMaze *maze, MwPoint start, double scale,
                                  MwMarkerSpace space)
{
    const MwRect taken = mw_rect_union(
        marker->letter_box, marker->sign != MW_SIGN_NONE ? sign_bounds(marker) : MW_EMPTY_RECT);
    const double unit = MAX(space.size, space.smallest_type);
    for (guint i = 0; i < G_N_ELEMENTS(setbacks) * G_N_ELEMENTS(angles); i++) {
        const MwPoint way = turned(outward(marker), angles[i / G_N_ELEMENTS(setbacks)]);
        const double own_reach = scale / 2 /
                                 fmax(fabs(way.x) / mw_rect_width(marker->label_ink),
                                      fabs(way.y) / mw_rect_height(marker->label_ink));
        const double distance = (0.25 + setbacks[i % G_N_ELEMENTS(setbacks)]) * unit;
        marker->label_box =
            label_around(marker, mw_point_advance(start, way, own_reach + distance), scale);
        if (!mw_rect_overlaps(mw_rect_grow(marker->label_box, 0.05 * unit), taken) &&
            label_fits(marker, maze, space))
            return TRUE;
    }
    return FALSE;
}

static double label_scale_inside(const MwMarker *marker, const MwMarker *inside)
{
    return 1.15 * inside->size /
           hypot(mw_rect_width(marker->label_ink), mw_rect_height(marker->label_ink));
}

/* Tries next to the sign first. The label moves further out only if it would not be legible there
 * or in the end cell. */
static gboolean place_label_outside(MwMarker *marker, const MwMaze *maze, const MwMarker *inside,
                                    MwPoint start, MwMarkerSpace space)
{
    if (place_label_ahead(marker, maze, start, FARTHEST_LABEL, space))
        return TRUE;
    const double in_cell = marker->cell_radius > 0 ? 0 : label_scale_inside(marker, inside);
    const double least = MAX(in_cell, smallest_scale(marker, space));
    for (guint i = 0; i < G_N_ELEMENTS(shrinkings); i++) {
        const double scale = shrinkings[i] * usual_label_scale(marker, space);
        if ((i == 0 || scale >= least) && place_label_aside(marker, maze, start, scale, space))
            return TRUE;
    }
    return in_cell <= smallest_scale(marker, space) &&
           place_label_ahead(marker, maze, start, HUGE_VAL, space);
}

/* Whether the sign, and the line from its gap to it, are clear of the maze and the other marker. */
static gboolean sign_fits(const MwMarker *marker, const MwMaze *maze, MwPoint door,
                          MwMarkerSpace space)
{
    const double step = 0.125;
    const MwPoint out = outward(marker);
    const double middle = mw_point_distance(door, marker->center);
    const double half_length = marker->size / 2 + space.overhang;
    const double half_width = SIGN_HALF_WIDTH * marker->size + space.overhang;
    const int lanes = (int)ceil(half_width / step);
    const int steps = (int)ceil(2 * half_length / step);
    for (int i = 1; i * step < middle; i++) {
        if (mw_maze_covers(maze, mw_point_advance(door, out, i * step)))
            return FALSE;
    }
    for (int i = 0; i <= steps; i++) {
        const MwPoint ahead =
            mw_point_advance(marker->center, out, half_length * (2.0 * i / steps - 1));
        for (int lane = -lanes; lane <= lanes; lane++) {
            if (mw_maze_covers(maze, mw_point_advance(ahead, (MwPoint){-out.y, out.x},
                                                      half_width * lane / lanes)))
                return FALSE;
        }
    }
    return !(space.other && mw_rect_overlaps(sign_bounds(marker), space.other->bounds));
}

/* Tries other angles and distances for a sign that does not fit straight outside its gap. */
static gboolean place_sign_aside(MwMarker *marker, const MwMaze *maze, MwPoint door, double size,
                                 MwMarkerSpace space)
{
    MwMarker moved = *marker;
    moved.size = size;
    for (guint i = 0; i < SIGN_ANGLES * G_N_ELEMENTS(setbacks); i++) {
        const double distance =
            space.overhang + 0.12 * space.size + setbacks[i % G_N_ELEMENTS(setbacks)] * size;
        moved.heading = turned(marker->heading, angles[i / G_N_ELEMENTS(setbacks)]);
        moved.center = mw_point_advance(door, outward(&moved), distance + size / 2);
        if (sign_fits(&moved, maze, door, space)) {
            *marker = moved;
            return TRUE;
        }
    }
    return FALSE;
}

/* Places the sign outside the gap, and returns its outermost point. */
static MwPoint place_at_gap(MwMarker *marker, const MwMaze *maze, MwMarkers style,
                            MwMarkerSpace space)
{
    const MwEdge gap = mw_maze_gap_at(maze, marker->place);
    const MwPoint door = mw_grid_side_middle(maze->grid, gap);
    const MwPoint out = mw_grid_side_normal(maze->grid, gap);
    const double distance = space.overhang + 0.12 * space.size;
    const double needed = distance + space.size + space.overhang;
    marker->heading = marker->end == MW_ENTRY ? (MwPoint){-out.x, -out.y} : out;
    if (style == MW_MARKERS_ARROWS)
        marker->sign = MW_SIGN_ARROW;
    if ((style != MW_MARKERS_ARROWS && style != MW_MARKERS_LETTERS) ||
        mw_side_faces_picture(maze, gap))
        return mw_point_advance(door, out, space.overhang);
    if (mw_room_outside(maze, gap, SIGN_HALF_WIDTH * space.size + space.overhang, needed) >=
        needed) {
        marker->size = space.size;
        marker->center = mw_point_advance(door, out, distance + space.size / 2);
        return mw_point_advance(door, out, distance + space.size);
    }
    /* Stop shrinking once the sign would be smaller than it can be in the end cell. */
    for (guint i = 0;
         i < G_N_ELEMENTS(shrinkings) && (i == 0 || shrinkings[i] * space.size > marker->size);
         i++) {
        if (place_sign_aside(marker, maze, door, shrinkings[i] * space.size, space))
            return mw_point_advance(marker->center, outward(marker), marker->size / 2);
    }
    return mw_point_advance(door, out, space.overhang);
}

/* Places the letter that names one of several endpoints: beyond the sign, or else in the end cell
 * in place of the sign. Returns the outermost point of the marker so far. */
static MwPoint place_letter(MwMarker *marker, const MwMaze *maze, const MwMarker *inside,
                            MwPoint start, MwMarkerSpace space)
{
    const MwEdge gap = space.inside ? MW_NO_EDGE : mw_maze_gap_at(maze, marker->place);
    const MwPoint out = gap ? outward(marker) : (MwPoint){0, 0};
    const double size = MAX(0.95 * space.size, 1.6 * space.smallest_type);
    marker->letter_box = mw_rect_around(mw_point_advance(start, out, 0.65 * size), size, size);
    if (gap && !mw_side_faces_picture(maze, gap) &&
        is_clear_of(maze, mw_rect_grow(marker->letter_box, -0.15 * size)))
        return mw_point_advance(start, out, 1.15 * size);
    marker->letter_box = mw_rect_around(inside->center, inside->size, inside->size);
    marker->cell_radius = inside->size / 2;
    if (mw_point_distance(marker->center, inside->center) < 0.1)
        marker->sign = MW_SIGN_NONE;
    return start;
}

/* The label takes the sign's place in the cell, unless it would be too small to print there. */
static void place_label_inside(MwMarker *marker, const MwMarker *inside, MwMarkerSpace space)
{
    const double scale = label_scale_inside(marker, inside);
    marker->label_box = MW_EMPTY_RECT;
    if (scale < smallest_scale(marker, space)) {
        marker->legend_size = space.size;
        return;
    }
    marker->label_box = label_around(marker, inside->center, scale);
    marker->cell_radius =
        MAX(mw_rect_width(marker->label_box), mw_rect_height(marker->label_box)) / 2;
    if (mw_point_distance(marker->center, inside->center) < 0.1)
        marker->sign = MW_SIGN_NONE;
}

/* Removes the marker from an end cell that already holds a text. */
static void leave_cell(MwMarker *marker)
{
    marker->sign = MW_SIGN_NONE;
    marker->label_box = marker->letter_box = MW_EMPTY_RECT;
    marker->cell_radius = marker->legend_size = 0;
}

void mw_marker_place(MwMarker *marker, const MwMaze *maze, MwMarkers style, MwMarkerSpace space)
{
    marker->sign = MW_SIGN_NONE;
    marker->bounds = marker->label_box = marker->letter_box = MW_EMPTY_RECT;
    marker->cell_radius = marker->legend_size = 0;

    style = marker->letter && style != MW_MARKERS_ARROWS ? MW_MARKERS_NONE : style;
    place_inside(marker, maze, style, space);
    const MwMarker inside = *marker;
    space.inside = space.inside && !space.taken;
    const MwEdge gap = space.inside ? MW_NO_EDGE : mw_maze_gap_at(maze, marker->place);
    MwPoint sign_end = gap ? place_at_gap(marker, maze, style, space) : inside.center;
    if (marker->letter)
        sign_end = place_letter(marker, maze, &inside, sign_end, space);
    const gboolean lettered = marker->cell_radius > 0;
    if (marker->sign != MW_SIGN_NONE && mw_point_distance(marker->center, inside.center) < 0.1)
        marker->cell_radius = marker->size / 2;
    if (has_label(marker)) {
        const gboolean placed = gap && place_label_outside(marker, maze, &inside, sign_end, space);
        if (!placed && !lettered)
            place_label_inside(marker, &inside, space);
    }
    if (marker->legend_size > 0 && marker->sign == MW_SIGN_NONE) {
        place_inside(marker, maze, MW_MARKERS_ARROWS, space);
        marker->cell_radius = marker->size / 2;
    }
    if (space.taken && !gap)
        leave_cell(marker);
    marker->bounds = mw_rect_union(marker->label_box, marker->letter_box);
    if (marker->sign != MW_SIGN_NONE)
        marker->bounds = mw_rect_union(marker->bounds, sign_bounds(marker));
}

void mw_marker_place_legend(MwMarker *marker, MwRect ink, MwMarkerSpace space)
{
    if (marker->legend_size == 0)
        return;
    const double size = marker->legend_size = MAX(space.size, space.smallest_type);
    const double scale = MAX(MIN(size, 0.8 * mw_rect_width(ink) / mw_rect_width(marker->label_ink)),
                             space.smallest_type);
    const double height = MAX(mw_rect_height(marker->label_ink) * scale, size);
    const MwPoint middle = {mw_rect_center(ink).x + 0.7 * size,
                            ink.bottom + 0.4 * size + height / 2};
    marker->label_box = label_around(marker, middle, scale);
    marker->legend_sign = (MwPoint){marker->label_box.left - 0.9 * size, middle.y};
    marker->bounds = mw_rect_union(mw_rect_union(marker->bounds, marker->label_box),
                                   mw_rect_around(marker->legend_sign, size, size));
}

static void trace_arrow(const MwMarker *marker, MwPath *path)
{
    MwPoint corners[G_N_ELEMENTS(arrow)];
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
        corners[i] = on_sign(marker, marker->heading, arrow[i]);
    mw_path_polygon(path, corners, G_N_ELEMENTS(corners));
}

/* The letters are strokes of our own, so that they need no font and a plotter can draw them. */
static void trace_letter(const MwMarker *marker, MwPath *path)
{
    static const MwPoint s[] = {{0.19, -0.25}, {0.12, -0.34}, {0, -0.34}, {-0.2, -0.34},
                                {-0.2, -0.18}, {-0.2, -0.05}, {0, 0},     {0.2, 0.05},
                                {0.2, 0.18},   {0.2, 0.34},   {0, 0.34},  {-0.13, 0.34},
                                {-0.2, 0.24}};
    static const MwPoint e[] = {{0.2, -0.33}, {-0.18, -0.33}, {-0.18, 0.33},
                                {0.2, 0.33},  {-0.18, 0},     {0.14, 0}};
    const MwPoint horizontal = {1, 0};
    if (marker->sign == MW_SIGN_E) {
        for (guint i = 0; i < G_N_ELEMENTS(e); i++)
            (i % 4 ? mw_path_to : mw_path_move)(path, on_sign(marker, horizontal, e[i]));
        return;
    }
    mw_path_move(path, on_sign(marker, horizontal, s[0]));
    for (guint i = 1; i < G_N_ELEMENTS(s); i += 2)
        mw_path_curve(path, on_sign(marker, horizontal, s[i]),
                      on_sign(marker, horizontal, s[i + 1]));
}

static void trace_sign(const MwMarker *marker, MwPath *path)
{
    if (marker->sign == MW_SIGN_S || marker->sign == MW_SIGN_E)
        trace_letter(marker, path);
    else if (marker->sign == MW_SIGN_ARROW)
        trace_arrow(marker, path);
    else if (marker->sign == MW_SIGN_STAR)
        mw_path_star(path, marker->center, marker->size / 2);
    else if (marker->sign != MW_SIGN_NONE)
        mw_path_disc(path, marker->center, 0.35 * marker->size);
}

static void draw_sign(const MwMarker *marker, MwPainter *painter, MwPen pen, double thinnest)
{
    if (marker->sign == MW_SIGN_S || marker->sign == MW_SIGN_E || marker->sign == MW_SIGN_RING)
        pen.width = MAX(0.13 * marker->size, thinnest);
    g_auto(MwPath) path = mw_path_begin(painter, pen, NULL);
    trace_sign(marker, &path);
    if (marker->legend_size > 0)
        trace_sign(
            &(MwMarker){marker->sign, marker->legend_sign, marker->heading, marker->legend_size},
            &path);
}

static void draw_letter(const MwMarker *marker, MwPainter *painter, MwColor color, double thinnest)
{
    const double size = mw_rect_width(marker->letter_box);
    const MwPoint center = mw_rect_center(marker->letter_box);
    const double width = MAX(0.07 * size, thinnest);
    MwPath ring =
        mw_path_begin(painter, (MwPen){.color = color, .width = width, .round = TRUE}, NULL);
    mw_path_disc(&ring, center, (size - width) / 2);
    mw_path_end(&ring);
    g_auto(MwText) text =
        mw_text_new((const char[]){marker->letter, '\0'},
                    (MwTextStyle){.font = marker->font, .size = 0.63 * size, .bold = TRUE});
    mw_paint_text_at(painter, &text, mw_point_minus(center, mw_rect_center(text.ink)), color);
}

void mw_marker_draw(const MwMarker *marker, MwPainter *painter, const MwLook *look, double thinnest)
{
    const MwColor color = look->wall_color;
    const MwColor ground = painter->ground;
    g_autofree char *group =
        g_strdup_printf("%s%s%c", marker->end == MW_ENTRY ? "entry" : "exit",
                        marker->letter ? "-" : "", g_ascii_tolower(marker->letter));
    if (!mw_rect_overlaps(marker->bounds, mw_painter_area(painter)))
        return;
    draw_sign(marker, painter, (MwPen){.group = group, .color = color, .round = TRUE}, thinnest);
    if (mw_rect_width(marker->letter_box) > 0)
        draw_letter(marker, painter, color, thinnest);
    const MwRect box = marker->label_box;
    if (marker->cell_radius > 0 && marker->legend_size == 0 && look->floor_color.visible &&
        marker->sign == MW_SIGN_NONE)
        painter->ground = look->floor_color;
    if (marker->image && mw_rect_width(box) > 0) {
        painter->image(painter, marker->image, box);
    } else if (mw_rect_width(box) > 0) {
        g_auto(MwText) text =
            label_text(marker, mw_rect_width(box) / mw_rect_width(marker->label_ink));
        mw_paint_text_at(painter, &text,
                         (MwPoint){box.left - text.ink.left, box.top - text.ink.top}, color);
    }
    painter->ground = ground;
}
