/* What a newcomer meets: the gallery, the page on the canvas, notices, and every window at its
 * narrowest in every language. */
#include "book/book-window.h"
#include "config.h"
#include "dialogs/export-dialog.h"
#include "dialogs/gallery.h"
#include "window-test.h"

#include <locale.h>

#define NARROWEST 600
#define complain(...) (g_test_message(__VA_ARGS__), g_test_fail())

static const MwDesign *design_of(MwWindow *window)
{
    return mw_document_get_design(mw_window_get_parts(window)->document);
}

static void test_a_name_is_typed_at_once(void)
{
    MwWindow *window = driver_open("size=6");
    driver_start_with("Name");
    driver_focus(window);
    press_keys(window, "B O");
    g_assert_cmpstr(design_of(window)->recipe.shape_text, ==, "BO");
    assert_perfect(maze_of(window));
}

static void test_every_start_can_be_written(void)
{
    MwWindow *window = driver_open("size=6");
    for (MwTemplateKind kind = 0; kind < MW_TEMPLATE_BOOK; kind++) {
        mw_window_begin(window, kind);
        driver_settle(window);
        g_assert_nonnull(driver_find(GTK_TYPE_LABEL, mw_template(kind)->choice.blurb));
        g_assert_cmpuint(mw_template_for(design_of(window)), ==,
                         kind == MW_TEMPLATE_BLANK ? MW_TEMPLATE_CLASSIC : kind);
        g_bytes_unref(fixture_export(design_of(window), mw_template(kind)->format, TRUE));
    }
    mw_window_begin(window, MW_TEMPLATE_MARBLE);
    driver_press("Export as STL…");
    wait_until(driver_find_text("× 15 mm · passages of 18.0 mm"));
    driver_press("_Export…");
    driver_choose_file("marble");
    wait_until(g_file_test("marble.stl", G_FILE_TEST_EXISTS));
}

static void test_a_map_brings_its_tiles(void)
{
    mw_window_begin(driver_open("size=6"), MW_TEMPLATE_DUNGEON);
    driver_press("Export as Tiled Map…");
    wait_until(driver_find_text("41 × 41 tiles"));
    driver_press("_Export…");
    driver_choose_file("level");
    wait_until(!driver_find(MW_TYPE_EXPORT_DIALOG, NULL));
    g_free(
        fixture_output("grep 'source=\"level-tiles.png\"' level.tmx && test -s level-tiles.png"));
}

static void test_grids_are_picked_from_pictures(void)
{
    MwWindow *window = driver_open("size=6");
    mw_window_begin(window, MW_TEMPLATE_BLANK);
    driver_settle(window);
    driver_press(mw_grid_choice(MW_GRID_HEX)->label);
    driver_settle(window);
    g_assert_cmpuint(maze_of(window)->grid->kind, ==, MW_GRID_HEX);
}

static void test_the_first_screen_has_the_main_settings(void)
{
    static const char *const names[] = {"Algorithm", "Backtracker", "Size",  "Seed",
                                        "Entry",     "Exit",        "Print…"};
    MwWindow *window = driver_open("size=6");
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        GtkWidget *label = driver_find(GTK_TYPE_LABEL, names[i]);
        g_assert_nonnull(label);
        g_assert_cmpfloat(driver_from_widget(label, (MwPoint){0, gtk_widget_get_height(label)}).y,
                          <, gtk_widget_get_height(GTK_WIDGET(window)));
    }
}

static void test_a_long_word_is_refused_not_cut(void)
{
    MwWindow *window = driver_open("size=6");
    g_autofree char *word = g_strnfill(61, 'a');
    mw_window_begin(window, MW_TEMPLATE_SPELLING);
    driver_settle(window);
    gtk_editable_set_text(GTK_EDITABLE(gtk_window_get_focus(GTK_WINDOW(window))), word);
    driver_settle(window);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(gtk_window_get_focus(GTK_WINDOW(window)))),
                    ==, word);
    g_assert_nonnull(driver_find_text("past the limit of 60"));
}

static void test_the_page_can_be_edited(void)
{
    MwWindow *window = driver_open("size=6 page=a5 title=Top");
    const MwViewport *viewport =
        mw_canvas_get_toolbox(mw_window_get_parts(window)->canvas)->viewport;
    const MwEdge edge = side_of(window, 2, 2, MW_EAST);
    const gboolean was_open = mw_maze_is_open(maze_of(window), edge);
    driver_press("Page");
    g_assert_cmpfloat_with_epsilon(
        mw_rect_width(viewport->content) / mw_rect_height(viewport->content), 148.0 / 210, 1e-6);
    click_side(window, edge);
    g_assert_cmpint(mw_maze_is_open(maze_of(window), edge), !=, was_open);
}

static void test_a_notice_moves_nothing_and_goes(void)
{
    MwWindow *window = driver_open("size=6");
    const MwPoint before = driver_on_screen(window, (MwPoint){6, 6});
    click_side(window, side_of(window, 2, 2, MW_EAST));
    g_assert_nonnull(driver_find_text("Turn on “Keep it perfect”"));
    g_assert_cmpfloat(mw_point_distance(before, driver_on_screen(window, (MwPoint){6, 6})), ==, 0);
    press_keys(window, "ctrl+z");
    g_assert_null(driver_find_text("Turn on “Keep it perfect”"));
}

static gboolean breaks_a_word(GtkLabel *label)
{
    PangoLayout *layout = gtk_label_get_layout(label);
    int count = 0;
    const PangoLogAttr *breaks = pango_layout_get_log_attrs_readonly(layout, &count);
    for (const GSList *line = pango_layout_get_lines_readonly(layout)->next; line;
         line = line->next) {
        if (!breaks[g_utf8_strlen(pango_layout_get_text(layout),
                                  ((const PangoLayoutLine *)line->data)->start_index)]
                 .is_line_break)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_control(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) || GTK_IS_EDITABLE(widget) || GTK_IS_SWITCH(widget) ||
           GTK_IS_SCALE(widget) || GTK_IS_DROP_DOWN(widget) || GTK_IS_MENU_BUTTON(widget) ||
           GTK_IS_TEXT_VIEW(widget) || GTK_IS_COLOR_BUTTON(widget) || GTK_IS_FONT_BUTTON(widget) ||
           ADW_IS_SPLIT_BUTTON(widget);
}

typedef struct {
    GtkWidget *control; /* the outermost one that the walk is in */
    gboolean named;
} Walk;

static void check_widget(GtkWidget *widget, Walk *walk)
{
    if (walk->control && !gtk_widget_is_ancestor(widget, walk->control)) {
        if (!walk->named)
            complain("A %s in a %s has no name", G_OBJECT_TYPE_NAME(walk->control),
                     G_OBJECT_TYPE_NAME(gtk_widget_get_parent(walk->control)));
        walk->control = NULL;
    }
    if (!walk->control && is_control(widget))
        *walk =
            (Walk){widget, gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget),
                                                            GTK_ACCESSIBLE_PROPERTY_LABEL) ||
                               gtk_test_accessible_has_relation(
                                   GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY)};
    if (!GTK_IS_LABEL(widget))
        return;
    GtkLabel *label = GTK_LABEL(widget);
    walk->named = walk->named || !GTK_IS_DROP_DOWN(walk->control);
    /* The title of a window gives way to its buttons. */
    if ((pango_layout_is_ellipsized(gtk_label_get_layout(label)) &&
         !gtk_widget_get_ancestor(widget, ADW_TYPE_WINDOW_TITLE)) ||
        breaks_a_word(label))
        complain("“%s” is cut", gtk_label_get_text(label));
}

/* Lists what is in sight, parents first. */
static GPtrArray *list_widgets(gpointer window)
{
    GPtrArray *widgets = g_ptr_array_new();
    g_ptr_array_add(widgets, window);
    for (guint i = 0; i < widgets->len; i++) {
        for (GtkWidget *child = gtk_widget_get_last_child(widgets->pdata[i]); child;
             child = gtk_widget_get_prev_sibling(child)) {
            if (gtk_widget_get_mapped(child))
                g_ptr_array_insert(widgets, (int)i + 1, child);
        }
    }
    return widgets;
}

static void check_window(gpointer window)
{
    int least = 0;
    Walk walk = {0};
    driver_take_events();
    gtk_widget_measure(window, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    if (least > NARROWEST)
        complain("A %s needs %d pixels", G_OBJECT_TYPE_NAME(window), least);
    g_autoptr(GPtrArray) widgets = list_widgets(window);
    g_ptr_array_add(widgets, window);
    for (guint i = 0; i < widgets->len; i++)
        check_widget(widgets->pdata[i], &walk);
}

static void make_narrow(gpointer window)
{
    gtk_window_set_default_size(window, NARROWEST, 640);
    wait_until(gtk_widget_get_width(window) < 800);
    check_window(window);
    driver_keys("F9");
}

static void check_editor(MwWindow *window)
{
    g_autoptr(GPtrArray) widgets = list_widgets(window);
    make_narrow(window);
    for (guint i = 0; i < widgets->len; i++) {
        if (ADW_IS_EXPANDER_ROW(widgets->pdata[i]))
            adw_expander_row_set_expanded(widgets->pdata[i], TRUE);
    }
    for (MwTemplateKind kind = MW_TEMPLATE_MATHS; kind <= MW_TEMPLATE_MARBLE; kind++) {
        mw_window_begin(window, kind);
        check_window(window);
    }
    for (MwToolKind kind = 0; kind < MW_TOOLS; kind++) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.tool", "s", mw_tool_choice(kind)->name);
        check_window(window);
    }
}

static void check_dialogs(MwWindow *window)
{
    static const char *const formats[] = {"stl", "tmx", "png"};
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.export-as", "s", formats[i]);
        wait_until(driver_find(MW_TYPE_EXPORT_DIALOG, NULL));
        check_window(driver_find(MW_TYPE_EXPORT_DIALOG, NULL));
        gtk_window_destroy(driver_find(MW_TYPE_EXPORT_DIALOG, NULL));
    }
    gtk_widget_activate_action(GTK_WIDGET(window), "app.new", NULL);
    wait_until(driver_find(MW_TYPE_GALLERY, NULL));
    check_window(driver_find(MW_TYPE_GALLERY, NULL));
    gtk_window_destroy(driver_find(MW_TYPE_GALLERY, NULL));
}

static void check_book(GtkApplication *application)
{
    static const char *const tabs[] = {"book", "section", "maze", "cover"};
    MwBookWindow *window = mw_book_window_new(application);
    gtk_window_present(GTK_WINDOW(window));
    wait_until(!mw_worker_is_busy(
        mw_book_document_get_worker(mw_book_window_get_parts(window)->document)));
    driver_focus(window);
    make_narrow(window);
    for (guint i = 0; i < G_N_ELEMENTS(tabs); i++) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.tab", "s", tabs[i]);
        check_window(window);
    }
}

static void test_every_language_fits(void)
{
    g_autofree char *listed = fixture_output("localedef -i en_US -f UTF-8 ./en_US.UTF-8; echo -n "
                                             "en $(grep -v '^#' \"$G_TEST_SRCDIR/../po/LINGUAS\")");
    g_auto(GStrv) languages = g_strsplit(listed, " ", -1);
    g_autofree char *here = g_get_current_dir();
    bindtextdomain(GETTEXT_PACKAGE, g_test_get_filename(G_TEST_BUILT, "po", NULL));
    g_setenv("LOCPATH", here, TRUE);
    g_assert_nonnull(setlocale(LC_MESSAGES, "en_US.UTF-8"));
    for (char **language = languages; *language; language++) {
        g_setenv("LANGUAGE", *language, TRUE);
        textdomain(GETTEXT_PACKAGE);
        g_assert_true(g_str_equal(_("Solution"), "Solution") == (language == languages));
        MwWindow *window = driver_open("size=6");
        check_editor(window);
        check_dialogs(window);
        check_book(gtk_window_get_application(GTK_WINDOW(window)));
        driver_close_all();
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/layout/a-name-is-typed-at-once", test_a_name_is_typed_at_once);
    add_window_test("/layout/every-start-can-be-written", test_every_start_can_be_written);
    add_window_test("/layout/a-map-brings-its-tiles", test_a_map_brings_its_tiles);
    add_window_test("/layout/grids-are-picked-from-pictures", test_grids_are_picked_from_pictures);
    add_window_test("/layout/the-first-screen-has-the-main-settings",
                    test_the_first_screen_has_the_main_settings);
    add_window_test("/layout/a-long-word-is-refused-not-cut", test_a_long_word_is_refused_not_cut);
    add_window_test("/layout/the-page-can-be-edited", test_the_page_can_be_edited);
    add_window_test("/layout/a-notice-moves-nothing-and-goes",
                    test_a_notice_moves_nothing_and_goes);
    add_window_test("/layout/every-language-fits", test_every_language_fits);
    return run_window_tests();
}
