/* Replays the fuzzers' corpus, so that what they once found stays mended. */
#include "fixture.h"
#include "fuzz/targets.h"

/* Every file but the one named must be read. Each is also cut short at several places. */
static void replay(const char *folder, gboolean (*target)(const guint8 *data, gsize size),
                   const char *refused)
{
    const char *path = g_test_get_filename(G_TEST_DIST, "import", folder, NULL);
    g_autoptr(GDir) files = g_dir_open(path, 0, NULL);
    guint count = 0;
    for (const char *name = NULL; (name = g_dir_read_name(files)); count++) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        g_autofree char *data = NULL;
        gsize size = 0;
        g_assert_true(g_file_get_contents(file, &data, &size, NULL));
        if (target((guint8 *)data, size) == (g_strcmp0(name, refused) == 0))
            g_test_fail_printf("%s is wrongly read or refused", file);
        for (gsize cut = 0; cut < size; cut += size / 40 + 1)
            target((guint8 *)data, cut);
    }
    g_assert_cmpuint(count, >, 0);
}

static void test_text(void)
{
    replay("fuzz/corpus/text", fuzz_text, NULL);
}

static void test_mzw(void)
{
    replay("fuzz/corpus/mzw", fuzz_mzw, "line-break-in-a-colour");
    replay("version-1", fuzz_mzw, NULL);
}

static void test_mzb(void)
{
    replay("fuzz/corpus/mzb", fuzz_mzb, NULL);
}

static void test_csv(void)
{
    replay("fuzz/corpus/csv", fuzz_csv, NULL);
}

static void test_picture(void)
{
    replay("fuzz/corpus/picture", fuzz_picture, NULL);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/corpus/text", test_text);
    g_test_add_func("/corpus/mzw", test_mzw);
    g_test_add_func("/corpus/mzb", test_mzb);
    g_test_add_func("/corpus/csv", test_csv);
    g_test_add_func("/corpus/picture", test_picture);
    return g_test_run();
}
