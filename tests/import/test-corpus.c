/* Replays the fuzzers' corpus, so that what they once found stays mended. */
#include "fixture.h"
#include "fuzz/targets.h"

/* Each file whole, and cut short at several places. Returns how many whole ones were read. */
static guint replay(const char *folder, gboolean (*target)(const guint8 *data, gsize size))
{
    const char *path = g_test_get_filename(G_TEST_DIST, "import", folder, NULL);
    g_autoptr(GDir) files = g_dir_open(path, 0, NULL);
    guint read = 0;
    for (const char *name = NULL; (name = g_dir_read_name(files));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        g_autofree char *data = NULL;
        gsize size = 0;
        g_assert_true(g_file_get_contents(file, &data, &size, NULL));
        read += (guint)target((guint8 *)data, size);
        for (gsize cut = 0; cut < size; cut += size / 40 + 1)
            target((guint8 *)data, cut);
    }
    return read;
}

static void test_text(void)
{
    g_assert_cmpuint(replay("fuzz/corpus/text", fuzz_text), >=, 12);
}

static void test_mzw(void)
{
    g_assert_cmpuint(replay("fuzz/corpus/mzw", fuzz_mzw), >=, 2);
    g_assert_cmpuint(replay("version-1", fuzz_mzw), ==, MW_GRID_KINDS);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/corpus/text", test_text);
    g_test_add_func("/corpus/mzw", test_mzw);
    return g_test_run();
}
