/* Each long step stops when it is cancelled. */
#include "../core/probe.h"

#include "outlines/sampling.h"
#include "read-maze.h"
#include "repair/islands.h"

static const sig_atomic_t stop = TRUE;
static const MwProgress cancelled = {.stop = &stop};

#define assert_cancelled(call)                                   \
    G_STMT_START                                                 \
    {                                                            \
        g_autoptr(GError) error = NULL;                          \
        g_assert_false(call);                                    \
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED); \
    }                                                            \
    G_STMT_END

static void test_shuffle(void)
{
    guint32 values[100] = {0};
    assert_cancelled(mw_random_shuffle(&(MwRandom){0}, values, 100, &cancelled, &error));
}

static void test_outline(void)
{
    g_autoptr(MwDesign) design = fixture_design("shape=heart edge=stepped");
    g_auto(MwSilhouette) silhouette = {0};
    g_assert_true(mw_silhouette_init(&silhouette, &design->recipe, (MwTextSpace){0}, NULL));
    assert_cancelled(mw_islands_bridge(design->maze, &cancelled, &error));
    assert_cancelled(mw_islands_drop_specks(design->maze, &cancelled, &error));
    g_autoptr(MwMaze) blank = mw_maze_new(design->maze->grid, NULL);
    assert_cancelled(mw_sample_silhouette(&silhouette, blank, 0, &cancelled, &error));
    g_assert_cmpuint(mw_maze_count_floor(blank), ==, blank->grid->cell_count);
}

static void test_import(void)
{
    static const MwFormat formats[] = {MW_FORMAT_BLOCKS, MW_FORMAT_UNICODE, MW_FORMAT_CSV,
                                       MW_FORMAT_JSON};
    g_autoptr(MwDesign) design = fixture_design("size=9");
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(GBytes) bytes = fixture_export(design, formats[i], FALSE);
        assert_cancelled(mw_read_bytes(bytes, MW_NO_HINTS, &cancelled, &error));
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/cancelling/shuffle", test_shuffle);
    g_test_add_func("/cancelling/outline", test_outline);
    g_test_add_func("/cancelling/import", test_import);
    return g_test_run();
}
