/* All the work below GTK that runs on several threads. CI also runs this under ThreadSanitizer. */
#include "../core/probe.h"

#include "analysis/analysis.h"
#include "book/book-export.h"
#include "book/filler.h"
#include "read-maze.h"

static void test_book_and_batch(void)
{
    fixture_enter_scratch();
    g_autoptr(MwDesign) style = fixture_settings("difficulty=hard size=9 entry-label=Go");

    g_autoptr(GArray) files = mw_destinations_new();
    g_autoptr(MwBook) book = mw_book_new(style);
    g_ptr_array_add(book->sections,
                    mw_section_new(&(MwSectionRule){.count = 24, .per_page = 1}, style));
    g_assert_true(mw_book_fill_section(book, 0, (MwFilling){.threads = 4}, NULL, NULL));
    g_autoptr(MwBookLayout) layout = mw_book_layout_new(book, FALSE);
    MwBatch batch = mw_book_as_batch(layout);
    batch.threads = 4;
    mw_destinations_add(files, "{n}.svg", (MwExportOptions){MW_FORMAT_SVG, TRUE, 300});
    mw_destinations_add(files, "{n}.png", (MwExportOptions){MW_FORMAT_PNG, FALSE, 100});
    g_assert_true(mw_batch_write(batch, files, NULL, NULL));
    g_autofree char *count = fixture_output("cksum * | cut -d' ' -f1 | sort -u | wc -l");
    g_assert_cmpstr(count, ==, "48\n");
}

static void test_bands_of_a_picture(void)
{
    g_autoptr(MwDesign) design = fixture_design("grid=hex size=20x60");
    g_autoptr(GBytes) first = fixture_export(design, MW_FORMAT_PNG, TRUE);
    g_autoptr(GBytes) again = fixture_export(design, MW_FORMAT_PNG, TRUE);
    g_assert_true(g_bytes_equal(first, again));
}

static gpointer measure(gpointer data)
{
    g_autoptr(MwMaze) maze = data;
    g_autoptr(MwAnalysis) analysis = mw_analyse(maze, MW_ANALYSE_FAULTS, NULL, NULL);
    return GUINT_TO_POINTER(analysis->loops);
}

/* The editor changes its maze while a worker measures it as it was. */
static void test_writing_to_a_shared_maze(void)
{
    g_autoptr(MwMaze) maze = probe_maze("size=40");
    MwRandom random = {1};
    for (guint i = 0; i < 40; i++) {
        const guint loops = judge(maze).loops;
        GThread *reader = g_thread_new("reader", measure, mw_maze_ref(maze));
        g_assert_true(mw_maze_make_writable(&maze, NULL));
        probe_damage(maze, 5, &random);
        g_assert_cmpuint(GPOINTER_TO_UINT(g_thread_join(reader)), ==, loops);
    }
}

static void test_json_import(void)
{
    g_autoptr(MwDesign) design = fixture_design("grid=hex size=9");
    g_autoptr(GBytes) json = fixture_export(design, MW_FORMAT_JSON, FALSE);
    g_autoptr(MwReading) reading = mw_read_bytes(json, MW_NO_HINTS, NULL, NULL);
    g_assert_true(mazes_equal(design->maze, reading->design->maze));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/threads/book-and-batch", test_book_and_batch);
    g_test_add_func("/threads/bands-of-a-picture", test_bands_of_a_picture);
    g_test_add_func("/threads/writing-to-a-shared-maze", test_writing_to_a_shared_maze);
    g_test_add_func("/threads/json-import", test_json_import);
    return g_test_run();
}
