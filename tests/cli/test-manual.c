/* Runs every mazewright-cli command that the manual shows, page by page, and follows its links. */
#include "fixture.h"

static char *read_page(const char *page)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", page, NULL);
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static void check_links(const char *page, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(page);
    g_autoptr(GRegex) link = g_regex_new("\\]\\(([^)#:]+)[)#]", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(link, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *target = g_match_info_fetch(match, 1);
        g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", folder, target, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            g_test_fail_printf("%s links to %s, which is missing", page, target);
    }
}

static guint run_commands(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    guint count = 0;
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, "mazewright-cli ")) {
            g_free(fixture_output("%s", *line));
            count++;
        }
    }
    return count;
}

static void test_manual(void)
{
    g_autofree char *top = g_test_build_filename(G_TEST_DIST, "..", NULL);
    g_autofree char *listing = fixture_output("cd '%s' && ls README.md docs/*.md", top);
    g_auto(GStrv) pages = g_strsplit(g_strchomp(listing), "\n", -1);
    guint commands = 0;
    fixture_enter_scratch();
    for (char **page = pages; *page; page++) {
        g_autofree char *text = read_page(*page);
        /* The files that the examples take the reader to have. */
        g_free(fixture_output("mazewright-cli generate -o maze.mzw -o maze.txt -o maze.csv && "
                              "mazewright-cli generate --shape star --floor-color black -o "
                              "logo.png && printf 'Name\\nAda\\nBo\\n' > class.csv && "
                              "printf 'Up,down\\nHot,cold\\n' > quiz.csv"));
        check_links(*page, text);
        commands += run_commands(text);
    }
    g_assert_cmpuint(commands, >, 10);
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/manual/commands-and-links", test_manual);
    return g_test_run();
}
