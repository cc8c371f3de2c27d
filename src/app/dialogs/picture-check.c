#include "picture-check.h"

#include "document/underlay.h"
#include "message-dialogs.h"
#include "worker.h"

#include <glib/gi18n.h>

#define HANDLE_RADIUS 8.0
#define USUAL_SIDE 15U
/* With more cells than this, the walls would hide the picture, so they are not drawn. */
#define MOST_DRAWN_CELLS 40000U
#define NO_CORNER 4U

struct _MwPictureCheck {
    GtkBox parent_instance;
    GtkDrawingArea *area;
    GtkSpinButton *columns, *rows;
    GtkLabel *verdict;
    cairo_surface_t *picture;
    MwPictureReading reading;
    MwWorker *worker;
    guint dragged;
};

G_DEFINE_FINAL_TYPE(MwPictureCheck, mw_picture_check, GTK_TYPE_BOX)

static MwRect picture_bounds(const MwPictureCheck *self)
{
    return (MwRect){0, 0, cairo_image_surface_get_width(self->picture),
                    cairo_image_surface_get_height(self->picture)};
}

static MwTransform picture_to_widget(const MwPictureCheck *self)
{
    const MwRect available =
        mw_rect_grow((MwRect){0, 0, gtk_widget_get_width(GTK_WIDGET(self->area)),
                              gtk_widget_get_height(GTK_WIDGET(self->area))},
                     -HANDLE_RADIUS);
    return mw_transform_pinning(mw_rect_fit(picture_bounds(self), available),
                                mw_rect_center(picture_bounds(self)), mw_rect_center(available));
}

/* Draws the recognised walls over the picture. Of a wall tile, only the sides that face the floor
 * are drawn. */
static void draw_reading(const MwPictureCheck *self, cairo_t *cr, MwTransform transform)
{
    const MwPictureReading *reading = &self->reading;
    const MwGrid *grid = reading->maze->grid;
    const MwPerspective view = mw_quad_perspective(&reading->guess.quad);
    MW_FOR_EACH_FLOOR_CELL (cell, reading->maze) {
        MW_FOR_EACH_SIDE (
            side, grid->cell_count <= MOST_DRAWN_CELLS ? ~reading->maze->cells[cell] & 15U : 0) {
            MwPoint ends[2];
            mw_grid_side_ends(grid, mw_edge(cell, side), ends);
            for (guint i = 0; i < 2; i++) {
                const MwPoint unit = {
                    reading->area.left + ends[i].x / grid->columns * mw_rect_width(reading->area),
                    reading->area.top + ends[i].y / grid->rows * mw_rect_height(reading->area)};
                const MwPoint at = mw_transform_point(transform, mw_perspective_map(&view, unit));
                (i ? cairo_line_to : cairo_move_to)(cr, at.x, at.y);
            }
        }
    }
    cairo_set_line_width(cr, CLAMP(40.0 / grid->columns, 0.5, 2));
    cairo_stroke(cr);
    for (guint i = 0; i < MIN(reading->doubts->len, MW_MOST_DOUBT_MARKS); i++)
        mw_mark_doubt(
            cr,
            mw_transform_point(
                transform, mw_perspective_map(&view, g_array_index(reading->doubts, MwPoint, i))),
            HANDLE_RADIUS);
}

static void set_overlay_color(cairo_t *cr)
{
    cairo_set_source_rgb(cr, 0.1, 0.55, 1);
}

static void draw(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, gpointer data)
{
    const MwPictureCheck *self = data;
    const MwTransform transform = picture_to_widget(self);
    cairo_save(cr);
    cairo_translate(cr, transform.offset.x, transform.offset.y);
    cairo_scale(cr, transform.scale, transform.scale);
    cairo_set_source_surface(cr, self->picture, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             transform.scale > 2 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, 0.75);
    cairo_restore(cr);
    set_overlay_color(cr);
    if (self->reading.maze)
        draw_reading(self, cr, transform);
    set_overlay_color(cr);
    for (guint i = 0; i < 4; i++) {
        const MwPoint corner = mw_transform_point(transform, self->reading.guess.quad.corners[i]);
        const MwPoint next =
            mw_transform_point(transform, self->reading.guess.quad.corners[(i + 1) % 4]);
        cairo_set_line_width(cr, self->reading.maze ? 0 : 1);
        cairo_move_to(cr, corner.x, corner.y);
        cairo_line_to(cr, next.x, next.y);
        cairo_stroke(cr);
        cairo_set_line_width(cr, 3);
        cairo_arc(cr, corner.x, corner.y, HANDLE_RADIUS - 1.5, 0, 2 * G_PI);
        cairo_stroke(cr);
    }
}

static void offer_opening(MwPictureCheck *self)
{
    mw_offer_answer(GTK_WIDGET(self), MW_OPEN_PICTURE_ANSWER, self->reading.maze != NULL);
}

static void show_verdict(MwPictureCheck *self)
{
    const guint doubts = self->reading.maze ? self->reading.doubts->len : 0;
    g_autofree char *unclear =
        g_strdup_printf(ngettext("%u unclear place", "%u unclear places", doubts), doubts);
    gtk_label_set_text(self->verdict, !self->reading.maze ? _("No maze found")
                                      : doubts            ? unclear
                                                          : _("Every wall was recognised"));
    offer_opening(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->area));
}

typedef struct {
    cairo_surface_t *picture;
    MwPictureReading reading;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    cairo_surface_destroy(job->picture);
    mw_picture_reading_clear(&job->reading);
    g_free(job);
}

static gboolean run_job(gpointer data, const MwProgress *progress, GError **error)
{
    Job *job = data;
    return mw_import_picture_at(job->picture, job->reading.guess, &job->reading, progress, error);
}

static void finish_job(gpointer owner, gpointer data, const GError *error)
{
    MwPictureCheck *self = owner;
    Job *job = data;
    if (!error) {
        self->reading = job->reading;
        job->reading = (MwPictureReading){0};
    }
    show_verdict(self);
}

static void forget_reading(MwPictureCheck *self)
{
    mw_worker_cancel(self->worker);
    mw_picture_reading_clear(&self->reading);
    offer_opening(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->area));
}

static void read_again(MwPictureCheck *self)
{
    static const MwWork work = {run_job, finish_job, job_free};
    if (!self->worker)
        return;
    forget_reading(self);
    self->reading.guess.size = (MwSize){(guint)gtk_spin_button_get_value(self->columns),
                                        (guint)gtk_spin_button_get_value(self->rows)};
    Job *job = g_new(Job, 1);
    *job = (Job){cairo_surface_reference(self->picture), {.guess = self->reading.guess}};
    mw_worker_start(self->worker, &work, job, NULL);
}

static void on_drag_begin(MwPictureCheck *self, double x, double y, GtkGesture *gesture)
{
    /* Claim the drag, or else it would move the dialog's window. */
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    self->dragged = NO_CORNER;
    for (guint i = 0; i < 4; i++) {
        if (mw_point_distance(
                mw_transform_point(picture_to_widget(self), self->reading.guess.quad.corners[i]),
                (MwPoint){x, y}) < 3 * HANDLE_RADIUS)
            self->dragged = i;
    }
}

static void on_drag(MwPictureCheck *self, double across, double down, GtkGestureDrag *gesture)
{
    MwQuad quad = self->reading.guess.quad;
    MwPoint start = {0};
    if (self->dragged == NO_CORNER || !self->worker || hypot(across, down) < 1)
        return;
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    const MwPoint at =
        mw_transform_back(picture_to_widget(self), (MwPoint){start.x + across, start.y + down});
    const MwRect bounds = picture_bounds(self);
    quad.corners[self->dragged] =
        (MwPoint){CLAMP(at.x, 0, bounds.right), CLAMP(at.y, 0, bounds.bottom)};
    forget_reading(self);
    if (mw_quad_is_sound(&quad))
        self->reading.guess.quad = quad;
}

static void on_drag_end(MwPictureCheck *self)
{
    if (self->dragged != NO_CORNER && !self->reading.maze)
        read_again(self);
}

MwPictureCheck *mw_picture_check_new(cairo_surface_t *picture, MwPictureReading *reading)
{
    MwPictureCheck *self = g_object_new(MW_TYPE_PICTURE_CHECK, NULL);
    self->picture = cairo_surface_reference(picture);
    self->reading = *reading;
    *reading = (MwPictureReading){0};
    const MwRect all = picture_bounds(self);
    if (!self->reading.maze)
        self->reading.guess =
            (MwPictureGuess){{{{0, 0}, {all.right, 0}, {all.right, all.bottom}, {0, all.bottom}}},
                             {USUAL_SIDE, (guint)CLAMP(round(USUAL_SIDE * all.bottom / all.right),
                                                       2, 10 * USUAL_SIDE)}};
    gtk_spin_button_set_value(self->columns, self->reading.guess.size.columns);
    gtk_spin_button_set_value(self->rows, mw_size_rows(self->reading.guess.size));
    self->worker = mw_worker_new(self);
    show_verdict(self);
    return self;
}

void mw_picture_check_take_reading(MwPictureCheck *self, MwPictureReading *reading)
{
    g_clear_pointer(&self->worker, mw_worker_release);
    *reading = self->reading;
    self->reading = (MwPictureReading){.guess = reading->guess};
}

static void dispose(GObject *object)
{
    g_clear_pointer(&MW_PICTURE_CHECK(object)->worker, mw_worker_release);
    G_OBJECT_CLASS(mw_picture_check_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    MwPictureCheck *self = MW_PICTURE_CHECK(object);
    cairo_surface_destroy(self->picture);
    mw_picture_reading_clear(&self->reading);
    G_OBJECT_CLASS(mw_picture_check_parent_class)->finalize(object);
}

static void mw_picture_check_class_init(MwPictureCheckClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/mazewright/Mazewright/picture-check.ui");
    gtk_widget_class_bind_template_child(widget_class, MwPictureCheck, area);
    gtk_widget_class_bind_template_child(widget_class, MwPictureCheck, columns);
    gtk_widget_class_bind_template_child(widget_class, MwPictureCheck, rows);
    gtk_widget_class_bind_template_child(widget_class, MwPictureCheck, verdict);
    gtk_widget_class_bind_template_callback(widget_class, read_again);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
    gtk_widget_class_bind_template_callback(widget_class, on_drag);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_end);
}

static void mw_picture_check_init(MwPictureCheck *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->area, draw, self, NULL);
    g_signal_connect(self, "map", G_CALLBACK(offer_opening), NULL);
}
