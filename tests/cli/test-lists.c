/* --list, for generate and book. */
#include "../render/picture.h"
#include "expect.h"

#define CLASS "printf 'Name,Size,Note\\nAda,5,first\\n\"Lee, Bo\",7,\\n' > c.csv; "

static void test_columns_and_placeholders(void)
{
    fixture_enter_scratch();
    expect_output(CLASS GENERATE "--list c.csv --size 9 --title '{n}. {NAME} {note}' -o "
                                 "'{name}.mzw'; ls *.mzw; grep -hE '^(title|size)=' *.mzw | uniq",
                  "Ada.mzw\nLee, Bo.mzw\nsize=5\ntitle=1. Ada first\nsize=5x5\nsize=7\ntitle=2. "
                  "Lee, Bo \nsize=7x7\n");
    expect_output("mazewright-cli book --seed 1 --list c.csv --title 'For {Name}' "
                  "--answers-per-page 0 -o b.pdf; pdftotext b.pdf - | grep -o 'For.*'",
                  "For Ada\nFor Lee, Bo\n");
}

static void test_as_spreadsheets_save_it(void)
{
    static const char *const variants[] = {
        "printf '\\xef\\xbb\\xbf'; sed 's/$/\\r/' c.csv",
        "sed 's/\",/\";/; s/\\([a-z0-9]\\),\\([^ ]\\|$\\)/\\1;\\2/g; s/,first/;first/' c.csv",
        "printf 'Name\\tSize\\nAda\\t5\\nLee, Bo\\t7\\n' | iconv -t UTF-16",
        "sed 's/5/5.0/; s/7/７/' c.csv",
        "echo sep=,; cat c.csv; echo ,,; echo",
        "sed 's/$/,,/' c.csv | tr '\\n' '\\r'"};
    fixture_enter_scratch();
    g_autofree char *clean = fixture_output(CLASS GENERATE "--list c.csv --seed '{Name}'");
    for (guint i = 0; i < G_N_ELEMENTS(variants); i++) {
        g_autofree char *found = fixture_output(
            "{ %s; } > v.csv; " GENERATE "--list v.csv --seed '{Name}'", variants[i]);
        g_assert_cmpstr(found, ==, clean);
    }
}

static void test_a_value_stays_text(void)
{
    fixture_enter_scratch();
    expect_output("mkdir out; printf 'name\\n../up\\n/abs\\n..\\n{n}\\n-o\\n' > c.csv; " GENERATE
                  "--list c.csv --size 3 -o 'out/{name}.txt'; find . -name '*.txt' | LC_ALL=C sort",
                  "./out/_..txt\n./out/_._up.txt\n./out/_abs.txt\n./out/_o.txt\n./out/{n}.txt\n");
}

static void test_a_folder_of_silhouettes(void)
{
    fixture_enter_scratch();
    expect_output("mkdir in; for n in 10 9; do " GENERATE
                  "--size 6 --shape heart --floor-color black --markers none -o in/$n.png; done; "
                  "touch in/notes.txt; " GENERATE
                  "--list in --title '{name}' -o '{n}-{name}.svg'; ls *.svg",
                  "1-9.svg\n2-10.svg\n");
    expect_refusal(GENERATE "--list in -o 'in/{name}.png'", 2, "also read");
    expect_refusal("echo x > in/bad.png; " GENERATE "--list in -o 'x{n}.svg'", 1, "bad.png");
}

static void test_bad_lists(void)
{
    fixture_enter_scratch();
    expect_refusal("printf 'size\\n5\\n\\nhuge\\n' > c.csv; " GENERATE "--list c.csv -o '{n}.svg'",
                   2, "Row 4: size");
    expect_refusal("mazewright-cli book --list c.csv -o b.pdf", 2, "Row 4: size");
    expect_refusal(CLASS GENERATE "--list c.csv --title '{Nmae}' -o '{n}.svg'", 2, "“Nmae”");
    expect_refusal(GENERATE "--list c.csv --count 3 -o '{n}.svg'", 2, "--count");
    expect_refusal("printf 'who\\nAda\\nAda\\n' > c.csv; " GENERATE "--list c.csv", 2,
                   "Nothing in the list");
    expect_refusal(GENERATE "--list c.csv -o '{who}.svg'", 2, "twice");
    expect_refusal("printf 'title,size\\nA,B,5\\n' > c.csv; " GENERATE "--list c.csv", 1, "Row 2");
    expect_refusal("printf 'title\\n\"A\\nB\\n' > c.csv; " GENERATE "--list c.csv", 1, "Row 2");
    expect_refusal("printf 'title\\nZo\\xeb\\n' > c.csv; " GENERATE "--list c.csv", 1, "UTF-8");
    expect_output("ls", "c.csv\n");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/lists/columns-and-placeholders", test_columns_and_placeholders);
    g_test_add_func("/lists/as-spreadsheets-save-it", test_as_spreadsheets_save_it);
    g_test_add_func("/lists/a-value-stays-text", test_a_value_stays_text);
    g_test_add_func("/lists/a-folder-of-silhouettes", test_a_folder_of_silhouettes);
    g_test_add_func("/lists/bad-lists", test_bad_lists);
    return g_test_run();
}
