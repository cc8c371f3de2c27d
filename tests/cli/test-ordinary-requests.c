/* Books and batches do not fail for a size, a shape or a seed that the user did not choose. */
#include "expect.h"

static void test_tasks_in_a_small_book(void)
{
    static const char *const tasks[] = {
        "--sums 10",   "--spell GIRAFFE",           "--collect ⭐",
        "--entries 3", "--words cat,house,giraffe", "--questions quiz.csv"};
    fixture_enter_scratch();
    g_free(fixture_output(
        "printf 'question,answer\\n2+2,4\\nCapital of France,Paris\\n3x3,9\\n' > quiz.csv"));
    for (guint i = 0; i < G_N_ELEMENTS(tasks); i++)
        g_free(fixture_output("mazewright-cli book --count 24 --age 4..8 --themes --page kdp-6x9 "
                              "--seed %u %s -o book.mzb",
                              1 + i, tasks[i]));
}

static void test_a_refusal_names_the_maze(void)
{
    fixture_enter_scratch();
    expect_refusal("mazewright-cli book --count 5 --size 12..4 --entries 3 --seed 1 -o book.pdf", 1,
                   "Maze 5: The maze has no room for so many entries");
    expect_refusal(GENERATE "--count 3 --size 4 --entries 3 -o 'maze-{n}.svg'", 1,
                   "Maze 1: The maze has no room for so many entries");
}

/* About one seed in four fails for this recipe. */
static void test_an_unlucky_seed_in_a_batch(void)
{
    fixture_enter_scratch();
    expect_output(
        GENERATE
        "--count 20 --size 8 --shape tree --entries 3 --exits 2 -o 'maze-{n}.json'; ls | wc -l",
        "20\n");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/ordinary-requests/tasks-in-a-small-book", test_tasks_in_a_small_book);
    g_test_add_func("/ordinary-requests/a-refusal-names-the-maze", test_a_refusal_names_the_maze);
    g_test_add_func("/ordinary-requests/an-unlucky-seed-in-a-batch",
                    test_an_unlucky_seed_in_a_batch);
    return g_test_run();
}
