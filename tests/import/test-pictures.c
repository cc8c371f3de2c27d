/* Pictures of mazes: our own exports, and ones that are drawn and spoiled here. */
#include "../core/probe.h"

#include "analysis/analysis.h"
#include "image/gray-image.h"
#include "image/image.h"
#include "import/picture/picture.h"
#include "import/picture/quad.h"
#include "read-maze.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static gboolean same_cells(const MwMaze *a, const MwMaze *b)
{
    return mw_grid_equal(a->grid, b->grid) && memcmp(a->cells, b->cells, a->grid->slots) == 0;
}

static void test_our_exports_come_back(void)
{
    static const char *const recipes[] = {"size=2",
                                          "size=3x9",
                                          "size=20",
                                          "size=90x40",
                                          "size=15 walls=blocks",
                                          "size=12 preset=crayon title=Hello entry-label=Go",
                                          "size=12 preset=blueprint",
                                          "size=12 preset=hedge",
                                          "size=14 loops=60",
                                          "size=11 room=3",
                                          "size=9 page-style=playful title=T page=a6",
                                          "size=9 exit=center entry=left",
                                          "size=25 cell-size=4px",
                                          "size=13 background=none",
                                          "grid=tile algorithm=acyclic size=15",
                                          "grid=tile algorithm=acyclic size=30x12",
                                          "grid=tile algorithm=dungeon size=20"};
    for (guint i = 0; i < 4 * G_N_ELEMENTS(recipes); i++) {
        g_autoptr(MwDesign) design = fixture_design("%s seed=%u", recipes[i / 4], i);
        g_autoptr(GBytes) png =
            fixture_export(design, MW_FORMAT_PNG, i % 4 == 3 && !strstr(recipes[i / 4], "preset"));
        g_autoptr(GError) error = NULL;
        g_autoptr(MwReading) reading = mw_read_bytes(png, MW_NO_HINTS, NULL, &error);
        if (reading && same_cells(reading->design->maze, design->maze))
            continue;
        g_test_message("%s, %u: %s", recipes[i / 4], i, error ? error->message : "misread");
        g_test_fail();
    }
}

static void test_arrows_tell_the_entry(void)
{
    static const char *const ends[] = {"entry=bottom exit=top", "entry=right exit=left",
                                       "entry=left exit=bottom"};
    for (guint i = 0; i < 3 * G_N_ELEMENTS(ends); i++) {
        g_autoptr(MwDesign) design = fixture_design("size=%u %s", 5 + 4 * i, ends[i % 3]);
        g_autoptr(GBytes) png = fixture_export(design, MW_FORMAT_PNG, i % 2 == 1);
        g_autoptr(MwReading) reading = mw_read_bytes(png, MW_NO_HINTS, NULL, NULL);
        g_assert_true(mazes_equal(reading->design->maze, design->maze));
    }
}

static void test_other_grids_are_refused(void)
{
    static const char *const recipes[] = {
        "grid=hex",     "grid=triangle",           "grid=circle", "grid=weave",
        "grid=organic", "grid=contour shape=star", "shape=heart", "walls=corridors"};
    for (guint i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autoptr(MwDesign) design = fixture_design("%s size=12 cell-size=20px", recipes[i]);
        g_autoptr(GBytes) png = fixture_export(design, MW_FORMAT_PNG, FALSE);
        g_autoptr(MwReading) reading = mw_read_bytes(png, MW_NO_HINTS, NULL, NULL);
        if (reading && !same_cells(reading->design->maze, design->maze))
            g_test_fail_printf("%s was misread", recipes[i]);
    }
}

typedef struct {
    double pitch, wall, margin;
    gboolean light, solved, titled, photographed;
    double blur;
    int quality; /* of a JPEG, or 0 */
} Spoiling;

static void draw_walls(cairo_t *cr, const MwMaze *maze)
{
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side, ~maze->cells[cell] & 15U) {
            MwPoint ends[2];
            mw_grid_side_ends(maze->grid, mw_edge(cell, side), ends);
            cairo_move_to(cr, ends[0].x, ends[0].y);
            cairo_line_to(cr, ends[1].x, ends[1].y);
        }
    }
    cairo_stroke(cr);
}

static void draw_solution(cairo_t *cr, const MwMaze *maze)
{
    g_autoptr(MwAnalysis) analysis = mw_analyse(maze, MW_ANALYSE_MEASURES, NULL, NULL);
    for (guint i = 0; i < analysis->solution->len; i++)
        cairo_line_to(cr, mw_grid_center(maze->grid, analysis->solution->at[i]).x,
                      mw_grid_center(maze->grid, analysis->solution->at[i]).y);
    cairo_set_source_rgb(cr, 1, 0.1, 0.1);
    cairo_set_line_width(cr, 0.16);
    cairo_stroke(cr);
}

/* A title of blocks for letters stands above the maze, and a disc beside it. */
static void draw_company(cairo_t *cr, double margin)
{
    for (int letter = 0; letter < 5; letter++)
        cairo_rectangle(cr, 0.9 * letter, -0.9 * margin, 0.6, 0.45 * margin);
    cairo_new_sub_path(cr);
    cairo_arc(cr, -0.62 * margin, 2, 0.3 * margin, 0, 2 * G_PI);
    cairo_fill(cr);
}

static cairo_surface_t *draw(const MwMaze *maze, Spoiling how)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)ceil((maze->grid->columns + 2 * how.margin) * how.pitch),
        (int)ceil((maze->grid->rows + 2 * how.margin) * how.pitch));
    g_autoptr(cairo_t) cr = cairo_create(surface);
    const double paper = how.light ? 0.08 : 1;
    cairo_set_source_rgb(cr, paper, paper, paper);
    cairo_paint(cr);
    cairo_scale(cr, how.pitch, how.pitch);
    cairo_translate(cr, how.margin, how.margin);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
    if (how.solved)
        draw_solution(cr, maze);
    cairo_set_source_rgb(cr, 1 - paper, 1 - paper, 1 - paper);
    cairo_set_line_width(cr, how.wall);
    draw_walls(cr, maze);
    if (how.titled)
        draw_company(cr, how.margin);
    cairo_surface_flush(surface);
    return surface;
}

/* A photograph is turned, in perspective, unevenly lit and noisy. */
static GdkPixbuf *spoil(cairo_surface_t *drawn, Spoiling how, GRand *random)
{
    const int width = cairo_image_surface_get_width(drawn);
    const int height = cairo_image_surface_get_height(drawn);
    const double shake = how.photographed ? 0.05 * MIN(width, height) : 0;
    MwQuad seen = {{{-shake, -shake},
                    {width + shake, -shake},
                    {width + shake, height + shake},
                    {-shake, height + shake}}};
    for (guint i = 0; i < 4; i++)
        seen.corners[i] = mw_point_advance(
            seen.corners[i],
            (MwPoint){g_rand_double_range(random, -1, 1), g_rand_double_range(random, -1, 1)},
            shake);
    const MwPerspective view = mw_quad_perspective(&seen);
    GdkPixbuf *pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    for (int channel = 0; channel < 3; channel++) {
        g_auto(MwGray) gray = {width, height, g_new(float, (gsize)width *(gsize)height)};
        const guint32 *pixels = (const void *)cairo_image_surface_get_data(drawn);
        for (int i = 0; i < width * height; i++)
            gray.values[i] = (float)(pixels[i] >> (16 - 8 * channel) & 255);
        if (how.blur > 0)
            mw_gray_blur(&gray, how.blur);
        for (int y = 0; y < height; y++) {
            guchar *row =
                gdk_pixbuf_get_pixels(pixbuf) + (gsize)y * (gsize)gdk_pixbuf_get_rowstride(pixbuf);
            for (int x = 0; x < width; x++) {
                const MwPoint at = {(x + 0.5) / width, (y + 0.5) / height};
                const double value = mw_gray_at(&gray, mw_perspective_map(&view, at));
                row[3 * x + channel] =
                    (guchar)(how.photographed
                                 ? (20 + 0.85 * value) * (1 - 0.3 * at.x - 0.15 * at.y) +
                                       g_rand_int_range(random, 0, 12)
                                 : round(value));
            }
        }
    }
    return pixbuf;
}

static GBytes *picture_of(const MwMaze *maze, Spoiling how, GRand *random)
{
    g_autoptr(cairo_surface_t) drawn = draw(maze, how);
    g_autoptr(GdkPixbuf) pixbuf = spoil(drawn, how, random);
    g_autofree char *quality = g_strdup_printf("%d", how.quality);
    char *data = NULL;
    gsize size = 0;
    g_assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, how.quality ? "jpeg" : "png",
                                            NULL, how.quality ? "quality" : "compression",
                                            how.quality ? quality : "1", NULL));
    return g_bytes_new_take(data, size);
}

static gboolean one_in(GRand *random, int count)
{
    return g_rand_int_range(random, 0, count) == 0;
}

static Spoiling choose_spoiling(GRand *random)
{
    Spoiling how = {.pitch = g_rand_double_range(random, 11, 26)};
    how.wall =
        one_in(random, 3) ? 0.5 : MAX(g_rand_double_range(random, 0.06, 0.25), 1.5 / how.pitch);
    how.titled = one_in(random, 3);
    how.photographed = one_in(random, 3);
    how.margin = how.titled || how.photographed
                     ? 2.5
                     : how.wall / 2 + (one_in(random, 2) ? 0 : g_rand_double_range(random, 0, 2));
    how.light = !how.photographed && one_in(random, 4);
    how.solved = one_in(random, 4);
    how.blur = one_in(random, 2) ? g_rand_double_range(random, 0.5, 1.1) : 0;
    how.quality = one_in(random, 2) ? g_rand_int_range(random, 50, 95) : 0;
    return how;
}

static void test_spoiled_pictures(void)
{
    static const char *const algorithms[] = {"backtracker", "prim", "wilson", "sidewinder",
                                             "division"};
    const guint count = g_test_slow() ? 2000 : 100;
    const guint first = g_test_slow() ? (guint)g_test_rand_int_range(0, G_MAXINT / 2) : 0;
    guint exact = 0;
    for (guint seed = first; seed < first + count; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        const Spoiling how = choose_spoiling(random);
        const int columns = g_rand_int_range(random, 4, 22);
        g_autoptr(MwDesign) design = fixture_design(
            "size=%dx%d algorithm=%s seed=%u", columns, g_rand_int_range(random, 4, 22),
            algorithms[seed % G_N_ELEMENTS(algorithms)], seed);
        g_autoptr(GBytes) bytes = picture_of(design->maze, how, random);
        g_autoptr(GError) error = NULL;
        g_autoptr(MwReading) reading = mw_read_bytes(bytes, MW_NO_HINTS, NULL, &error);
        const gboolean right = reading && same_cells(reading->design->maze, design->maze);
        exact += (guint)right;
        if (!right)
            g_test_message("%u, pitch %.1f, wall %.2f, margin %.1f, light %d, solved %d, titled "
                           "%d, photo %d, blur %.1f, JPEG %d: %s",
                           seed, how.pitch, how.wall, how.margin, how.light, how.solved, how.titled,
                           how.photographed, how.blur, how.quality,
                           error ? error->message : "MISREAD");
        if (reading && !right)
            g_test_fail();
    }
    g_test_message("%u of %u came back", exact, count);
    g_assert_cmpuint(exact, >=, count - count / 20);
}

static MwMaze *read_with(const MwMaze *maze, void (*add)(cairo_t *cr), GError **error)
{
    g_autoptr(cairo_surface_t) drawn =
        draw(maze, (Spoiling){.pitch = 20, .wall = 0.1, .margin = 1});
    g_autoptr(cairo_t) cr = cairo_create(drawn);
    cairo_translate(cr, 20, 20);
    cairo_scale(cr, 20, 20);
    add(cr);
    cairo_surface_flush(drawn);
    g_auto(MwPictureReading) reading = {0};
    return mw_import_picture(drawn, (MwSize){0}, &reading, NULL, error)
               ? g_steal_pointer(&reading.maze)
               : NULL;
}

static void add_marks(cairo_t *cr)
{
    for (int green = 0; green < 2; green++) {
        cairo_set_source_rgb(cr, 0.9 * !green, 0.8 * green, 0);
        cairo_arc(cr, 1.5 + 4 * green, 2.5 + 3 * green, 0.3, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}

static void test_green_and_red_are_the_endpoints(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=8 entry=none exit=none");
    g_autoptr(MwMaze) maze = read_with(design->maze, add_marks, NULL);
    g_assert_cmpuint(mw_maze_end_cell(maze, MW_ENTRY), ==,
                     mw_grid_cell(maze->grid, (MwPosition){5, 5}));
    g_assert_cmpuint(mw_maze_end_cell(maze, MW_EXIT), ==,
                     mw_grid_cell(maze->grid, (MwPosition){1, 2}));
}

static void erase_half_a_wall(cairo_t *cr)
{
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 3.1, -0.2, 0.4, 0.4);
    cairo_fill(cr);
}

static void test_a_doubtful_wall_is_named(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=8");
    g_autoptr(GError) error = NULL;
    g_assert_null(read_with(design->maze, erase_half_a_wall, &error));
    g_assert_nonnull(strstr(error->message, "8x8, but 1 place is unclear, at column 3, row 0"));
}

static void erase_a_part(cairo_t *cr)
{
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 7.5, 1.5, 3.2, 9.1);
    cairo_fill(cr);
    add_marks(cr);
}

/* With the paper taken for walls, the two marks are all the floor of a tile maze. */
static void test_marks_alone_are_no_maze(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=14 entry=none exit=none");
    g_assert_null(read_with(design->maze, erase_a_part, NULL));
}

/* Each of these spoils the picture of a maze, in which a unit is one cell. */
typedef void (*Spoiler)(cairo_t *cr, const MwMaze *maze, GRand *random);

static void set_gray(cairo_t *cr, GRand *random, double darkest, double lightest)
{
    const double gray = g_rand_double_range(random, darkest, lightest);
    cairo_set_source_rgb(cr, gray, gray, gray);
}

static void fade_a_wall(cairo_t *cr, const MwMaze *maze, GRand *random)
{
    MwPosition at = {0, g_rand_int_range(random, 0, (int)maze->grid->rows)};
    for (int column = g_rand_int_range(random, 0, (int)maze->grid->columns);
         column > 0 && !at.column; column--)
        at.column =
            maze->cells[mw_grid_cell(maze->grid, (MwPosition){column, at.row})] >> MW_WEST & 1
                ? 0
                : column;
    set_gray(cr, random, 0.6, 0.85);
    cairo_rectangle(cr, at.column - 0.1, at.row + 0.08, 0.2, 0.84);
    cairo_fill(cr);
}

static void fill_two_cells(cairo_t *cr, const MwMaze *maze, GRand *random)
{
    for (int blue = 0; blue < 2; blue++) {
        cairo_set_source_rgb(cr, 0.35 * !blue, 0.1, 0.4 * blue);
        cairo_rectangle(cr, g_rand_int_range(random, 0, (int)maze->grid->columns) + 0.06,
                        1.06 + 3 * blue, 0.88, 0.88);
        cairo_fill(cr);
    }
}

/* The crease cuts the walls just above the one of the upper rows that is most like a border. */
static void add_crease(cairo_t *cr, const MwMaze *maze, GRand *random)
{
    guint passages[4] = {0};
    int best = 1;
    for (int row = 1; row < 4; row++) {
        for (int column = 0; column < (int)maze->grid->columns; column++)
            passages[row] +=
                maze->cells[mw_grid_cell(maze->grid, (MwPosition){column, row})] >> MW_NORTH & 1;
        best = passages[row] < passages[best] ? row : best;
    }
    set_gray(cr, random, 0.7, 1);
    cairo_rectangle(cr, -1, best - 0.4, maze->grid->columns + 2, 0.3);
    cairo_fill(cr);
}

static void add_shadow(cairo_t *cr, const MwMaze *maze, GRand *random)
{
    cairo_set_source_rgba(cr, 0, 0, 0, g_rand_double_range(random, 0.4, 0.6));
    cairo_rotate(cr, g_rand_double_range(random, -0.4, 0.4));
    cairo_rectangle(cr, -50, maze->grid->rows / 2.0, 100, 100);
    cairo_fill(cr);
}

static void rule_paper(cairo_t *cr, const MwMaze *maze, GRand *random G_GNUC_UNUSED)
{
    cairo_set_operator(cr, CAIRO_OPERATOR_DARKEN);
    cairo_set_source_rgb(cr, 0.7, 0.8, 0.95);
    for (guint row = 0; row <= maze->grid->rows; row += 3)
        cairo_rectangle(cr, -1, row, maze->grid->columns + 2, 0.05);
    cairo_fill(cr);
}

static void draw_in_green_on_a_grid(cairo_t *cr, const MwMaze *maze, GRand *random)
{
    set_gray(cr, random, 0.62, 0.7);
    for (guint column = 0; column <= maze->grid->columns; column++)
        cairo_rectangle(cr, column, 0, 0.05, maze->grid->rows);
    for (guint row = 0; row <= maze->grid->rows; row++)
        cairo_rectangle(cr, 0, row, maze->grid->columns, 0.05);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 0.4, 0.65, 0.3);
    cairo_set_line_width(cr, 0.2);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
    draw_walls(cr, maze);
}

/* Returns how many of eight pictures are read. None may be read as another maze. */
static guint count_read(Spoiler spoiler, const char *recipe)
{
    guint read = 0;
    for (guint seed = 0; seed < 8; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(MwDesign) design =
            fixture_design("%s size=%ux10 seed=%u", recipe, 8 + seed, seed);
        g_autoptr(cairo_surface_t) drawn =
            draw(design->maze, (Spoiling){.pitch = 20, .wall = 0.12, .margin = 1});
        g_autoptr(cairo_t) cr = cairo_create(drawn);
        g_auto(MwPictureReading) reading = {0};
        cairo_scale(cr, 20, 20);
        cairo_translate(cr, 1, 1);
        spoiler(cr, design->maze, random);
        cairo_surface_flush(drawn);
        g_autoptr(GError) error = NULL;
        if (!mw_import_picture(drawn, (MwSize){0}, &reading, NULL, &error)) {
            g_test_message("%u: %s", seed, error->message);
            continue;
        }
        read++;
        if (!same_cells(reading.maze, design->maze))
            g_test_fail_printf("seed %u was misread", seed);
    }
    return read;
}

static void test_a_faint_wall_is_never_lost(void)
{
    count_read(fade_a_wall, "");
}

static void test_a_filled_cell_is_never_a_wall(void)
{
    count_read(fill_two_cells, "");
}

static void test_a_crease_cuts_off_no_rows(void)
{
    count_read(add_crease, "algorithm=division");
    count_read(add_crease, "");
}

static void test_a_shadow_is_no_ink(void)
{
    g_assert_cmpuint(count_read(add_shadow, ""), ==, 8);
}

static void test_a_grid_is_no_wall(void)
{
    g_assert_cmpuint(count_read(draw_in_green_on_a_grid, ""), ==, 8);
    g_assert_cmpuint(count_read(rule_paper, ""), ==, 8);
}

/* Reads a square maze with the picture of another design beside it. */
static gboolean read_beside(const char *recipe, GError **error)
{
    g_autoptr(MwDesign) square = fixture_design("size=10");
    g_autoptr(MwDesign) other = fixture_design("%s markers=none", recipe);
    g_autoptr(GBytes) png = fixture_export(other, MW_FORMAT_PNG, FALSE);
    g_autoptr(cairo_surface_t) beside = mw_image_read_whole(png, NULL);
    g_autoptr(cairo_surface_t) drawn =
        draw(square->maze, (Spoiling){.pitch = 20, .wall = 0.1, .margin = 12});
    g_autoptr(cairo_t) cr = cairo_create(drawn);
    g_auto(MwPictureReading) reading = {0};
    const double scale = 220.0 / cairo_image_surface_get_width(beside);
    cairo_translate(cr, 5, 230);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, beside, 0, 0);
    cairo_paint(cr);
    cairo_surface_flush(drawn);
    return mw_import_picture(drawn, (MwSize){0}, &reading, NULL, error);
}

static void test_a_maze_on_another_grid_is_noticed(void)
{
    static const char *const others[] = {"grid=circle size=6", "grid=hex size=12",
                                         "grid=triangle size=21x12 wall-color=red"};
    for (guint i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(read_beside(others[i], &error));
        g_assert_nonnull(strstr(error->message, "more than one maze"));
    }
    /* A plain figure is only an illustration. */
    g_assert_true(read_beside("size=12 shape=star floor-color=black", NULL));
}

static void test_command_line(void)
{
    fixture_enter_scratch();
    g_free(fixture_output(
        "mazewright-cli generate --seed 1 --size 7x5 -o m.png -o m.txt; mazewright-cli export "
        "m.png | cmp - m.txt; mazewright-cli export m.png --read-size 7x5 | cmp - m.txt; "
        "mazewright-cli book --seed 1 --count 2 --size 7 --per-page 2 --answers-per-page 0 -o "
        "b.pdf; pdftoppm -r 50 -png -singlefile b.pdf two"));
    static const char *const refusals[][2] = {{"export m.png --read-size 5x5", "picture"},
                                              {"info two.png", "more than one"},
                                              {"export m.png -o m.png", "also read"}};
    for (guint i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autofree char *said = fixture_output("! mazewright-cli %s 2>&1", refusals[i][0]);
        g_assert_nonnull(strstr(said, refusals[i][1]));
    }
}

static void test_rough_corners_and_a_size(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=9x7");
    g_autoptr(cairo_surface_t) drawn =
        draw(design->maze, (Spoiling){.pitch = 30, .wall = 0.1, .margin = 1});
    g_auto(MwPictureReading) reading = {0};
    const MwPictureGuess guess = {{{{27, 28}, {302, 27}, {303, 242}, {28, 243}}}, {9, 7}};
    g_assert_true(mw_import_picture_at(drawn, guess, &reading, NULL, NULL));
    g_assert_true(same_cells(reading.maze, design->maze));
    g_assert_cmpuint(reading.doubts->len, ==, 0);
}

static void test_pixels_cut_off_at_one_side(void)
{
    fixture_enter_scratch();
    g_autofree char *differences =
        fixture_output("mazewright-cli generate --seed 1 --size 70 --loops 100 --entry 40,0 --exit "
                       "50,69 | cut -c12- >cut.txt; "
                       "{ echo P2 130 141 255; sed 's/[^#]/255 /g; s/#/0 /g' cut.txt; } >cut.pgm; "
                       "mazewright-cli export cut.pgm | tr . ' ' | diff - cut.txt | head -4");
    g_assert_cmpstr(differences, ==, "");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/pictures/our-exports-come-back", test_our_exports_come_back);
    g_test_add_func("/pictures/other-grids-are-refused", test_other_grids_are_refused);
    g_test_add_func("/pictures/spoiled-pictures", test_spoiled_pictures);
    g_test_add_func("/pictures/green-and-red-are-the-endpoints",
                    test_green_and_red_are_the_endpoints);
    g_test_add_func("/pictures/a-doubtful-wall-is-named", test_a_doubtful_wall_is_named);
    g_test_add_func("/pictures/a-faint-wall-is-never-lost", test_a_faint_wall_is_never_lost);
    g_test_add_func("/pictures/a-filled-cell-is-never-a-wall", test_a_filled_cell_is_never_a_wall);
    g_test_add_func("/pictures/a-crease-cuts-off-no-rows", test_a_crease_cuts_off_no_rows);
    g_test_add_func("/pictures/a-shadow-is-no-ink", test_a_shadow_is_no_ink);
    g_test_add_func("/pictures/a-grid-is-no-wall", test_a_grid_is_no_wall);
    g_test_add_func("/pictures/a-maze-on-another-grid-is-noticed",
                    test_a_maze_on_another_grid_is_noticed);
    g_test_add_func("/pictures/command-line", test_command_line);
    g_test_add_func("/pictures/rough-corners-and-a-size", test_rough_corners_and_a_size);
    g_test_add_func("/pictures/marks-alone-are-no-maze", test_marks_alone_are_no_maze);
    g_test_add_func("/pictures/arrows-tell-the-entry", test_arrows_tell_the_entry);
    g_test_add_func("/pictures/pixels-cut-off-at-one-side", test_pixels_cut_off_at_one_side);
    return g_test_run();
}
