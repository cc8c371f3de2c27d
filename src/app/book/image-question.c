#include "image-question.h"

#include "book/image-recovery.h"
#include "dialogs/message-dialogs.h"
#include "image/image.h"
#include "setting-rules.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIDE 56
#define QUESTION_KEY "mw-image-question"

typedef struct {
    GArray *doubts;
    GPtrArray *choosers; /* a GtkDropDown for each doubtful image */
} Question;

static void question_free(gpointer data)
{
    Question *question = data;
    g_array_unref(question->doubts);
    g_ptr_array_unref(question->choosers);
    g_free(question);
}

/* The thumbnail has a white background, like the page, so that black lines show in a dark theme
 * too. */
static GdkTexture *thumbnail_new(const char *stored)
{
    const int side = 2 * THUMBNAIL_SIDE;
    g_autoptr(cairo_surface_t) image = mw_image_decode(stored, NULL);
    g_autoptr(cairo_surface_t) small = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    g_autoptr(cairo_t) cr = cairo_create(small);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    if (image) {
        const double width = cairo_image_surface_get_width(image);
        const double height = cairo_image_surface_get_height(image);
        cairo_translate(cr, side / 2.0, side / 2.0);
        cairo_scale(cr, side / MAX(width, height), side / MAX(width, height));
        cairo_set_source_surface(cr, image, -width / 2, -height / 2);
        cairo_paint(cr);
    }
    cairo_surface_flush(small);
    const gsize stride = (gsize)cairo_image_surface_get_stride(small);
    g_autoptr(GBytes) pixels =
        g_bytes_new(cairo_image_surface_get_data(small), stride * (gsize)side);
    return gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void bind_thumbnail(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_list_item_set_child(item,
                            g_object_new(GTK_TYPE_IMAGE, "paintable", gtk_list_item_get_item(item),
                                         "pixel-size", THUMBNAIL_SIDE, NULL));
}

static char *name_place(const MwBook *book, MwImageDoubt doubt)
{
    const char *what = mw_setting_display_name(doubt.setting);
    if (!doubt.puzzle)
        return g_strdup(what);
    return mw_book_find(book, doubt.puzzle, NULL)
               ? g_strdup_printf(_("Maze %u: %s"), mw_doubt_maze_number(book, doubt), what)
               : g_strdup_printf(_("Title Page: %s"), what);
}

/* Returns a row for each doubt, and adds its chooser to the question. */
static GtkWidget *rows_new(const MwBook *book, const Question *question)
{
    g_autoptr(GListStore) thumbnails = g_list_store_new(GDK_TYPE_TEXTURE);
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, "margin-end", 12, NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_thumbnail), NULL);
    for (guint i = 0; i < book->candidates->len; i++) {
        g_autoptr(GdkTexture) thumbnail = thumbnail_new(book->candidates->pdata[i]);
        g_list_store_append(thumbnails, thumbnail);
    }
    for (guint i = 0; i < question->doubts->len; i++) {
        const MwImageDoubt doubt = g_array_index(question->doubts, MwImageDoubt, i);
        g_autofree char *name = name_place(book, doubt);
        GtkWidget *chooser =
            g_object_new(GTK_TYPE_DROP_DOWN, "factory", factory, "model", thumbnails, NULL);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(chooser), mw_doubt_get_candidate(book, doubt));
        gtk_accessible_update_property(GTK_ACCESSIBLE(chooser), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
        gtk_grid_attach(
            grid, g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE, NULL),
            0, (int)i, 1, 1);
        gtk_grid_attach(grid, chooser, 1, (int)i, 1, 1);
        g_ptr_array_add(question->choosers, g_object_ref(chooser));
    }
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "min-content-height",
                        72 * (int)MIN(question->doubts->len, 4), "max-content-height", 320, NULL);
}

static void on_discard_answered(gpointer data, const char *answer)
{
    const MwBookParts *parts = data;
    if (!g_str_equal(answer, "discard"))
        return;
    MwBook *book = mw_book_copy(mw_book_parts_book(parts));
    mw_book_end_doubts(book);
    mw_book_document_change(parts->document, book, NULL);
}

static void ask_about_unused(MwBookParts *parts)
{
    const guint unused = mw_book_count_unused_candidates(mw_book_parts_book(parts));
    g_autofree char *body =
        g_strdup_printf(ngettext("%u picture has no place in the book. If you keep it, Check "
                                 "Pictures in the main menu can still place it.",
                                 "%u pictures have no place in the book. If you keep them, Check "
                                 "Pictures in the main menu can still place them.",
                                 unused),
                        unused);
    mw_ask(parts->window,
           (MwQuestion){_("Keep Unused Pictures?"),
                        body,
                        {{"keep", _("_Keep"), ADW_RESPONSE_SUGGESTED},
                         {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE}}},
           on_discard_answered, parts);
}

static void on_answered(gpointer data, const char *answer)
{
    MwBookParts *parts = data;
    const Question *question = g_object_get_data(G_OBJECT(parts->window), QUESTION_KEY);
    if (!g_str_equal(answer, "apply") || mw_book_parts_book(parts)->candidates->len == 0)
        return;
    MwBook *book = mw_book_copy(mw_book_parts_book(parts));
    for (guint i = 0; i < question->doubts->len; i++)
        mw_doubt_set_candidate(book, g_array_index(question->doubts, MwImageDoubt, i),
                               gtk_drop_down_get_selected(question->choosers->pdata[i]));
    const gboolean all_used = mw_book_count_unused_candidates(book) == 0;
    if (all_used)
        mw_book_end_doubts(book);
    mw_book_document_change(parts->document, book, NULL);
    if (!all_used)
        ask_about_unused(parts);
}

void mw_ask_about_images(MwBookParts *parts)
{
    const MwBook *book = mw_book_parts_book(parts);
    Question *question = g_new(Question, 1);
    *question =
        (Question){mw_book_list_doubts(book), g_ptr_array_new_with_free_func(g_object_unref)};
    g_object_set_data_full(G_OBJECT(parts->window), QUESTION_KEY, question, question_free);
    if (question->doubts->len == 0) {
        on_answered(parts, "apply");
        return;
    }
    mw_ask(parts->window,
           (MwQuestion){_("Which Picture Goes Where?"),
                        _("An earlier Mazewright saved this book’s pictures, but not their places. "
                          "These are guesses; click a picture to choose another."),
                        {{"later", _("_Later"), ADW_RESPONSE_DEFAULT},
                         {"apply", _("_Use These"), ADW_RESPONSE_SUGGESTED}},
                        rows_new(book, question)},
           on_answered, parts);
}
