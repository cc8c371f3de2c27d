/* Tables of questions, as teachers keep them. */
#include "../core/probe.h"
#include "fixture.h"
#include "tasks/question-file.h"

#define CAPITALS "France?\tParis\tLyon\nSpain?\tMadrid"

static void assert_reads(const char *table, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *questions = mw_questions_from_table(table, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(questions, ==, expected);
    g_autofree char *shown = mw_questions_to_table(questions);
    g_autofree char *again = mw_questions_from_table(shown, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(again, ==, expected);
}

static void assert_refused(const char *table, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(mw_questions_from_table(table, &error));
    probe_message(error, cause);
}

static void test_tables(void)
{
    for (EACH_WORD(
             table,
             WORDS(
                 "France?,Paris,Lyon\nSpain?,Madrid\n", "France?, Paris, Lyon\nSpain?, Madrid",
                 "\ufeffFrance?;Paris;Lyon\r\n\r\nSpain?;Madrid;\r\n;;\r\n",
                 "\nFrance?\tParis\t\tLyon\nSpain?\tMadrid",
                 "Question,Answer,Wrong 1\nFrance?,Paris,Lyon\nSpain?,Madrid,",
                 "Capitals\n\nFrage;Antwort\nFrance?;Paris;Lyon\nSpain?;Madrid",
                 "No.,Correct,Question,Notes,Wrong\n1,Paris,France?,easy,Lyon\n2,Madrid,Spain?,,")))
        assert_reads(table, CAPITALS);
    assert_reads("Up, down\nHot, cold, warm, wet", "Up\tdown\nHot\tcold\twarm\twet");
    assert_reads("\"Say \"\"hi\"\",\nplease\",\"1,5\"\nA;b,c", "Say \"hi\", please\t1,5\nA;b\tc");
}

static void test_refusals(void)
{
    g_autofree char *long_row = g_strdup_printf("Up,down\n%061d,zero", 0);
    assert_refused("", "needs a question");
    assert_refused("Question,Answer\n", "needs a question");
    assert_refused("Up,down\n\nHot\n", "Row 3: The question “Hot” has no answer");
    assert_refused("Up\nHot,cold", "Row 1: The question “Up” has no answer");
    assert_refused("Up,down\n,cold", "Row 2: The answer “cold” has no question");
    assert_refused("Up,down\nIn 1066, who won?,William", "quotation marks");
    assert_refused("Up,down\n\"Hot,cold", "Row 2: a quotation mark");
    assert_refused(long_row, "limit of 60");
}

/* Returns the answers in the cells that the question's cell opens to. */
static GPtrArray *list_offered(const MwMaze *maze, const MwItem *question)
{
    g_autofree guint *distances = probe_distances(maze, mw_maze_end_cell(maze, MW_ENTRY));
    const MwCell cell = mw_edge_cell(question->place);
    GPtrArray *offered = g_ptr_array_new();
    MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, cell)) {
        const MwCell next = mw_maze_beyond(maze, mw_edge(cell, side));
        const MwItem *clue = mw_layer_find(maze->layer, MW_KIND(MW_ITEM_CLUE), next);
        if (clue && distances[next] > distances[cell])
            g_ptr_array_add(offered, g_strdup(clue->text));
    }
    g_ptr_array_set_free_func(offered, g_free);
    return offered;
}

/* A row's own wrong answers come first. Another row's answer serves only if it is wrong. */
static void test_wrong_answers(void)
{
    guint pairs = 0;
    for (guint seed = 0; seed < 10; seed++) {
        g_autoptr(MwMaze) maze =
            probe_maze("'questions=A?\tone\tten\nB?\ttwo\nB?\tsix\nC?\tTwo' seed=%u", seed);
        MW_FOR_EACH_ITEM (question, maze->layer, MW_KIND(MW_ITEM_QUESTION)) {
            g_autoptr(GPtrArray) offered = list_offered(maze, question);
            if (offered->len != 2)
                continue;
            g_autofree char *pair =
                g_strjoin(" ", question->text, offered->pdata[0], offered->pdata[1], NULL);
            pairs++;
            g_test_message("%s", pair);
            g_assert_true(
                g_regex_match_simple("^(A. (one ten|ten one)|B. (one (two|six)|(two|six) one)|"
                                     "C. (Two (one|six)|(one|six) Two))$",
                                     pair, 0, 0));
        }
    }
    g_assert_cmpuint(pairs, >, 20);
}

static void test_long_questions_fit_the_page(void)
{
    for (EACH_WORD(ground, WORDS("grid=square", "grid=hex", "grid=triangle", "grid=circle",
                                 "grid=organic", "shape=heart", "difficulty=hard", "age=6"))) {
        g_test_message("%s", ground);
        g_autoptr(MwDesign) design = fixture_design(
            "'questions=What is the capital of France?\tParis\tLyon' page=a4 %s", ground);
        g_autofree char *svg = fixture_export_text(design, MW_FORMAT_SVG, FALSE);
        g_assert_nonnull(strstr(svg, "France?</text>"));
        g_assert_null(strstr(svg, "What is the capital"));
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/questions/tables", test_tables);
    g_test_add_func("/questions/refusals", test_refusals);
    g_test_add_func("/questions/wrong-answers", test_wrong_answers);
    g_test_add_func("/questions/long-questions-fit-the-page", test_long_questions_fit_the_page);
    return g_test_run();
}
