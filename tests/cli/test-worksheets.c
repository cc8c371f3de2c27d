/* The tasks and the sets of worksheets, as a teacher asks for them on the command line. */
#include "expect.h"

#define SHEETS "mazewright-cli worksheets --seed 1 "
#define QUIZ "printf 'Question;Answer\\r\\nUp?;down\\r\\nHot?;cold\\r\\n' > my-quiz.csv; "
/* Prints the first words of each page. */
#define HEADS(count)                                                     \
    "pdftotext -layout set.pdf - | tr -s ' \\n' ' ' | tr '\\f' '\\n' | " \
    "sed 's/^ //' | cut -d' ' -f1-" #count

static void test_a_sheet_for_each_level(void)
{
    fixture_enter_scratch();
    expect_output(
        SHEETS "--sums 20 --title Sums -o set.pdf; " HEADS(3),
        "Name Date Sums\nName Date Sums\nName Date Sums\nAnswers Maze 1\nAnswers Maze 3\n");
    expect_output(SHEETS "--sums 20 -o '{n}.mzw'; grep -h '^difficulty=' 1.mzw 2.mzw 3.mzw",
                  "difficulty=easy\ndifficulty=medium\ndifficulty=hard\n");
    expect_output(SHEETS "--spell CAT -o set.mzb -o first.pdf; mazewright-cli book set.mzb -o "
                         "again.pdf; cmp first.pdf again.pdf",
                  "");
    expect_refusal(SHEETS "--certificate -o set.pdf", 2, "not for worksheets");
}

static void test_a_sheet_for_each_name(void)
{
    fixture_enter_scratch();
    expect_output("printf 'Ada\\nBo\\n' > names.txt; " SHEETS "--spell CAT --names names.txt "
                  "--answers-per-page 0 -o set.pdf; " HEADS(2),
                  "Ada Follow\nBo Follow\n");
    /* The roster's room is not the maze's. */
    expect_output("printf 'Room,Student\\n4,Ada\\n5,Bo\\n' > class.csv; " SHEETS
                  "--count-by 2 --names class.csv --title Twos -o set.pdf; " HEADS(5),
                  "Twos · Ada Count by\nTwos · Bo Count by\nAnswers Maze 1 · Ada\n");
    expect_refusal(SHEETS "--names class.csv --count 3 -o set.pdf", 2, "--names cannot go with");
    expect_refusal("cp class.csv class.pdf; " SHEETS "--names class.pdf -o class.pdf", 2,
                   "class.pdf");
}

static void test_questions_are_saved_without_their_file(void)
{
    fixture_enter_scratch();
    expect_output(QUIZ GENERATE
                  "--questions my-quiz.csv -o q.mzw -o first.svg; rm my-quiz.csv; "
                  "mazewright-cli export q.mzw -o again.svg; cmp first.svg again.svg; "
                  "grep -c my-quiz q.mzw || grep '^questions=' q.mzw",
                  "0\nquestions=Up?\tdown\\nHot?\tcold\n");
    expect_output(QUIZ "printf 'questions\\nmy-quiz.csv\\n' > list.csv; " GENERATE
                       "--list list.csv --list-options questions -o '{n}.mzw'; grep -c 'Up?.down' "
                       "1.mzw",
                  "1\n");
    expect_refusal(QUIZ GENERATE "--questions my-quiz.csv -o my-quiz.csv", 2, "my-quiz.csv");
    expect_refusal("echo 'Up?' > bad.csv; " GENERATE "--questions bad.csv -o q.pdf", 2,
                   "bad.csv: Row 1");
}

static void test_options_of_sums(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--operation multiply --factor 7 --format mzw | grep '^sums='",
                  "sums=70\n");
    expect_output(GENERATE "--sums 30 --operation divide --factor 7 --format mzw | grep '^sums='",
                  "sums=30\n");
    expect_refusal(GENERATE "--sums 20 --factor 7 -o a.pdf", 2, "multiply or divide");
    expect_refusal(GENERATE "--operation times -o a.pdf", 2, "multiply");
    expect_refusal(GENERATE "--spell CAT --operation divide -o a.pdf", 2, "only one task");
    expect_refusal(GENERATE "--spell CAT --words a,b -o a.pdf", 2, "only one task");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/worksheets/a-sheet-for-each-level", test_a_sheet_for_each_level);
    g_test_add_func("/worksheets/a-sheet-for-each-name", test_a_sheet_for_each_name);
    g_test_add_func("/worksheets/questions-are-saved-without-their-file",
                    test_questions_are_saved_without_their_file);
    g_test_add_func("/worksheets/options-of-sums", test_options_of_sums);
    return g_test_run();
}
