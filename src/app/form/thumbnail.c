#include "thumbnail.h"

#include "dialogs/preview-content.h"

/* Thumbnails have this many pixels for each logical pixel, so that they are sharp on HiDPI
 * screens. */
#define DENSITY 2

typedef struct {
    char *settings;
    MwFormat format;
    int pixels;
} Order;

static void order_free(gpointer data)
{
    g_free(((Order *)data)->settings);
    g_free(data);
}

/* Thumbnails are drawn one at a time, which leaves a core free for the window. */
static void draw(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    static GMutex lock;
    static GHashTable *drawn;
    const Order *order = data;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    drawn = drawn ? drawn : g_hash_table_new(g_str_hash, g_str_equal);
    GdkTexture *texture = g_hash_table_lookup(drawn, order->settings);
    g_autoptr(MwDesign) design = texture ? NULL : mw_example_new(order->settings, NULL);
    g_autoptr(MwPreviewContent) content =
        design ? mw_preview_content_of_export(
                     design, (MwExportOptions){order->format, FALSE, MW_USUAL_DPI}, NULL, NULL)
               : NULL;
    if (content) {
        g_autoptr(cairo_surface_t) surface =
            mw_preview_draw_page(&content->pages, 0, order->pixels, FALSE, NULL);
        texture = mw_texture_from_surface(surface);
        g_hash_table_insert(drawn, g_strdup(order->settings), texture);
    }
    g_task_return_pointer(task, texture, NULL);
}

/* The task holds no reference to the widget, or else its thread might be the one to finalize it. */
static void on_drawn(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkImage) image = data;
    gtk_image_set_from_paintable(image, g_task_propagate_pointer(G_TASK(result), NULL));
}

GtkWidget *mw_thumbnail_new(const char *settings, MwFormat format, int side)
{
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "pixel-size", side, "halign", GTK_ALIGN_CENTER,
                                    "overflow", GTK_OVERFLOW_HIDDEN, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    const Order order = {g_strconcat("seed=4 ", settings, NULL), format, DENSITY * side};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_drawn, g_object_ref(image));
    gtk_widget_add_css_class(image, "thumbnail");
    g_task_set_task_data(task, g_memdup2(&order, sizeof order), order_free);
    g_task_run_in_thread(task, draw);
    return image;
}
