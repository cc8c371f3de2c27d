#include "path-builder.h"

#include "mesh/mesh.h"

/* Cairo strokes batches of about this many steps fastest, and librsvg reads them safely. */
#define BATCH 1000U

MwPath mw_path_begin(MwPainter *painter, MwPen pen, const MwGrid *grid)
{
    if (painter->hairline > 0 && !pen.toned) {
        pen.width = painter->hairline / painter->transform.scale;
        pen.round = TRUE;
    }
    return (MwPath){.painter = painter, .pen = pen, .is_arc = grid ? grid->type->is_arc : NULL};
}

void mw_path_flush(MwPath *path)
{
    if (path->count == 0)
        return;
    if (!path->begun)
        path->painter->begin(path->painter, &path->pen);
    path->begun = TRUE;
    path->painter->draw(path->painter, path->steps, path->count);
    path->count = 0;
}

void mw_path_end(MwPath *path)
{
    mw_path_flush(path);
    if (path->begun)
        path->painter->end(path->painter);
    path->begun = FALSE;
    g_clear_pointer(&path->steps, g_free);
}

static inline void append(MwPath *path, MwStepKind kind, MwPoint to, MwPoint via)
{
    if (G_UNLIKELY(path->count == path->capacity)) {
        path->capacity = MAX(64, 2 * path->capacity);
        path->steps = g_renew(MwStep, path->steps, path->capacity);
    }
    path->steps[path->count++] = (MwStep){kind, to, via};
}

static inline void continue_with(MwPath *path, MwStepKind kind, MwPoint to, MwPoint via)
{
    if (G_UNLIKELY(path->count >= path->painter->longest_stroke) && path->pen.width > 0) {
        mw_path_move(path, path->steps[path->count - 1].to);
        path->was_split = TRUE;
    }
    append(path, kind, to, via);
}

void mw_path_move(MwPath *path, MwPoint point)
{
    if (path->count >= BATCH && (path->pen.width > 0 || path->pen.overlapping))
        mw_path_flush(path);
    path->was_split = FALSE;
    append(path, MW_STEP_MOVE, point, point);
}

static void arc_to(MwPath *path, MwPoint point)
{
    MwStep *last = &path->steps[path->count - 1];
    if (last->kind == MW_STEP_ARC && mw_point_dot(last[-1].to, point) > 0 &&
        mw_point_cross(last[-1].to, last->to) * mw_point_cross(last->to, point) > 0)
        last->to = point;
    else
        continue_with(path, MW_STEP_ARC, point, (MwPoint){0, 0});
}

void mw_path_to(MwPath *path, MwPoint point)
{
    MwStep *last = &path->steps[path->count - 1];
    const MwPoint onward = mw_point_minus(point, last->to);
    if (mw_point_dot(onward, onward) < 1e-12)
        return;
    if (path->is_arc && path->is_arc(last->to, point)) {
        arc_to(path, point);
        return;
    }
    if (last->kind == MW_STEP_LINE) {
        const MwPoint so_far = mw_point_minus(last->to, last[-1].to);
        if (fabs(mw_point_cross(so_far, onward)) < 1e-6 && mw_point_dot(so_far, onward) > 0) {
            last->to = point;
            return;
        }
    }
    continue_with(path, MW_STEP_LINE, point, point);
}

void mw_path_curve(MwPath *path, MwPoint via, MwPoint point)
{
    const MwPoint from = path->steps[path->count - 1].to;
    if (!path->is_arc &&
        fabs(mw_point_cross(mw_point_minus(via, from), mw_point_minus(point, via))) < 1e-6)
        mw_path_to(path, point);
    else
        continue_with(path, MW_STEP_CURVE, point, via);
}

void mw_path_close(MwPath *path)
{
    const MwPoint here = path->steps[path->count - 1].to;
    if (!path->was_split)
        append(path, MW_STEP_CLOSE, here, here);
}

void mw_path_polygon(MwPath *path, const MwPoint *corners, guint count)
{
    mw_path_move(path, corners[0]);
    for (guint i = 1; i < count; i++)
        append(path, MW_STEP_LINE, corners[i], corners[i]);
    mw_path_close(path);
}

void mw_path_rect(MwPath *path, MwRect rect)
{
    const MwPoint corners[] = {{rect.left, rect.top},
                               {rect.right, rect.top},
                               {rect.right, rect.bottom},
                               {rect.left, rect.bottom}};
    mw_path_polygon(path, corners, G_N_ELEMENTS(corners));
}

void mw_path_disc(MwPath *path, MwPoint center, double radius)
{
    static const MwPoint quarters[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    mw_path_move(path, (MwPoint){center.x + radius, center.y});
    for (guint i = 0; i < G_N_ELEMENTS(quarters); i++)
        append(path, MW_STEP_ARC, mw_point_advance(center, quarters[i], radius), center);
    mw_path_close(path);
}

void mw_path_star(MwPath *path, MwPoint center, double radius)
{
    MwPoint corners[10];
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
        corners[i] = mw_point_advance(center, (MwPoint){sin(i * G_PI / 5), -cos(i * G_PI / 5)},
                                      i % 2 ? 0.46 * radius : radius);
    mw_path_polygon(path, corners, G_N_ELEMENTS(corners));
}

static void trace_form(MwPath *path, const MwMesh *mesh, const MwMeshCell *form, guint32 start,
                       guint32 length)
{
    for (guint32 i = 0; i <= length; i++)
        (i ? mw_path_to : mw_path_move)(path,
                                        mw_spot_point(mw_mesh_corner(mesh, form, start + i)->at));
}

void mw_path_cell(MwPath *path, const MwGrid *grid, MwCell cell)
{
    const MwMeshCell *form = grid->mesh ? mw_mesh_find(grid->mesh, cell) : NULL;
    if (form) {
        trace_form(path, grid->mesh, form, 0, form->count);
        mw_path_close(path);
        return;
    }
    grid = mw_grid_uncut(grid);
    mw_path_move(path, mw_grid_corner(grid, mw_edge(cell, 0)));
    MW_FOR_EACH_SIDE (side, mw_grid_all_sides(grid, cell))
        mw_path_to(path, mw_grid_corner(grid, mw_links_next(&grid->links, mw_edge(cell, side))));
    mw_path_close(path);
}

void mw_path_side(MwPath *path, const MwGrid *grid, MwEdge edge)
{
    const MwMeshCell *form = grid->mesh ? mw_mesh_find(grid->mesh, mw_edge_cell(edge)) : NULL;
    if (form) {
        guint32 length = 0;
        const guint32 start = mw_mesh_find_side(grid->mesh, form, mw_edge_side(edge), &length);
        if (length > 0)
            trace_form(path, grid->mesh, form, start, length);
        return;
    }
    MwPoint ends[2];
    mw_grid_side_ends(grid, edge, ends);
    mw_path_move(path, ends[0]);
    mw_path_to(path, ends[1]);
}

void mw_paint_glyphs(MwPainter *painter, const MwText *text, MwPoint origin, MwColor color)
{
    const MwTransform placed = {text->scale, origin};
    g_auto(MwPath) path = mw_path_begin(painter, (MwPen){.color = color}, NULL);
    g_autoptr(cairo_surface_t) nothing = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    g_autoptr(cairo_t) cr = cairo_create(nothing);
    g_autoptr(GArray) runs = mw_text_list_runs(text, FALSE);
    for (guint i = 0; i < runs->len; i++) {
        const MwTextRun *run = &g_array_index(runs, MwTextRun, i);
        cairo_move_to(cr, run->origin.x, run->origin.y);
        pango_cairo_glyph_string_path(cr, run->glyphs->item->analysis.font, run->glyphs->glyphs);
    }
    cairo_path_t *outline = cairo_copy_path_flat(cr);
    g_autoptr(GArray) ring = mw_polyline_new();
    for (const cairo_path_data_t *step = outline->data; step < outline->data + outline->num_data;
         step += step->header.length) {
        if (step->header.type == CAIRO_PATH_CLOSE_PATH && ring->len > 2)
            mw_path_polygon(&path, (gconstpointer)ring->data, ring->len);
        if (step->header.type != CAIRO_PATH_LINE_TO)
            g_array_set_size(ring, 0);
        if (step->header.type != CAIRO_PATH_CLOSE_PATH)
            mw_polyline_add(
                ring, mw_transform_point(placed, (MwPoint){step[1].point.x, step[1].point.y}));
    }
    cairo_path_destroy(outline);
}

void mw_paint_text_at(MwPainter *painter, const MwText *text, MwPoint origin, MwColor color)
{
    /* An emoji is a picture, and has no outline. */
    (painter->hairline == 0 || mw_text_has_color(text) ? painter->text : mw_paint_glyphs)(
        painter, text, origin, color);
}

void mw_paint_text(MwPainter *painter, const MwText *text, double x, double top, MwColor color)
{
    const MwTransform placed = {1, {x - mw_rect_center(text->box).x, top - text->box.top}};
    if (text->layout &&
        mw_rect_overlaps(mw_transform_rect(placed, text->box), mw_painter_area(painter)))
        mw_paint_text_at(painter, text, placed.offset, color);
}
