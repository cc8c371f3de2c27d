/* Lists: --list for generate and book, and pasted lines. */
#include "../render/picture.h"
#include "expect.h"
#include "maze-list.h"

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
        "echo Class 3b; cat c.csv",
        "echo '```csv'; cat c.csv; echo '```'",
        "printf 'Class 3b; spring\\n\\nRoom,12,\\n,,\\n'; cat c.csv",
        "printf 'Name,Size\\nAda,5,absent\\n\"Lee, Bo\",7\\n'",
        "printf 'Name;Size;;\\nAda;5;;ill, at home\\n;;;ask\\nLee, Bo;7;;\\n'",
        "sed '1s/$/,Note,Phone,Phone/' c.csv",
        "sed 's/$/,,/' c.csv | tr '\\n' '\\r'"};
    fixture_enter_scratch();
    g_autofree char *clean = fixture_output(CLASS GENERATE "--list c.csv --seed '{Name}'");
    for (guint i = 0; i < G_N_ELEMENTS(variants); i++) {
        g_autofree char *found = fixture_output(
            "{ %s; } > v.csv; " GENERATE "--list v.csv --seed '{Name}'", variants[i]);
        g_assert_cmpstr(found, ==, clean);
    }
}

static void test_what_is_left_out_is_said(void)
{
    fixture_enter_scratch();
    expect_output("printf 'Class 3b\\n\\nName,Size\\nAda,5\\nBo,6,absent\\n' > c.csv; " GENERATE
                  "--list c.csv --list-options size -o '{name}.svg' 2>&1 | cut -d: -f2; ls *.svg",
                  " The headings are in row 3; what is above them is left out\n Values under no "
                  "heading are left out, such as “absent” in row 5\nAda.svg\nBo.svg\n");
    expect_output("printf 'Class 3b\\nWho\\nLee, Ann\\n' > c.csv; " GENERATE
                  "--list c.csv -o '{who}.txt'; ls *.txt",
                  "Lee, Ann.txt\n");
    expect_refusal("printf 'Who,Tel,Tel\\nAda,1,2\\n' > c.csv; " GENERATE
                   "--list c.csv -o '{tel}.svg'",
                   1, "Two columns are headed “Tel”");
    expect_refusal(GENERATE "--list c.csv -o '{name}.svg'", 2, "headings are “Who, Tel, Tel”");
    expect_refusal("printf 'size,Size\\n5,6\\n' > c.csv; " GENERATE "--list c.csv", 1,
                   "Two columns");
}

#define ROSTER "printf 'Name,Room,Age\\nAda,3,7\\nBo,3,%s\\n' "

static void test_columns_that_act_as_options(void)
{
    fixture_enter_scratch();
    expect_output(ROSTER "8 > c.csv; " GENERATE "--list c.csv -o '{name}.mzw' 2>&1 | cut -d: -f2; "
                         "grep -c ^room=3 Ada.mzw",
                  " The columns Room, Age act as options; --list-options none turns that off\n1\n");
    expect_output(GENERATE "--list c.csv --list-options AGE -o '{name}.mzw' 2>&1; "
                           "grep -hE '^(room=3|age=)' Ada.mzw Bo.mzw",
                  "age=7\nage=8\n");
    expect_refusal(ROSTER "13 > c.csv; " GENERATE "--list c.csv -o '{name}.mzw'", 2,
                   "--list-options none");
    expect_refusal("mazewright-cli book --list c.csv -o b.pdf", 2, "--list-options none");
    expect_output("mazewright-cli book --seed 1 --list c.csv --list-options none --title "
                  "'For {name}, {age}' --answers-per-page 0 -o b.pdf 2>&1; pdftotext b.pdf - | "
                  "grep -o 'For.*'",
                  "For Ada, 7\nFor Bo, 13\n");
    expect_refusal(GENERATE "--list c.csv --list-options size -o '{n}.svg'", 2, "“size”");
    expect_refusal(GENERATE "--list-options none", 2, "needs --list");
}

static void test_no_image_is_passed_over(void)
{
    static const char *const kinds[] = {"heic", "HEIF", "avif", "psd"};
    fixture_enter_scratch();
    expect_output("mkdir in; " GENERATE "--size 6 --shape heart --floor-color black -o in/a.png",
                  "");
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        /* Where a loader for the kind is installed, it warns of the damaged file. */
        g_auto(Outcome) outcome = fixture_shell("rm -f in/b.*; echo x > in/b.%s; G_DEBUG= " GENERATE
                                                "--list in -o '{name}.svg'",
                                                kinds[i]);
        g_autofree char *refusal = g_strdup_printf("“b.%s” is damaged", kinds[i]);
        g_assert_cmpint(outcome.status, ==, 1);
        g_assert_nonnull(strstr(outcome.err, refusal));
    }
    expect_output("cp in/a.png in/b.png; " GENERATE "--list in -o '{name}.svg'; ls *.svg",
                  "a.svg\nb.svg\n");
}

static void test_pasted_names(void)
{
    static const char *const cases[][2] = {
        {"First name\nAda\nBo", "Ada|Bo|"},
        {"Lee, Ann\nKim, Bo, Jr.\nCy", "Lee, Ann|Kim, Bo, Jr.|Cy|"},
        {"\"Lee, Ann\",7\nBo,8", "Lee, Ann|Bo|"},
        {"Lee, Ann\t7\nBo\t8", "Lee, Ann|Bo|"},
        {"Last Name,First Name\nLee,Ann", "Ann|"},
        {"Class 3b\n\nNo.\tChild’s name\n1\tAda", "Ada|"},
        {"List of names\nName\nLee, Ann", "Lee, Ann|"},
        {"Room,12\nStudent,Note,Note\nAda,x,y", "Ada|"},
        {"Apple\nSeed\nChild", "Apple|Seed|Child|"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) names = g_string_new(NULL);
        g_autoptr(MwList) list = mw_list_from_lines(cases[i][0], NULL, NULL);
        g_assert_nonnull(list);
        mw_list_use_names(list);
        for (guint row = 0; row < mw_list_count(list); row++) {
            g_autoptr(MwDesign) design = mw_design_new();
            g_assert_true(mw_list_apply(list, row, design, NULL, NULL));
            g_string_append_printf(names, "%s|", design->recipe.shape_text);
        }
        g_assert_cmpstr(names->str, ==, cases[i][1]);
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
    expect_refusal("printf 'title,size\\nA, B,5\\n' > c.csv; " GENERATE "--list c.csv", 1, "Row 2");
    expect_refusal("printf 'title,size\\nA,B,5\\n' > c.csv; " GENERATE "--list c.csv", 2, "Row 2");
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
    g_test_add_func("/lists/what-is-left-out-is-said", test_what_is_left_out_is_said);
    g_test_add_func("/lists/columns-that-act-as-options", test_columns_that_act_as_options);
    g_test_add_func("/lists/no-image-is-passed-over", test_no_image_is_passed_over);
    g_test_add_func("/lists/pasted-names", test_pasted_names);
    g_test_add_func("/lists/bad-lists", test_bad_lists);
    return g_test_run();
}
