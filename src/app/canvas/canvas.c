#include "canvas.h"

#include "editor-scene.h"
#include "gestures.h"
#include "mesh/mesh.h"
#include "object-property.h"
#include "page-view.h"
#include "paint/cairo-painter.h"
#include "tile-cache.h"
#include "tiles/tile-view.h"
#include "zoomed-out.h"

#include <adwaita.h>

/* With at most this many cells in view, a frame paints all its tiles at once, so the user never
 * sees the picture build up. */
#define DRAWN_AT_ONCE 4000
/* In mm. If the page does not fix a cell size, this one is used to convert lengths in mm for
 * display. */
#define USUAL_CELL_SIZE 5.0

struct _MwCanvas {
    GtkDrawingArea parent_instance;
    MwDocument *document;
    MwLiveAnalysis *analysis;
    MwDesign *style; /* the settings that the scene was made for */
    MwGrid *grid;
    MwShown shown;
    MwEditorScene view;
    MwPageView *page; /* NULL unless it is shown */
    MwTileCache *cache;
    MwViewport viewport;
    MwToolbox toolbox;
    MwGestures gestures;
    gboolean complete;
    guint catching_up;
};

G_DEFINE_FINAL_TYPE(MwCanvas, mw_canvas, GTK_TYPE_DRAWING_AREA)

static guint tool_changed_signal;

static void redraw(MwCanvas *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Returns the area of the sheet behind the maze. It has space for a marker on every side, so that
 * the view does not jump when an endpoint moves. */
static MwRect sheet_area(const MwCanvas *self)
{
    if (self->page)
        return mw_page_view_area(self->page);
    const MwScene *scene = &self->view.scene;
    const MwRect floor = self->view.shows_grid ? self->grid->bounds : scene->floor;
    const double longest = MAX(mw_rect_width(floor), mw_rect_height(floor));
    return mw_rect_union(mw_rect_grow(floor, 0.5 + MAX(1, longest / 26)),
                         mw_rect_grow(scene->ink, 0.3));
}

static void damage_markers(MwCanvas *self)
{
    const double reach = 10 / self->viewport.transform.scale;
    for (guint i = 0; i < self->view.scene.marker_count; i++)
        mw_tile_cache_damage(self->cache, mw_rect_grow(self->view.scene.markers[i].bounds, reach));
}

/* The frame round a tile maze is printed, but cannot be edited like a tile, so it is shown pale. */
static void update_frame(MwCanvas *self)
{
    MwScene *scene = &self->view.scene;
    const gboolean frameless = mw_maze_is_walled_by_tiles(scene->design->maze);
    if (frameless != scene->frameless)
        mw_tile_cache_age(self->cache);
    scene->frameless = frameless;
    if (mw_maze_has_tiles(scene->design->maze))
        scene->frame_color =
            mw_color_blend(mw_editor_scene_paper(&self->view), scene->wall_color, 0.3);
}

static double choose_cell_size(const MwCanvas *self, MwInk ink)
{
    const MwScene *scene = &self->view.scene;
    const double across = mw_rect_width(scene->floor);
    const double width =
        mw_length_to_mm(self->style->page.width, ink.dpi, USUAL_CELL_SIZE * across);
    return self->page ? mw_page_view_cell_size(self->page)
                      : mw_scene_given_cell_size(scene, ink, width / across);
}

static void place_markers(MwCanvas *self)
{
    const MwInk ink = mw_page_ink(&self->style->page, MW_USUAL_DPI);
    update_frame(self);
    if (mw_placed_items_update(&self->view.scene.items))
        mw_tile_cache_age(self->cache);
    damage_markers(self);
    mw_scene_set_scale(&self->view.scene, choose_cell_size(self, ink), ink);
    damage_markers(self);
    mw_viewport_set_content(&self->viewport, sheet_area(self));
}

static void lay_out_page(MwCanvas *self)
{
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->page, mw_page_view_free);
    if (self->shown & MW_SHOW_PAGE && !self->view.shows_grid)
        self->page = mw_page_view_new(mw_document_get_design(self->document), &error);
    if (error)
        mw_document_notify(self->document, error->message);
}

static gboolean has_hints(const MwEditorScene *view)
{
    return view->from_scratch || view->faults || view->heat || view->scene.solution ||
           view->conflict;
}

static void update_hints(MwCanvas *self)
{
    const MwAnalysis *analysis = mw_live_analysis_get_result(self->analysis);
    const MwDesign *design = mw_document_get_design(self->document);
    const MwEditorScene before = self->view;
    MwEditorScene *view = &self->view;
    const MwShown shown = view->playing || !analysis ? 0 : self->shown;
    if (analysis)
        view->from_scratch = !mw_recipe_wants_loops(&design->recipe) &&
                             !mw_maze_has_tiles(design->maze) &&
                             analysis->loops > (view->from_scratch ? 0 : analysis->cells / 3);
    view->marks_loops = !mw_recipe_wants_loops(&design->recipe) &&
                        !(view->from_scratch && analysis && analysis->loops > analysis->cells / 20);
    view->faults = analysis && (view->marks_loops || analysis->unreachable) && !view->playing
                       ? analysis->faults
                       : NULL;
    view->conflict = analysis ? analysis->lock_conflict_cell : MW_NO_CELL;
    view->heat = shown & MW_SHOW_HEAT ? analysis->heat : NULL;
    view->scene.solution =
        shown & MW_SHOW_SOLUTION ? mw_live_analysis_get_solution(self->analysis) : NULL;
    const gboolean same = before.faults == view->faults && before.heat == view->heat &&
                          before.scene.solution == view->scene.solution;
    if ((has_hints(&before) || has_hints(view)) &&
        (!same || mw_live_analysis_is_current(self->analysis)))
        mw_tile_cache_age(self->cache);
    redraw(self);
}

static void rebuild_scene(MwCanvas *self)
{
    const MwDesign *design = mw_document_get_design(self->document);
    const MwGrid *grid = design->maze->grid;
    if (!self->grid || !mw_grid_equal(self->grid, grid)) {
        /* The view stays where it is while an outline is painted. */
        self->viewport.fitted |= !self->grid || !grid->mesh || !grid->mesh->notes.painted ||
                                 self->grid->rows != grid->rows;
        mw_tile_cache_empty(self->cache);
    }
    g_clear_pointer(&self->grid, mw_grid_unref);
    self->grid = mw_grid_ref(design->maze->grid);
    mw_scene_clear(&self->view.scene);
    g_clear_pointer(&self->style, mw_design_free);
    self->style = mw_design_copy_settings(design);
    mw_scene_init(&self->view.scene, design);
    lay_out_page(self);
    place_markers(self);
    mw_tile_cache_age(self->cache);
    update_hints(self);
}

static void on_replaced(MwCanvas *self)
{
    mw_gestures_reset(&self->gestures);
    mw_toolbox_note_new_maze(&self->toolbox,
                             mw_grid_equal(self->grid, mw_document_get_maze(self->document)->grid));
    rebuild_scene(self);
}

static void on_endpoints_moved(MwCanvas *self)
{
    place_markers(self);
    mw_toolbox_note_edit(&self->toolbox);
}

static void on_edited(MwCanvas *self, const MwRect *area)
{
    mw_tile_cache_damage(self->cache, *area);
    if (!self->view.shows_grid)
        self->view.scene.floor = mw_rect_union(
            self->view.scene.floor, mw_rect_intersect(mw_rect_grow(*area, -1), self->grid->bounds));
    on_endpoints_moved(self);
}

/* The page is laid out again only when a gesture is over, because moving a marker may shift the
 * maze under the pointer. */
static void on_edit_ended(MwCanvas *self)
{
    if (!self->page)
        return;
    lay_out_page(self);
    place_markers(self);
}

static void on_changed(MwCanvas *self)
{
    const MwDesign *design = mw_document_get_design(self->document);
    if (!mw_settings_same(&mw_look_schema, &design->look, &self->style->look) ||
        !mw_settings_same(&mw_page_schema, &design->page, &self->style->page))
        rebuild_scene(self);
}

static void paint_tile(cairo_t *cr, MwTransform transform, gconstpointer view)
{
    if (transform.scale < MW_SMALLEST_DRAWN_CELL)
        mw_zoomed_out_paint(view, cr, transform);
    else
        mw_editor_scene_paint(view, cr, transform);
}

static gboolean catch_up(gpointer data)
{
    MwCanvas *self = data;
    redraw(self);
    if (!mw_tile_cache_catch_up(self->cache))
        return G_SOURCE_CONTINUE;
    self->catching_up = 0;
    return G_SOURCE_REMOVE;
}

static void draw_sheet(MwCanvas *self, cairo_t *cr, MwTransform transform, MwRect view)
{
    const MwRect whole = mw_transform_rect(transform, self->viewport.content);
    const MwRect sheet = mw_rect_intersect(
        (MwRect){round(whole.left), round(whole.top), round(whole.right), round(whole.bottom)},
        mw_rect_grow(view, 8));
    const gboolean stark = adw_style_manager_get_high_contrast(adw_style_manager_get_default());
    cairo_set_line_width(cr, 1);
    for (int ring = 0; ring < 3; ring++) {
        const MwRect shadow = mw_rect_grow(sheet, ring + 0.5);
        cairo_set_source_rgba(cr, 0, 0, 0, stark && ring == 0 ? 1 : 0.14 / (1 + 2 * ring));
        cairo_rectangle(cr, shadow.left, shadow.top, mw_rect_width(shadow), mw_rect_height(shadow));
        cairo_stroke(cr);
    }
    cairo_rectangle(cr, sheet.left, sheet.top, mw_rect_width(sheet), mw_rect_height(sheet));
    cairo_clip(cr);
    if (!self->complete || self->grid->cell_count > DRAWN_AT_ONCE) {
        mw_cairo_set_color(cr, mw_editor_scene_paper(&self->view), 1);
        cairo_paint(cr);
    }
    const double cells =
        mw_rect_width(sheet) * mw_rect_height(sheet) / (transform.scale * transform.scale);
    self->complete = mw_tile_cache_draw(self->cache, cr, transform, sheet, cells < DRAWN_AT_ONCE);
    if (!self->complete && !self->catching_up)
        self->catching_up = g_idle_add(catch_up, self);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                 gpointer data G_GNUC_UNUSED)
{
    MwCanvas *self = MW_CANVAS(area);
    const double factor = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    const MwTransform own = self->viewport.transform;
    const MwTransform transform = {own.scale * factor,
                                   {round(own.offset.x * factor), round(own.offset.y * factor)}};
    cairo_scale(cr, 1 / factor, 1 / factor);
    draw_sheet(self, cr, transform, (MwRect){0, 0, width * factor, height * factor});
    if (mw_document_get_underlay(self->document))
        mw_underlay_paint(mw_document_get_underlay(self->document), cr,
                          mw_transform_rect(transform, self->grid->bounds));
    MwCairoPainter painter = mw_cairo_painter(cr, transform);
    if (self->page)
        mw_page_view_draw(self->page, painter);
    mw_toolbox_draw(&self->toolbox, &painter);
    mw_gestures_draw(&self->gestures, &painter);
}

static void resize(GtkDrawingArea *area, int width, int height)
{
    mw_viewport_set_size(&MW_CANVAS(area)->viewport, width, height);
}

static void constructed(GObject *object)
{
    MwCanvas *self = MW_CANVAS(object);
    G_OBJECT_CLASS(mw_canvas_parent_class)->constructed(object);
    mw_toolbox_init(&self->toolbox, self->document, GTK_WIDGET(self), &self->view.scene,
                    &self->viewport);
    mw_gestures_init(&self->gestures, GTK_WIDGET(self), &self->toolbox, &self->viewport);
    g_signal_connect_object(self->document, "edited", G_CALLBACK(on_edited), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "endpoints-moved", G_CALLBACK(on_endpoints_moved), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "replaced", G_CALLBACK(on_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "edit-ended", G_CALLBACK(on_edit_ended), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->analysis, "updated", G_CALLBACK(update_hints), self,
                            G_CONNECT_SWAPPED);
    rebuild_scene(self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}

void mw_canvas_set_shown(MwCanvas *self, MwShown shown)
{
    const gboolean heat_changed = ((self->shown ^ shown) & MW_SHOW_HEAT) != 0;
    const gboolean page_changed = ((self->shown ^ shown) & MW_SHOW_PAGE) != 0;
    self->shown = shown;
    self->viewport.fitted |= page_changed;
    if (page_changed) {
        mw_document_withdraw_notice(self->document);
        rebuild_scene(self);
    }
    if (heat_changed)
        mw_live_analysis_set_wants_heat(self->analysis, (shown & MW_SHOW_HEAT) != 0);
    update_hints(self);
}

MwToolbox *mw_canvas_get_toolbox(MwCanvas *self)
{
    return &self->toolbox;
}

void mw_canvas_set_tool(MwCanvas *self, MwToolKind kind)
{
    mw_toolbox_select(&self->toolbox, kind);
    if (self->view.playing != (kind == MW_TOOL_PLAY)) {
        self->view.playing = kind == MW_TOOL_PLAY;
        mw_tile_cache_age(self->cache);
    }
    if (self->view.shows_grid != (kind == MW_TOOL_OUTLINE)) {
        self->view.shows_grid = kind == MW_TOOL_OUTLINE;
        rebuild_scene(self);
    }
    update_hints(self);
    g_signal_emit(self, tool_changed_signal, 0);
}

void mw_canvas_zoom(MwCanvas *self, double factor)
{
    mw_viewport_zoom(&self->viewport, factor, mw_rect_center(self->viewport.view));
    redraw(self);
}

void mw_canvas_fit(MwCanvas *self)
{
    mw_viewport_fit(&self->viewport);
    redraw(self);
}

gboolean mw_canvas_is_complete(MwCanvas *self)
{
    return self->complete;
}

static void finalize(GObject *object)
{
    MwCanvas *self = MW_CANVAS(object);
    g_clear_handle_id(&self->catching_up, g_source_remove);
    mw_toolbox_clear(&self->toolbox);
    mw_scene_clear(&self->view.scene);
    g_clear_pointer(&self->page, mw_page_view_free);
    mw_tile_cache_free(self->cache);
    mw_design_free(self->style);
    mw_grid_unref(self->grid);

    G_OBJECT_CLASS(mw_canvas_parent_class)->finalize(object);
}

static void mw_canvas_class_init(MwCanvasClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    MW_OBJECT_PROPERTY(class, MwCanvas, document, MW_TYPE_DOCUMENT);
    MW_OBJECT_PROPERTY(class, MwCanvas, analysis, MW_TYPE_LIVE_ANALYSIS);
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_DRAWING_AREA_CLASS(class)->resize = resize;
    tool_changed_signal = g_signal_new("tool-changed", MW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "canvas");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void mw_canvas_init(MwCanvas *self)
{
    self->cache = mw_tile_cache_new(paint_tile, &self->view);
    self->viewport = (MwViewport){.transform = {1, {0, 0}}, .view = {0, 0, 1, 1}, .fitted = TRUE};
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
