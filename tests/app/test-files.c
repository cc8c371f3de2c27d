/* Saving, exporting, opening and recovering, in the real window. */
#include "window-test.h"

#include "dialogs/export-dialog.h"
#include "files/printing.h"
#include "preferences.h"
#include "read-maze.h"

static gboolean exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void assert_file_holds(const char *path, const MwMaze *maze)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MwReading) reading = mw_read_path(path, MW_NO_HINTS, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(mazes_equal(reading->design->maze, maze));
}

static void save_as(MwWindow *window, const char *path)
{
    driver_keys("ctrl+s");
    driver_choose_file(path);
    wait_until(!mw_document_is_modified(mw_window_get_parts(window)->document));
    driver_focus(window);
}

static void export_as(MwWindow *window, const char *format, const char *content, const char *path)
{
    g_settings_set_string(mw_preferences(), "export-format", format);
    g_settings_set_string(mw_preferences(), "export-content", content);
    driver_keys("ctrl+e");
    wait_until(driver_find(MW_TYPE_EXPORT_DIALOG, NULL));
    driver_press("_Export…");
    driver_choose_file(path);
    wait_until(!driver_find(MW_TYPE_EXPORT_DIALOG, NULL));
    driver_focus(window);
}

static void test_edit_save_export(void)
{
    MwWindow *window = driver_open("size=6");
    g_autoptr(MwMaze) before = snapshot(window);
    const MwEdge edge = side_of(window, 2, 2, MW_EAST);
    click_side(window, edge);
    press_keys(window, "ctrl+z");
    g_assert_true(mazes_equal(before, maze_of(window)));
    press_keys(window, "ctrl+shift+z");
    driver_press("Exit (3)");
    driver_click(window, (MwPoint){6.1, 2.5});
    g_assert_true(g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(window)), "•"));

    save_as(window, "my maze");
    assert_file_holds("my maze.mzw", maze_of(window));
    export_as(window, "blocks", "puzzle", "out.txt");
    g_autofree char *text = fixture_output("cat out.txt");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_assert_cmpint(lines[5][6], ==, mw_maze_is_open(before, edge) ? '#' : ' ');
    g_assert_cmpint(lines[5][12], ==, 'E');
    g_assert_cmpint(lines[12][11], ==, '#');
}

static void test_export_pair(void)
{
    MwWindow *window = driver_open("size=6");
    press_keys(window, "s");
    export_as(window, "svg", "both", "pair{n}.svg");
    g_autofree char *holders = fixture_output("grep -l 'id=\"solution\"' *.svg");
    g_assert_cmpstr(holders, ==, "pair{n}-answer.svg\n");
    g_assert_true(exists("pair{n}.svg"));
}

static void test_sidebar_keeps_edits(void)
{
    MwWindow *window = driver_open("size=6");
    MwDocument *document = mw_window_get_parts(window)->document;
    click_side(window, side_of(window, 2, 2, MW_EAST));
    g_autoptr(MwMaze) edited = snapshot(window);
    GtkSpinButton *columns = driver_find(GTK_TYPE_SPIN_BUTTON, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(columns));
    press_keys(window, "Up Up");
    g_assert_cmpuint(maze_of(window)->grid->columns, ==, 8);
    press_keys(window, "ctrl+z");
    g_assert_true(mazes_equal(edited, maze_of(window)));
    g_assert_cmpint(gtk_spin_button_get_value_as_int(columns), ==, 6);

    g_assert_true(mw_document_set(document, "exit", "40,2", NULL));
    driver_settle(window);
    g_assert_nonnull(strstr(mw_document_get_problem(document), "40,2"));
    g_assert_true(mazes_equal(edited, maze_of(window)));
}

/* The slow maze is asked for first, and must not land on top of the later one. */
static void test_stale_result(void)
{
    MwWindow *window = driver_open("size=6 algorithm=aldous-broder");
    MwDocument *document = mw_window_get_parts(window)->document;
    mw_document_set(document, "size", "3000x3000", NULL);
    wait_until(driver_find(GTK_TYPE_LABEL, "Generating…"));
    mw_document_set(document, "size", "300x300", NULL);
    wait_until(!mw_worker_is_busy(mw_document_get_worker(document)));
    g_assert_false(mw_live_analysis_is_current(mw_window_get_parts(window)->analysis));
    g_assert_nonnull(driver_find(GTK_TYPE_LABEL, "Measuring…"));
    driver_settle(window);
    g_assert_cmpuint(maze_of(window)->grid->columns, ==, 300);
    press_keys(window, "ctrl+z");
    g_assert_cmpuint(maze_of(window)->grid->columns, ==, 6);
}

static void test_question_before_closing(void)
{
    MwWindow *window = driver_open("size=6");
    click_side(window, side_of(window, 2, 2, MW_EAST));
    g_autoptr(MwMaze) edited = snapshot(window);
    driver_keys("ctrl+w");
    driver_press("_Cancel");
    driver_focus(window);
    driver_keys("ctrl+q");
    driver_press("_Save");
    driver_choose_file("closing.mzw");
    wait_until(!driver_find(MW_TYPE_WINDOW, NULL));
    assert_file_holds("closing.mzw", edited);
}

static void test_discard(void)
{
    MwWindow *window = driver_open("size=6");
    press_keys(window, "ctrl+g");
    driver_keys("ctrl+w");
    driver_press("_Discard");
    wait_until(!driver_find(MW_TYPE_WINDOW, NULL));
}

static void test_reason_in_preview(void)
{
    MwWindow *window = driver_open("size=200 page=a6");
    g_settings_set_string(mw_preferences(), "export-format", "pdf");
    g_autoptr(GError) error = NULL;
    g_assert_null(mw_export_prepare(mw_document_get_design(mw_window_get_parts(window)->document),
                                    (MwExportOptions){MW_FORMAT_PDF, FALSE, 300}, NULL, &error));
    driver_keys("ctrl+e");
    wait_until(driver_find(GTK_TYPE_LABEL, error->message));
    GtkWidget *reason = driver_find(GTK_TYPE_LABEL, error->message);
    g_assert_cmpint(gtk_widget_get_height(reason), <,
                    gtk_widget_get_height(driver_find(MW_TYPE_EXPORT_DIALOG, NULL)));
    g_assert_false(gtk_widget_is_sensitive(driver_find(GTK_TYPE_BUTTON, "_Export…")));
}

static void test_changed_on_disk(void)
{
    MwWindow *window = driver_open("size=6");
    click_side(window, side_of(window, 2, 2, MW_EAST));
    save_as(window, "shared.mzw");
    g_free(fixture_output(
        "mazewright-cli generate --size 9 --seed 2 -o shared.mzw && cp shared.mzw theirs"));
    click_side(window, side_of(window, 3, 3, MW_EAST));
    driver_keys("ctrl+s");
    wait_until(driver_find(GTK_TYPE_BUTTON, "_Replace"));
    g_free(fixture_output("cmp shared.mzw theirs"));
    driver_press("_Replace");
    driver_settle(window);
    assert_file_holds("shared.mzw", maze_of(window));
}

static void test_imported_file_is_not_overwritten(void)
{
    MwWindow *window = driver_open("size=6");
    g_free(fixture_output(
        "mazewright-cli generate --size 9x5 --seed 2 -o grid.txt && cp grid.txt original"));
    driver_keys("ctrl+o");
    driver_choose_file("grid.txt");
    wait_until(maze_of(window)->grid->columns == 9);
    driver_focus(window);
    click_side(window, side_of(window, 2, 2, MW_EAST));
    save_as(window, "grid.mzw");
    assert_file_holds("grid.mzw", maze_of(window));
    g_free(fixture_output("cmp grid.txt original"));
}

static void test_paste_ambiguous(void)
{
    MwWindow *window = driver_open("size=6");
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), "1 1 0 0\n1 1 0 0\n");
    driver_keys("ctrl+v");
    driver_press("_1 Is Wall");
    wait_until(mw_maze_has_tiles(maze_of(window)));
    g_assert_false(mw_maze_is_floor(maze_of(window), cell_of(window, 0, 0)));
    g_assert_true(mw_maze_is_floor(maze_of(window), cell_of(window, 3, 1)));
    g_assert_cmpuint(mw_document_get_design(mw_window_get_parts(window)->document)->look.wall_digit,
                     ==, 1);
    g_assert_true(mw_document_is_modified(mw_window_get_parts(window)->document));
}

static void test_copy_and_paste(void)
{
    MwWindow *window = driver_open("size=7x4");
    g_autoptr(MwMaze) copied = snapshot(window);
    press_keys(window, "ctrl+c");
    g_assert_true(gdk_content_formats_contain_mime_type(
        gdk_clipboard_get_formats(gtk_widget_get_clipboard(GTK_WIDGET(window))), "image/png"));
    press_keys(window, "ctrl+shift+c");
    driver_close_all();
    window = driver_open("size=6");
    driver_keys("ctrl+v");
    wait_until(mazes_equal(copied, maze_of(window)));
}

/* Moves the pointer to near the point, and never to where it is already. */
static gboolean nudge(MwPoint point)
{
    static int count;
    driver_xdotool("mousemove %d %d", (int)point.x + count++ % 3, (int)point.y);
    return TRUE;
}

/* Drags from a window of its own, which offers bytes as another program would. */
static void drop_on(MwWindow *window, const char *type, const char *data)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, strlen(data));
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes(type, bytes);
    GtkWidget *label = gtk_label_new("Source");
    GtkDragSource *drag = g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
    gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(drag));
    GtkWindow *source = g_object_new(GTK_TYPE_WINDOW, "child", label, "decorated", FALSE,
                                     "default-width", 200, "default-height", 200, NULL);
    gtk_window_present(source);
    driver_focus(source);
    const MwPoint at = driver_on_screen(window, (MwPoint){3, 3});
    GtkWidget *target = GTK_WIDGET(mw_window_get_parts(window)->toasts);
    driver_xdotool("mousemove 50 50 mousedown 1");
    wait_until(nudge((MwPoint){120, 120}) && gtk_drag_source_get_drag(drag));
    wait_until(nudge(at) && gtk_widget_get_state_flags(target) & GTK_STATE_FLAG_DROP_ACTIVE);
    nudge(at);
    driver_xdotool("mouseup 1");
}

static void test_drop_file(void)
{
    MwWindow *window = driver_open("size=6");
    g_free(fixture_output("mazewright-cli generate --size 9 --seed 2 -o 'a maze.mzw'"));
    g_autoptr(GFile) file = g_file_new_for_path("a maze.mzw");
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *list = g_strconcat(uri, "\r\n", NULL);
    drop_on(window, "text/uri-list", list);
    wait_until(maze_of(window)->grid->columns == 9);
    g_assert_cmpstr(mw_file_controller_get_name(mw_window_get_parts(window)->files), ==, "a maze");
}

static void test_drop_text(void)
{
    MwWindow *window = driver_open("size=6");
    g_autoptr(MwDesign) design = fixture_design("size=9x4");
    g_autofree char *text = fixture_export_text(design, MW_FORMAT_BLOCKS, FALSE);
    drop_on(window, "text/plain;charset=utf-8", text);
    wait_until(mazes_equal(design->maze, maze_of(window)));
}

static void test_drop_of_no_local_file(void)
{
    drop_on(driver_open("size=6"), "text/uri-list", "unknown:///maze.mzw\r\n");
    wait_until(driver_find(GTK_TYPE_LABEL, "Could Not Open the File"));
}

static void test_image_as_outline(void)
{
    MwWindow *window = driver_open("size=6");
    g_free(fixture_output("mazewright-cli generate --size 2 --seed 2 --walls blocks -o a.png; "
                          "echo text >bad.png"));
    mw_window_begin(window, MW_TEMPLATE_SHAPE);
    driver_settle(window);
    driver_press("Choose…");
    driver_choose_file("bad.png");
    wait_until(driver_find_text("bad.png: The image cannot be read"));
    g_assert_null(
        mw_document_get_design(mw_window_get_parts(window)->document)->recipe.shape_image);
    driver_press("Choose…");
    driver_choose_file("a.png");
    wait_until(mw_document_get_design(mw_window_get_parts(window)->document)->recipe.shape_image);
    wait_until(driver_find(GTK_TYPE_BUTTON, "Change…"));
}

static void test_print(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=30x12 page=a5");
    g_autoptr(GtkPrintOperation) operation =
        mw_print_operation_for_export(mw_print_prepare(design, FALSE, NULL, NULL));
    gtk_print_operation_set_allow_async(operation, FALSE);
    gtk_print_operation_set_show_progress(operation, FALSE);
    gtk_print_operation_set_export_filename(operation, "printed.pdf");
    g_assert_cmpint(
        gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
        GTK_PRINT_OPERATION_RESULT_APPLY);
    g_assert_true(mw_export_design(design, (MwExportOptions){MW_FORMAT_PDF, FALSE, 300},
                                   "exported.pdf", NULL, NULL));
    g_free(fixture_output("for f in printed exported; do pdftoppm -mono -r 40 $f.pdf >$f.pbm; "
                          "done; cmp printed.pbm exported.pbm"));

    g_autoptr(MwDesign) dense = fixture_design("size=200");
    g_autoptr(MwExport) poster = mw_print_prepare(dense, FALSE, NULL, NULL);
    g_assert_cmpuint(poster->sheet->pages.count, >, 4);
}

static guint count_copies(void)
{
    g_autofree char *count = fixture_output("find \"$XDG_STATE_HOME\" -name '*.mzw' | wc -l");
    return (guint)g_ascii_strtoull(count, NULL, 10);
}

static void test_copy_follows_modified_mark(void)
{
    MwWindow *window = driver_open("size=6");
    press_keys(window, "ctrl+g");
    wait_until(count_copies() == 1);
    press_keys(window, "ctrl+z");
    g_assert_cmpuint(count_copies(), ==, 0);
    press_keys(window, "ctrl+shift+z");
    wait_until(count_copies() == 1);
    driver_keys("ctrl+q");
    driver_press("_Discard");
    wait_until(count_copies() == 0);
}

/* A window of another process may not take keys yet, so this is repeated until its title tells. */
static gboolean has_changed_maze_in(char name)
{
    g_auto(Outcome) outcome =
        fixture_shell("xdotool search --onlyvisible --name '^%c .* Mazewright' windowfocus --sync "
                      "key ctrl+g; xdotool search --name ' %c .* Mazewright'",
                      name, name);
    return outcome.status == 0;
}

static void test_recovery_after_kill(void)
{
    g_free(fixture_output("mazewright-cli generate --size 7 --seed 1 -o a.mzw; mazewright-cli "
                          "generate --size 9 --seed 1 -o b.mzw"));
    g_autoptr(GSubprocess) editor =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "mazewright", "a.mzw", "b.mzw", NULL);
    driver_xdotool("search --sync --onlyvisible --name '^b .* Mazewright' windowraise");
    for (const char *name = "ab"; *name; name++) {
        wait_until(has_changed_maze_in(*name));
        wait_until(count_copies() == (guint)(*name - 'a' + 1));
    }
    /* While that editor lives, its copies are not ours to offer. */
    MwWindow *window = driver_open("size=6");
    mw_file_controller_offer_recovery(mw_window_get_parts(window)->files);
    driver_settle(window);
    g_assert_null(driver_find(GTK_TYPE_BUTTON, "_Recover"));
    g_subprocess_force_exit(editor);
    g_assert_true(g_subprocess_wait(editor, NULL, NULL));

    mw_file_controller_offer_recovery(mw_window_get_parts(window)->files);
    driver_press("_Recover");
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    wait_until(g_list_length(gtk_application_get_windows(application)) == 2);
    guint columns = 0;
    for (const GList *each = gtk_application_get_windows(application); each; each = each->next) {
        MwDocument *document = mw_window_get_parts(each->data)->document;
        g_assert_true(mw_document_is_modified(document));
        g_assert_cmpstr(mw_document_get_design(document)->recipe.seed, !=, "1");
        columns += maze_of(each->data)->grid->columns;
    }
    g_assert_cmpuint(columns, ==, 7 + 9);
    driver_close_all();
    wait_until(count_copies() == 0);
}

/* The window behind has a button of the same name. */
static void answer(const char *response)
{
    adw_message_dialog_response(driver_find(ADW_TYPE_MESSAGE_DIALOG, NULL), response);
}

static void test_paste_a_picture(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=9x7 seed=5");
    g_autoptr(GBytes) png = fixture_export(design, MW_FORMAT_PNG, TRUE);
    g_autoptr(GdkTexture) texture = gdk_texture_new_from_bytes(png, NULL);
    MwWindow *window = driver_open("size=6");
    gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(window)), texture);
    driver_keys("ctrl+v");
    wait_until(driver_find(GTK_TYPE_LABEL, "Every wall was recognised"));
    answer("open");
    wait_until(maze_of(window)->grid->columns == 9);
    g_assert_true(mazes_equal(maze_of(window), design->maze));
}

static void test_a_traced_picture_is_never_exported(void)
{
    MwWindow *window = driver_open("size=6");
    MwDocument *document = mw_window_get_parts(window)->document;
    g_free(fixture_output("mazewright-cli generate --seed 1 --grid hex --size 8 -o hex.png"));
    mw_file_controller_open_path(mw_window_get_parts(window)->files, "hex.png");
    wait_until(driver_find(GTK_TYPE_LABEL, "No maze found"));
    answer("trace");
    wait_until(mw_document_get_underlay(document));
    g_autofree char *svg =
        fixture_export_text(mw_document_get_design(document), MW_FORMAT_SVG, FALSE);
    g_autofree char *saved =
        fixture_export_text(mw_document_get_design(document), MW_FORMAT_MZW, FALSE);
    g_assert_true(!strstr(svg, "<image") && !strstr(saved, "iVBOR"));
    g_action_group_activate_action(G_ACTION_GROUP(window), "remove-underlay", NULL);
    g_assert_null(mw_document_get_underlay(document));
}

static void drop_file(const char *path)
{
    g_autoptr(GListModel) controllers =
        gtk_widget_observe_controllers(driver_find(MW_TYPE_TOAST_OVERLAY, NULL));
    g_auto(GValue) file = G_VALUE_INIT;
    gboolean taken = FALSE;
    g_autoptr(GFile) one = g_file_new_for_path(path);
    g_value_take_boxed(g_value_init(&file, GDK_TYPE_FILE_LIST),
                       gdk_file_list_new_from_array(&one, 1));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_DROP_TARGET(controller))
            g_signal_emit_by_name(controller, "drop", &file, 0.0, 0.0, &taken);
    }
    g_assert_true(taken);
}

static void drag_between(MwPoint from, MwPoint to)
{
    driver_xdotool("mousemove %d %d mousedown 1 sleep 0.1 mousemove %d %d sleep 0.1 mousemove %d "
                   "%d sleep 0.1 mouseup 1",
                   (int)from.x, (int)from.y, (int)(from.x + to.x) / 2, (int)(from.y + to.y) / 2,
                   (int)to.x, (int)to.y);
}

/* The picture is all maze, so that its corner is the maze's. */
static void test_drop_a_picture_and_drag_its_corner(void)
{
    MwWindow *window = driver_open("size=6");
    g_free(fixture_output(
        "mazewright-cli generate --seed 1 --size 8 --margin 0 --markers none -o m.png"));
    drop_file("m.png");
    wait_until(driver_find(GTK_TYPE_LABEL, "Every wall was recognised"));
    GtkWidget *area =
        gtk_widget_get_first_child(driver_find(g_type_from_name("MwPictureCheck"), NULL));
    wait_until(gtk_widget_get_width(area) > 0);
    const MwPoint middle = {gtk_widget_get_width(area) / 2.0, gtk_widget_get_height(area) / 2.0};
    const MwPoint corner = driver_from_widget(
        area, mw_point_advance(middle, (MwPoint){-1, -1}, MIN(middle.x, middle.y) - 8));
    drag_between(corner, (MwPoint){corner.x + 90, corner.y + 50});
    wait_until(!driver_find(GTK_TYPE_LABEL, "Every wall was recognised"));
    answer("trace");
    wait_until(mw_document_get_underlay(mw_window_get_parts(window)->document));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/files/edit-save-export", test_edit_save_export);
    add_window_test("/files/export-pair", test_export_pair);
    add_window_test("/files/sidebar-keeps-edits", test_sidebar_keeps_edits);
    add_window_test("/files/stale-result", test_stale_result);
    add_window_test("/files/question-before-closing", test_question_before_closing);
    add_window_test("/files/discard", test_discard);
    add_window_test("/files/reason-in-preview", test_reason_in_preview);
    add_window_test("/files/changed-on-disk", test_changed_on_disk);

    add_window_test("/files/print", test_print);
    add_window_test("/files/recovery-after-kill", test_recovery_after_kill);
    add_window_test("/files/imported-file-is-not-overwritten",
                    test_imported_file_is_not_overwritten);
    add_window_test("/files/paste-ambiguous", test_paste_ambiguous);
    add_window_test("/files/copy-and-paste", test_copy_and_paste);
    add_window_test("/files/drop-file", test_drop_file);
    add_window_test("/files/drop-text", test_drop_text);
    add_window_test("/files/drop-of-no-local-file", test_drop_of_no_local_file);
    add_window_test("/files/image-as-outline", test_image_as_outline);
    add_window_test("/files/copy-follows-modified-mark", test_copy_follows_modified_mark);
    add_window_test("/files/paste-a-picture", test_paste_a_picture);
    add_window_test("/files/a-traced-picture-is-never-exported",
                    test_a_traced_picture_is_never_exported);
    add_window_test("/files/drop-a-picture-and-drag-its-corner",
                    test_drop_a_picture_and_drag_its_corner);
    return run_window_tests();
}
