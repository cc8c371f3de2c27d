/* Every tool, in the real window, with real pointer and key events. */
#include "layer/false-paths.h"
#include "window-test.h"

#include "analysis/search-tree.h"
#include "constraints/route.h"
#include "geometry/polyline.h"
#include "maze-summary.h"
#include "maze/boundary.h"
#include "placing.h"

static guint count_changed_sides(const MwMaze *a, const MwMaze *b)
{
    guint halves = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, a)
        halves += mw_count_sides((a->cells[cell] ^ b->cells[cell]) & MW_OPEN_SIDES);
    return halves / 2;
}

static void assert_status_is_true(MwWindow *window)
{
    g_autoptr(MwAnalysis) analysis = mw_analyse(maze_of(window), MW_ANALYSE_MEASURES, NULL, NULL);
    g_autofree char *summary =
        mw_summarise(mw_document_get_design(mw_window_get_parts(window)->document), analysis);
    g_assert_nonnull(driver_find(GTK_TYPE_LABEL, summary));
}

static void test_click_on_every_grid(void)
{
    static const char *const grids[] = {"grid=square size=8",
                                        "grid=hex size=8",
                                        "grid=triangle size=12x8",
                                        "grid=circle size=6",
                                        "grid=weave size=8 crossings=0",
                                        "shape=heart size=10",
                                        "grid=organic size=8",
                                        "grid=contour size=8"};
    for (guint i = 0; i < G_N_ELEMENTS(grids); i++) {
        MwWindow *window = driver_open(grids[i]);
        g_autoptr(MwMaze) before = snapshot(window);
        const guint doors =
            mw_maze_inner_sides(before, mw_grid_cell(before->grid, (MwPosition){3, 3}));
        const MwEdge edge = side_of(window, 3, 3, doors & 2 ? 1 : (guint)__builtin_ctz(doors));
        click_side(window, edge);
        g_assert_true(mw_maze_is_open(maze_of(window), edge) != mw_maze_is_open(before, edge));
        g_assert_cmpuint(count_changed_sides(before, maze_of(window)), ==, 1);
        assert_status_is_true(window);
        driver_press("Repair");
        driver_settle(window);
        assert_perfect(maze_of(window));
        press_keys(window, "ctrl+z ctrl+z k");
        g_assert_true(mazes_equal(before, maze_of(window)));

        click_side(window, edge);
        g_assert_true(mw_maze_is_open(maze_of(window), edge) != mw_maze_is_open(before, edge));
        g_assert_cmpuint(count_changed_sides(before, maze_of(window)), ==, 2);
        assert_perfect(maze_of(window));
        press_keys(window, "ctrl+z k");
        g_assert_true(mazes_equal(before, maze_of(window)));
        driver_close_all();
    }
}

static void test_fast_stroke(void)
{
    MwWindow *window = driver_open("size=12");
    g_action_group_activate_action(G_ACTION_GROUP(window), "clear-walls", NULL);
    driver_settle(window);
    g_autoptr(MwMaze) empty = snapshot(window);
    DRAG(window, {1.5, 3}, {10, 3}, {10, 8.6});
    for (int column = 1; column < 10; column++)
        g_assert_false(mw_maze_is_open(maze_of(window), side_of(window, column, 3, MW_NORTH)));
    g_assert_cmpuint(count_changed_sides(empty, maze_of(window)), ==, 9 + 6);
    press_keys(window, "ctrl+z");
    g_assert_true(mazes_equal(empty, maze_of(window)));
}

static void test_stroke_kept_perfect(void)
{
    MwWindow *window = driver_open("size=12 algorithm=kruskal");
    int first = 0;
    while (mw_maze_is_open(maze_of(window), side_of(window, first, 5, MW_EAST)))
        first++;
    press_keys(window, "k");
    DRAG(window, {first + 1, 5.5}, {11.4, 5.5});
    press_keys(window, "k");
    for (int column = first; column < 11; column++)
        g_assert_true(mw_maze_is_open(maze_of(window), side_of(window, column, 5, MW_EAST)));
    assert_perfect(maze_of(window));
}

static void test_tiles(void)
{
    MwWindow *window = driver_open("grid=tile algorithm=dungeon size=11");
    DRAG(window, {0.5, 2.5}, {0.5, 8.5});
    for (int row = 2; row <= 8; row++)
        g_assert_true(mw_maze_is_floor(maze_of(window), cell_of(window, 0, row)));
    press_keys(window, "ctrl+r");
    assert_perfect(maze_of(window));
    g_assert_true(judge(maze_of(window)).solvable);
}

static void test_crossings(void)
{
    MwWindow *window = driver_open("grid=weave size=16 crossings=0");
    g_autoptr(MwMaze) before = snapshot(window);
    press_keys(window, "k");
    for (guint crossings = 2; crossings-- > 0;) {
        driver_click(window, (MwPoint){3.5, 4.5});
        g_assert_cmpuint(judge(maze_of(window)).crossings, ==, crossings);
        assert_perfect(maze_of(window));
    }
    press_keys(window, "k ctrl+z ctrl+z");
    g_assert_true(mazes_equal(before, maze_of(window)));
}

static void test_endpoints(void)
{
    MwWindow *window = driver_open("size=10");
    DRAG(window, {0.5, -0.6}, {-0.4, 6.5});
    g_assert_cmpuint(mw_maze_end_gap(maze_of(window), MW_ENTRY), ==,
                     side_of(window, 0, 6, MW_WEST));
    g_assert_false(mw_maze_is_open(maze_of(window), side_of(window, 0, 0, MW_NORTH)));
    driver_press("Exit (3)");
    driver_click(window, (MwPoint){4.5, 5.5});
    press_keys(window, "ctrl+g");
    g_assert_cmpuint(maze_of(window)->ends[MW_ENTRY], ==, side_of(window, 0, 6, MW_WEST));
    g_assert_cmpuint(maze_of(window)->ends[MW_EXIT], ==, side_of(window, 4, 5, MW_NO_SIDE));
    g_assert_cmpuint(mw_live_analysis_get_result(mw_window_get_parts(window)->analysis)->spare_gaps,
                     ==, 0);
}

static void test_route(void)
{
    MwWindow *window = driver_open("size=8");
    press_keys(window, "4");
    /* It overshoots to column 7, and is dragged back to 5. */
    DRAG(window, {0.5, 0.5}, {7.5, 0.5}, {5.5, 0.5}, {5.5, 3.5}, {1.5, 3.5}, {1.5, 7.5},
         {7.5, 7.5});
    const MwCellList *solution =
        mw_live_analysis_get_result(mw_window_get_parts(window)->analysis)->solution;
    assert_perfect(maze_of(window));
    g_assert_cmpuint(solution->len, ==, 1 + 5 + 3 + 4 + 4 + 6);
    g_assert_cmpuint(solution->at[8], ==, cell_of(window, 5, 3));
    g_assert_cmpuint(solution->at[16], ==, cell_of(window, 1, 7));
}

static void test_route_survives(void)
{
    MwWindow *window = driver_open("size=12 'route=0,0 11,0 11,5 0,5 0,11 11,11'");
    const guint length =
        mw_live_analysis_get_result(mw_window_get_parts(window)->analysis)->solution->len;
    press_keys(window, "6");
    DRAG(window, {1, 5.5}, {11, 5.5});
    press_keys(window, "Return");
    g_assert_cmpuint(
        mw_live_analysis_get_result(mw_window_get_parts(window)->analysis)->solution->len, ==,
        length);
    g_assert_null(maze_of(window)->locks);
    g_action_group_activate_action(G_ACTION_GROUP(window), "turn", g_variant_new_string("right"));
    driver_settle(window);
    press_keys(window, "ctrl+g");
    const MwCellList *solution =
        mw_live_analysis_get_result(mw_window_get_parts(window)->analysis)->solution;
    g_assert_cmpuint(solution->len, ==, length);
    g_assert_cmpuint(solution->at[11], ==, cell_of(window, 11, 11));
}

static void test_locks(void)
{
    MwWindow *window = driver_open("size=10");
    g_autoptr(MwMaze) before = snapshot(window);
    press_keys(window, "5");
    DRAG(window, {1.5, 4}, {8.6, 4});
    press_keys(window, "ctrl+g");
    g_assert_cmpuint(count_changed_sides(before, maze_of(window)), >, 20);
    for (int column = 1; column < 9; column++) {
        const MwEdge edge = side_of(window, column, 4, MW_NORTH);
        g_assert_true(mw_maze_is_locked(maze_of(window), edge));
        g_assert_true(mw_maze_is_open(maze_of(window), edge) == mw_maze_is_open(before, edge));
    }
    driver_press("Unlock All");
    driver_settle(window);
    g_assert_false(mw_maze_is_locked(maze_of(window), side_of(window, 3, 4, MW_NORTH)));
}

static void test_region(void)
{
    MwWindow *window = driver_open("size=16");
    g_autoptr(MwMaze) before = snapshot(window);
    press_keys(window, "6");
    driver_press("Box");
    DRAG(window, {2.1, 2.1}, {11.9, 11.9});
    driver_press("Regenerate");
    driver_settle(window);
    assert_perfect(maze_of(window));
    g_assert_cmpuint(count_changed_sides(before, maze_of(window)), >, 10);
    MW_FOR_EACH_FLOOR_CELL (cell, before) {
        const MwPosition at = mw_grid_locate(before->grid, cell);
        if (MIN(at.column, at.row) < 2 || MAX(at.column, at.row) > 11)
            g_assert_cmphex(before->cells[cell], ==, maze_of(window)->cells[cell]);
    }
}

/* So much changes that the whole maze is replaced. */
static void test_large_region_stays_marked(void)
{
    MwWindow *window = driver_open("size=12");
    press_keys(window, "6");
    driver_press("Box");
    DRAG(window, {1.1, 1.1}, {10.9, 10.9});
    for (guint round = 0; round < 2; round++) {
        g_autoptr(MwMaze) before = snapshot(window);
        driver_press("Regenerate");
        driver_settle(window);
        g_assert_false(mazes_equal(before, maze_of(window)));
    }
}

static void test_box_on_circle(void)
{
    MwWindow *window = driver_open("grid=circle size=40");
    MwToolbox *toolbox = mw_canvas_get_toolbox(mw_window_get_parts(window)->canvas);
    const MwRect box = {-30, -12, 20, 25};
    g_autoptr(MwMaze) before = snapshot(window);
    press_keys(window, "6");
    toolbox->boxed = TRUE;
    mw_toolbox_press(toolbox, (MwPoint){box.left + 0.25, box.top + 0.25});
    mw_toolbox_drag(toolbox, (MwPoint){box.right - 0.25, box.bottom - 0.25});
    mw_toolbox_release(toolbox);
    g_random_set_seed(1);
    g_autofree guint8 *changed = g_malloc0(before->grid->slots);
    for (guint round = 0; round < 40; round++) {
        mw_toolbox_apply(toolbox);
        wait_until(!mw_worker_is_busy(mw_document_get_worker(toolbox->document)));
        MW_FOR_EACH_FLOOR_CELL (cell, before)
            changed[cell] |= before->cells[cell] ^ maze_of(window)->cells[cell];
    }
    MW_FOR_EACH_FLOOR_CELL (cell, before) {
        const MwRect center = mw_rect_around(mw_grid_center(before->grid, cell), 0, 0);
        g_assert_true(!changed[cell] || mw_rect_overlaps(box, center));
        g_assert_true(changed[cell] || !mw_rect_overlaps(mw_rect_grow(box, -3), center));
    }
}

static void test_outline(void)
{
    MwWindow *window = driver_open("size=10 edge=stepped");
    press_keys(window, "k 7");
    DRAG(window, {4.5, 2.5}, {4.5, 7.5});
    g_assert_cmpuint(judge(maze_of(window)).cells, ==, 94);
    assert_perfect(maze_of(window));
    DRAG(window, {4.5, 2.5}, {4.5, 3.5});
    press_keys(window, "k ctrl+g");
    g_assert_cmpuint(judge(maze_of(window)).cells, ==, 96);
    assert_perfect(maze_of(window));
}

static void test_smooth_outline(void)
{
    MwWindow *window = driver_open("size=10");
    g_autoptr(MwMaze) before = snapshot(window);
    press_keys(window, "k 7");
    DRAG(window, {3.5, 3.5}, {6.5, 6.5});
    g_assert_false(mw_maze_covers(maze_of(window), (MwPoint){5.3, 4.7}));
    g_assert_true(mw_maze_covers(maze_of(window), (MwPoint){5.55, 4.45}));
    assert_perfect(maze_of(window));
    press_keys(window, "ctrl+g");
    g_assert_false(mw_maze_covers(maze_of(window), (MwPoint){5, 5}));
    press_keys(window, "ctrl+z ctrl+z");
    g_assert_true(mazes_equal(before, maze_of(window)));
    driver_close_all();
    window = driver_open("shape=heart size=10");
    press_keys(window, "7");
    DRAG(window, {10.4, 8}, {6, 7});
    g_assert_true(mw_maze_covers(maze_of(window), (MwPoint){9, 7.7}));
}

/* The pointer follows the solution of one maze, to play it and then to draw it into another. */
static void test_route_and_play_on_free_forms(void)
{
    static const char *const grounds[] = {"grid=organic size=7", "grid=contour shape=heart size=9",
                                          "shape-text=🦕 size=12"};
    for (guint i = 0; i < G_N_ELEMENTS(grounds); i++) {
        MwWindow *window = driver_open(grounds[i]);
        const MwGrid *grid = maze_of(window)->grid;
        g_autoptr(MwCellList) way = mw_solve(maze_of(window), NULL, NULL);
        g_autoptr(GArray) points = mw_polyline_new();
        mw_polyline_add(points, mw_grid_center(grid, way->at[0]));
        for (guint k = 1; k < way->len; k++) {
            MwPoint through[MW_MAX_WAY_POINTS];
            const MwEdge edge = mw_route_side_between(grid, way->at[k - 1], way->at[k]);
            g_array_append_vals(points, through, mw_grid_points_through(grid, edge, through));
        }
        press_keys(window, "8");
        driver_drag(window, (void *)points->data, points->len);
        wait_until(driver_find_text("You found the way"));
        press_keys(window, "ctrl+g 4");
        driver_drag(window, (void *)points->data, points->len);
        press_keys(window, "Return");
        g_autoptr(MwCellList) drawn = mw_solve(maze_of(window), NULL, NULL);
        g_assert_cmpuint(drawn->len, ==, way->len);
        g_assert_cmpint(memcmp(drawn->at, way->at, way->len * sizeof(MwCell)), ==, 0);
        assert_perfect(maze_of(window));
        driver_close_all();
    }
}

static void test_play(void)
{
    MwWindow *window = driver_open("size=4 'route=0,0 3,0 3,3'");
    g_autoptr(MwMaze) before = snapshot(window);
    press_keys(window, "8 Right Right Left Right Right Up Down Down Down");
    wait_until(driver_find(GTK_TYPE_LABEL, "You found the way, in 6 steps!"));
    g_assert_true(mazes_equal(before, maze_of(window)));
}

static void test_play_starts_again_after_undo(void)
{
    MwWindow *window = driver_open("size=4 'route=0,0 3,0 3,3'");
    press_keys(window, "2");
    driver_click(window, (MwPoint){3.5, 1.5});
    press_keys(window, "8 Down ctrl+z Right Right Right Down Down Down");
    g_assert_nonnull(driver_find(GTK_TYPE_LABEL, "You found the way, in 6 steps!"));
}

static GBytes *capture_canvas(MwWindow *window)
{
    GtkWidget *canvas = GTK_WIDGET(mw_window_get_parts(window)->canvas);
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(canvas);
    GtkSnapshot *picture = gtk_snapshot_new();
    gdk_paintable_snapshot(paintable, picture, gtk_widget_get_width(canvas),
                           gtk_widget_get_height(canvas));
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(picture);
    g_autoptr(GdkTexture) texture =
        gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node, NULL);
    return gdk_texture_save_to_png_bytes(texture);
}

static GBytes *capture_play(MwWindow *window, const MwDesign *design)
{
    mw_document_load(mw_window_get_parts(window)->document, mw_design_copy(design));
    press_keys(window, "1 8");
    return capture_canvas(window);
}

/* With the same walls, Play must look the same whichever entry is true and whatever is drawn. */
static void test_play_gives_nothing_away(void)
{
    MwWindow *window = driver_open("size=10");
    g_autoptr(MwDesign) design = fixture_design("size=10 entries=3");
    g_autoptr(GBytes) first = capture_play(window, design);
    g_assert_true(mw_maze_make_writable(&design->maze, NULL));
    MwMaze *maze = design->maze;
    const MwItem *other = mw_layer_next(maze->layer, MW_KIND(MW_ITEM_FALSE_ENTRY), NULL);
    const MwItem swapped = {MW_ITEM_FALSE_ENTRY, maze->ends[MW_ENTRY]};
    maze->ends[MW_ENTRY] = other->place;
    mw_layer_remove(&maze->layer, other);
    mw_layer_add(&maze->layer, &swapped, 1);
    g_autoptr(MwCellList) decoy = mw_cell_list_new();
    const MwCell start = cell_of(window, 5, 5);
    const MwEdge passage = mw_edge(start, (guint)g_bit_nth_lsf(mw_maze_passages(maze, start), -1));
    g_assert_true(mw_cell_list_append(decoy, start, NULL) && mw_maze_allow_locks(maze, NULL) &&
                  mw_cell_list_append(decoy, mw_maze_beyond(maze, passage), NULL));
    g_assert_cmpuint(mw_false_path_add(maze, decoy, NULL), ==, 2);
    g_autoptr(GBytes) second = capture_play(window, design);
    g_assert_true(g_bytes_equal(first, second));
}

static void test_play_starts_at_any_entry(void)
{
    MwWindow *window = driver_open("size=9 entries=3 'route=8,0 8,8'");
    press_keys(window, "8 Down Down Down Down Down Down Down Down");
    g_assert_null(driver_find_text("You found the way"));
    DRAG(window, {8.5, 0.5}, {8.5, 8.5});
    wait_until(driver_find(GTK_TYPE_LABEL, "You found the way, in 8 steps!"));
}

static void test_keyboard(void)
{
    MwWindow *window = driver_open("size=8");
    g_action_group_activate_action(G_ACTION_GROUP(window), "fill-walls", NULL);
    driver_settle(window);
    g_autoptr(MwMaze) full = snapshot(window);
    /* The first key only shows the cursor, at the entry. */
    press_keys(window, "Right Right Down space");
    g_assert_true(mw_maze_is_open(maze_of(window), side_of(window, 1, 1, MW_SOUTH)));
    driver_xdotool("keydown shift key Right Right Right keyup shift");
    g_assert_true(mw_maze_is_open(maze_of(window), side_of(window, 3, 1, MW_EAST)));
    g_assert_cmpuint(count_changed_sides(full, maze_of(window)), ==, 4);
    press_keys(window, "ctrl+z");
    g_assert_cmpuint(count_changed_sides(full, maze_of(window)), ==, 1);
    press_keys(window, "3 space space");
    g_assert_cmpuint(mw_maze_end_cell(maze_of(window), MW_EXIT), ==, cell_of(window, 4, 1));
}

static void test_zoom_and_pan(void)
{
    MwWindow *window = driver_open("size=20");
    const MwViewport *viewport =
        mw_canvas_get_toolbox(mw_window_get_parts(window)->canvas)->viewport;
    const double fitted = viewport->transform.scale;
    const MwPoint at = driver_on_screen(window, (MwPoint){4, 15});
    driver_xdotool("mousemove %d %d", (int)at.x, (int)at.y);
    driver_xdotool("click 4 click 4");
    g_assert_cmpfloat(viewport->transform.scale, >, 1.2 * fitted);
    g_assert_cmpfloat(mw_point_distance(at, driver_on_screen(window, (MwPoint){4, 15})), <, 2.5);
    driver_xdotool("mousedown 2 mousemove_relative 40 0 mouseup 2");
    g_assert_cmpfloat_with_epsilon(driver_on_screen(window, (MwPoint){4, 15}).x, at.x + 40, 2.5);
    press_keys(window, "0");
    g_assert_cmpfloat(viewport->transform.scale, ==, fitted);
    g_assert_false(mw_document_is_modified(mw_window_get_parts(window)->document));
}

static const MwLayer *layer_of(MwWindow *window)
{
    return maze_of(window)->layer;
}

static void test_things(void)
{
    MwWindow *window = driver_open("size=12");
    g_autoptr(MwMaze) before = snapshot(window);
    g_autofree char *logo = fixture_logo();
    MwNextItem *next = &mw_canvas_get_toolbox(mw_window_get_parts(window)->canvas)->next_item;
    press_keys(window, "t");
    driver_click(window, (MwPoint){2.5, 2.5});
    DRAG(window, {2.5, 2.5}, {3.5, 9.5});
    g_assert_cmpstr(mw_item_at(maze_of(window), (MwPoint){3.5, 9.5})->text, ==, "A");
    driver_press("Picture");
    mw_set_text(&next->image, logo);
    driver_click(window, (MwPoint){8, 4});
    DRAG(window, {8, 4}, {6, 6});
    gtk_spin_button_set_value(
        GTK_SPIN_BUTTON(gtk_label_get_mnemonic_widget(driver_find_text("Cells Wide"))), 2);
    driver_settle(window);
    g_assert_cmpuint(judge(maze_of(window)).cells, ==, 140);
    assert_perfect(maze_of(window));
    driver_press("Colour");
    DRAG(window, {0.5, 11.5}, {4.5, 11.5});
    g_assert_cmpuint(mw_layer_next(layer_of(window), MW_KIND(MW_ITEM_COLOR), NULL)->cells->len, ==,
                     5);
    g_autoptr(MwMaze) designed = snapshot(window);
    press_keys(window, "ctrl+g");
    g_assert_true(mw_layer_equal(layer_of(window), designed->layer));
    g_assert_null(driver_find_text("replaced your edits"));
    driver_press("Text");
    driver_click(window, (MwPoint){6, 6});
    g_assert_cmpuint(judge(maze_of(window)).cells, ==, 144);
    press_keys(window, "ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
    g_assert_true(mazes_equal(maze_of(window), before));
}

static void test_false_path(void)
{
    MwWindow *window = driver_open("size=10 'route=0,0 9,0 9,9'");
    press_keys(window, "9");
    DRAG(window, {4.5, 7.5}, {4.5, 0.5});
    const MwCellList *path =
        mw_layer_next(layer_of(window), MW_KIND(MW_ITEM_FALSE_PATH), NULL)->cells;
    g_assert_cmpuint(path->len, ==, 8);
    g_assert_cmpint(mw_grid_locate(maze_of(window)->grid, path->at[0]).row, ==, 0);
    assert_perfect(maze_of(window));
    driver_click(window, (MwPoint){4.5, 4.5});
    g_assert_null(layer_of(window));
    g_assert_false(mw_maze_has_locks(maze_of(window)));
}

static void test_route_under_itself(void)
{
    MwWindow *window = driver_open("grid=weave size=8");
    press_keys(window, "4");
    DRAG(window, {0.5, 0.5}, {0.5, 3.5}, {5.5, 3.5}, {5.5, 1.5}, {3.5, 1.5}, {3.5, 7.5},
         {7.5, 7.5});
    g_autoptr(MwCellList) solution = mw_solve(maze_of(window), NULL, NULL);
    g_assert_cmpuint(solution->len, ==, 22);
    assert_perfect(maze_of(window));
}

static void test_dragging_one_of_several_entries(void)
{
    MwWindow *window = driver_open("size=12 entries=3");
    for (guint letter = 0; letter < 3; letter++) {
        const MwMarker *marker =
            &mw_canvas_get_toolbox(mw_window_get_parts(window)->canvas)->scene->markers[letter];
        DRAG(window, marker->center, {-0.4, 6.5});
        g_assert_true(mw_maze_is_open(maze_of(window), side_of(window, 0, 6, MW_WEST)));
        g_assert_nonnull(driver_find_text("Perfect maze"));
        g_assert_cmpuint(judge(maze_of(window)).regions, ==, 3);
        press_keys(window, "ctrl+g");
        g_assert_true(mw_maze_is_open(maze_of(window), side_of(window, 0, 6, MW_WEST)));
        press_keys(window, "ctrl+z ctrl+z");
        g_assert_false(mw_maze_is_open(maze_of(window), side_of(window, 0, 6, MW_WEST)));
    }
}

static void test_drawing_symmetrically(void)
{
    MwWindow *window = driver_open("size=10 symmetry=mirror");
    press_keys(window, "k");
    for (int row = 1; row < 9; row++) {
        click_side(window, side_of(window, 2, row, MW_SOUTH));
        assert_perfect(maze_of(window));
    }
    for (int i = 0; i < 100; i++)
        g_assert_cmpint(
            mw_maze_is_open(maze_of(window), side_of(window, i % 10, i / 10, MW_SOUTH)) && i < 90,
            ==,
            mw_maze_is_open(maze_of(window), side_of(window, 9 - i % 10, i / 10, MW_SOUTH)) &&
                i < 90);
    press_keys(window, "k");
}

static void test_a_task_follows_edits(void)
{
    MwWindow *window = driver_open("size=10 count-by=2");
    g_autoptr(MwMaze) before = snapshot(window);
    click_side(window,
               side_of(window, 4, 4,
                       (guint)__builtin_ctz(
                           ~(guint)before->cells[mw_grid_cell(before->grid, (MwPosition){4, 4})])));
    g_assert_nonnull(driver_find_text("the task is broken"));
    driver_press("Repair");
    driver_settle(window);
    g_assert_null(driver_find_text("the task is broken"));
    press_keys(window, "ctrl+z ctrl+z");
    g_assert_true(mazes_equal(maze_of(window), before));
}

static void test_a_blank_grid_stays_blank(void)
{
    MwWindow *window = driver_open("size=6");
    MwDocument *document = mw_window_get_parts(window)->document;
    mw_window_begin(window, MW_TEMPLATE_BLANK);
    g_assert_true(mw_document_set(document, "size", "6x6", NULL));
    driver_settle(window);
    g_assert_cmpuint(judge(maze_of(window)).loops, ==, 25);
    press_keys(window, "ctrl+g");
    assert_perfect(maze_of(window));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/tools/click-on-every-grid", test_click_on_every_grid);
    add_window_test("/tools/fast-stroke", test_fast_stroke);
    add_window_test("/tools/stroke-kept-perfect", test_stroke_kept_perfect);
    add_window_test("/tools/tiles", test_tiles);
    add_window_test("/tools/crossings", test_crossings);
    add_window_test("/tools/endpoints", test_endpoints);
    add_window_test("/tools/route", test_route);
    add_window_test("/tools/route-survives", test_route_survives);
    add_window_test("/tools/locks", test_locks);
    add_window_test("/tools/region", test_region);
    add_window_test("/tools/large-region-stays-marked", test_large_region_stays_marked);
    add_window_test("/tools/play-starts-again-after-undo", test_play_starts_again_after_undo);
    add_window_test("/tools/box-on-circle", test_box_on_circle);
    add_window_test("/tools/outline", test_outline);
    add_window_test("/tools/smooth-outline", test_smooth_outline);
    add_window_test("/tools/route-and-play-on-free-forms", test_route_and_play_on_free_forms);
    add_window_test("/tools/play", test_play);
    add_window_test("/tools/play-gives-nothing-away", test_play_gives_nothing_away);
    add_window_test("/tools/play-starts-at-any-entry", test_play_starts_at_any_entry);
    add_window_test("/tools/keyboard", test_keyboard);
    add_window_test("/tools/zoom-and-pan", test_zoom_and_pan);
    add_window_test("/tools/things", test_things);
    add_window_test("/tools/false-path", test_false_path);
    add_window_test("/tools/route-under-itself", test_route_under_itself);
    add_window_test("/tools/dragging-one-of-several-entries", test_dragging_one_of_several_entries);
    add_window_test("/tools/drawing-symmetrically", test_drawing_symmetrically);
    add_window_test("/tools/a-task-follows-edits", test_a_task_follows_edits);
    add_window_test("/tools/a-blank-grid-stays-blank", test_a_blank_grid_stays_blank);
    return run_window_tests();
}
